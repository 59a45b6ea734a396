#include "engine/analysis/mannequin/upper_body.h"

#include "engine/analysis/mannequin/proportions.h"
#include "engine/animation/humanoid.h"

namespace throng::mannequin {
namespace {

/// Once a stride, and greatest `peak` of a stride after the left touch-down.
float each_stride(const Carriage& carriage, float peak) {
    return std::cos(carriage.cycle - 2 * kPi * peak);
}

float each_step(const Carriage& carriage, float peak) {
    return std::cos(2 * (carriage.cycle - 2 * kPi * peak));
}

/// Turned to the left, then bent forwards, then tipped to the left.
Quat attitude(float turn, float forwards, float leftwards) {
    return yaw(turn) * axis_angle(kLeft, forwards) * axis_angle(kForward, -leftwards);
}

/// In the root's frame. It turns against the pelvis, and leads it into a turn.
Quat chest_of(const Carriage& body) {
    const float twist = body.stride * mix(radians(3.5F), radians(7), body.running) *
                        each_stride(body, mix(0.02F, -0.08F, body.running));
    const float stoop = radians(1.6F) * body.speed_m_s + radians(3.5F) * body.running;
    const float nod = body.stepping * mix(radians(0.5F), radians(1.3F), body.running) *
                      each_step(body, mix(0.05F, 0.2F, body.running));
    const float rock = body.stepping * radians(1.1F) * each_stride(body, 0.2F);
    return attitude(twist + 0.25F * body.turn_ahead + radians(2) * body.glance,
                    stoop + nod + body.lean.z - radians(0.7F) * body.breath,
                    rock + 0.85F * body.lean.x + radians(0.8F) * body.weight_shift);
}

/// In the root's frame. It stays level and looks where the body will go.
Quat head_of(const Carriage& body) {
    const float nod = body.stepping * radians(0.7F) * each_step(body, 0.35F);
    return attitude(0.7F * body.turn_ahead + radians(11) * body.glance,
                    radians(2) + radians(3) * body.running + nod + 0.3F * body.lean.z, 0.4F * body.lean.x);
}

void pose_arm(const Carriage& body, int side, PoseSpan local) {
    const float sign = side_sign(side);
    const float run = body.running;
    // An arm is furthest forward as the other side's foot lands. Forearm and hand trail behind it.
    const float peak = mix(0.5F, 0.41F, run);
    const auto swing = [&](float lag) { return sign * body.stride * each_stride(body, peak + lag); };
    const float effort = std::abs(body.stride);
    const float raise = mix(radians(-1 - 4 * effort + 15 * swing(0)), radians(-15 + 20 * swing(0)), run);
    const float spread = radians(mix(9, 12, run) + 0.5F * body.breath - sign * body.weight_shift) +
                         0.25F * std::abs(body.lean.x) * smoothstep(0, 0.1F, std::abs(body.lean.x));
    const float elbow = radians(mix(15 + 10 * effort + 11 * swing(0.04F), 96 + 10 * swing(0.03F), run));
    const float inwards = radians(mix(12, 10 + 5 * swing(0), run));
    const float droop = radians(7 - 2 * run - 0.8F * body.breath);

    const auto set = [&](Role left_role, Quat left) {
        const Role role = side == 0 ? left_role : role_info(left_role).opposite;
        local[index_of(role)].rotation = {left.x, sign * left.y, sign * left.z, left.w};
    };
    const Quat shoulder = yaw(radians(-3) * swing(0)) * axis_angle(kForward, -droop);
    const Quat hanging = axis_angle(kLeft, -raise) * axis_angle(kForward, spread - kPi / 2);
    set(Role::left_shoulder, shoulder);
    set(Role::left_upper_arm, inverse(shoulder) * hanging * axis_angle(kLeft, inwards));
    set(Role::left_lower_arm, yaw(-elbow));
    set(Role::left_hand, yaw(radians(4 - 5 * swing(0.14F))) * axis_angle(kForward, radians(-7)));
}

}  // namespace

Carriage carriage_at(const Gait& gait, float time_s) {
    constexpr float kLeanPerAcceleration = 0.06F;
    constexpr float kOrdinaryStride = 1.45F;  // m
    Carriage body;
    body.root = gait.root(time_s);
    body.cycle = 2 * kPi * gait.phase(time_s);
    const Vec2 velocity = gait.velocity(time_s);
    body.speed_m_s = std::hypot(velocity.x, velocity.z, 0.2F) - 0.2F;  // Rounded off where travel reverses.
    body.stride = 2.2F * std::tanh(velocity.z / gait.cadence(time_s) / kOrdinaryStride / 2);
    body.running = gait.running(time_s);
    body.stepping = gait.stepping(time_s);
    const Vec2 lean = rotate(gait.acceleration(time_s + 0.05F), -body.root.heading) * kLeanPerAcceleration;
    // People lean back to brake far less than they lean forwards to start.
    body.lean = {lean.x, lean.z * mix(0.45F, 1, smoothstep(-0.1F, 0.1F, lean.z))};
    body.turn_ahead = std::tanh(gait.root(time_s + 0.35F).heading - body.root.heading);
    const float idle = 2 * kPi * time_s / kIdleSeconds;
    body.breath = (1 - body.stepping) * std::sin(2 * idle);
    if (gait.stepping(0) == 0) {
        body.weight_shift = std::sin(idle) + 0.12F * std::sin(3 * idle);
        body.glance = std::pow(std::sin(idle - 0.4F), 3.0F);
    }
    return body;
}

Transform pelvis_of(const Carriage& body) {
    const float run = body.running;
    // A walker vaults over the stance leg; a runner sinks into it and rises in flight.
    const float vault = 0.0145F * std::pow(std::abs(body.stride), 1.4F) * each_step(body, 0.26F);
    const float bounce = -0.03F - 0.031F * each_step(body, 0.185F);
    const float sway = mix(mix(0.03F, 0.018F, smoothstep(0.4F, 1.6F, body.speed_m_s)), 0.008F, run);
    const Vec3 offset{body.stepping * sway * each_stride(body, 0.29F) + 0.022F * body.weight_shift,
                      mix(vault, bounce, run), 0};

    const float twist = -body.stride * mix(radians(5), radians(3), run) * each_stride(body, -0.1F * run);
    const float list =
        body.stepping * radians(1.8F + 1.4F * smoothstep(0, 1.5F, body.speed_m_s)) * each_stride(body, 0.19F);
    const float tilt = radians(1) * body.speed_m_s + radians(3) * run + 0.7F * body.lean.z;
    const Quat rotation =
        attitude(twist, tilt, 0.7F * body.lean.x - list - radians(1.6F) * body.weight_shift);
    return to_transform(body.root) * Transform{rotation, offset};
}

void pose_upper_body(const Carriage& body, PoseSpan local) {
    using enum Role;
    const Quat pelvis = yaw(-body.root.heading) * local[index_of(hips)].rotation;
    const Quat trunk = chest_of(body);
    const Quat third_of_bend = from_rotation_vector(to_rotation_vector(inverse(pelvis) * trunk) / 3);
    for (const Role role : {spine, chest, upper_chest}) {
        local[index_of(role)].rotation = third_of_bend;
    }
    const Quat half_of_look = mix(Quat{}, inverse(trunk) * head_of(body), 0.5F);
    local[index_of(neck)].rotation = half_of_look;
    local[index_of(head)].rotation = half_of_look;
    pose_arm(body, 0, local);
    pose_arm(body, 1, local);
}

}  // namespace throng::mannequin
