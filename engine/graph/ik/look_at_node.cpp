#include <cctype>

#include "engine/animation/swing_twist.h"
#include "engine/graph/ik/aiming_node.h"

namespace throng {
namespace {

constexpr float kGazeHalfLife = 0.12F;
constexpr float kMostGazeTurn = radians(110);
constexpr float kMostGazePitch = radians(65);
// Between these, a target that goes behind is given up, so the head never whips over to the other shoulder.
constexpr float kBehindStart = radians(125);
constexpr float kBehindEnd = radians(155);
constexpr int kAnimalNeckJoints = 3;
constexpr float kTrunkShare = 0.55F;  ///< Of a neck joint's turn, for each of the spine's, at a full "body".

/// x turns to the left, and z looks up.
Vec2 gaze_of(Vec3 direction) {
    return {heading_of(on_ground(direction)), std::atan2(direction.y, length(on_ground(direction)))};
}

int joint_named_head(const Skeleton& skeleton) {
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        std::string name = skeleton.names[joint];
        std::transform(name.begin(), name.end(), name.begin(),
                       [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
        if (name.find("head") != std::string::npos) {
            return joint;
        }
    }
    return kNoJoint;
}

struct LookState {
    Aim aim;
    Vec2 gaze;  ///< In the agent's frame.
    Vec2 gaze_rate;
    Vec3 head;  ///< Where it was shown on the last tick.
};

class LookAtNode final : public AimingNodeWith<LookState> {
public:
    explicit LookAtNode(NodeCompiler& compiler)
        : AimingNodeWith(compiler),
          trunk_share_(kTrunkShare * compiler.get<float>("body")),
          joint_(compiler.get<std::string>("joint")),
          spring_(kGazeHalfLife, kTickSeconds) {
        warn_if_useless(compiler);
    }

    Stage stage() const override { return Stage::look; }

    std::vector<IkLimb> limbs_of(const Rig& rig) const override {
        if (rig.humanoid) {
            return {{(*rig.humanoid)[Role::head], (*rig.humanoid)[Role::spine], true}};
        }
        const int named = rig.skeleton.find(joint_);
        const int head = named != kNoJoint ? named : joint_named_head(rig.skeleton);
        // What carries a leg must not turn, or that foot would slide.
        int base = head;
        for (int count = 0; count < kAnimalNeckJoints && head != kNoJoint; ++count) {
            const int above = joint_above(rig.skeleton, base, 1);
            const auto hangs_on_it = [&](const Leg& leg) {
                return rig.skeleton.descends_from(leg.hip, above);
            };
            base = above == rig.pelvis || std::any_of(rig.legs.begin(), rig.legs.end(), hangs_on_it) ? base
                                                                                                     : above;
        }
        return {{head, base, true}};
    }

    void finish(const IkChain& chain, const AgentContext& context, PoseSpan model) const override {
        LookState& state = state_of(context);
        if (state.aim.wanted == 0 && state.aim.weight.value == 0) {
            return;
        }
        const int head = chain.effectors()[0].joint;
        if (!follow_target(context, state, model[head].position)) {
            return;
        }
        const IkPosture posture = chain.read(model);
        const Vec2 animated = gaze_of(posture.frames[chain.links().size() - 1].rotation * kForward);
        const Vec2 turn{wrap_angle(state.gaze.x - animated.x), state.gaze.z - animated.z};
        chain.write(posture, spread(chain, posture, animated + turn * state.aim.weight.value), model);
        state.head = model[head].position;
    }

private:
    /// False when there is nothing left to show.
    bool follow_target(const AgentContext& context, LookState& state, Vec3 head) const {
        const bool starts = state.aim.weight.value == 0;
        const Vec2 towards = gaze_of(in_model(context, state.aim.targets[0]) - (starts ? head : state.head));
        const float in_view = smoothstep(kBehindEnd, kBehindStart, std::abs(towards.x));
        Vec2 wanted{std::clamp(towards.x, -kMostGazeTurn, kMostGazeTurn),
                    std::clamp(towards.z, -kMostGazePitch, kMostGazePitch)};
        if (starts) {
            state.gaze = wanted;
            state.gaze_rate = {};
        } else if (in_view == 0 || state.aim.wanted == 0) {
            wanted = state.gaze;
        }
        state.gaze -= wanted;
        spring_.apply(state.gaze, state.gaze_rate);
        state.gaze += wanted;
        return ease(state.aim, in_view);
    }

    float share_of(const IkChain::Link& link) const { return link.mobility < 1 ? trunk_share_ : 1; }

    /// From the spine up, each joint takes its share of what is left, and what a limit refuses is passed on.
    IkAngles spread(const IkChain& chain, const IkPosture& posture, Vec2 gaze) const {
        const auto count = static_cast<int>(chain.links().size());
        float shares_left = 0;
        for (const IkChain::Link& link : chain.links()) {
            shares_left += share_of(link);
        }
        IkAngles angles = posture.angles;
        IkFrames frames = posture.frames;
        for (int index = 0; index < count; ++index) {
            const IkChain::Link& link = chain.links()[index];
            const Vec2 now = gaze_of(frames[count - 1].rotation * kForward);
            const Vec2 part =
                Vec2{wrap_angle(gaze.x - now.x), gaze.z - now.z} * (share_of(link) / shares_left);
            shares_left -= share_of(link);
            // A joint nods about its own left, or a turned head would also tip over.
            const Quat turned = yaw(part.x) * frames[index].rotation;
            const Vec3 left = index + 1 == count ? yaw(now.x + part.x) * kLeft : turned * kLeft;
            const Quat socket =
                (link.parent < 0 ? Quat{} : frames[link.parent].rotation) * posture.sockets[index].rotation;
            angles[index] =
                clamp_each(to_swing_twist(inverse(socket) * axis_angle(left, -part.z) * turned, link.bone),
                           posture.low[index], posture.high[index]);
            chain.place(posture, angles, frames, index);
        }
        return angles;
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        return play_and_aim(context, cue, state_of(context).aim, program);
    }

    float trunk_share_;
    std::string joint_;
    SpringStep spring_;
};

}  // namespace

NodeType look_at_type() {
    std::vector<PropertyType> properties = aiming_properties({1.2F, 1.7F, 1.5F}, 15, true);
    properties.push_back({"body", "Body", "How much the spine helps the neck and the head.", 0.6F, 0, 1});
    properties.push_back(
        {.key = "joint",
         .label = "Head joint",
         .help = "Only for a body that is no humanoid, and has no joint with \"head\" in its name.",
         .initial = std::string(),
         .advanced = true,
         .picker = Picker::joint});
    return {.key = ik_key::kLookAt,
            .label = "Look at",
            .help = "Turns the spine, the neck and the head towards a target, within the muscle limits.",
            .properties = std::move(properties),
            .category = "Aiming",
            .allowed_in = {Contents::blend_tree},
            .ports = aiming_ports,
            .compile_pose = [](NodeCompiler& compiler) -> CompiledPose {
                return std::make_unique<LookAtNode>(compiler);
            }};
}

}  // namespace throng
