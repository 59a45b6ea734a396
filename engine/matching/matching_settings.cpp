#include "engine/matching/matching_settings.h"

#include "engine/core/hash.h"
#include "engine/graph/node_compiler.h"
#include "engine/matching/matching_node.h"
#include "engine/matching/stored_indices.h"

namespace throng {
namespace {

constexpr std::array<const char*, kCostTermCount> kWeightKeys{
    "path_weight", "facing_weight", "velocity_weight", "foot_position_weight", "foot_speed_weight"};

struct TagList {
    std::uint32_t bits = 0;
    std::string unknown;  ///< A name that no clip has.
};

TagList parse_tags(std::string_view text, const std::vector<std::string>& names) {
    TagList list;
    while (!text.empty()) {
        std::string_view name = text.substr(0, text.find(','));
        text.remove_prefix(std::min(name.size() + 1, text.size()));
        name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
        name = name.substr(0, name.find_last_not_of(' ') + 1);
        const auto found = std::find(names.begin(), names.end(), name);
        if (found != names.end()) {
            list.bits |= 1U << (found - names.begin());
        } else if (!name.empty()) {
            list.unknown = name;
        }
    }
    return list;
}

int to_ticks(float seconds) {
    return static_cast<int>(std::lround(seconds * kTickHz));
}

/// Names all that a feature database is made from. The database keeps its motions, and so their address.
std::string database_key(const MatchingSettings& settings) {
    Hash hash;
    hash.add(settings.weights).add(settings.trajectory_samples).add(settings.trajectory_seconds);
    return kMatchingNodeKey + hash.add(settings.end_margin_frames)
                                  .add(settings.required_tags)
                                  .add(settings.forbidden_tags)
                                  .hex();
}

Result<std::unique_ptr<PoseNode>> compile_matching(NodeCompiler& compiler) {
    const std::shared_ptr<const MotionSet> motions = compiler.resources().locomotion();
    const std::vector<std::string>& tag_names = motions->tag_names;
    const TagList required = parse_tags(compiler.get<std::string>("required_tags"), tag_names);
    if (!required.unknown.empty()) {
        return fail(
            "Motion matching asks for the tag \"" + required.unknown + "\", which no locomotion clip has.",
            "Tag some clips, or take the tag out of \"Only clips tagged\".");
    }
    MatchingSettings settings{
        .trajectory_samples = compiler.get<int>("trajectory_samples"),
        .trajectory_seconds = compiler.get<float>("trajectory_seconds"),
        .search_interval_ticks = to_ticks(1 / compiler.get<float>("searches_per_second")),
        .keep_playing = compiler.get<float>("keep_playing"),
        .end_margin_frames = to_ticks(compiler.get<float>("end_margin_s")),
        .blend_half_life_s = compiler.get<float>("blend_half_life_s"),
        .lock_feet = compiler.get<bool>("lock_feet"),
        .required_tags = required.bits,
        .forbidden_tags =
            parse_tags(compiler.get<std::string>("forbidden_tags"), tag_names).bits | kExcludedTag,
    };
    for (int term = 0; term < kCostTermCount; ++term) {
        settings.weights[term] = compiler.get<float>(kWeightKeys[term]);
    }
    const std::string key = database_key(settings);
    auto* const store = dynamic_cast<StoredIndices*>(&compiler.resources());
    auto database = compiler.reuse<FeatureDatabase>(
        key + std::to_string(reinterpret_cast<std::uintptr_t>(motions.get())), [&] {
            return std::make_shared<const FeatureDatabase>(
                motions, settings, store != nullptr ? store->stored_index(key).get() : nullptr);
        });
    if (store != nullptr) {
        store->keep_index(key, database->index());
    }
    if (database->landings().empty()) {
        return fail("Motion matching has nothing to play: tags and exclusions rule out all the locomotion.",
                    "Remove an exclusion, or change the tags that matching asks for.");
    }
    return std::make_unique<MatchingNode>(std::move(database), settings);
}

}  // namespace

NodeType matching_node_type() {
    return {
        kMatchingNodeKey,
        "Motion matching",
        "Plays whichever moment of the locomotion clips best continues the pose and follows the path.",
        {
            {kWeightKeys[0], "Follow the path", "How much it matters to go where steering asks.", 1.0F, 0, 5},
            {kWeightKeys[1], "Face the right way", "How much it matters to face where steering asks.", 0.7F,
             0, 5},
            {kWeightKeys[2], "Keep the body's speed",
             "How much it matters that the hips carry on as they moved, at the pace asked for.", 1.0F, 0, 5},
            {kWeightKeys[3], "Keep the feet's place",
             "How much it matters that the feet are where they were.", 0.7F, 0, 5},
            {kWeightKeys[4], "Keep the feet's speed",
             "How much it matters that the feet carry on as they moved.", 0.7F, 0, 5},
            {"keep_playing", "Stay in the clip",
             "The share by which another moment must be better for an agent to jump to it.", 0.25F, 0, 0.9F},
            {"lock_feet", "Lock planted feet", "Holds each foot where it lands, until it lifts.", true},
            {"required_tags", "Only clips tagged",
             "Tags, with commas between them, that a moment must all have.", std::string()},
            {"forbidden_tags", "Never clips tagged",
             "Tags, with commas between them, that rule a moment out.", std::string()},
            {"trajectory_samples", "Path samples", "How many points of the future path are compared.", 3, 1,
             kMaxTrajectorySamples, true},
            {"trajectory_seconds", "Look ahead, seconds", "How far into the future the path is compared.",
             1.0F, 0.2F, 3, true},
            {"searches_per_second", "Searches per second", "More follow changes sooner, and cost more time.",
             5.5F, 1, 30, true},
            {"blend_half_life_s", "Blend half-life, seconds",
             "How soon the difference at a jump is halved. A wide jump takes longer.", 0.1F, 0.02F, 0.5F,
             true},
            {"end_margin_s", "Avoid a clip's end, seconds",
             "No jump lands this near to the end of a clip, or to an excluded stretch.", 0.35F, 0.1F, 2,
             true},
        },
        {},
        "Motion",
        Contents::none,
        {Contents::blend_tree, Contents::state_machine},
        pose_output_only,
        compile_matching,
    };
}

}  // namespace throng
