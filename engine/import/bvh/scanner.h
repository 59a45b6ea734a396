#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace throng::bvh {

/// Splits BVH text into words and counts its lines, whichever way they end. Comments are passed over:
/// `#`, `//` and `;` to the end of the line, and `/* ... */`.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    /// The next word, which is empty at the end of the text. A brace is a word by itself.
    std::string_view word();
    /// The same, but empty at the end of the line.
    std::string_view word_on_line();
    /// The words up to the end of the line or an opening brace, with spaces between them.
    std::string name();
    /// Takes a lower-case keyword, in any case and with its colon if it has one, if it comes next.
    bool take(std::string_view keyword);
    bool at_end();
    /// Passes over the rest of the line, far faster than its words could be taken.
    void skip_line();

    int line() const { return line_; }
    std::size_t bytes_left() const { return rest_.size(); }

    /// The error for finding `found`, which may be the end of the text, in the place of `expected`.
    tl::unexpected<Error> unexpected(std::string_view found, std::string_view expected) const;
    /// Reads `word` as a number no larger than kMaxCoordinate.
    Result<float> number(std::string_view word) const;

private:
    void skip_blanks(bool across_lines);
    void skip_counting_lines(std::size_t count);

    std::string_view rest_;
    int line_ = 1;
};

}  // namespace throng::bvh
