#include "engine/import/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace throng {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80U | ((code >> shift) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> std::uint32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit_at(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit_at(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return text;
}

/// The length of the well-formed sequence of several bytes that starts the text, or 0.
std::size_t sequence_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    if (lead < 0xC2 || lead > 0xF4 || size > text.size()) {
        return 0;
    }
    std::uint32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code < 0xE000;
    return code < kLeast[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

/// Takes a sign, if any, off the front, and says whether it was a minus.
bool take_minus(std::string_view& text) {
    const bool minus = text.starts_with('-');
    text.remove_prefix(minus || text.starts_with('+') ? 1 : 0);
    return minus;
}

/// Takes digits off the front, appends them to `value`, and counts them.
std::size_t take_digits(std::string_view& text, double& value) {
    std::size_t count = 0;
    for (; count < text.size() && text[count] >= '0' && text[count] <= '9'; ++count) {
        value = value * 10 + (text[count] - '0');
    }
    text.remove_prefix(count);
    return count;
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(std::string_view(bytes).substr(2), bytes[0] == '\xFE');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

std::string printable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text[0]);
        const std::size_t size = sequence_length(text);
        if (size > 0) {
            clean += text.substr(0, size);
        } else {
            append_utf8(clean, lead < 0x20 || (lead >= 0x7F && lead < 0xA0) ? ' ' : lead);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return clean;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    return '"' + printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::optional<double> parse_decimal(std::string_view text) {
    const bool negative = take_minus(text);
    double value = 0;
    const std::size_t whole_digits = take_digits(text, value);
    std::size_t decimals = 0;
    if (text.starts_with('.') || text.starts_with(',')) {
        text.remove_prefix(1);
        decimals = take_digits(text, value);
    }
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const double sign = take_minus(text) ? -1 : 1;
        double exponent = 0;
        if (take_digits(text, exponent) == 0) {
            return std::nullopt;
        }
        value *= std::pow(10.0, sign * exponent);
    }
    constexpr std::array<double, 10> kPowers{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    value /= decimals < kPowers.size() ? kPowers[decimals] : std::pow(10.0, static_cast<double>(decimals));
    if (whole_digits + decimals == 0 || !text.empty() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return negative ? -value : value;
}

bool is_json_too_deep(std::string_view json) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < json.size() && depth <= kMaxJsonDepth; ++at) {
        const char letter = json[at];
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ']' || letter == '}') {
            --depth;
        }
    }
    return depth > kMaxJsonDepth;
}

std::string UniqueNames::claim(const std::string& wanted) {
    std::string name = wanted;
    while (!last_suffix_.emplace(name, 1).second) {
        name = wanted + "_" + std::to_string(++last_suffix_[wanted]);
    }
    return name;
}

}  // namespace throng
