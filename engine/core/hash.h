#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace throng {

/// 64-bit FNV-1a, for telling contents apart. It is no defence against forgery.
class Hash {
public:
    Hash& add_bytes(std::span<const std::byte> bytes) {
        for (const std::byte byte : bytes) {
            value_ = (value_ ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3ULL;
        }
        return *this;
    }
    Hash& add_text(std::string_view text) {
        return add(static_cast<std::uint64_t>(text.size()))
            .add_bytes(std::as_bytes(std::span(text.data(), text.size())));
    }
    /// For values with no padding.
    template <typename T>
    Hash& add(const T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        return add_bytes(std::as_bytes(std::span(&value, 1)));
    }

    std::uint64_t value() const { return value_; }
    /// Sixteen hexadecimal digits.
    std::string hex() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[(value_ >> shift) & 15];
        }
        return digits;
    }

private:
    std::uint64_t value_ = 0xCBF29CE484222325ULL;
};

}  // namespace throng
