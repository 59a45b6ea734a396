#include "engine/document/file/project_check.h"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "engine/animation/style/style.h"
#include "engine/graph/graph_check.h"
#include "engine/import/asset_check.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::project_file {
namespace {

bool all(const auto& items, const auto& holds) {
    return std::all_of(items.begin(), items.end(), holds);
}

bool fits(const FoundRig& body, const Skeleton& skeleton) {
    return body.rig.skeleton == skeleton && throng::is_sound(body.rig) &&
           throng::is_sound(body.roles, skeleton.size(), false);
}

bool fits(const ClipMeasures& measures, const Clip& clip, const Rig& rig) {
    // A cycle's loop may end a frame after its last key.
    const float slack_s = 1 + 1 / clip.fps;
    const auto is_inside = [&](const Interval& time) {
        return time.start_s >= -slack_s && time.start_s <= time.end_s &&
               time.end_s <= clip.duration_s() + slack_s;
    };
    return is_inside(measures.usable) && measures.contacts.size() == rig.legs.size() &&
           all(measures.contacts, [&](const auto& stances) { return all(stances, is_inside); }) &&
           all(measures.segments, [&](const Segment& segment) { return is_inside(segment.time); }) &&
           (measures.best_loop ? is_inside(measures.best_loop->time) : !measures.is_cycle) &&
           all(measures.glitches, is_inside);
}

}  // namespace

Result<> check_measures(const Source& source) {
    const AnalysedAsset& data = *source.data;
    const Asset& asset = *data.asset;
    if (!fits(data.body, asset.skeleton) || !is_size(data.normalisation.unit_m) ||
        !is_size(data.normalisation.resized_by)) {
        return damaged(fmt::format("The rig of {} does not fit its skeleton.", excerpt(asset.name)));
    }
    bool sound = data.measures.size() == asset.clips.size();
    for (std::size_t take = 0; sound && take < asset.clips.size(); ++take) {
        sound = fits(data.measures[take], asset.clips[take], data.body.rig);
    }
    if (!sound) {
        return damaged(fmt::format("The measures of {} do not fit its clips.", excerpt(asset.name)));
    }
    return {};
}

/// Corrections outlive re-imports, so they need not fit the clip as it is now.
bool is_sound(const ClipCorrections& corrections) {
    const auto is_time = [](float time_s) { return std::abs(time_s) <= 2 * kMaxClipSeconds; };
    const auto is_span = [&](const Interval& time) { return is_time(time.start_s) && is_time(time.end_s); };
    const Contacts contacts = corrections.contacts.value_or(Contacts());
    return contacts.size() <= kMaxLegs &&
           all(contacts, [&](const auto& stances) { return all(stances, is_span); }) &&
           is_span(corrections.trim.value_or(Interval())) && all(corrections.exclusions, is_span) &&
           all(corrections.tags,
               [&](const TagRange& tag) { return is_span(tag.time.value_or(Interval())); }) &&
           all(corrections.events, [&](const Event& event) { return is_time(event.time_s); }) &&
           all(corrections.speed_curve,
               [&](const SpeedKey& key) { return is_time(key.time_s) && std::abs(key.speed_m_s) <= 1000; });
}

bool is_sound(const StyleEntry& entry) {
    return !entry.name.empty() && entry.style && check(*entry.style);
}

bool is_sound(const Manner& manner) {
    const auto is_weight = [](const StyleWeight& worn) {
        return worn.weight >= 0 && worn.weight <= kMostStyleWeight && worn.share >= 0 && worn.share <= 1;
    };
    const auto is_share = [](float value) { return std::abs(value) <= 1; };
    return all(manner.styles, is_weight) && all(manner.emotion, is_share) && is_share(manner.energy) &&
           is_share(manner.variation) && manner.variation >= 0;
}

int least_agents(const CrowdSettings& crowd) {
    return crowd.scenario == Scenario::scene ? 0 : 1;
}

namespace {

Result<> check_library(const Project& project) {
    for (const ClipEntry& clip : project.clips) {
        const Source* source = find_by_id(project.sources, clip.source);
        if (source == nullptr || source->data->find_take(clip.take) < 0) {
            return damaged(fmt::format("The source of the clip {} is missing.", excerpt(clip.name)));
        }
        if (!is_sound(clip.corrections)) {
            return damaged(fmt::format("A correction of the clip {} is out of range.", excerpt(clip.name)));
        }
    }
    for (const CharacterEntry& character : project.characters) {
        const Source* source = find_by_id(project.sources, character.source);
        const bool has_body = !character.source || (source != nullptr && !source->data->is_prop());
        if (!has_body || !all(character.attachments, [&](const Attachment& attachment) {
                return find_by_id(project.sources, attachment.prop) != nullptr;
            })) {
            return damaged(
                fmt::format("The source or a prop of the character {} is missing.", excerpt(character.name)));
        }
    }
    return {};
}

Result<> check_styles(const Project& project) {
    std::set<std::string> names;
    for (const StyleEntry& entry : project.styles) {
        if (!is_sound(entry) || !names.insert(entry.name).second) {
            return damaged(
                fmt::format("The style {} is unsound, or has another's name.", excerpt(entry.name)));
        }
    }
    if (!is_sound(project.crowd.manner)) {
        return damaged("A style's weight, the emotion, the energy or the variation is out of range.");
    }
    return {};
}

bool has_sound_ids(const Project& project) {
    std::set<Id> seen;
    const auto is_new = [&](const auto& item) {
        return item.id && item.id.value <= project.last_id && seen.insert(item.id).second;
    };
    return project.last_id <= std::numeric_limits<int>::max() && all(project.sources, is_new) &&
           all(project.clips, is_new) && all(project.characters, is_new) && all(project.styles, is_new) &&
           all(project.matching.nodes, is_new) && all(project.graph.nodes, is_new) &&
           all(project.graph.links, is_new) && all(project.graph.parameters, is_new);
}

}  // namespace

Result<> check_project(const Project& project) {
    if (std::max({project.sources.size(), project.clips.size(), project.characters.size()}) > kMaxListItems) {
        return damaged(fmt::format("It has more than {} files, clips or characters.", kMaxListItems));
    }
    if (!has_sound_ids(project)) {
        return damaged("An id is missing, used twice, or above last_id.");
    }
    for (const Graph* graph : {&project.matching, &project.graph}) {
        if (const std::optional<std::string> fault = find_graph_fault(*graph)) {
            return damaged(*fault);
        }
    }
    if (const int least = least_agents(project.crowd);
        project.crowd.agents < least || project.crowd.agents > kMaxAgents) {
        return damaged(fmt::format("The crowd has {} agents, but must have {} to {}.", project.crowd.agents,
                                   least, kMaxAgents));
    }
    for (const Source& source : project.sources) {
        if (Result<> checked = check_measures(source); !checked) {
            return checked;
        }
    }
    return check_styles(project).and_then([&] { return check_library(project); });
}

tl::unexpected<Error> damaged(const std::string& fault) {
    return fail(
        "The project is damaged. " + fault,
        "Open an earlier copy, undo any edit made by hand, or keep what is left with \"throng salvage\".");
}

}  // namespace throng::project_file
