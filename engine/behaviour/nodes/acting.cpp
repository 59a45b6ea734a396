// The actions that do not move the agent.
#include <limits>

#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

/// When an action that starts now ends. With no time it goes on until it is interrupted.
TreeTick end_after(const Mind& mind, float seconds) {
    return seconds > 0 ? mind.now() + std::max(ticks_in(seconds), 1) : std::numeric_limits<TreeTick>::max();
}

struct LookState {
    Place target;
    TreeTick ends;
};

class LookAtNode final : public StatefulNode<LookState> {
public:
    LookAtNode(BehaviourCompiler& compiler, PlaceInput target)
        : target_(target),
          seconds_(compiler.value_input("seconds")),
          height_m_(compiler.get<float>("height")) {}

    std::string explain(int /*reason*/) const override { return "There is nothing to look at."; }

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        LookState& state = state_of(mind);
        state = starting ? LookState{target_.read(mind), end_after(mind, mind.number(seconds_))}
                         : LookState{mind.tracked(state.target), state.ends};
        if (state.target.kind == Place::Kind::nowhere) {
            return fail_for(mind, 0);
        }
        forget_failure(mind);
        if (mind.has_reached(state.ends)) {
            return NodeStatus::success;
        }
        mind.orders().look_at = state.target.position + kUp * height_m_;
        return NodeStatus::running;
    }

    PlaceInput target_;
    const ValueNode* seconds_;
    float height_m_;
};

CompiledBehaviour compile_look(BehaviourCompiler& compiler) {
    const PlaceInput target(compiler.inputs(), "target", "point");
    if (!target.is_given()) {
        return compiler.unfinished("It has nothing to look at. Link a place to \"Target\".");
    }
    return std::make_unique<LookAtNode>(compiler, target);
}

constexpr float kSlowestPlay = 0.1F;
constexpr float kFastestPlay = 4;

struct AnimateState {
    std::uint32_t take;
    TreeTick ends;
};

class AnimateNode final : public StatefulNode<AnimateState> {
public:
    explicit AnimateNode(BehaviourCompiler& compiler)
        : performance_{.clip = compiler.get<Id>("clip"),
                       .loops = compiler.get<bool>("loop"),
                       .with_motion = compiler.get<bool>("with_motion")},
          speed_(compiler.value_input("speed")),
          seconds_(compiler.value_input("seconds")) {}

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        AnimateState& state = state_of(mind);
        if (starting) {
            state = {mind.new_take(), end_after(mind, mind.number(seconds_))};
        } else if (performance_.loops ? state.ends <= mind.now()
                                      : mind.world().has_performed(mind.agent(), state.take)) {
            return NodeStatus::success;
        }
        if (performance_.loops) {
            mind.wake_at(state.ends);
        }
        Performance& performance = mind.orders().performance = performance_;
        performance.speed = std::clamp(mind.number(speed_), kSlowestPlay, kFastestPlay);
        performance.take = state.take;
        return NodeStatus::running;
    }

    Performance performance_;
    const ValueNode* speed_;
    const ValueNode* seconds_;
};

CompiledBehaviour compile_animate(BehaviourCompiler& compiler) {
    const Id clip = compiler.get<Id>("clip");
    if (!clip) {
        return compiler.unfinished("It has no clip to play. Choose one for it.");
    }
    compiler.needs_clip(clip);
    return std::make_unique<AnimateNode>(compiler);
}

/// Its state is the tick on which it ends.
class WaitNode final : public StatefulNode<TreeTick> {
public:
    explicit WaitNode(BehaviourCompiler& compiler)
        : seconds_(compiler.value_input("seconds")), extra_s_(compiler.get<float>("extra")) {}

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        TreeTick& ends = state_of(mind);
        if (starting) {
            ends = mind.now() + ticks_in(mind.number(seconds_) + mind.dice(id()).uniform(0, extra_s_));
        }
        return mind.has_reached(ends) ? NodeStatus::success : NodeStatus::running;
    }

    const ValueNode* seconds_;
    float extra_s_;
};

