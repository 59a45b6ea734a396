// The tables give an adult's left side in metres. Lengths are then stretched to the rig's joints, and
// girths scaled with its size.
#include <initializer_list>

#include "engine/analysis/mannequin/figure.h"
#include "engine/analysis/mannequin/proportions.h"

namespace throng::mannequin {
namespace {

using enum Role;

/// A section in a part's own axes.
struct Row {
    float along;
    float half_width;
    float half_depth;
    float sideways;  ///< The centre's offsets along the width and the depth.
    float deepwards;
    int coarsest_level;
    float boxiness = 0;
};

/// Where the tables' `along` of a landmark lies on the rig.
struct Station {
    float along;
    Vec3 point;
};

/// Lays rows along the line through the stations. `width` and `depth` are one table metre long.
std::vector<Section> lay(std::initializer_list<Row> rows, const std::vector<Station>& stations, Vec3 width,
                         Vec3 depth) {
    const Vec3 direction = stations.back().point - stations.front().point;
    const float handedness = dot(cross(width, depth), direction) < 0 ? -1 : 1;
    std::vector<Section> sections;
    for (const Row& row : rows) {
        std::size_t next = 1;
        while (next + 1 < stations.size() && row.along > stations[next].along) {
            ++next;
        }
        const Station& from = stations[next - 1];
        const Station& to = stations[next];
        const Vec3 on_line = mix(from.point, to.point, (row.along - from.along) / (to.along - from.along));
        sections.push_back({on_line + width * row.sideways + depth * row.deepwards,
                            width * (row.half_width * handedness), depth * row.half_depth, row.coarsest_level,
                            row.boxiness});
    }
    return sections;
}

class Tailor {
public:
    explicit Tailor(const Rig& rig)
        : map_(rig.humanoid.value_or(HumanoidMap())),
          pose_(model_pose(rig.skeleton, rig.reference_pose)),
          pelvis_(mix(at(left_upper_leg), at(right_upper_leg), 0.5F)),
          yoke_(mix(at(left_upper_arm), at(right_upper_arm), 0.5F)),
          size_(std::max(yoke_.y / 1.44F, 1e-3F)),
          chest_size_(breadth(left_upper_arm, right_upper_arm, 0.36F)),
          hip_size_(mix(breadth(left_upper_leg, right_upper_leg, 0.176F), size_, 0.5F)),
          head_size_(std::clamp(mix((rig.height_m - yoke_.y) / 0.32F, size_, 0.5F), 0.9F * size_, 2 * size_)),
          crown_{yoke_.x, std::max(rig.height_m, yoke_.y + 0.315F * head_size_),
                 mix(yoke_.z, at(head).z, 0.5F) + 0.015F * size_} {}

    Figure figure() const {
        Figure figure{{torso()}, {}, {neck_of(), skull(), distant_head(), nose()}};
        for (int side = 0; side < 2; ++side) {
            figure.top.push_back(arm(side));
            figure.legs.push_back(leg(side));
            figure.bare.insert(figure.bare.end(), {hand(side), thumb(side), shoe(side), ear(side)});
        }
        return figure;
    }

private:
    Vec3 at(Role role) const { return pose_[map_[role]].position; }
    static Role sided(Role left, int side) { return side == 0 ? left : role_info(left).opposite; }

    /// The scale of the distance between two joints, kept within what a body of this size can have.
    float breadth(Role left, Role right, float adult_m) const {
        return std::clamp(distance(at(left), at(right)) / adult_m, 0.8F * size_, 1.6F * size_);
    }

    /// The joint of a role, or of the nearest one above it that the rig has.
    int joint_for(Role role) const {
        while (!map_.has(role)) {
            role = role_info(role).parent.value_or(hips);
        }
        return map_[role];
    }

    Handover handover(Role role, Vec3 onwards, float blend) const {
        return {map_[role], at(role), normalized(onwards), blend * size_};
    }

