// Text as other tools write it, whatever the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace throng {

/// Drops a byte order mark, and turns UTF-16 of either byte order into UTF-8.
std::string decode_text(std::string bytes);

/// Valid UTF-8 with no control characters. Bytes that are not UTF-8 are read as Latin-1.
std::string printable(std::string_view text);

/// The start of a piece of a file, in quotes, for a message.
std::string excerpt(std::string_view text);

std::string ascii_lower(std::string_view text);

/// A decimal number with a point or a comma, and perhaps an exponent. Never `nan` or infinite.
std::optional<double> parse_decimal(std::string_view text);

/// Real JSON is far shallower, and code that walks a deeper tree could run out of stack.
inline constexpr int kMaxJsonDepth = 100;
bool is_json_too_deep(std::string_view json);

/// Hands out each name once: a second "Arm" becomes "Arm_2".
class UniqueNames {
public:
    std::string claim(const std::string& wanted);

private:
    std::unordered_map<std::string, int> last_suffix_;
};

}  // namespace throng