/// A change takes one tick, so that the nodes after it read the new value.
class SetPropertyNode final : public BehaviourNode {
public:
    SetPropertyNode(const Parameter& parameter, int index, const ValueNode* value)
        : index_(index), type_(parameter.type), scope_(parameter.scope), value_(value) {}

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        if (!starting) {
            return NodeStatus::success;
        }
        const Numbers value = fit_to_type(mind.read(value_), type_);
        mind.set_property(index_, scope_, value);
        if (value == mind.context().parameter(index_)) {
            return NodeStatus::success;
        }
        mind.wake_at(mind.now() + 1);
        return NodeStatus::running;
    }

    int index_;
    DataType type_;
    ParameterScope scope_;
    const ValueNode* value_;
};

/// Its key is that of the property which stands in for a link.
Port new_value_port(const Properties& stored, const Graph& graph) {
    const Parameter* parameter = parameter_in(stored, graph);
    const DataType type = parameter != nullptr ? parameter->type : DataType::number;
    if (type == DataType::flag || type == DataType::trigger) {
        return {"on", "Value", DataType::flag};
    }
    return {type == DataType::place            ? "place"
            : data_type_info(type).numbers > 1 ? "vector"
                                               : "number",
            "Value", type};
}

CompiledBehaviour compile_set(BehaviourCompiler& compiler) {
    NodeCompiler& inputs = compiler.inputs();
    const Parameter* parameter = parameter_in(inputs.node().properties, inputs.graph());
    if (parameter == nullptr) {
        return compiler.unfinished("It has no property to set. Choose one for it.");
    }
    return std::make_unique<SetPropertyNode>(
        *parameter, inputs.parameter_index(parameter->id),
        inputs.value_input(new_value_port(inputs.node().properties, inputs.graph()).key));
}

struct PushState {
    Place target;
    TreeTick ends;
};

class PushNode final : public StatefulNode<PushState> {
public:
    explicit PushNode(BehaviourCompiler& compiler)
        : order_{.prop = compiler.inputs().is_linked("target") ? Id() : compiler.get<Id>("prop"),
                 .kind = chosen<PushOrder::Kind>(compiler.inputs(), "kind"),
                 .relative = compiler.get<bool>("relative")},
          target_(compiler.value_input("target")),
          amount_(compiler.value_input("amount")),
          point_(compiler.value_input("at")),
          seconds_(compiler.get<float>("seconds")) {}

    std::string explain(int /*reason*/) const override { return "There is no agent to push."; }

private:
    static Vec3 vector_of(const Numbers& numbers) { return {numbers[0], numbers[1], numbers[2]}; }

    NodeStatus update(Mind& mind, bool starting) const override {
        PushState& state = state_of(mind);
        if (starting) {
            const bool is_brief = order_.kind == PushOrder::Kind::impulse;
            state = {mind.place(target_), is_brief ? mind.now() + 1 : end_after(mind, seconds_)};
        }
        state.target = mind.tracked(state.target);
        if (!order_.prop && state.target.kind != Place::Kind::agent) {
            return fail_for(mind, 0);
        }
        if (mind.has_reached(state.ends)) {
            return NodeStatus::success;
        }
        PushOrder& order = mind.orders().push.emplace(order_);
        order.target = state.target;
        order.amount = vector_of(mind.read(amount_));
        order.point = vector_of(mind.read(point_));
        return NodeStatus::running;
    }

    PushOrder order_;
    const ValueNode* target_;
    const ValueNode* amount_;
    const ValueNode* point_;
    float seconds_;
};

CompiledBehaviour compile_push(BehaviourCompiler& compiler) {
    if (!compiler.get<Id>("prop") && !compiler.inputs().is_linked("target")) {
        return compiler.unfinished("It has nothing to push. Choose a prop, or link an agent to \"Agent\".");
    }
    return std::make_unique<PushNode>(compiler);
}

NodeType look_at_place_type() {
    return ticked_type(
        "Actions",
        {behaviour_key::kLookAt,
         "Look at",
         "Turns the head to a place or an agent. One who stands also turns to face it.",
         {point_property(),
          seconds_property("seconds", "For, s", "With 0 it looks until it is interrupted.", 2),
          folded({"height", "Height, m", "Of what it looks at, above the place.", 1.5F, -100, 100})},
         {{"target", "Target", DataType::place}, {"seconds", "For, s", DataType::number}},
         0,
         compile_look});
}