    Loft torso() const {
        const std::vector<Station> line{{0.93F, pelvis_}, {1.44F, yoke_}};
        Loft loft{lay({{0.962F, 0.173F, 0.121F, 0, -0.003F, 4, 0.25F},
                       {1.02F, 0.160F, 0.112F, 0, 0.003F, 0, 0.25F},
                       {1.10F, 0.141F, 0.100F, 0, 0.013F, 3, 0.25F},
                       {1.20F, 0.148F, 0.106F, 0, 0.017F, 1, 0.3F},
                       {1.31F, 0.165F, 0.119F, 0, 0.016F, 2, 0.4F},
                       {1.405F, 0.176F, 0.104F, 0, 0.006F, 3, 0.35F},
                       {1.458F, 0.168F, 0.082F, 0, -0.002F, 4, 0.15F},
                       {1.494F, 0.106F, 0.066F, 0, -0.007F, 0},
                       {1.514F, 0.060F, 0.057F, 0, -0.006F, 2}},
                      line, kLeft * chest_size_, kForward * size_),
                  {20, 12, 8, 6, 4},
                  map_[hips]};
        // The hem goes round the hips, however wide the shoulders are.
        for (Section& section : loft.sections) {
            const float height = smoothstep(pelvis_.y, yoke_.y, section.centre.y);
            section.width = section.width * mix(hip_size_ / chest_size_, 1, height);
        }
        for (const Role role : {spine, chest, upper_chest}) {
            if (map_.has(role)) {
                Handover& last = loft.handovers.emplace_back(handover(role, kUp, 0.08F));
                last.point.y = std::clamp(last.point.y, pelvis_.y + 0.14F * size_, yoke_.y - 0.1F * size_);
            }
        }
        loft.sections.back().depth += kUp * (-0.012F * size_);  // The collar dips in front.
        loft.smoothing = 2;
        return loft;
    }

    Loft neck_of() const {
        const Vec3 top = crown_ - kUp * (0.14F * head_size_);
        Loft loft{lay({{0, 0.056F, 0.054F, 0, -0.004F, 2},
                       {0.35F, 0.050F, 0.052F, 0, 0, 0},
                       {0.65F, 0.049F, 0.052F, 0, -0.002F, 1},
                       {1, 0.050F, 0.054F, 0, -0.004F, 2}},
                      {{0, yoke_ + kUp * (0.03F * size_)}, {1, top}}, kLeft * size_, kForward * size_),
                  {12, 6, 4, 0, 0},
                  joint_for(upper_chest)};
        if (map_.has(neck)) {
            loft.handovers.push_back({map_[neck], mix(yoke_, top, 0.35F), kUp, 0.03F * size_});
        }
        loft.handovers.push_back({map_[head], mix(yoke_, top, 0.7F), kUp, 0.035F * size_});
        return loft;
    }

    /// Rows whose `along` is the depth below the crown.
    Loft on_head(std::initializer_list<Row> rows, std::array<int, kLevelCount> sides, float sign = 1) const {
        const std::vector<Station> line{{0, crown_}, {1, crown_ - kUp * head_size_}};
        return {lay(rows, line, kLeft * (sign * head_size_), kForward * head_size_), sides, map_[head]};
    }

    Loft skull() const {
        return on_head({{0, 0, 0, 0, -0.004F, 2},
                        {0.006F, 0.029F, 0.037F, 0, -0.004F, 0},
                        {0.022F, 0.054F, 0.067F, 0, -0.004F, 2},
                        {0.048F, 0.071F, 0.088F, 0, -0.002F, 1},
                        {0.076F, 0.077F, 0.097F, 0, 0, 2, 0.1F},
                        {0.098F, 0.077F, 0.098F, 0, 0.001F, 0, 0.15F},
                        {0.116F, 0.075F, 0.092F, 0, -0.001F, 1, 0.15F},
                        {0.142F, 0.072F, 0.088F, 0, 0.007F, 0, 0.1F},
                        {0.172F, 0.064F, 0.076F, 0, 0.019F, 2},
                        {0.202F, 0.050F, 0.059F, 0, 0.033F, 1},
                        {0.222F, 0.030F, 0.036F, 0, 0.050F, 0},
                        {0.230F, 0, 0, 0, 0.058F, 2}},
                       {20, 10, 6, 0, 0});
    }

    /// Head and neck in one, for the coarsest levels.
    Loft distant_head() const {
        return on_head({{-0.01F, 0, 0, 0, 0, 4},
                        {0.05F, 0.084F, 0.102F, 0, 0, 4},
                        {0.21F, 0.058F, 0.066F, 0, 0.01F, 3},
                        {0.48F, 0, 0, 0, 0, 4}},
                       {0, 0, 0, 4, 4});
    }

    Loft nose() const {
        return on_head({{0.098F, 0, 0, 0, 0.088F, 1},
                        {0.116F, 0.008F, 0.012F, 0, 0.087F, 0},
                        {0.148F, 0.015F, 0.022F, 0, 0.092F, 1},
                        {0.158F, 0.013F, 0.016F, 0, 0.091F, 0},
                        {0.163F, 0, 0, 0, 0.088F, 1}},
                       {8, 4, 0, 0, 0});
    }

    Loft ear(int side) const {
        return on_head({{0.098F, 0, 0, 0.077F, -0.010F, 0},
                        {0.108F, 0.008F, 0.014F, 0.077F, -0.009F, 0},
                        {0.135F, 0.008F, 0.013F, 0.073F, -0.004F, 0},
                        {0.154F, 0, 0, 0.069F, 0.003F, 0}},
                       {6, 0, 0, 0, 0}, side_sign(side));
    }

