#include "engine/document/graphs/first_machine.h"

#include <set>
#include <utility>

#include "engine/document/graphs/roots.h"
#include "engine/document/locomotion.h"
#include "engine/document/unused_name.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr std::size_t kActionsAtTheTop = 5;
constexpr std::size_t kActionsInAGroup = 12;
constexpr float kColumn = 340;
constexpr float kRow = 96;
constexpr float kShortestIdle = 2;  ///< Seconds, of a loop from a take that does more than stand.
constexpr float kReturnSeconds = 0.3F;
// Setting off takes more than stopping does, so that an agent does not flicker between the two.
constexpr float kSetOffSpeed = 0.06F;
constexpr float kStopSpeed = 0.03F;
constexpr float kSetOffTurn = 4;  ///< Degrees a second.
constexpr float kStopTurn = 2;

using Clips = std::vector<const ClipEntry*>;
using Test = Condition::Test;

/// The place of the first of these words that the clip's name has, or their number.
std::size_t rank_by_name(const ClipEntry& clip, std::initializer_list<const char*> words) {
    const std::string name = ascii_lower(clip.name);
    return std::find_if(words.begin(), words.end(),
                        [&](const char* word) { return name.find(word) != std::string::npos; }) -
           words.begin();
}

/// The clips that the crowd's humanoids can play, or with none of those its first character.
Clips playable_clips(const Project& project) {
    const Rig* generic = nullptr;
    bool has_humanoid = false;
    for (const CharacterEntry& character : project.characters) {
        const Source* source = find_by_id(project.sources, character.source);
        if (character.in_crowd && (source == nullptr || source->data->body.rig.humanoid)) {
            has_humanoid = true;
        } else if (character.in_crowd && generic == nullptr) {
            generic = &source->data->body.rig;
        }
    }
    Clips clips;
    for (const ClipEntry& clip : project.clips) {
        const Rig& rig = take_of(project, clip).rig;
        if (has_humanoid || generic == nullptr ? rig.humanoid.has_value() : can_play(*generic, rig)) {
            clips.push_back(&clip);
        }
    }
    return clips;
}

/// A take may go on to do something else, as long as all of its loop is spent standing.
bool stands_in_a_loop(const ClipMeasures& measures, const ClipCorrections& corrections) {
    if (!measures.best_loop || !corrections.loop.value_or(true) || !corrections.speed_curve.empty()) {
        return false;
    }
    const Interval loop = corrections.trim.value_or(measures.best_loop->time);
    return std::any_of(measures.segments.begin(), measures.segments.end(), [&](const Segment& segment) {
        const bool holds_loop = segment.time.contains(loop.start_s) && segment.time.contains(loop.end_s) &&
                                loop.duration_s() >= kShortestIdle;
        return segment.activity == Activity::idle && (holds_loop || measures.segments.size() == 1);
    });
}

/// Of the locomotion that can stand for ever, the plainest.
const ClipEntry* find_idle(const Project& project, const Clips& locomotion) {
    const ClipEntry* best = nullptr;
    const auto plainness = [&](const ClipEntry& clip) {
        return std::tuple(rank_by_name(clip, {"idle", "stand"}), !take_of(project, clip).measures.is_cycle,
                          clip.name.size());
    };
    for (const ClipEntry* clip : locomotion) {
        if (stands_in_a_loop(take_of(project, *clip).measures, clip->corrections) &&
            (best == nullptr || plainness(*clip) < plainness(*best))) {
            best = clip;
        }
    }
    return best;
}

/// Adds to an emptied graph, and gives each thing the id that its like had in the old one. The behaviours,
/// the scene and their parameters follow the machine as they were.
class MachineBuilder {
public:
    explicit MachineBuilder(Project& project)
        : project_(project),
          graph_(project.graph),
          old_(std::exchange(project.graph, {})),
          kept_(without_animation(old_)) {}

