#include "ui/transition/transition_preview.h"

#include "engine/crowd/crowd.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "engine/matching/matching_settings.h"
#include "ui/drive/paces.h"

namespace throng {
namespace {

constexpr int kSettlingTicks = 2 * kTickHz;
constexpr int kMeasuredTicks = 20;
constexpr float kLongestSeconds = 120;
constexpr float kAfterwardsSeconds = 1.5F;

// An isolated graph has the transition as its last link, and the trigger as its last parameter.
const Link& transition_of(const Graph& isolated) {
    return isolated.links.back();
}

/// Whether steering says how a state moves. A clip moves as it was made.
bool is_steered(const Graph& graph, Id state) {
    const std::vector<Id> inside = with_contents(graph, std::span(&state, 1));
    return std::any_of(inside.begin(), inside.end(), [&](Id id) {
        const Node& node = *find_by_id(graph.nodes, id);
        return node.type == node_key::kBlendSpace || node.type == kMatchingNodeKey;
    });
}

/// One agent, which walks in a steered state and is left to itself in any other.
class Rehearsal {
public:
    Rehearsal(const Cast& cast, const Graph& graph)
        : graph_(graph),
          crowd_(cast, {.agents = 1}, native_search_device(), {.drive = Drive()}),
          walk_m_s_(paces_of(cast, 0).walk_m_s),
          steered_(is_steered(graph, stored_or(graph.nodes.front().properties, "default_state", Id()))) {}

    void tick() {
        const Placement& ahead = crowd_.animation(0).ahead;
        crowd_.drive(
            0, steered_ ? Drive{walk_m_s_}
                        : Drive{length(ahead.position) / kLookAheadSeconds, ahead.heading / kLookAheadSeconds,
                                heading_of(ahead.position) - ahead.heading / 2});
        crowd_.tick();
        progress_.push_back(crowd_.animation(0).progress);
    }

    /// A steered state gets up to speed, and comes to the start of a stride.
    void settle() {
        tick();
        for (int ticks = 0; steered_ && ticks < 2 * kSettlingTicks; ++ticks) {
            const float lap = std::floor(progress_.back());
            tick();
            if (ticks >= kSettlingTicks && progress_.back() >= lap + 1) {
                break;
            }
        }
    }

    void take_transition() {
        crowd_.set_parameter(0, graph_.parameters.back().id, {1});
        steered_ = is_steered(graph_, transition_of(graph_).to);
    }

    /// Of the state that has played for the last kMeasuredTicks.
    StateTiming timing() const {
        const float lengths = progress_.back() - progress_[progress_.size() - 1 - kMeasuredTicks];
        const float seconds = kMeasuredTicks * kTickSeconds;
        return lengths > seconds / kLongestSeconds ? StateTiming{seconds / lengths, crowd_.animation(0).loops}
                                                   : StateTiming();
    }