    /// It starts inside the chest, so that it forms the shoulder when it hangs.
    Loft arm(int side) const {
        const Vec3 shoulder = at(sided(left_upper_arm, side));
        const Vec3 elbow = at(sided(left_lower_arm, side));
        const Vec3 wrist = at(sided(left_hand, side));
        const std::vector<Station> line{{0, yoke_}, {0.18F, shoulder}, {0.47F, elbow}, {0.72F, wrist}};
        Loft loft{lay({{0.05F, 0, 0, 0, 0.02F, 4},
                       {0.09F, 0.046F, 0.042F, 0, 0, 0},
                       {0.14F, 0.058F, 0.051F, 0, -0.007F, 1},
                       {0.19F, 0.060F, 0.052F, 0, -0.009F, 4},
                       {0.25F, 0.057F, 0.052F, 0, -0.004F, 1},
                       {0.33F, 0.051F, 0.047F, 0, 0, 2},
                       {0.42F, 0.043F, 0.040F, 0, 0, 0},
                       {0.47F, 0.040F, 0.039F, 0, 0, 3},
                       {0.54F, 0.044F, 0.041F, 0, 0, 1},
                       {0.64F, 0.034F, 0.030F, 0, 0, 0},
                       {0.71F, 0.031F, 0.026F, 0, 0, 4}},
                      line, kForward * size_, kUp * size_),
                  {14, 8, 5, 3, 3},
                  joint_for(upper_chest)};
        const Vec3 outwards = kLeft * side_sign(side);
        if (map_.has(sided(left_shoulder, side))) {
            loft.handovers.push_back(
                {map_[sided(left_shoulder, side)], mix(yoke_, shoulder, 0.45F), outwards, 0.06F * size_});
        }
        loft.handovers.push_back(handover(sided(left_upper_arm, side), outwards, 0.06F));
        loft.handovers.push_back(handover(sided(left_lower_arm, side), wrist - shoulder, 0.05F));
        loft.smoothing = 2;
        return loft;
    }

    /// Rows whose `along` is the distance from the wrist; width is towards the thumb, and depth upwards.
    Loft on_hand(std::initializer_list<Row> rows, std::array<int, kLevelCount> sides, int side) const {
        const Vec3 wrist = at(sided(left_hand, side));
        const Vec3 onwards = normalized(wrist - at(sided(left_lower_arm, side)), kLeft * side_sign(side));
        return {lay(rows, {{0, wrist}, {1, wrist + onwards * size_}}, kForward * size_, kUp * size_),
                sides,
                map_[sided(left_lower_arm, side)],
                {handover(sided(left_hand, side), onwards, 0.02F)}};
    }

    Loft hand(int side) const {
        return on_hand({{-0.025F, 0.027F, 0.022F, 0, 0, 3},
                        {0.005F, 0.027F, 0.019F, 0, 0, 0},
                        {0.045F, 0.040F, 0.020F, 0.002F, -0.001F, 1, 0.3F},
                        {0.090F, 0.043F, 0.018F, 0.002F, -0.003F, 2, 0.45F},
                        {0.128F, 0.039F, 0.016F, 0.002F, -0.017F, 0, 0.45F},
                        {0.154F, 0.030F, 0.012F, 0.004F, -0.035F, 1, 0.3F},
                        {0.165F, 0, 0, 0.005F, -0.046F, 3}},
                       {10, 6, 4, 3, 0}, side);
    }

    Loft thumb(int side) const {
        return on_hand({{0.010F, 0, 0, 0.012F, -0.004F, 1},
                        {0.036F, 0.019F, 0.016F, 0.028F, -0.012F, 1},
                        {0.070F, 0.013F, 0.013F, 0.044F, -0.023F, 0},
                        {0.098F, 0.010F, 0.010F, 0.046F, -0.032F, 1},
                        {0.109F, 0, 0, 0.045F, -0.036F, 1}},
                       {6, 4, 0, 0, 0}, side);
    }