    void build(const ClipEntry* idle_clip, Clips actions) {
        const Id speed = parameter("Speed", DataType::number, ParameterSource::speed);
        const Id turn = parameter("Turn", DataType::number, ParameterSource::turn);
        parameter("Direction", DataType::number, ParameterSource::direction);
        const Id root = graph_.output = node({.type = node_key::kStateMachine, .name = "States"});
        Id idle;
        if (idle_clip != nullptr) {
            idle = node({.type = node_key::kClip,
                         .properties = {{"clip", idle_clip->id},
                                        {"loop", std::string("loop")},
                                        {"start_anywhere", true}},
                         .name = "Idle",
                         .parent = root,
                         .position = {0, -2 * kRow}});
        }
        const Id locomotion = node({.type = node_key::kBlendSpace, .name = "Locomotion", .parent = root});
        graph_.nodes.front().properties["default_state"] = idle ? idle : locomotion;
        if (idle) {
            const Properties quick{{"duration_s", 0.25F}, {"interruption", std::string("next")}};
            transition(idle, locomotion, quick,
                       {{speed, {}, Test::above, kSetOffSpeed}, {turn, {}, Test::size_above, kSetOffTurn}})
                .properties["match"] = std::string("any");
            transition(locomotion, idle, quick,
                       {{speed, {}, Test::below, kStopSpeed}, {turn, {}, Test::size_below, kStopTurn}})
                .properties["duration_s"] = 0.5F;
        }
        add_actions(root, locomotion, std::move(actions));
        graph_.nodes.insert(graph_.nodes.end(), kept_.nodes.begin(), kept_.nodes.end());
        graph_.links.insert(graph_.links.end(), kept_.links.begin(), kept_.links.end());
        std::copy_if(kept_.parameters.begin(), kept_.parameters.end(), std::back_inserter(graph_.parameters),
                     [&](const Parameter& kept) { return !reused_.contains(kept.id); });
    }

private:
    template <typename Item>
    Id add(std::vector<Item> Graph::*list, Item item, const auto& key_of) {
        const auto like = std::find_if((old_.*list).begin(), (old_.*list).end(), [&](const Item& other) {
            return key_of(other) == key_of(item) && !reused_.contains(other.id);
        });
        item.id = like != (old_.*list).end() ? like->id : project_.new_id();
        reused_.insert(item.id);
        return (graph_.*list).emplace_back(std::move(item)).id;
    }

    Id node(Node made) {
        return add(&Graph::nodes, std::move(made), [](const Node& node) {
            return std::tuple(node.parent, stored_or(node.properties, "clip", Id()),
                              std::string_view(node.type), std::string_view(node.name));
        });
    }

    Id parameter(const std::string& name, DataType type, ParameterSource source = ParameterSource::none) {
        std::vector<Parameter> others = graph_.parameters;
        std::copy_if(kept_.parameters.begin(), kept_.parameters.end(), std::back_inserter(others),
                     [&](const Parameter& kept) {
                         return kept.type != type || kept.source != source ||
                                kept.scope != ParameterScope::agent;
                     });
        return add(&Graph::parameters, Parameter{{}, unused_name(others, name), type, {}, source},
                   [](const Parameter& parameter) { return std::tie(parameter.name, parameter.type); });
    }

    Link& transition(Id from, Id to, Properties properties, const std::vector<Condition>& conditions) {
        Link link{.from = from, .to = to, .type = node_key::kTransition, .properties = std::move(properties)};
        for (const Condition& condition : conditions) {
            link.tables["conditions"].push_back(condition_row(condition));
        }
        add(&Graph::links, std::move(link), [](const Link& made) { return std::pair(made.from, made.to); });
        return graph_.links.back();
    }

    /// A clip, or a machine of several, that Any State leads to on their triggers.
    Id add_triggered(Id machine, Id any_state, std::span<const ClipEntry* const> clips, CanvasPoint place,
                     std::string group_name) {
        Node state{.type = node_key::kClip,
                   .properties = {{"clip", clips[0]->id}},
                   .parent = machine,
                   .position = place};
        Properties how{{"duration_s", 0.2F}, {"sync", false}};
        if (clips.size() > 1) {
            state = {.type = node_key::kStateMachine,
                     .name = std::move(group_name),
                     .parent = machine,
                     .position = place};
            how["match"] = std::string("any");
        }
        const Id id = node(std::move(state));
        std::vector<Condition> conditions;
        for (const ClipEntry* clip : clips) {
            conditions.push_back({triggers_.at(clip->id)});
        }
        transition(any_state, id, std::move(how), conditions);
        if (clips.size() > 1) {
            fill_group(id, clips);
        }
        return id;
    }

