#include "engine/bake/blend_space/cuts.h"

#include "engine/analysis/clip/loops.h"
#include "engine/analysis/clip/stances.h"

namespace throng {
namespace {

// Each of these alone makes a flaw of 1.
constexpr float kPoseMissLegs = 0.13F;
constexpr float kVelocityChange = 0.25F;  ///< From one step to the next, of the speed.
constexpr float kTurnChange = radians(45);
constexpr float kUnevenSteps = 0.14F;    ///< Their difference in time, of the stride.
constexpr float kUnevenStances = 0.14F;  ///< Likewise.

constexpr float kFlawOfStopping = 0.8F;  ///< Of steps that start and end at rest.
constexpr int kMostStepsBetweenStands = 4;

// Frames.
constexpr int kShortestStride = 12;
constexpr int kLongestStride = 3 * kTickHz;
constexpr int kPause = kTickHz / 3;  ///< With all feet down for this long, the body has stood.
constexpr int kRunUp = 6;
constexpr int kShortestStand = kTickHz / 2;
constexpr int kGoodStand = 3 * kTickHz;
constexpr int kLongestStand = 10 * kTickHz;
constexpr int kStandHop = 15;

struct Footfall {
    int frame = 0;
    int leg = 0;
};

unsigned all_feet(const Rig& rig) {
    return (1U << rig.legs.size()) - 1;
}

bool spins(const Cut& cut) {
    return cut.going.gait == GaitKind::standing && std::abs(cut.going.turn_rad_s) > kSlowestSpin;
}

class Cutter {
public:
    Cutter(const Motion& motion, const Rig& rig) : motion_(motion), rig_(rig) {}

    std::vector<Cut> find() {
        std::vector<Footfall> falls;
        for (int frame = 1; frame < motion_.frame_count(); ++frame) {
            for (const int leg : {kLeftFoot, kRightFoot}) {
                if (is_planted(motion_, frame, leg) && !is_planted(motion_, frame - 1, leg)) {
                    falls.push_back({frame, leg});
                }
            }
        }
        for (std::size_t index = 2; index < falls.size(); ++index) {
            if (alternate(std::span(falls).subspan(index - 2, 3))) {
                add_stride(falls[index - 2].frame, falls[index - 1].frame, falls[index].frame);
            }
        }
        add_pauses(falls);
        return std::move(cuts_);
    }

private:
    static bool alternate(std::span<const Footfall> falls) {
        return std::adjacent_find(falls.begin(), falls.end(),
                                  [](Footfall a, Footfall b) { return a.leg == b.leg; }) == falls.end();
    }

    Pose pose_at(int frame) const { return model_pose(rig_.skeleton, motion_.poses.frame(frame)); }

    float pose_flaw(const Pose& a, const Pose& b) const {
        float sum = 0;
        for (std::size_t joint = 0; joint < a.size(); ++joint) {
            sum += square(distance(a[joint].position, b[joint].position));
        }
        return std::sqrt(sum / static_cast<float>(a.size())) / (kPoseMissLegs * rig_.leg_length_m);
    }

    void add(int first, int last, float flaw) {
        cuts_.push_back({first, last, measure_going(motion_, first, last, rig_), flaw});
    }

    void add_stride(int first, int middle, int last) {
        if (middle == first || middle == last || last - first < kShortestStride ||
            last - first > kLongestStride) {
            return;
        }
        const Going before = measure_going(motion_, first, middle, rig_);
        const Going after = measure_going(motion_, middle, last, rig_);
        const auto frames = static_cast<float>(last - first);
        float stances = 0;
        for (int frame = first; frame < last; ++frame) {
            stances += (is_planted(motion_, frame, kLeftFoot) ? 1.0F : 0) -
                       (is_planted(motion_, frame, kRightFoot) ? 1.0F : 0);
        }
        const float speed = std::max(length(before.velocity + after.velocity) / 2, 0.8F * rig_.leg_length_m);
        const float turn = std::abs(before.turn_rad_s + after.turn_rad_s) / 2;
        add(first, last,
            std::sqrt(square(pose_flaw(pose_at(first), pose_at(last))) +
                      square(length(after.velocity - before.velocity) / (kVelocityChange * speed)) +
                      square((after.turn_rad_s - before.turn_rad_s) / (kTurnChange + turn / 2)) +
                      square(static_cast<float>(first + last - 2 * middle) / (kUnevenSteps * frames)) +
                      square(stances / (kUnevenStances * frames))));
    }

