#include "engine/import/asset_codec.h"

#include <bit>
#include <concepts>
#include <cstring>
#include <type_traits>

#include "engine/import/asset_check.h"
#include "engine/import/import_limits.h"

namespace throng {
namespace {

constexpr std::string_view kSignature = "THRONGA1";

/// Stored as it lies in memory.
template <typename T>
concept Plain = std::is_trivially_copyable_v<T>;
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Transform) == 28 && sizeof(Vertex) == 56, "A new layout needs a new signature.");

/// The stored fields of each struct, in order, for both directions. `T` is const when writing.
template <typename Stream, typename T>
void transfer(Stream& stream, T& value) {
    using Type = std::remove_const_t<T>;
    if constexpr (std::same_as<Type, Asset>) {
        stream(value.name, value.skeleton.names, value.skeleton.parents, value.skeleton.rest, value.end_sites,
               value.model.meshes, value.model.materials, value.model.textures, value.clips,
               value.declared_unit_m, value.warnings);
    } else if constexpr (std::same_as<Type, Mesh>) {
        stream(value.part, value.material, value.vertices, value.levels);
    } else if constexpr (std::same_as<Type, Material>) {
        stream(value.name, value.color, value.roughness, value.metallic, value.texture, value.varied);
    } else if constexpr (std::same_as<Type, Texture>) {
        stream(value.name, value.encoded);
    } else {
        stream(value.name, value.fps, value.joint_count);
        stream.keys(value);
    }
}

class Writer {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    void keys(const Clip& clip) {
        put(clip.frame_count());
        for (int joint = 0; joint < clip.joint_count && !clip.keys.empty(); ++joint) {
            put_track(clip, joint, &Transform::rotation);
            put_track(clip, joint, &Transform::position);
        }
    }

    std::string take() { return std::move(bytes_); }

private:
    template <typename T>
    void put(const T& value) {
        if constexpr (Plain<T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            transfer(*this, value);
        }
    }
    void put(const std::optional<float>& value) { (*this)(value.has_value(), value.value_or(0)); }
    void put(const std::string& text) {
        put(static_cast<std::uint32_t>(text.size()));
        bytes_ += text;
    }
    template <typename T>
    void put(const std::vector<T>& items) {
        put(static_cast<std::uint32_t>(items.size()));
        for (const T& item : items) {
            put(item);
        }
    }

    template <typename T>
    void put_track(const Clip& clip, int joint, T Transform::*part) {
        bool changes = false;
        for (int frame = 1; frame < clip.frame_count() && !changes; ++frame) {
            changes = clip.frame(frame)[joint].*part != clip.keys[joint].*part;
        }
        put(changes);
        const int stored = changes ? clip.frame_count() : 1;
        for (int frame = 0; frame < stored; ++frame) {
            put(clip.frame(frame)[joint].*part);
        }
    }

    std::string bytes_{kSignature};
};

/// After the first fault it reads and allocates nothing more.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    void keys(Clip& clip) {
        int frames = 0;
        get(frames);
        const std::size_t count = static_cast<std::size_t>(frames) * clip.joint_count;
        if (!require(frames > 0 && clip.joint_count > 0 && clip.joint_count <= kMaxJoints &&
                     count <= keys_left_)) {
            return;
        }
        keys_left_ -= count;
        // The tracks are found first, so that a wrong count is refused before it is allocated.
        std::vector<std::string_view> tracks;
        for (int joint = 0; joint < clip.joint_count; ++joint) {
            for (const std::size_t size : {sizeof(Quat), sizeof(Vec3)}) {
                bool changes = false;
                get(changes);
                tracks.push_back(take(size * (changes ? frames : 1)));
            }
        }
        if (!sound_) {
            return;
        }
        clip.keys.reserve(count);
        for (int frame = 0; frame < frames; ++frame) {
            for (int joint = 0; joint < clip.joint_count; ++joint) {
                clip.keys.push_back(
                    {key_of<Quat>(tracks[2 * joint], frame), key_of<Vec3>(tracks[2 * joint + 1], frame)});
            }
        }
    }

    bool read_all() const { return sound_ && rest_.empty(); }

private:
    bool require(bool condition) { return sound_ = sound_ && condition; }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, require(size <= rest_.size()) ? size : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <Plain T>
    static T key_of(std::string_view track, int frame) {
        T value;
        std::memcpy(&value, track.data() + (track.size() == sizeof(T) ? 0 : frame * sizeof(T)), sizeof(T));
        return value;
    }

    template <typename T>
    void get(T& value) {
        if constexpr (!Plain<T>) {
            transfer(*this, value);
        } else if (const std::string_view bytes = take(sizeof(T)); sound_) {
            value = key_of<T>(bytes, 0);
        }
    }
    void get(bool& flag) {
        std::uint8_t byte = 0;
        get(byte);
        flag = require(byte <= 1) && byte == 1;
    }
    void get(std::optional<float>& value) {
        bool present = false;
        float number = 0;
        (*this)(present, number);
        value = present ? std::optional(number) : std::nullopt;
    }
    void get(std::string& text) {
        std::uint32_t size = 0;
        get(size);
        text = take(size);
    }
    template <typename T>
    void get(std::vector<T>& items) {
        std::uint32_t count = 0;
        get(count);
        if (require(count <= (Plain<T> ? rest_.size() / sizeof(T) : std::min(rest_.size(), kMaxListItems)))) {
            items.reserve(count);
        }
        while (sound_ && items.size() < count) {
            get(items.emplace_back());
        }
    }

    std::string_view rest_;
    std::size_t keys_left_ = kMaxKeys;
    bool sound_ = true;
};

}  // namespace

std::string encode_asset(const Asset& asset) {
    Writer writer;
    writer(asset);
    return writer.take();
}

Result<Asset> decode_asset(std::string_view bytes) {
    if (!bytes.starts_with(kSignature)) {
        return fail("The data is not of a known kind.", {});
    }
    Reader reader(bytes.substr(kSignature.size()));
    Asset asset;
    reader(asset);
    if (!reader.read_all()) {
        return fail("The data is cut short or garbled.", {});
    }
    return check_asset(asset).map([&asset] { return std::move(asset); });
}

}  // namespace throng