    /// It starts at the waist, inside the top: the two legs together form the pelvis.
    Loft leg(int side) const {
        const Vec3 hip = at(sided(left_upper_leg, side));
        const Vec3 knee = at(sided(left_lower_leg, side));
        // The cuff meets the shoe, however high the ankle is.
        const Vec3 joint = at(sided(left_foot, side));
        const Vec3 ankle{joint.x, std::min(joint.y, 0.09F * size_), joint.z};
        const Vec3 outwards = kLeft * side_sign(side);
        const Vec3 waist = mix(pelvis_, yoke_, 0.2F) + outwards * (0.035F * hip_size_);
        const Vec3 seat = pelvis_ + outwards * (0.176F * hip_size_ - 0.12F * size_);
        const std::vector<Station> line{
            {-0.1F, waist}, {0, seat}, {0.12F, mix(hip, knee, 0.28F)}, {0.43F, knee}, {0.85F, ankle}};
        Loft loft{lay({{-0.10F, 0.080F, 0.074F, 0, 0.002F, 4, 0.2F},
                       {-0.04F, 0.108F, 0.102F, 0, -0.003F, 1, 0.2F},
                       {0.03F, 0.106F, 0.109F, 0, -0.007F, 3, 0.15F},
                       {0.12F, 0.084F, 0.094F, 0, 0.002F, 2},
                       {0.25F, 0.073F, 0.080F, 0, 0.008F, 1},
                       {0.37F, 0.057F, 0.061F, 0, 0.006F, 1},
                       {0.43F, 0.054F, 0.058F, 0, 0.005F, 4},
                       {0.49F, 0.052F, 0.056F, 0, -0.003F, 0},
                       {0.57F, 0.056F, 0.062F, 0.002F, -0.012F, 2},
                       {0.72F, 0.040F, 0.044F, 0, -0.005F, 1},
                       {0.845F, 0.036F, 0.041F, 0, 0, 3}},
                      line, outwards * size_, kForward * size_),
                  {14, 8, 6, 4, 3},
                  map_[hips],
                  {handover(sided(left_upper_leg, side), outwards * 0.3F - kUp, 0.08F),
                   handover(sided(left_lower_leg, side), -kUp, 0.06F)},
                  2};
        loft.handovers.front().point.y -= 0.02F * size_;
        // The leg ends in a point inside the shoe, for which it stands at the coarsest level.
        loft.sections.push_back({ankle - kUp * (0.75F * ankle.y), {}, {}, 4});
        loft.handovers.push_back(handover(sided(left_foot, side), -kUp, 0.03F));
        return loft;
    }

    Loft shoe(int side) const {
        const Role toes = sided(left_toes, side);
        const Vec3 ankle = at(sided(left_foot, side));
        const Vec3 reach = map_.has(toes) ? at_height(on_ground(at(toes) - ankle)) : Vec3{};
        const Vec3 onwards = normalized(reach + kForward * (0.02F * size_));
        const Vec3 under = at_height(on_ground(ankle));
        const Vec3 ball = under + onwards * std::clamp(length(reach), 0.12F * size_, 0.145F * size_);
        const std::vector<Station> line{{-1, under - onwards * size_},
                                        {0, under},
                                        {kBall.z, ball},
                                        {kBall.z + 1, ball + onwards * size_}};
        const float tallness = std::clamp(ankle.y / kAnkleHeight, 0.85F * size_, 1.1F * size_);
        Loft loft{lay({{-0.068F, 0, 0, 0, 0.036F, 1},
                       {-0.062F, 0.024F, 0.036F, 0, 0.038F, 0, 0.5F},
                       {-0.042F, 0.037F, 0.050F, 0, 0.050F, 3, 0.6F},
                       {0.000F, 0.042F, 0.056F, 0, 0.056F, 0, 0.6F},
                       {0.045F, 0.043F, 0.049F, 0, 0.049F, 2, 0.55F},
                       {0.095F, 0.048F, 0.034F, 0, 0.034F, 0, 0.6F},
                       {kBall.z, 0.049F, 0.027F, 0, 0.027F, 2, 0.65F},
                       {0.172F, 0.041F, 0.022F, -0.003F, 0.023F, 0, 0.6F},
                       {0.194F, 0.025F, 0.015F, -0.006F, 0.019F, 1, 0.4F},
                       {kBall.z + kToeLength, 0, 0, -0.007F, 0.018F, 3}},
                      line, cross(kUp, onwards) * (side_sign(side) * size_), kUp * tallness),
                  {12, 6, 4, 3, 0},
                  map_[sided(left_foot, side)]};
        if (map_.has(toes)) {
            loft.handovers.push_back({map_[toes], ball, onwards, 0.025F * size_});
        }
        return loft;
    }

    HumanoidMap map_;
    Pose pose_;
    Vec3 pelvis_;  ///< Between the hip joints.
    Vec3 yoke_;    ///< Between the shoulder joints.
    float size_;   ///< Sizes are 1 for `mannequin_rig()`.
    float chest_size_;
    float hip_size_;
    float head_size_;
    Vec3 crown_;
};

}  // namespace

Figure humanoid_figure(const Rig& rig) {
    return Tailor(rig).figure();
}

}  // namespace throng::mannequin