    /// Any State in the middle, and the clips, or groups of them, down either side.
    void fill_group(Id machine, std::span<const ClipEntry* const> clips) {
        const Id any_state = node({.type = node_key::kAnyState, .parent = machine});
        const std::size_t count = clips.size() <= kActionsInAGroup
                                      ? clips.size()
                                      : std::min((clips.size() - 1) / kActionsInAGroup + 1, kActionsInAGroup);
        const std::size_t rows = (count + 1) / 2;
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t first = index * clips.size() / count;
            const auto part = clips.subspan(first, (index + 1) * clips.size() / count - first);
            add_triggered(machine, any_state, part,
                          {index < rows ? -1.2F * kColumn : 1.2F * kColumn, row_y(index % rows, rows)},
                          part.front()->name + " to " + part.back()->name);
        }
    }

    /// They stand between Any State and the locomotion that they go back to, so no arrow crosses a state.
    void add_actions(Id root, Id locomotion, Clips actions) {
        const Id any_state = node({.type = node_key::kAnyState,
                                   .parent = root,
                                   .position = {actions.empty() ? kColumn : 2 * kColumn, 0}});
        const std::size_t rows = std::min(actions.size(), kActionsAtTheTop);
        if (actions.size() > rows) {
            std::stable_sort(actions.begin() + rows - 1, actions.end(),
                             [](const ClipEntry* a, const ClipEntry* b) { return a->name < b->name; });
        }
        for (const ClipEntry* clip : actions) {
            triggers_[clip->id] = parameter(clip->name, DataType::trigger);
        }
        for (std::size_t row = 0; row < rows; ++row) {
            const auto part = std::span(actions).subspan(row, row + 1 < rows ? 1 : actions.size() - row);
            const Id state =
                add_triggered(root, any_state, part, {kColumn, row_y(row, rows)}, "More actions");
            transition(state, locomotion,
                       {{"has_exit_time", true},
                        {"exit_time", part.size() == 1 ? exit_time(*part[0]) : 0.95F},
                        {"duration_s", kReturnSeconds}},
                       {});
        }
    }

    /// So that the way back ends as the clip does.
    float exit_time(const ClipEntry& clip) const {
        const float seconds =
            clip.corrections.trim.value_or(take_of(project_, clip).measures.usable).duration_s();
        return std::round(100 * (1 - kReturnSeconds / std::max(seconds, 4 * kReturnSeconds))) / 100;
    }

    static float row_y(std::size_t row, std::size_t rows) {
        return (static_cast<float>(row) - static_cast<float>(rows - 1) / 2) * kRow;
    }

    Project& project_;
    Graph& graph_;
    Graph old_;
    Graph kept_;
    std::set<Id> reused_;
    std::map<Id, Id> triggers_;  ///< By clip.
};

}  // namespace

void make_first_machine(Project& project) {
    const std::map<Id, LocomotionUse> uses = locomotion_uses(project);
    Clips locomotion;
    Clips actions;
    for (const ClipEntry* clip : playable_clips(project)) {
        const Take take = take_of(project, *clip);
        if (uses.at(clip->id).used) {
            locomotion.push_back(clip);
        } else if (!take.source.built_in() &&
                   !clip->corrections.locomotion.value_or(take.measures.locomotion)) {
            actions.push_back(clip);
        }
    }
    // What a crowd most often does comes first.
    std::stable_sort(actions.begin(), actions.end(), [](const ClipEntry* a, const ClipEntry* b) {
        const auto words = {"wave", "cheer", "clap", "talk", "dance", "jump", "interact", "pick"};
        return rank_by_name(*a, words) < rank_by_name(*b, words);
    });
    actions.resize(std::min(actions.size(), kMostFirstActions));
    MachineBuilder(project).build(find_idle(project, locomotion), std::move(actions));
}

bool has_first_machine(const Project& project) {
    Project afresh = project;
    make_first_machine(afresh);
    return animation_of(afresh.graph) == animation_of(project.graph);
}

void keep_first_machine(const Project& before, Project& after) {
    const bool library_changed = before.clips != after.clips || before.sources != after.sources ||
                                 before.characters != after.characters;
    if (!library_changed) {
        return;
    }
    const Graph was = animation_of(before.graph);
    const Graph is = animation_of(after.graph);
    if (was.nodes == is.nodes && was.links == is.links && (!was.output || has_first_machine(before))) {
        make_first_machine(after);
    }
}

}  // namespace throng
