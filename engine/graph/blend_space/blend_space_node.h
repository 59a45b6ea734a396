// The blend space node. Its table holds only what the user has changed.
#pragma once

#include "engine/graph/blend_space/blend_space.h"
#include "engine/graph/node_registry.h"

namespace throng {

inline constexpr const char* kSamplesTable = "samples";

/// Its `probe` is the agent's BlendPoint.
NodeType blend_space_node_type();

/// Null for a node of another type.
std::shared_ptr<const BlendSpace> blend_space_of(const PoseNode* node);

/// Whether two keys name one sample, though their times were rounded.
bool same_sample(const SampleKey& a, const SampleKey& b);

/// A row of the table: it adds a clip or a stretch of one, or moves or removes a sample.
struct SampleRow {
    SampleKey key;
    bool removed = false;
    std::array<std::optional<float>, kMaxBlendAxes> place;  ///< Unset, as measured.

    bool placed() const { return place != decltype(place){}; }
    bool operator==(const SampleRow&) const = default;
};

struct BlendSpaceSettings {
    std::vector<BlendAxis> axes;  ///< At least one. Their ranges are set by the bake.
    bool automatic = true;        ///< Takes samples from all the locomotion.
    bool mirrors = true;          ///< And from its mirror images.
    BlendOptions options;
    std::vector<SampleRow> rows;
    bool operator==(const BlendSpaceSettings&) const = default;
};

BlendSpaceSettings read_blend_space(const Node& node);

/// The type's compile function.
Result<std::unique_ptr<PoseNode>> compile_blend_space(NodeCompiler& compiler);

// Edits of a blend space node. Where one takes a sample, it is of the node's last bake.

/// A cycle becomes one sample and a raw take one for each of its good strides, placed as measured. With a
/// position, there is one sample, and it is put there.
void add_sample(Node& node, const SampleKey& key, const std::optional<BlendPoint>& position = {});
void move_sample(Node& node, const BlendSample& sample, const BlendPoint& position);
void remove_sample(Node& node, const BlendSample& sample);
/// Puts it back where it was measured.
void reset_sample(Node& node, const BlendSample& sample);
/// Brings back the automatic samples that were removed.
void restore_removed_samples(Node& node);

}  // namespace throng
