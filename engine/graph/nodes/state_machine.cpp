#include "engine/graph/nodes/machine_rules.h"
#include "engine/graph/nodes/machine_states.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr int kNone = Fade::kNone;

struct Transition {
    int target = 0;
    Guard guard;
    TransitionSettings settings;
};

struct State {
    Actions on_enter;
    Actions on_update;
    Actions on_exit;
    std::vector<int> ways_out;  ///< Transitions, in the order in which they are tried.
};

struct MachineState {
    Fade fade;
    int running = kNone;  ///< The transition.
    int left = kNone;     ///< The state that it leaves.
    Playback left_progress;
    bool is_over = false;  ///< The machine itself has been left, and only plays on while it fades out.
};

class StateMachine final : public PlainStateNode<MachineState> {
public:
    StateMachine(NodeCompiler& compiler, std::vector<Id> states) : state_ids_(std::move(states)) {
        std::map<Id, const Node*> children;
        for (const Node& node : compiler.graph().nodes) {
            if (node.parent == compiler.node().id) {
                children[node.id] = &node;
            }
        }
        const std::vector<TableType>& tables = action_tables();
        for (const Id id : state_ids_) {
            const Node& node = *children[id];
            poses_.push_back(compiler.child(id));
            states_.push_back(
                {{node, tables[0], compiler}, {node, tables[1], compiler}, {node, tables[2], compiler}});
        }
        for (const Link& link : compiler.graph().links) {
            if (link.type == node_key::kTransition && children.contains(link.from)) {
                add_transition(compiler, link, children[link.from]->type == node_key::kAnyState);
            }
        }
    }

    void report(const AgentContext& context, std::vector<NodeActivity>& activities) const override {
        if (const MachineState& state = state_of(context); state.running != kNone) {
            activities.push_back({transition_ids_[state.running], state.fade.share()});
        }
    }

    void leave(const AgentContext& context) const override {
        MachineState& state = state_of(context);
        if (!state.is_over) {
            leave_state(context, state.fade.current);
            state.is_over = true;
        }
    }

private:
    void add_transition(const NodeCompiler& compiler, const Link& link, bool from_any_state) {
        const int source = same_place(0, std::span(&link.from, 1), state_ids_);
        const int target = same_place(0, std::span(&link.to, 1), state_ids_);
        if (target == kNone || (source == kNone && !from_any_state)) {
            return;
        }
        const TransitionSettings settings = read_transition(link, compiler.graph());
        std::vector<int>& list = from_any_state ? from_any_state_ : states_[source].ways_out;
        const auto later = std::find_if(list.begin(), list.end(), [&](int other) {
            return transitions_[other].settings.priority < settings.priority;
        });
        list.insert(later, static_cast<int>(transitions_.size()));
        transitions_.push_back({target, Guard(settings, compiler), settings});
        transition_ids_.push_back(link.id);
    }

    void leave_state(const AgentContext& context, int index) const {
        poses_[index]->leave(context);
        states_[index].on_exit.run(context);
    }

    /// The first open transition of a list. The running one holds back those after it for as long as its
    /// conditions last, and so does one from Any State that has arrived. A trigger restarts that instead.
    int first_open(const AgentContext& context, const std::vector<int>& list,
                   const Playback& progress) const {
        const MachineState& state = state_of(context);
        for (const int index : list) {
            const Guard& guard = transitions_[index].guard;
            const bool has_arrived =
                &list == &from_any_state_ && transitions_[index].target == state.fade.current;
            if (guard.is_open(context, progress)) {
                return (has_arrived || index == state.running) && !guard.is_triggered(context) ? kNone
                                                                                               : index;
            }
        }
        return kNone;
    }

    /// The transition to take on this tick, and the state whose own it is.
    std::pair<int, int> choose(const AgentContext& context) const {
        const MachineState& state = state_of(context);
        const int current = state.fade.current;
        std::array sources{current, kNone};
        if (state.running != kNone) {
            const std::array<std::array<int, 2>, 5> by_interruption{{{kNone, kNone},
                                                                     {state.left, kNone},
                                                                     {current, kNone},
                                                                     {state.left, current},
                                                                     {current, state.left}}};
            sources =
                by_interruption[static_cast<std::size_t>(transitions_[state.running].settings.interruption)];
        }
        std::pair choice{first_open(context, from_any_state_, state.fade.current_progress), current};
        for (const int source : sources) {
            if (choice.first == kNone && source != kNone) {
                const Playback& progress =
                    source == current ? state.fade.current_progress : state.left_progress;
                choice = {first_open(context, states_[source].ways_out, progress), source};
            }
        }
        return choice;
    }