NodeType animate_type() {
    return ticked_type(
        "Actions",
        {behaviour_key::kAnimate,
         "Animate",
         "Plays a clip in place of walking, and succeeds at its end.",
         {reference_property("clip", "Clip", "The clip to play.", Picker::clip),
          {"speed", "Speed", "1 is as it was recorded.", 1.0F, kSlowestPlay, kFastestPlay},
          {"with_motion", "With its motion", "The clip moves the agent. Otherwise it stays where it is.",
           false},
          {"loop", "Loop", "Plays it again and again.", false},
          only_where([](const Properties& stored, const Graph&) { return stored_or(stored, "loop", false); },
                     seconds_property("seconds", "For, s", "With 0 it loops until it is interrupted.", 5))},
         {{"speed", "Speed", DataType::number}, {"seconds", "Loop for, s", DataType::number}},
         0,
         compile_animate});
}

NodeType wait_type() {
    return ticked_type(
        "Actions",
        {behaviour_key::kWait,
         "Wait",
         "Does nothing for a while. If it is interrupted, it starts afresh next time.",
         {seconds_property("seconds", "Time, s", "How long it waits.", 1),
          seconds_property("extra", "Up to more, s", "A random share of this is added each time.", 0)},
         {{"seconds", "Time, s", DataType::number}},
         0,
         make_node<WaitNode>});
}

NodeType set_property_type() {
    NodeType type = ticked_type(
        "Actions",
        {behaviour_key::kSetProperty,
         "Set property",
         "Changes a property of the agent, or of the whole scene.",
         {reference_property("parameter", "Property", "The property to set.", Picker::parameter),
          only_where(
              [](const Properties& stored, const Graph& graph) {
                  return new_value_port(stored, graph).key == "number";
              },
              {"number", "Value", "Used where nothing is linked.", 0.0F, -kLargestValue, kLargestValue}),
          only_where([](const Properties& stored,
                        const Graph& graph) { return new_value_port(stored, graph).key == "on"; },
                     {"on", "On", "Used where nothing is linked.", true}),
          only_where([](const Properties& stored,
                        const Graph& graph) { return new_value_port(stored, graph).key == "vector"; },
                     {"vector", "Values", "Used where nothing is linked.", Numbers{}, -kLargestValue,
                      kLargestValue})},
         {},
         0,
         compile_set});
    type.ports = [](const Node& node, const Graph& graph) -> Ports {
        return {{new_value_port(node.properties, graph)}, {}};
    };
    return type;
}

NodeType push_type() {
    const auto vector = [](const char* key, const char* label, const char* help, Numbers initial) {
        return PropertyType{.key = key,
                            .label = label,
                            .help = help,
                            .initial = initial,
                            .low = -kLargestValue,
                            .high = kLargestValue,
                            .numbers = 3};
    };
    return ticked_type(
        "Actions",
        {behaviour_key::kPush,
         "Push",
         "Gives an impulse, a force or a torque to a prop that has a mass, or to an agent.",
         {node_property("prop", "Prop", "Pushed where no agent is linked.", "prop"),
          choice_property("kind", "Kind", "An impulse is over at once; the others last.",
                          {{"impulse", "Impulse, N s"}, {"force", "Force, N"}, {"torque", "Torque, N m"}}),
          vector("amount", "Amount", "Along X, Y and Z; for a torque, about them.", {0, 0, 100}),
          only_where([](const Properties& stored,
                        const Graph&) { return stored_or<std::string>(stored, "kind", "") != "torque"; },
                     vector("at", "At point, m",
                            "From the middle of the body. Off the middle, it also spins it.", {})),
          {"relative", "In the body's axes", "Otherwise the amount and the point are in the world's.", false},
          only_where(
              [](const Properties& stored, const Graph&) {
                  return stored_or<std::string>(stored, "kind", "impulse") != "impulse";
              },
              seconds_property("seconds", "For, s", "With 0 it pushes until it is interrupted.", 1))},
         {{"target", "Agent", DataType::place},
          {"amount", "Amount", DataType::vector3},
          {"at", "At point, m", DataType::vector3}},
         0,
         compile_push});
}

}  // namespace

std::vector<NodeType> acting_types() {
    return {look_at_place_type(), animate_type(), wait_type(), set_property_type(), push_type()};
}

}  // namespace throng
