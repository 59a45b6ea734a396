#include "engine/animation/ik/ik_solver.h"
#include "engine/animation/retargeting/body_tree.h"
#include "engine/graph/ik/aiming_node.h"

namespace throng {
namespace {

constexpr int kStepsATick = 12;
constexpr float kKeptATick =
    0.93F;  ///< Of the last solution, so that spare joints drift back to the animation.
// The most that a joint may add to its animation: radians in a tick, and the change of that in a tick.
constexpr float kFastestTurn = 7 * kTickSeconds;
constexpr float kSharpestTurn = 55 * kTickSeconds * kTickSeconds;
constexpr float kGentleTurn = 1.5F * kTickSeconds;  ///< At which it may meet a limit.
constexpr float kWorthAGuess = 0.004F;              ///< Metres.
constexpr int kTicksAGuess = 8;
constexpr int kGuesses = 8;

enum class Reacher { right_hand, left_hand, both_hands, right_foot, left_foot, joint };

bool reaches_with(const Properties& stored, const char* part) {
    return stored_or<std::string>(stored, "part", "right_hand") == part;
}

Vec3 no_longer_than(Vec3 vector, float most) {
    return length(vector) > most ? vector * (most / length(vector)) : vector;
}

/// The longest steps from which there is time to brake, all but to a stop, within these distances.
Vec3 steps_within(Vec3 room) {
    const auto step = [](float angle) {
        return kGentleTurn + std::sqrt(kSharpestTurn * std::max(angle, 0.0F));
    };
    return {step(room.x), step(room.y), step(room.z)};
}

/// Keeps exactly with a goal that moves smoothly, and catches up with one that leaps. It brakes in time for
/// the goal, and for the limits.
void chase(Vec3 last_goal, Vec3 goal, Vec3 low, Vec3 high, Vec3& value, Vec3& step) {
    const Vec3 behind = last_goal - value;
    const Vec3 wanted = goal - last_goal + no_longer_than(behind, std::sqrt(kSharpestTurn * length(behind)));
    const Vec3 allowed = clamp_each(wanted, -steps_within(value - low), steps_within(high - value));
    step += no_longer_than(no_longer_than(allowed, kFastestTurn) - step, kSharpestTurn);
    value += step;
}

struct ReachState {
    Aim aim;
    IkAngles solved;  ///< What is to be added to the animation's angles.
    IkAngles shown;   ///< What is: the same, unless that has leapt.
    IkAngles shown_step;
    int ticks = 0;
};

class ReachNode final : public AimingNodeWith<ReachState> {
public:
    explicit ReachNode(NodeCompiler& compiler)
        : AimingNodeWith(compiler),
          part_(chosen<Reacher>(compiler, "part")),
          leans_(compiler.get<bool>("lean")),
          joint_(compiler.get<std::string>("joint")),
          joint_count_(compiler.get<int>("joints")),
          left_target_(part_ == Reacher::both_hands ? compiler.value_input("left_target") : nullptr) {
        warn_if_useless(compiler);
    }

    Stage stage() const override { return leans_ || part_ == Reacher::joint ? Stage::lean : Stage::limb; }

    std::vector<IkLimb> limbs_of(const Rig& rig) const override {
        switch (part_) {
            case Reacher::right_hand:
                return {arm_of(rig, kRightFoot)};
            case Reacher::left_hand:
                return {arm_of(rig, kLeftFoot)};
            case Reacher::both_hands:
                return {arm_of(rig, kRightFoot), arm_of(rig, kLeftFoot)};
            case Reacher::right_foot:
                return {leg_of(rig, kRightFoot)};
            case Reacher::left_foot:
                return {leg_of(rig, kLeftFoot)};
            default:
                return {named_limb_of(rig)};
        }
    }

    void finish(const IkChain& chain, const AgentContext& context, PoseSpan model) const override {
        ReachState& state = state_of(context);
        if (!ease(state.aim)) {
            state.ticks = 0;
            return;
        }
        const IkPosture posture = chain.read(model);
        const IkTargets targets{in_model(context, state.aim.targets[0]),
                                in_model(context, state.aim.targets[1])};
        IkAngles angles = state.ticks == 0 ? solve_ik(chain, posture, targets).angles
                                           : solve_on(chain, posture, targets, state);
        for (std::size_t link = 0; link < chain.links().size(); ++link) {
            const Vec3 solved = angles[link] - posture.angles[link];
            if (state.ticks == 0) {
                state.shown[link] = solved;
                state.shown_step[link] = {};
            } else {
                chase(state.solved[link], solved, posture.low[link] - posture.angles[link],
                      posture.high[link] - posture.angles[link], state.shown[link], state.shown_step[link]);
            }
            state.solved[link] = solved;
            angles[link] = clamp_each(posture.angles[link] + state.shown[link] * state.aim.weight.value,
                                      posture.low[link], posture.high[link]);
        }
        state.ticks = state.ticks % (kTicksAGuess * kGuesses) + 1;
        chain.write(posture, angles, model);
    }

private:
    /// Goes on from the last tick's solution, and now and then tries whether another does much better.
    static IkAngles solve_on(const IkChain& chain, const IkPosture& posture, const IkTargets& targets,
                             const ReachState& state) {
        IkAngles angles;
        for (std::size_t link = 0; link < chain.links().size(); ++link) {
            angles[link] = posture.angles[link] + state.solved[link] * kKeptATick;
        }
        const float miss_m = refine_ik(chain, posture, targets, angles, kStepsATick);
        if (miss_m > kWorthAGuess && state.ticks % kTicksAGuess == 0) {
            IkAngles other = ik_guess(chain, posture, state.ticks / kTicksAGuess - 1);
            if (refine_ik(chain, posture, targets, other, 2 * kStepsATick) < miss_m / 3) {
                return other;
            }
        }
        return angles;
    }

