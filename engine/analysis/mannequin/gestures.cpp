// The built-in clips that are not locomotion.
#include "engine/analysis/mannequin/mannequin.h"
#include "engine/analysis/mannequin/postures.h"

namespace throng {
namespace {

using mannequin::Posture;
using mannequin::PostureKey;
using mannequin::Side;
using Keys = std::vector<PostureKey>;

constexpr Vec3 kElbowOut{1, -0.2F, -0.6F};
constexpr Vec3 kElbowDown{0.5F, -1, -0.3F};
constexpr Side kHandOnThigh{.wrist{0.16F, 0.67F, -0.1F}, .elbow_towards{0.6F, 0, -1}, .palm_turn = -70};

/// On a seat that is 0.45 m high, 0.35 m behind the feet.
constexpr Posture seated(float trunk_pitch = 5, float head_turn = 0) {
    return {{0, 0.575F, -0.35F}, -9, trunk_pitch, head_turn / 4, 3, head_turn, kHandOnThigh, kHandOnThigh};
}

constexpr Posture crouched(Vec3 hips, float trunk_pitch, Vec3 wrist, Vec3 ankle = Side().ankle) {
    const Side side{.ankle = ankle, .wrist = wrist, .elbow_towards = kElbowOut, .palm_turn = -50};
    return {hips, trunk_pitch * 0.6F, trunk_pitch, 0, trunk_pitch * 0.4F, 0, side, side};
}

constexpr Posture standing_at(float z) {
    Posture posture;
    posture.hips.z = z;
    posture.left.ankle.z = z;
    posture.left.wrist.z += z;
    posture.right = posture.left;
    return posture;
}

Keys sit_down() {
    return {{0, {}},
            {0.5F, crouched({0, 0.85F, -0.15F}, 28, {0.21F, 0.79F, 0.11F})},
            {1, crouched({0, 0.59F, -0.33F}, 32, {0.17F, 0.64F, 0.02F})},
            {1.6F, seated()}};
}

Keys stand_up() {
    return {{0, seated()},
            {0.45F, crouched({0, 0.58F, -0.33F}, 40, {0.17F, 0.63F, 0.03F})},
            {0.9F, crouched({0, 0.8F, -0.16F}, 36, {0.2F, 0.73F, 0.12F})},
            {1.5F, {}}};
}

Keys sit() {
    return {{0, seated()},         {1.2F, seated(3, 0)},   {2.2F, seated(5, 32)}, {3.6F, seated(4, 28)},
            {4.8F, seated(7, -6)}, {5.7F, seated(5, -30)}, {7, seated(3, -26)},   {8, seated()}};
}

Keys talk() {
    const auto open = [](float out, float up, float ahead) {
        return Side{.wrist{out, up, ahead}, .elbow_towards = kElbowDown, .palm_turn = 45};
    };
    const auto saying = [](float sway, float nod, const Side& left, const Side& right) {
        return Posture{{sway, 0.968F, 0}, 0, 1 + nod / 5, sway * 200, nod, sway * -400, left, right};
    };
    const Side low = open(0.23F, 0.97F, 0.17F);
    return {{0, saying(0, 2, low, low)},
            {0.6F, saying(0.012F, -3, low, open(0.2F, 1.22F, 0.27F))},
            {1, saying(0.018F, 8, low, open(0.27F, 1.11F, 0.3F))},
            {1.4F, saying(0.02F, -1, low, open(0.21F, 1.2F, 0.28F))},
            {1.9F, saying(0.012F, 7, open(0.2F, 1.08F, 0.25F), open(0.3F, 1.1F, 0.28F))},
            {2.6F, saying(0, -4, open(0.16F, 1.19F, 0.26F), open(0.16F, 1.19F, 0.26F))},
            {3.2F, saying(-0.012F, 5, open(0.35F, 1.13F, 0.24F), open(0.35F, 1.13F, 0.24F))},
            {4, saying(-0.02F, 0, open(0.2F, 1.2F, 0.28F), low)},
            {4.5F, saying(-0.018F, 9, open(0.26F, 1.09F, 0.3F), low)},
            {5.2F, saying(-0.008F, -1, low, low)},
            {5.6F, saying(-0.003F, 8, low, low)},
            {6, saying(0, 2, low, low)}};
}

Keys wave() {
    const auto waving = [](float out, float up, float ahead) {
        const Side raised{.wrist{out, up, ahead}, .elbow_towards{0.8F, -1, 0.2F}, .palm_turn = -60};
        return Posture{.hips{0.012F, 0.97F, 0}, .trunk_turn = -4, .head_pitch = -3, .right = raised};
    };
    const Posture lifting = waving(0.36F, 1.25F, 0.3F);
    const Posture inwards = waving(0.33F, 1.72F, 0.16F);
    const Posture outwards = waving(0.52F, 1.67F, 0.14F);
    return {{0, {}},          {0.35F, lifting}, {0.65F, inwards}, {0.9F, outwards}, {1.15F, inwards},
            {1.4F, outwards}, {1.65F, inwards}, {2, lifting},     {2.5F, {}}};
}

Keys cheer() {
    const auto fist = [](float up) { return Side{.wrist{0.33F, up, 0.13F}, .elbow_towards{1, -0.6F, 0.3F}}; };
    const auto cheering = [&](float hips, float left, float right) {
        return Posture{{0, hips, 0}, 0, -3, 15 * (right - left), -10, 0, fist(left), fist(right)};
    };
    const Posture low = cheering(0.93F, 1.6F, 1.6F);
    return {{0, low},    {0.35F, cheering(0.974F, 1.91F, 1.91F)},
            {0.7F, low}, {1.05F, cheering(0.974F, 1.91F, 1.91F)},
            {1.4F, low}, {1.7F, cheering(0.97F, 1.66F, 1.91F)},
            {2, low},    {2.3F, cheering(0.97F, 1.91F, 1.66F)},
            {2.6F, low}};
}

Keys get_up_from_back() {
    constexpr Vec3 kPlanted{0.1F, 0.08F, 0.45F};
    constexpr Side kLying{{0.13F, 0.08F, 0.87F}, -65, {0.36F, 0.05F, 0}, {1, 0, 0}};
    constexpr Side kPropped{kPlanted, 0, {0.3F, 0.07F, -0.24F}, {0.5F, 0, -1}};
    constexpr Side kReaching{kPlanted, 0, {0.24F, 0.56F, 0.58F}, kElbowOut};
    constexpr Side kPushing{kPlanted, 0, {0.32F, 0.14F, 0.02F}, {0.5F, 0, -1}};
    return {{0, {{0, 0.12F, 0}, -90, -90, 0, -86, 0, kLying, kLying}},
            {0.8F, {{0, 0.15F, 0}, -45, -14, 0, 10, 0, kPropped, kPropped}},
            {1.3F, {{0, 0.26F, 0.1F}, -18, 28, -18, 12, 0, kReaching, kPushing}},
            {1.8F, crouched({0, 0.52F, 0.2F}, 52, {0.19F, 0.52F, 0.64F}, kPlanted)},
            {2.3F, crouched({0, 0.84F, 0.33F}, 28, {0.22F, 0.78F, 0.58F}, kPlanted)},
            {2.9F, standing_at(kPlanted.z)}};
}

Keys get_up_from_front() {
    constexpr Vec3 kPlanted{0.1F, 0.08F, -0.15F};
    constexpr Side kLying{{0.1F, 0.13F, -0.87F}, 135, {0.34F, 0.05F, 0.4F}, {1, 0.5F, -0.6F}};
    constexpr Side kPressing{{0.1F, 0.15F, -0.85F}, 115, {0.32F, 0.05F, 0.38F}, {0.8F, 0, -1}};
    constexpr Side kOnAllFours{{0.1F, 0.15F, -0.83F}, 100, {0.26F, 0.07F, 0.26F}, {0.6F, 0, -1}};
    constexpr Side kStepping{{0.16F, 0.2F, -0.5F}, 50, {0.26F, 0.16F, 0.16F}, kElbowOut};
    constexpr Side kLeading{kPlanted, 0, {0.18F, 0.58F, 0.02F}, kElbowOut};
    constexpr Side kKneeling{{0.1F, 0.16F, -0.83F}, 85, {0.26F, 0.36F, 0.02F}, kElbowOut};
    constexpr Side kRising{kPlanted, 0, {0.21F, 0.72F, 0.02F}, kElbowOut};
    constexpr Side kTrailing{{0.1F, 0.22F, -0.58F}, 45, {0.26F, 0.7F, 0}, kElbowOut};
    return {{0, {{0, 0.13F, 0}, 90, 86, 0, 76, 0, kLying, kLying}},
            {0.45F, {{0, 0.34F, -0.03F}, 62, 70, 0, 60, 0, kPressing, kPressing}},
            {0.8F, {{0, 0.5F, -0.27F}, 76, 84, 0, 60, 0, kOnAllFours, kOnAllFours}},
            {1.15F, {{0, 0.55F, -0.36F}, 62, 80, 0, 50, 0, kStepping, kOnAllFours}},
            {1.5F, {{0, 0.54F, -0.42F}, 28, 52, 0, 25, 0, kLeading, kKneeling}},
            {2, {{0, 0.79F, -0.3F}, 22, 38, 0, 15, 0, kRising, kTrailing}},
            {2.4F, crouched({0, 0.93F, -0.19F}, 13, {0.25F, 0.86F, -0.04F}, kPlanted)},
            {2.9F, standing_at(kPlanted.z)}};
}

}  // namespace

std::vector<Clip> generate_gestures(float fps) {
    using mannequin::play_postures;
    return {play_postures("Sit down", sit_down(), fps),
            play_postures("Sit", sit(), fps),
            play_postures("Stand up", stand_up(), fps),
            play_postures("Talk", talk(), fps),
            play_postures("Wave", wave(), fps),
            play_postures("Cheer", cheer(), fps),
            play_postures("Get up from back", get_up_from_back(), fps),
            play_postures("Get up from front", get_up_from_front(), fps)};
}

}  // namespace throng
