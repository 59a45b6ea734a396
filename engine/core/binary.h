// Little-endian binary files. A layout lists each struct's fields once, for both directions:
//
//     struct Layout {
//         static void fields(auto& stream, Like<Texture> auto& texture) { stream(texture.name,
//         texture.encoded); }
//     };
//
// A type that it does not list is stored as it lies in memory, so it must have no padding, flags or enums.
// Lists and text start with a 32-bit count.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace throng {

static_assert(std::endian::native == std::endian::little);

/// The type itself when reading, and its const when writing.
template <typename T, typename Type>
concept Like = std::same_as<std::remove_const_t<T>, Type>;

template <typename Layout, typename Stream, typename T>
concept Listed = requires(Stream& stream, T& value) {
    Layout::fields(stream, value);
};

template <typename Layout, typename Stream, typename T>
concept StoredAsIs = std::is_trivially_copyable_v<T> && !std::same_as<T, bool> && !std::is_enum_v<T> &&
                     !Listed<Layout, Stream, T>;

template <typename Layout>
class BinaryWriter {
public:
    static constexpr bool kReads = false;

    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }
    /// An enum, as one byte.
    template <typename Enum>
    void choice(Enum value, Enum /*last*/) {
        put(static_cast<std::uint8_t>(value));
    }
    void raw(std::string_view bytes) { bytes_ += bytes; }
    std::string take() { return std::move(bytes_); }

private:
    template <typename T>
    void put(const T& value) {
        if constexpr (StoredAsIs<Layout, BinaryWriter, T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            Layout::fields(*this, value);
        }
    }
    void put(bool flag) { bytes_ += flag ? '\1' : '\0'; }
    void put_count(std::size_t count) { put(static_cast<std::uint32_t>(count)); }
    void put(const std::string& text) {
        put_count(text.size());
        raw(text);
    }
    template <typename T>
    void put(const std::optional<T>& value) {
        (*this)(value.has_value(), value.value_or(T()));
    }
    template <typename T>
    void put(const std::vector<T>& items) {
        put_count(items.size());
        for (const T& item : items) {
            put(item);
        }
    }
    template <typename Key, typename T>
    void put(const std::map<Key, T>& items) {
        put_count(items.size());
        for (const auto& [key, item] : items) {
            (*this)(key, item);
        }
    }
    template <typename... Types>
    void put(const std::variant<Types...>& value) {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& held) { this->put(held); }, value);
    }

    std::string bytes_;
};

/// After the first fault it reads and allocates nothing more.
template <typename Layout>
class BinaryReader {
public:
    static constexpr bool kReads = true;
    /// Of a list whose items are not stored as they lie in memory.
    static constexpr std::size_t kMostItems = 65536;

    /// `budget` bounds what layouts unpack: see `spend`.
    explicit BinaryReader(std::string_view bytes, std::size_t budget = 0) : rest_(bytes), budget_(budget) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }
    template <typename Enum>
    void choice(Enum& value, Enum last) {
        std::uint8_t byte = 0;
        get(byte);
        value = static_cast<Enum>(require(byte <= static_cast<std::uint8_t>(last)) ? byte : 0);
    }
    /// Empty after a fault.
    std::string_view raw(std::uint64_t size) {
        const std::string_view taken =
            rest_.substr(0, require(size <= rest_.size()) ? static_cast<std::size_t>(size) : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool require(bool condition) { return sound_ = sound_ && condition; }
    /// For what takes more memory than its bytes, before it is allocated.
    bool spend(std::uint64_t amount) {
        budget_ -= require(amount <= budget_) ? static_cast<std::size_t>(amount) : 0;
        return sound_;
    }
    bool sound() const { return sound_; }
    bool read_all() const { return sound_ && rest_.empty(); }

private:
    template <typename T>
    void get(T& value) {
        if constexpr (!StoredAsIs<Layout, BinaryReader, T>) {
            Layout::fields(*this, value);
        } else if (const std::string_view bytes = raw(sizeof(T)); sound_) {
            std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof(T));
        }
    }
    void get(bool& flag) { choice(flag, true); }
    std::uint32_t get_count() {
        std::uint32_t count = 0;
        get(count);
        return count;
    }
    void get(std::string& text) { text = raw(get_count()); }
    template <typename T>
    void get(std::optional<T>& value) {
        bool present = false;
        T held{};
        (*this)(present, held);
        value = present ? std::optional(held) : std::nullopt;
    }
    template <typename T>
    void get(std::vector<T>& items) {
        const std::uint32_t count = get_count();
        items.clear();
        if constexpr (StoredAsIs<Layout, BinaryReader, T>) {
            if (const std::string_view bytes = raw(std::uint64_t{count} * sizeof(T)); !bytes.empty()) {
                items.resize(count);
                std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
            }
        } else {
            require(count <= std::min(rest_.size(), kMostItems));
            while (sound_ && items.size() < count) {
                get(items.emplace_back());
            }
        }
    }
    template <typename Key, typename T>
    void get(std::map<Key, T>& items) {
        const std::uint32_t count = get_count();
        for (std::uint32_t index = 0; index < count && require(count <= kMostItems); ++index) {
            Key key{};
            get(key);
            get(items[key]);
        }
    }
    template <typename... Types>
    void get(std::variant<Types...>& value) {
        std::uint8_t wanted = 0;
        choice(wanted, static_cast<std::uint8_t>(sizeof...(Types) - 1));
        std::uint8_t index = 0;
        ((index++ == wanted ? get(value.template emplace<Types>()) : void()), ...);
    }

    std::string_view rest_;
    std::size_t budget_;
    bool sound_ = true;
};

}  // namespace throng
