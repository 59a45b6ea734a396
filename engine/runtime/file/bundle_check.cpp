#include "engine/animation/soundness.h"
#include "engine/graph/graph_check.h"
#include "engine/runtime/file/stored_bundle.h"

namespace throng::bundle_file {
namespace {

bool every(const auto& items, const auto& holds) {
    return std::all_of(items.begin(), items.end(), holds);
}

bool are_sane(const auto& numbers) {
    return every(numbers, [](auto number) { return std::abs(number) <= kMaxCoordinate; });
}

bool are_indices(const std::vector<int>& indices, std::size_t count) {
    return every(indices, [&](int index) { return index >= 0 && static_cast<std::size_t>(index) < count; });
}

bool is_body(const Rig& rig) {
    return rig.skeleton.size() > 0 && is_sound(rig);
}

/// Retargeting, warping and styles find the joints of humanoid motion by their roles' numbers.
bool is_standard_if_humanoid(const Rig& rig) {
    for (int role = 0; rig.humanoid && role < kRoleCount; ++role) {
        if ((*rig.humanoid)[role_at(role)] != role || rig.skeleton.size() != kRoleCount) {
            return false;
        }
    }
    return true;
}

bool island_fits(const StoredIsland& stored, std::size_t sample_count) {
    const BlendIsland& island = stored.island;
    const auto is_simplex = [&](const std::vector<int>& corners) {
        return !corners.empty() && corners.size() <= SimplexMesh::kMostCorners &&
               are_indices(corners, stored.points.size());
    };
    const auto is_point = [](const auto& point) { return are_sane(point); };
    return are_indices(island.samples, sample_count) && island.places.size() == island.samples.size() &&
           stored.points.size() == island.samples.size() && !stored.simplices.empty() &&
           every(stored.simplices, is_simplex) && every(stored.points, is_point) &&
           every(island.places, is_point) && are_sane(island.low) && are_sane(island.high) &&
           is_sane(island.direction);
}

class RepertoireCheck {
public:
    RepertoireCheck(const StoredBundle& bundle, const StoredRepertoire& stored)
        : bundle_(bundle), stored_(stored) {}

    std::optional<std::string> find_fault() const {
        if (!is_body(stored_.rig) || !is_standard_if_humanoid(stored_.rig)) {
            return "The rig of its clips is not a body.";
        }
        const auto entry_fits = [this](const StoredEntry& entry) {
            return plays(entry.motion) && entry.tags.size() == bundle_.motions[entry.motion].root.size();
        };
        if (stored_.entries.empty() || !every(stored_.entries, entry_fits) ||
            !every(stored_.cuts, [this](const StoredCut& cut) { return plays(cut.motion); }) ||
            stored_.tag_names.size() > kMaxTags || !every(stored_.steady_speeds, is_size)) {
            return "A clip does not fit its rig.";
        }
        if (!every(stored_.blend_spaces, [this](const auto& item) { return space_fits(item.second); })) {
            return "A blend space does not fit its samples.";
        }
        for (const auto& [name, style] : stored_.styles) {
            if (const Result<> checked = check(style); !checked) {
                return checked.error().cause;
            }
        }
        return find_graph_fault(stored_.graph);
    }

private:
    bool plays(Shared motion) const {
        return motion < bundle_.motions.size() &&
               bundle_.motions[motion].poses.joint_count == stored_.rig.skeleton.size();
    }

    bool space_fits(const StoredSpace& space) const {
        const auto is_axis = [](const BlendAxis& axis) {
            return is_sane(axis.low) && is_size(axis.high - axis.low);
        };
        const auto is_sample = [this](const StoredSample& stored) {
            return plays(stored.motion) && are_sane(stored.sample.position);
        };
        return space.axes.size() <= kMaxBlendAxes && every(space.axes, is_axis) && !space.samples.empty() &&
               space.samples.size() <= kMaxBlendSamples && every(space.samples, is_sample) &&
               space.options.smoothing_s >= 0 && is_sane(space.options.smoothing_s) &&
               !space.islands.empty() && every(space.islands, [&](const StoredIsland& island) {
                   return island_fits(island, space.samples.size());
               });
    }

    const StoredBundle& bundle_;
    const StoredRepertoire& stored_;
};

bool member_fits(const StoredBundle& bundle, const StoredMember& member) {
    const Character& character = member.character;
    if (!is_body(character.rig) || !are_indices({member.repertoire}, bundle.repertoires.size()) ||
        member.model >= bundle.models.size()) {
        return false;
    }
    const Rig& clips = bundle.repertoires[member.repertoire].rig;
    const auto is_range = [](const auto& limit) {
        return is_sane(limit.second.low) && is_sane(limit.second.high) &&
               limit.second.low <= limit.second.high;
    };
    return (character.rig.humanoid ? clips.humanoid.has_value() : character.rig == clips) &&
           is_sound(bundle.models[member.model], character.rig.skeleton.size()) &&
           is_sane(character.retarget.arm_spacing) && every(character.retarget.muscle_limits, is_range) &&
           every(character.part_choices, [](const PartChoice& choice) { return !choice.empty(); });
}

bool settings_fit(const CrowdSettings& crowd) {
    const Manner& manner = crowd.manner;
    return crowd.agents >= (crowd.scenario == Scenario::scene ? 0 : 1) && crowd.agents <= kMaxAgents &&
           manner.variation >= 0 && manner.variation <= 1 && is_sane(manner.energy) &&
           are_sane(manner.emotion) &&
           every(manner.styles, [](const StyleWeight& style) { return is_sane(style.weight); });
}

std::optional<std::string> find_venue_fault(const StoredBundle& bundle, const StoredVenue& venue) {
    if (!every(venue.models, [&](const auto& prop) {
            return prop.second < bundle.models.size() && is_sound(bundle.models[prop.second], 0);
        })) {
        return "A prop's model has numbers or indices that are out of range.";
    }
    if (const Result<> checked = venue.mesh ? check(*venue.mesh) : Result<>(); !checked) {
        return checked.error().cause;
    }
    // The tick finds a property at one place in every agent's block, whatever the agent's graph.
    if (!every(bundle.repertoires, [&](const StoredRepertoire& repertoire) {
            return repertoire.graph.parameters == venue.graph.parameters;
        })) {
        return "The scene and the animation have different properties.";
    }
    return find_graph_fault(venue.graph);
}

}  // namespace

std::optional<std::string> find_bundle_fault(const StoredBundle& bundle) {
    if (!settings_fit(bundle.crowd)) {
        return "The crowd's settings are out of range.";
    }
    if (!every(bundle.motions,
               [](const Motion& motion) { return is_sound(motion, motion.poses.joint_count); })) {
        return "A clip has numbers that are out of range.";
    }
    for (const StoredRepertoire& repertoire : bundle.repertoires) {
        if (auto fault = RepertoireCheck(bundle, repertoire).find_fault()) {
            return fault;
        }
    }
    if (bundle.members.empty() ||
        !every(bundle.members, [&](const StoredMember& member) { return member_fits(bundle, member); })) {
        return "A character is missing, or does not fit its clips or its model.";
    }
    return bundle.venue ? find_venue_fault(bundle, *bundle.venue) : std::nullopt;
}

}  // namespace throng::bundle_file