    static IkLimb leg_of(const Rig& rig, std::size_t leg) {
        if (leg >= rig.legs.size() ||
            !(rig.humanoid || rig.skeleton.descends_from(rig.legs[leg].ankle, rig.legs[leg].hip))) {
            return {};
        }
        return {rig.legs[leg].ankle, rig.legs[leg].hip};
    }

    /// An animal reaches with a front leg.
    IkLimb arm_of(const Rig& rig, int side) const {
        if (!rig.humanoid) {
            return leg_of(rig, 2 + side);
        }
        const HumanoidMap& map = *rig.humanoid;
        const SideRoles& roles = kSides[side];
        return {map[roles.hand], map[leans_                    ? Role::spine
                                     : map.has(roles.shoulder) ? roles.shoulder
                                                               : roles.upper_arm]};
    }

    /// The name is of the motions' rig, where a humanoid's joints are its roles.
    IkLimb named_limb_of(const Rig& rig) const {
        const std::optional<Role> role = role_named(joint_);
        if (!rig.humanoid || !role) {
            const int joint = rig.skeleton.find(joint_);
            return {joint, joint_above(rig.skeleton, joint, joint_count_)};
        }
        Role base = *role;
        for (int count = 0; count < joint_count_; ++count) {
            base = mapped_parent(*rig.humanoid, base).value_or(Role::hips);
        }
        return {(*rig.humanoid)[*role], (*rig.humanoid)[base]};
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        Aim& aim = state_of(context).aim;
        if (left_target_ != nullptr) {
            aim.targets[1] = read_target(*left_target_, context).value_or(aim.targets[1]);
        }
        return play_and_aim(context, cue, aim, program);
    }

    Reacher part_;
    bool leans_;
    std::string joint_;
    int joint_count_;
    const ValueNode* left_target_;
};

std::vector<PropertyType> reach_properties() {
    const auto with_joint = [](const Properties& stored, const Graph&) {
        return reaches_with(stored, "joint");
    };
    const auto with_hands = [](const Properties& stored, const Graph&) {
        return reaches_with(stored, "right_hand") || reaches_with(stored, "left_hand") ||
               reaches_with(stored, "both_hands");
    };
    std::vector<PropertyType> properties = aiming_properties({-0.25F, 1.3F, 0.4F}, 1.2F, false);
    properties.insert(
        properties.begin() + 2,
        only_where([](const Properties& stored, const Graph&) { return reaches_with(stored, "both_hands"); },
                   target_property("left_target", "Left hand's target (m)", {0.25F, 1.3F, 0.4F})));
    properties.insert(
        properties.begin(),
        {choice_property("part", "Reach with", "What goes to the target: a wrist, an ankle or any joint.",
                         {{"right_hand", "Right hand"},
                          {"left_hand", "Left hand"},
                          {"both_hands", "Both hands"},
                          {"right_foot", "Right foot"},
                          {"left_foot", "Left foot"},
                          {"joint", "A joint"}}),
         only_where(with_joint, {.key = "joint",
                                 .label = "Joint",
                                 .help = "The joint that goes to the target.",
                                 .initial = std::string("head"),
                                 .picker = Picker::joint}),
         only_where(with_joint,
                    {"joints", "Joints that turn", "How many of those above it help.", 3, 1, kMostIkLinks}),
         only_where(with_hands, {"lean", "Lean", "The spine helps, so the hands reach further.", true})});
    return properties;
}

}  // namespace

NodeType reach_type() {
    return {
        .key = ik_key::kReach,
        .label = "Reach",
        .help =
            "Brings a hand, a foot or any joint to a target, within the muscle limits, on every character.",
        .properties = reach_properties(),
        .category = "Aiming",
        .allowed_in = {Contents::blend_tree},
        .ports =
            [](const Node& node, const Graph& graph) {
                Ports ports = aiming_ports(node, graph);
                if (reaches_with(node.properties, "both_hands")) {
                    ports.inputs.push_back({"left_target", "Left target", DataType::vector3});
                }
                return ports;
            },
        .compile_pose = [](NodeCompiler& compiler) -> CompiledPose {
            return std::make_unique<ReachNode>(compiler);
        }};
}

}  // namespace throng
