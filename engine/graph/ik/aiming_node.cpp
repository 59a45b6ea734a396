#include "engine/graph/ik/aiming_node.h"

#include <utility>

#include "engine/graph/situation.h"

namespace throng {
namespace {

constexpr float kFarthestTarget = 1e5F;  ///< Metres.
constexpr float kRestingWeight = 1e-3F;
constexpr float kRangeFade = 1.15F;  ///< The weight is gone at this many times the range.

bool is_in_space(const Properties& stored, const char* space) {
    return stored_or<std::string>(stored, "space", ik_key::kAgentSpace) == space;
}

Situation situation_of(const AgentContext& context) {
    return context.situation != nullptr ? *context.situation : Situation();
}

}  // namespace

AimingNode::AimingNode(NodeCompiler& compiler)
    : input_(compiler.pose_input("pose")),
      target_(compiler.value_input("target")),
      weight_(compiler.value_input("weight")),
      space_(chosen<Space>(compiler, "space")),
      range_m_(compiler.get<float>("range_m")),
      easing_(compiler.get<float>("smoothing_s")) {}

void AimingNode::warn_if_useless(NodeCompiler& compiler) const {
    const Rig& rig = compiler.resources().rig();
    if (space_ != Space::behaviour && IkChain(rig, limbs_of(rig)).links().empty()) {
        compiler.problem(
            Severity::warning,
            "It moves nothing on a body that lacks this part. Choose a joint that the body has.");
    }
}

NodeOutput AimingNode::play_and_aim(const AgentContext& context, const Cue& cue, Aim& aim,
                                    PoseProgram& program) const {
    const std::optional<Vec3> target =
        space_ == Space::behaviour ? situation_of(context).look_at : read_target(*target_, context);
    if (target) {
        const float weight = weight_->value(context)[0];
        aim.targets[0] = *target;
        aim.wanted = weight > 0 ? cue.weight * std::min(weight, 1.0F) : 0;
        if (space_ == Space::world) {
            aim.wanted *= smoothstep(kRangeFade * range_m_, range_m_,
                                     length(on_ground(*target) - context.placement.position));
        }
    }
    return input_->play(context, cue, program);
}

bool AimingNode::ease(Aim& aim, float share) const {
    const float wanted = std::exchange(aim.wanted, 0.0F) * share;
    if (wanted == 0 && aim.weight.value < kRestingWeight) {
        aim.weight = {};
        return false;
    }
    easing_.follow(aim.weight, wanted);
    return true;
}

bool AimingNode::is_at_rest(const AgentContext& context) const {
    const Aim& aim = state_in<Aim>(context.block);
    return aim.wanted == 0 && aim.weight.value == 0;
}

Vec3 AimingNode::in_model(const AgentContext& context, Vec3 target) const {
    const Situation situation = situation_of(context);
    if (space_ != Space::agent) {
        target = yaw(-context.placement.heading) *
                 (target - at_height(context.placement.position, situation.elevation));
    }
    return target / situation.scale;
}

std::optional<Vec3> read_target(const ValueNode& input, const AgentContext& context) {
    const Numbers numbers = input.value(context);
    const Vec3 target{numbers[0], numbers[1], numbers[2]};
    return length(target) < kFarthestTarget ? std::optional(target) : std::nullopt;
}

PropertyType target_property(std::string key, std::string label, Vec3 initial) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = "Drag it in the viewport. Relative to the agent, x is to its left, y up and z ahead.",
            .initial = Numbers{initial.x, initial.y, initial.z},
            .low = -10000,
            .high = 10000,
            .applies = [](const Properties& stored,
                          const Graph&) { return !is_in_space(stored, ik_key::kBehaviourSpace); },
            .numbers = 3};
}

std::vector<PropertyType> aiming_properties(Vec3 target, float range_m, bool offers_behaviour) {
    std::vector<Choice> spaces{{ik_key::kAgentSpace, "Relative to the agent"},
                               {ik_key::kWorldSpace, "In the world"}};
    if (offers_behaviour) {
        spaces.push_back({ik_key::kBehaviourSpace, "What its behaviour looks at"});
    }
    return {
        choice_property("space", "Target is",
                        "Whether the target goes with the agent, or stays in its place.", spaces),
        target_property("target", "Target (m)", target),
        only_where(
            [](const Properties& stored, const Graph&) { return is_in_space(stored, ik_key::kWorldSpace); },
            {"range_m", "Within (m)", "Agents that are further from the target leave it alone.", range_m,
             0.1F, 1000}),
        {"weight", "Weight", "0 leaves the pose as it is.", 1.0F, 0, 1},
        {"smoothing_s", "Ease in and out (s)", "About how long it takes to start and to stop.", 0.5F, 0, 5}};
}

Ports aiming_ports(const Node& node, const Graph& /*graph*/) {
    Ports ports{{{"pose", "Pose"}, {"weight", "Weight", DataType::number}}, {{"pose", "Pose"}}};
    if (!is_in_space(node.properties, ik_key::kBehaviourSpace)) {
        ports.inputs.push_back({"target", "Target", DataType::vector3});
    }
    return ports;
}

int joint_above(const Skeleton& skeleton, int joint, int count) {
    for (; count > 0 && joint != kNoJoint && skeleton.parents[joint] != kNoJoint; --count) {
        joint = skeleton.parents[joint];
    }
    return joint;
}

Aimer::Aimer(const CompiledGraph& graph, const Character& character) {
    for (const AimingNode::Stage stage :
         {AimingNode::Stage::look, AimingNode::Stage::lean, AimingNode::Stage::limb}) {
        for (const std::unique_ptr<PoseNode>& owned : graph.pose_nodes()) {
            const auto* node = dynamic_cast<const AimingNode*>(owned.get());
            if (node != nullptr && node->stage() == stage) {
                fitted_.push_back({node, IkChain(character.rig, node->limbs_of(character.rig),
                                                 character.retarget.muscle_limits)});
            }
        }
    }
    std::erase_if(fitted_, [](const Fitted& fitted) { return fitted.chain.links().empty(); });
}

bool Aimer::is_aiming(const AgentContext& context) const {
    return std::any_of(fitted_.begin(), fitted_.end(),
                       [&](const Fitted& fitted) { return !fitted.node->is_at_rest(context); });
}

void Aimer::apply(const AgentContext& context, PoseSpan model) const {
    for (const Fitted& fitted : fitted_) {
        fitted.node->finish(fitted.chain, context, model);
    }
}

}  // namespace throng