    /// The best loop is long, calm and ends as it starts.
    void add_stand(int first, int last) {
        last = std::min(last, first + kLongestStand);
        std::vector<Pose> poses;
        for (int frame = first; frame <= last; frame += kStandHop) {
            poses.push_back(pose_at(frame));
        }
        Cut best{.flaw = kWorstFlaw};
        for (int from = 0; from < std::ssize(poses); ++from) {
            float stray = 0;
            for (int to = from + 1; to < std::ssize(poses); ++to) {
                const float miss = pose_flaw(poses[from], poses[to]);
                stray = std::max(stray, miss);
                const int frames = (to - from) * kStandHop;
                const float flaw =
                    miss + stray / 2 + 0.6F * saturate(1 - static_cast<float>(frames) / kGoodStand);
                if (frames >= kShortestStand && flaw < best.flaw) {
                    best = {first + from * kStandHop, first + to * kStandHop, {}, flaw};
                }
            }
        }
        if (best.last > best.first) {
            add(best.first, best.last, best.flaw);
        }
    }

    /// A sidestep or a turn on the spot is often too short to hold a whole stride.
    void add_steps(int first, int last, std::span<const Footfall> falls) {
        const auto from = [&](int frame) {
            return std::partition_point(falls.begin(), falls.end(),
                                        [frame](Footfall fall) { return fall.frame < frame; });
        };
        const std::span<const Footfall> steps(from(first), from(last + 1));
        if (!steps.empty() && steps.size() % 2 == 0 && steps.size() <= kMostStepsBetweenStands &&
            alternate(steps)) {
            add(first - kRunUp, last + kRunUp,
                std::hypot(kFlawOfStopping, pose_flaw(pose_at(first - kRunUp), pose_at(last + kRunUp))));
        }
    }

    void add_pauses(std::span<const Footfall> falls) {
        const int end = motion_.frame_count();
        int stood_until = -1;
        for (int first = 0, after = 0; first < end; first = after + 1) {
            for (after = first; after < end && motion_.contacts[after] == all_feet(rig_);) {
                ++after;
            }
            if (after - first >= kPause) {
                // The weight shifts for a while before a step, and after one.
                add_stand(first == 0 ? 0 : first + kPause, after == end ? end - 1 : after - kPause);
                if (stood_until >= 0) {
                    add_steps(stood_until, first, falls);
                }
                stood_until = after;
            }
        }
    }

    const Motion& motion_;
    const Rig& rig_;
    std::vector<Cut> cuts_;
};

}  // namespace

Cut whole_cut(const Motion& motion, const Rig& rig) {
    const int last = motion.frame_count() - 1;
    return {0, last, measure_going(motion, 0, last, rig), motion.loops ? 0 : kWorstFlaw, motion.loops};
}

std::vector<Cut> find_cuts(const Motion& motion, const Rig& rig) {
    if (!motion.loops) {
        return Cutter(motion, rig).find();
    }
    // A turn from standing to standing loops too, but spends most of its lap waiting.
    const Cut whole = whole_cut(motion, rig);
    const auto frames_at_rest = std::count(motion.contacts.begin(), motion.contacts.end(), all_feet(rig));
    if (spins(whole) && frames_at_rest > whole.last / 2) {
        std::vector<Cut> cuts = Cutter(motion, rig).find();
        std::erase_if(cuts, [](const Cut& cut) { return !spins(cut) || cut.flaw > kWorstFlaw; });
        if (!cuts.empty()) {
            return cuts;
        }
    }
    return {whole};
}

std::shared_ptr<const Motion> loop_of(const std::shared_ptr<const Motion>& motion, const Cut& cut) {
    if (cut.is_cycle) {
        return motion;
    }
    Motion loop{.poses = {motion->poses.name, motion->poses.fps, motion->poses.joint_count},
                .locks_feet = motion->locks_feet,
                .source_start_s = motion->source_time_s(static_cast<float>(cut.first)),
                .source_step_s = motion->source_step_s};
    for (int frame = cut.first; frame <= cut.last; ++frame) {
        const PoseView pose = motion->poses.frame(frame);
        loop.poses.keys.insert(loop.poses.keys.end(), pose.begin(), pose.end());
        loop.root.push_back(relative(motion->root[cut.first], motion->root[frame]));
        loop.contacts.push_back(motion->contacts[frame]);
    }
    clips::close_loop(loop);
    loop.phase = clips::gait_phase(loop.contacts, true);
    return std::make_shared<const Motion>(std::move(loop));
}

}  // namespace throng
