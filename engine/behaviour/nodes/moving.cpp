#include "engine/behaviour/move_outcome.h"
#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

using Progress = MoveProgress::State;

constexpr float kUrgentPace = 3.5F;  ///< Metres a second.
constexpr float kSlowestPace = 0.1F;
constexpr float kFastestPace = 10;

class PaceInput {
public:
    explicit PaceInput(BehaviourCompiler& compiler)
        : pace_(compiler.value_input("pace")), urgency_(compiler.value_input("urgency")) {}

    float read(const Mind& mind) const {
        const float pace = std::clamp(mind.number(pace_), kSlowestPace, kFastestPace);
        return mix(pace, std::max(pace, kUrgentPace), saturate(mind.number(urgency_)));
    }

private:
    const ValueNode* pace_;
    const ValueNode* urgency_;
};

/// A node's reasons are the states of its order, where `none` says that it had no goal.
std::string explain_move(int reason, const char* no_goal) {
    const char* text = move_failure_text(static_cast<Progress>(reason));
    return text != nullptr ? text : no_goal;
}

struct MoveState {
    Place goal;
    bool arrived;
    TreeTick leaves;
};

class MoveToNode final : public StatefulNode<MoveState> {
public:
    MoveToNode(BehaviourCompiler& compiler, PlaceInput goal)
        : goal_(goal),
          pace_(compiler),
          stay_(compiler.value_input("stay")),
          stays_on_(compiler.get<bool>("stays_on")),
          order_{.within_m = compiler.get<float>("within"),
                 .passing = compiler.get<bool>("passing"),
                 .uses_slot = compiler.get<bool>("uses_slot")} {}

    std::string explain(int reason) const override {
        return explain_move(reason, "It has no goal: nothing of that kind is in range and has room.");
    }

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        MoveState& state = state_of(mind);
        if (starting) {
            state = {goal_.read(mind), false, 0};
        } else {
            state.goal = mind.tracked(state.goal);
        }
        if (state.goal.kind == Place::Kind::nowhere) {
            return fail_for(mind, static_cast<int>(starting ? Progress::none : Progress::gone));
        }
        const Progress progress = starting ? Progress::none : progress_of(mind.world(), mind.agent(), id());
        if (move_failure_text(progress) != nullptr) {
            return fail_for(mind, static_cast<int>(progress));
        }
        if (progress != Progress::none) {
            forget_failure(mind);
        }
        if (progress == Progress::arrived && !state.arrived) {
            state.arrived = true;
            state.leaves = mind.now() + ticks_in(mind.number(stay_));
        }
        if (state.arrived && !stays_on_ && mind.has_reached(state.leaves)) {
            return NodeStatus::success;
        }
        if (starting) {
            mind.wake_at(mind.now() + 1);  // To learn at once if there is no way.
        }
        MoveOrder& order = mind.orders().move.emplace(order_);
        order.by = id();
        order.goal = state.goal;
        order.pace_m_s = pace_.read(mind);
        return NodeStatus::running;
    }

    PlaceInput goal_;
    PaceInput pace_;
    const ValueNode* stay_;
    bool stays_on_;
    MoveOrder order_;
};

CompiledBehaviour compile_move(BehaviourCompiler& compiler) {
    const PlaceInput goal(compiler.inputs(), "goal", "point");
    if (!goal.is_given()) {
        return compiler.unfinished("It has no goal. Choose an interest point, or link a place to \"Goal\".");
    }
    return std::make_unique<MoveToNode>(compiler, goal);
}

struct PathState {
    Id path;
    int point;
    int step;  ///< 1 or -1.
    int reached;
};

class FollowPathNode final : public StatefulNode<PathState> {
public:
    explicit FollowPathNode(BehaviourCompiler& compiler)
        : path_(compiler.get<Id>("path")),
          pace_(compiler),
          within_m_(compiler.get<float>("within")),
          endless_(compiler.get<bool>("endless")),
          backwards_(compiler.get<bool>("backwards")),
          joins_nearest_(compiler.get<bool>("joins_nearest")) {}

    std::string explain(int reason) const override {
        return explain_move(reason, "There is no such path in the scene. Draw one with the path tool.");
    }

private:
    int first_point(std::span<const Vec3> points, Vec3 from) const {
        if (!joins_nearest_) {
            return backwards_ ? static_cast<int>(points.size()) - 1 : 0;
        }
        const auto nearest_point = std::min_element(points.begin(), points.end(), [from](Vec3 a, Vec3 b) {
            return distance(a, from) < distance(b, from);
        });
        return static_cast<int>(nearest_point - points.begin());
    }

