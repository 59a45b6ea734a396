#include "engine/import/asset_codec.h"

#include "engine/animation/model_layout.h"
#include "engine/import/asset_check.h"
#include "engine/import/import_limits.h"

namespace throng {
namespace {

constexpr std::string_view kSignature = "THRONGA1";

struct AssetLayout;
using AssetWriter = BinaryWriter<AssetLayout>;
using AssetReader = BinaryReader<AssetLayout>;
static_assert(AssetReader::kMostItems == kMaxListItems);

void transfer_keys(AssetWriter& writer, const Clip& clip);
void transfer_keys(AssetReader& reader, Clip& clip);

struct AssetLayout {
    static void fields(auto& stream, ModelPart auto& part) { ModelLayout::fields(stream, part); }
    static void fields(auto& stream, Like<Asset> auto& asset) {
        stream(asset.name, asset.skeleton, asset.end_sites, asset.model, asset.clips, asset.declared_unit_m,
               asset.warnings);
    }
    static void fields(auto& stream, Like<Clip> auto& clip) {
        stream(clip.name, clip.fps, clip.joint_count);
        transfer_keys(stream, clip);
    }
};

template <typename T>
void write_track(AssetWriter& writer, const Clip& clip, int joint, T Transform::*part) {
    bool changes = false;
    for (int frame = 1; frame < clip.frame_count() && !changes; ++frame) {
        changes = clip.frame(frame)[joint].*part != clip.keys[joint].*part;
    }
    writer(changes);
    const int stored = changes ? clip.frame_count() : 1;
    for (int frame = 0; frame < stored; ++frame) {
        writer(clip.frame(frame)[joint].*part);
    }
}

void transfer_keys(AssetWriter& writer, const Clip& clip) {
    writer(clip.frame_count());
    for (int joint = 0; joint < clip.joint_count && !clip.keys.empty(); ++joint) {
        write_track(writer, clip, joint, &Transform::rotation);
        write_track(writer, clip, joint, &Transform::position);
    }
}

template <typename T>
T key_of(std::string_view track, int frame) {
    T value;
    std::memcpy(&value, track.data() + (track.size() == sizeof(T) ? 0 : frame * sizeof(T)), sizeof(T));
    return value;
}

void transfer_keys(AssetReader& reader, Clip& clip) {
    int frames = 0;
    reader(frames);
    const std::size_t count = static_cast<std::size_t>(frames) * clip.joint_count;
    if (!reader.require(frames > 0 && clip.joint_count > 0 && clip.joint_count <= kMaxJoints) ||
        !reader.spend(count)) {
        return;
    }
    // The tracks are found first, so that a wrong count is refused before it is allocated.
    std::vector<std::string_view> tracks;
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        for (const std::size_t size : {sizeof(Quat), sizeof(Vec3)}) {
            bool changes = false;
            reader(changes);
            tracks.push_back(reader.raw(size * (changes ? frames : 1)));
        }
    }
    if (!reader.sound()) {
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

}  // namespace

std::string encode_asset(const Asset& asset) {
    AssetWriter writer;
    writer.raw(kSignature);
    writer(asset);
    return writer.take();
}

Result<Asset> decode_asset(std::string_view bytes) {
    if (!bytes.starts_with(kSignature)) {
        return fail("The data is not of a known kind.", {});
    }
    AssetReader reader(bytes.substr(kSignature.size()), kMaxKeys);
    Asset asset;
    reader(asset);
    if (!reader.read_all()) {
        return fail("The data is cut short or garbled.", {});
    }
    return check_asset(asset).map([&asset] { return std::move(asset); });
}

}  // namespace throng