    void record(Motion& motion) {
        const Skeleton& skeleton = crowd_.cast().members.front().character.rig.skeleton;
        Pose local(skeleton.size());
        model_to_local(skeleton, crowd_.pose(0), local);
        motion.poses.joint_count = skeleton.size();
        motion.poses.keys.insert(motion.poses.keys.end(), local.begin(), local.end());
        const Placement& placement = crowd_.agents().placement[0];
        Placement root;
        if (!motion.root.empty()) {
            const Placement step = relative(recorded_at_, placement);
            root = {(motion.root.back() * step).position,
                    motion.root.back().heading + wrap_angle(step.heading)};
        }
        motion.root.push_back(root);
        motion.contacts.push_back(crowd_.animation(0).contacts);
        motion.phase.push_back(0);
        recorded_at_ = placement;
    }

private:
    const Graph& graph_;
    Crowd crowd_;
    float walk_m_s_;
    bool steered_;
    std::vector<float> progress_;
    Placement recorded_at_;
};

StateTiming time_first_state(const Cast& cast, const Graph& graph) {
    Rehearsal rehearsal(cast, graph);
    rehearsal.settle();
    for (int ticks = 0; ticks < kMeasuredTicks; ++ticks) {
        rehearsal.tick();
    }
    return rehearsal.timing();
}

}  // namespace

Id previewed_source(const Graph& graph, const Link& transition) {
    const Node* from = find_by_id(graph.nodes, transition.from);
    if (from == nullptr || from->type != node_key::kAnyState) {
        return transition.from;
    }
    const Id usual = default_state(graph, from->parent);
    const auto other = std::find_if(graph.nodes.begin(), graph.nodes.end(), [&](const Node& node) {
        return node.parent == from->parent && node.id != transition.to && is_state(graph, node);
    });
    return usual == transition.to && other != graph.nodes.end() ? other->id : usual;
}

std::optional<Project> isolate_transition(const Project& project, Id link) {
    const Graph& whole = project.graph;
    const Link* found = find_by_id(whole.links, link);
    if (found == nullptr || found->type != node_key::kTransition) {
        return std::nullopt;
    }
    Project isolated = project;
    isolated.crowd = {.animate = Animate::graph};
    const std::array states{previewed_source(whole, *found), found->to};
    const Id machine = isolated.new_id();
    const Id any_state = isolated.new_id();
    Graph& graph =
        isolated.graph = {.nodes = {{.id = machine,
                                     .type = node_key::kStateMachine,
                                     .properties = {{"default_state", states[0]}}},
                                    {.id = any_state, .type = node_key::kAnyState, .parent = machine}},
                          .parameters = whole.parameters,
                          .output = machine};
    std::vector<Id> inside;
    for (const Id id : with_contents(whole, states)) {
        Node& node = graph.nodes.emplace_back(*find_by_id(whole.nodes, id));
        node.position = {};
        if (id == states[0] || id == states[1]) {
            node.parent = machine;
        } else {
            inside.push_back(id);
        }
    }
    std::copy_if(whole.links.begin(), whole.links.end(), std::back_inserter(graph.links),
                 [&](const Link& inner) {
                     return std::find(inside.begin(), inside.end(), inner.from) != inside.end();
                 });
    graph.parameters.push_back({isolated.new_id(), "Preview", DataType::trigger});

    // A state with a way out of its own would not tell its progress, so the way leads from Any State.
    Link& transition = graph.links.emplace_back(*found);
    transition.from = any_state;
    transition.properties["has_exit_time"] = false;
    transition.tables["conditions"] = {condition_row({graph.parameters.back().id})};
    return isolated;
}

Result<TransitionPreview> preview_transition(Baker& baker, const Project& isolated, float moment,
                                             const Cancellation& cancellation) {
    const Baked baked = baker.bake(isolated, {}, cancellation);
    if (!baked.bundle) {
        const auto error =
            std::find_if(baked.problems.begin(), baked.problems.end(),
                         [](const Diagnostic& problem) { return problem.severity == Severity::error; });
        return fail(error != baked.problems.end() ? error->message : "The preview was not made.", {});
    }
    const Cast& cast = baked.bundle->cast;
    const Graph& graph = isolated.graph;
    TransitionPreview preview{.character = cast.members.front().character,
                              .from = time_first_state(cast, graph)};
    preview.start_s = std::min(moment * preview.from.length_s, kLongestSeconds);
    const float end_s =
        preview.start_s + read_transition(transition_of(graph), graph).fade.duration_s + kAfterwardsSeconds;

    Rehearsal rehearsal(cast, graph);
    rehearsal.settle();
    Motion motion{.poses = {.fps = kTickHz}, .locks_feet = false};
    for (int frame = 0; frame <= std::lround(end_s * kTickHz); ++frame) {
        rehearsal.record(motion);
        if (frame == std::lround(preview.start_s * kTickHz)) {
            rehearsal.take_transition();
        }
        rehearsal.tick();
    }
    preview.to = rehearsal.timing();
    preview.motion = std::make_shared<const Motion>(std::move(motion));
    return preview;
}

}  // namespace throng
