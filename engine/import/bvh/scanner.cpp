#include "engine/import/bvh/scanner.h"

#include <algorithm>
#include <cmath>

#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::bvh {
namespace {

/// Control characters count, so that padding and DOS's end-of-file mark do no harm.
bool is_blank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";  // from a web page

bool starts_line_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with(';') || text.starts_with("//");
}

std::size_t word_length(std::string_view text) {
    std::size_t size = 0;
    for (; size < text.size() && !is_blank(text[size]); ++size) {
        const std::string_view rest = text.substr(size);
        if (rest[0] == '{' || rest[0] == '}') {
            return std::max<std::size_t>(size, 1);
        }
        // "Bone#2" is a name, and "1.#IND" is how some programs write NaN.
        const bool joined = rest.size() > 1 && rest[0] == '#' && !is_blank(rest[1]);
        if (size > 0 && ((starts_line_comment(rest) && !joined) || rest.starts_with(kNoBreakSpace))) {
            break;
        }
    }
    return size;
}

}  // namespace

void Scanner::skip_counting_lines(std::size_t count) {
    for (; count > 0 && !rest_.empty(); --count) {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        // A file's last line end starts no line, and CR LF (or CR CR LF) is one line end.
        const bool before_feed = rest_.starts_with('\n') || rest_.starts_with("\r\n");
        if (!rest_.empty() && (letter == '\n' || (letter == '\r' && !before_feed))) {
            ++line_;
        }
    }
}

void Scanner::skip_blanks(bool across_lines) {
    while (!rest_.empty()) {
        const char letter = rest_.front();
        if (letter == '\n' || letter == '\r') {
            if (!across_lines) {
                return;
            }
            skip_counting_lines(1);
        } else if (is_blank(letter)) {
            rest_.remove_prefix(1);
        } else if (rest_.starts_with(kNoBreakSpace)) {
            rest_.remove_prefix(2);
        } else if (starts_line_comment(rest_)) {
            rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
        } else if (rest_.starts_with("/*")) {
            skip_counting_lines(std::min(rest_.find("*/", 2), rest_.size()) + 2);
        } else {
            return;
        }
    }
}

bool Scanner::at_end() {
    skip_blanks(true);
    return rest_.empty();
}

void Scanner::skip_line() {
    const auto is_stop = [](char letter) {
        return letter == '\n' || letter == '\r' || letter == '#' || letter == ';' || letter == '/';
    };
    while (true) {
        rest_.remove_prefix(std::find_if(rest_.begin(), rest_.end(), is_stop) - rest_.begin());
        if (word_on_line().empty()) {
            return;
        }
    }
}

std::string_view Scanner::word() {
    skip_blanks(true);
    return word_on_line();
}

std::string_view Scanner::word_on_line() {
    skip_blanks(false);
    const std::string_view found = rest_.substr(0, word_length(rest_));
    rest_.remove_prefix(found.size());
    return found;
}

std::string Scanner::name() {
    std::string text;
    while (true) {
        // "Bone #2" is a name and not a comment.
        const bool numbered =
            rest_.size() > 2 && rest_.starts_with(" #") && rest_[2] >= '0' && rest_[2] <= '9';
        if (numbered) {
            rest_.remove_prefix(1);
        } else {
            skip_blanks(text.empty());
        }
        const std::string_view part = rest_.substr(0, word_length(rest_));
        if (part.empty() || part == "{") {
            return printable(text);
        }
        text.append(text.empty() ? "" : " ").append(part);
        rest_.remove_prefix(part.size());
    }
}

bool Scanner::take(std::string_view keyword) {
    skip_blanks(true);
    if (ascii_lower(rest_.substr(0, keyword.size())) != keyword) {
        return false;
    }
    rest_.remove_prefix(keyword.size());
    skip_blanks(false);
    rest_.remove_prefix(rest_.starts_with(':') ? 1 : 0);
    return true;
}

tl::unexpected<Error> Scanner::unexpected(std::string_view found, std::string_view expected) const {
    if (found.empty()) {
        return fail("The file is cut short: " + std::string(expected) + " should come next.",
                    "Copy or export it again.", {}, line_);
    }
    return fail("Found " + excerpt(found) + " where " + std::string(expected) + " should be.",
                "Mend this line, or export the file again.", {}, line_);
}

Result<float> Scanner::number(std::string_view word) const {
    const bool listed = word.ends_with(',');  // as in "1.5, 2.5"
    const std::optional<double> value = parse_decimal(word.substr(0, word.size() - (listed ? 1 : 0)));
    if (!value) {
        return unexpected(word, "a number");
    }
    if (std::abs(*value) > kMaxCoordinate) {
        return unexpected(word, "a number of at most a billion");
    }
    return static_cast<float>(*value);
}

}  // namespace throng::bvh