    void take(const AgentContext& context, int index, int source) const {
        MachineState& state = state_of(context);
        const Transition& transition = transitions_[index];
        transition.guard.take(context);
        leave_state(context, state.fade.current);
        states_[transition.target].on_enter.run(context);
        state.left_progress =
            source == state.fade.current ? state.fade.current_progress : state.left_progress;
        state.left = source;
        state.running = index;
        state.fade.begin(transition.target, transition.settings.fade);
    }

    /// It starts where Any State leads just now, and otherwise in its default state.
    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        MachineState& state = state_of(context) = {};
        const auto open = std::find_if(from_any_state_.begin(), from_any_state_.end(), [&](int index) {
            return transitions_[index].guard.is_open_on_entry(context);
        });
        if (open != from_any_state_.end()) {
            transitions_[*open].guard.take(context);
            state.running = *open;
            state.fade.current = transitions_[*open].target;
        }
        states_[state.fade.current].on_enter.run(context);
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        MachineState& state = state_of(context);
        if (!state.is_over && !state.fade.fresh) {
            if (const auto [index, source] = choose(context); index != kNone) {
                take(context, index, source);
            }
        }
        const State& current = states_[state.fade.current];
        if (!state.is_over) {
            current.on_update.run(context, kTickSeconds);
        }
        const bool has_just_taken = state.fade.fresh && state.running != kNone;
        NodeOutput output = state.fade.play(poses_, context, cue, program);
        if (has_just_taken) {
            transitions_[state.running].guard.forget(context);
        }
        if (state.fade.fading != kNone && state.fade.fading == state.left) {
            state.left_progress = state.fade.fading_progress;
        }
        state.running = state.fade.share() < 1 ? state.running : kNone;
        // A sequence of states has played only when its last one has.
        output.progress = current.ways_out.empty() ? output.progress : 0;
        return output;
    }

    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        const auto& old = static_cast<const StateMachine&>(earlier);
        auto& state = state_in<MachineState>(block) = old.state_in<MachineState>(earlier_block);
        const std::optional<Fade> fade = state.fade.carried(old.state_ids_, state_ids_);
        state.fade = fade.value_or(Fade());
        state.left = same_place(state.left, old.state_ids_, state_ids_);
        state.running = same_place(state.running, old.transition_ids_, transition_ids_);
        return fade.has_value();
    }

    // The default state is the first.
    std::vector<Id> state_ids_;
    std::vector<const PoseNode*> poses_;
    std::vector<State> states_;
    std::vector<Id> transition_ids_;
    std::vector<Transition> transitions_;
    std::vector<int> from_any_state_;
};

CompiledPose compile_machine(NodeCompiler& compiler) {
    std::vector<Id> states = reachable_states(compiler.graph(), compiler.registry(), compiler.node());
    if (states.empty()) {
        return fail("This state machine has no state.", "Drop a clip into it.");
    }
    return std::make_unique<StateMachine>(compiler, std::move(states));
}

}  // namespace

NodeType state_machine_type() {
    return {.key = node_key::kStateMachine,
            .label = "State machine",
            .help = "Holds states and the transitions between them, and plays one state at a time.",
            .properties = {reference_property("default_state", "Default state",
                                              "The state in which it starts.", Picker::child)},
            .category = "Graphs",
            .contents = Contents::state_machine,
            .allowed_in = {Contents::blend_tree, Contents::state_machine},
            .ports = pose_output_only,
            .compile_pose = compile_machine};
}

NodeType any_state_type() {
    return {.key = node_key::kAnyState,
            .label = "Any State",
            .help = "Its transitions can be taken from whichever state plays. Each machine has one.",
            .allowed_in = {Contents::state_machine},
            .form = Form::origin};
}

}  // namespace throng