    /// Whether the point that it is making for ends the path, or a round of it.
    static bool is_last(const PathState& state, const PathView& path) {
        const int count = static_cast<int>(path.points.size());
        return path.closed ? state.reached >= count : state.point == (state.step > 0 ? count - 1 : 0);
    }

    static void advance(PathState& state, const PathView& path) {
        const int count = static_cast<int>(path.points.size());
        state.step = !path.closed && is_last(state, path) ? -state.step : state.step;
        state.point = (state.point + state.step + count) % count;
        state.reached = std::min(state.reached + 1, count);
    }

    NodeStatus update(Mind& mind, bool starting) const override {
        PathState& state = state_of(mind);
        const PathView path = mind.world().path(mind.agent(), starting ? path_ : state.path);
        if (path.points.empty()) {
            return fail_for(mind, static_cast<int>(Progress::none));
        }
        if (starting) {
            state = {path_ ? path_ : path.id, first_point(path.points, mind.position()), backwards_ ? -1 : 1,
                     0};
        }
        state.point = std::min(state.point, static_cast<int>(path.points.size()) - 1);
        const Progress progress = starting ? Progress::none : progress_of(mind.world(), mind.agent(), id());
        if (move_failure_text(progress) != nullptr) {
            return fail_for(mind, static_cast<int>(progress));
        }
        if (progress == Progress::arrived) {
            forget_failure(mind);
            if (!endless_ && is_last(state, path)) {
                return NodeStatus::success;
            }
            advance(state, path);
        }
        mind.orders().move = {.by = id(),
                              .goal = {Place::Kind::spot, 0, path.points[state.point]},
                              .pace_m_s = pace_.read(mind),
                              .within_m = within_m_,
                              .passing = !is_last(state, path) || (endless_ && path.closed)};
        return NodeStatus::running;
    }

    Id path_;
    PaceInput pace_;
    float within_m_;
    bool endless_;
    bool backwards_;
    bool joins_nearest_;
};

PropertyType pace_property() {
    return {"pace", "Pace, m/s",  "A stroll is 1, a brisk walk 1.7 and a jog 3.",
            1.3F,   kSlowestPace, kFastestPace};
}

PropertyType urgency_property() {
    return {"urgency", "Urgency", "Raises the pace: at 0 not at all, and at 1 to a run of 3.5 m/s.",
            0.0F,      0,         1};
}

bool leaves_again(const Properties& stored, const Graph& /*graph*/) {
    return !stored_or(stored, "stays_on", false);
}

NodeType move_to_type() {
    return ticked_type(
        "Actions",
        {behaviour_key::kMoveTo,
         "Move to",
         "Goes to a place, and fails if there is no way. It keeps the goal that it started with, and follows "
         "it "
         "if that is an agent. At an interest point it takes a slot.",
         {point_property(),
          pace_property(),
          urgency_property(),
          only_where(leaves_again,
                     seconds_property("stay", "Stay for, s", "How long it stays there, in its slot.", 0)),
          {"stays_on", "Stay until interrupted", "It stays for as long as its branch is chosen.", false},
          folded({"within", "Near enough, m", "How near the goal it has arrived.", 0.6F, 0.1F, 100}),
          folded({"passing", "Pass through", "It does not slow down, as it will go on from there.", false}),
          folded({"uses_slot", "Take a slot", "Otherwise it only walks up to an interest point.", true})},
         {{"goal", "Goal", DataType::place},
          {"pace", "Pace, m/s", DataType::number},
          {"urgency", "Urgency", DataType::number},
          {"stay", "Stay for, s", DataType::number}},
         0,
         compile_move});
}

NodeType follow_path_type() {
    return ticked_type(
        "Actions",
        {behaviour_key::kFollowPath,
         "Follow path",
         "Walks a path of the scene to its end, or once round it.",
         {node_property("path", "Path", "With none, it takes the nearest.", "path"),
          pace_property(),
          urgency_property(),
          {"endless", "Keep going", "Round and round a closed path, or to and fro on an open one.", false},
          {"backwards", "Backwards", "Against the direction in which the path was drawn.", false},
          {"joins_nearest", "Join at the nearest point", "Otherwise it first goes to the start.", true},
          folded({"within", "Near enough, m", "How near it passes each point.", 1.0F, 0.1F, 100})},
         {{"pace", "Pace, m/s", DataType::number}, {"urgency", "Urgency", DataType::number}},
         0,
         make_node<FollowPathNode>});
}

}  // namespace

std::vector<NodeType> moving_types() {
    return {move_to_type(), follow_path_type()};
}

}  // namespace throng
