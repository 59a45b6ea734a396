#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

constexpr int kHolds = -1;

/// Alone it is a test. With a branch it is that branch's guard.
class GuardNode : public BehaviourNode {
public:
    bool is_test() const override { return children().empty() || children()[0]->is_test(); }
    bool is_barred(const Mind& mind) const override {
        return objection(mind) != kHolds || (!children().empty() && children()[0]->is_barred(mind));
    }

protected:
    explicit GuardNode(BehaviourCompiler& compiler) : watches_(compiler.get<bool>("keeps_checking")) {}
    /// The reason why it does not hold, or kHolds.
    virtual int objection(const Mind& mind) const = 0;

private:
    NodeStatus update(Mind& mind, bool starting) const override {
        if (const int reason = starting || watches_ ? objection(mind) : kHolds; reason != kHolds) {
            return fail_for(mind, reason);
        }
        forget_failure(mind);
        return children().empty() ? NodeStatus::success : children()[0]->tick(mind);
    }

    bool watches_;
};

/// The number on the input "value", or else that of the property that the node names.
class TestedValue {
public:
    explicit TestedValue(NodeCompiler& compiler) {
        const Parameter* parameter = parameter_in(compiler.node().properties, compiler.graph());
        if (compiler.is_linked("value")) {
            linked_ = compiler.value_input("value");
        } else if (parameter != nullptr) {
            parameter_ = compiler.parameter_index(parameter->id);
            type_ = parameter->type;
            name_ = "\"" + parameter->name + "\"";
        }
    }

    bool is_given() const { return linked_ != nullptr || parameter_ >= 0; }
    const std::string& name() const { return name_; }
    float read(const Mind& mind) const {
        if (linked_ != nullptr) {
            return mind.number(linked_);
        }
        const Numbers& held = mind.context().parameter(parameter_);
        return data_type_info(type_).numbers == 1 ? held[0] : convert_value(held, type_, DataType::number)[0];
    }

private:
    const ValueNode* linked_ = nullptr;
    int parameter_ = -1;
    DataType type_ = DataType::number;
    std::string name_ = "The value";
};

class NumberCondition final : public GuardNode {
public:
    NumberCondition(BehaviourCompiler& compiler, TestedValue value)
        : GuardNode(compiler),
          value_(std::move(value)),
          test_(chosen<NumberTest>(compiler.inputs(), "test")),
          limit_(compiler.value_input("limit")) {}

    std::string explain(int /*reason*/) const override {
        constexpr std::array kWords{" is not above the limit.", " is not below the limit.",
                                    " is below the limit.",     " is above the limit.",
                                    " differs from the limit.", " equals the limit."};
        return value_.name() + kWords[static_cast<std::size_t>(test_)];
    }

private:
    int objection(const Mind& mind) const override {
        return passes(test_, value_.read(mind), mind.number(limit_)) ? kHolds : 0;
    }

    TestedValue value_;
    NumberTest test_;
    const ValueNode* limit_;
};

class FlagCondition final : public GuardNode {
public:
    FlagCondition(BehaviourCompiler& compiler, TestedValue value)
        : GuardNode(compiler), value_(std::move(value)), wanted_(compiler.get<std::string>("is") == "on") {}

    std::string explain(int /*reason*/) const override {
        return value_.name() + (wanted_ ? " is off." : " is on.");
    }

private:
    int objection(const Mind& mind) const override {
        return (value_.read(mind) != 0) == wanted_ ? kHolds : 0;
    }

    TestedValue value_;
    bool wanted_;
};

template <typename Made>
CompiledBehaviour compile_condition(BehaviourCompiler& compiler) {
    TestedValue value(compiler.inputs());
    if (!value.is_given()) {
        return compiler.unfinished("It has nothing to test. Choose a property, or link a value to it.");
    }
    return std::make_unique<Made>(compiler, std::move(value));
}

class SightCondition final : public GuardNode {
public:
    SightCondition(BehaviourCompiler& compiler, PlaceInput target)
        : GuardNode(compiler),
          target_(target),
          half_angle_(radians(compiler.get<float>("angle") / 2)),
          range_(compiler.value_input("range")),
          obstacles_(compiler.get<bool>("obstacles")) {}

    std::string explain(int reason) const override {
        constexpr std::array kWords{"There is no target.", "The target is too far away.",
                                    "The target is outside the field of view.",
                                    "An obstacle hides the target."};
        return kWords[reason];
    }

private:
    enum Reason { no_target, too_far, aside, hidden };

    int objection(const Mind& mind) const override {
        const Place target = target_.read(mind);
        if (target.kind == Place::Kind::nowhere) {
            return no_target;
        }
        const Vec3 eye = mind.position();
        if (distance(eye, target.position) > mind.number(range_)) {
            return too_far;
        }
        const Vec2 way = on_ground(target.position - eye);
        if (way != Vec2{} &&
            std::abs(wrap_angle(heading_of(way) - mind.context().placement.heading)) > half_angle_) {
            return aside;
        }
        return !obstacles_ || mind.world().clear_between(eye, target.position) ? kHolds : hidden;
    }

    PlaceInput target_;
    float half_angle_;
    const ValueNode* range_;
    bool obstacles_;
};

CompiledBehaviour compile_sight(BehaviourCompiler& compiler) {
    const PlaceInput target(compiler.inputs(), "target", "point");
    if (!target.is_given()) {
        return compiler.unfinished("It has nothing to look for. Link a place to \"Target\".");
    }
    return std::make_unique<SightCondition>(compiler, target);
}

PropertyType tested_property() {
    return reference_property("parameter", "Property", "Tested where no value is linked.", Picker::parameter);
}

PropertyType watching_property() {
    return {"keeps_checking", "Keep checking",
            "Stops its branch as soon as it no longer holds. Otherwise it is only checked at the start.",
            true};
}

}  // namespace

std::vector<NodeType> condition_types() {
    return {
        ticked_type(
            "Conditions",
            {behaviour_key::kCondition,
             "Condition",
             "Compares a number with a limit. If that holds it runs its branch, or succeeds if it has none.",
             {tested_property(),
              test_property(),
              {"limit", "Limit", "What the value is compared with.", 0.0F, -kLargestValue, kLargestValue},
              watching_property()},
             {{"value", "Value", DataType::number}, {"limit", "Limit", DataType::number}},
             1,
             compile_condition<NumberCondition>}),
        ticked_type(
            "Conditions",
            {behaviour_key::kBoolCondition,
             "Bool condition",
             "When something is on, such as the rain, it runs its branch, or succeeds if it has none.",
             {tested_property(),
              choice_property("is", "Must be", "When it holds.", {{"on", "On"}, {"off", "Off"}}),
              watching_property()},
             {{"value", "Value", DataType::flag}},
             1,
             compile_condition<FlagCondition>}),
        ticked_type(
            "Conditions",
            {behaviour_key::kLineOfSight,
             "Line of sight",
             "When the agent can see the target it runs its branch, or succeeds if it has none.",
             {point_property(),
              {"angle", "Field of view, degrees", "The whole angle, about the way it faces.", 120.0F, 0, 360},
              {"range", "Range, m", "How far it sees.", 15.0F, 0, 1000},
              {"obstacles", "Obstacles block it", "Walls and solid props hide the target.", true},
              watching_property()},
             {{"target", "Target", DataType::place}, {"range", "Range, m", DataType::number}},
             1,
             compile_sight})};
}

}  // namespace throng
