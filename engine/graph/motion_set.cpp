#include "engine/graph/motion_set.h"

#include <map>

namespace throng {
namespace {

constexpr int kHalfWindow = kTickHz / 2;
constexpr float kSlowestGait = 0.1F;
constexpr float kSpeedStep = 1.04F;  ///< Speeds within this factor count as one.
constexpr int kLeastFrames = kTickHz / 2;

/// Counts frames by the speed at which the second around them is spent.
std::map<int, int> count_speeds(const std::vector<MotionEntry>& entries, bool steady_only) {
    std::map<int, int> counts;
    for (const MotionEntry& entry : entries) {
        const Motion& motion = *entry.motion;
        const int margin = motion.loops || !steady_only ? 0 : kHalfWindow;
        for (int frame = margin; frame < motion.frame_count() - margin; ++frame) {
            const Placement before = root_at(motion, static_cast<float>(frame - kHalfWindow));
            const Vec2 first = relative(before, motion.root[frame]).position;
            const Vec2 second =
                relative(motion.root[frame], root_at(motion, static_cast<float>(frame + kHalfWindow)))
                    .position;
            const float speed = length(first) + length(second);
            const bool steady = length(second - first) < 0.06F * speed && first.z > 0.45F * speed;
            if (speed > kSlowestGait && (entry.tags[frame] & kExcludedTag) == 0 && (steady || !steady_only)) {
                counts[static_cast<int>(std::lround(std::log(speed) / std::log(kSpeedStep)))] +=
                    motion.loops ? kLeastFrames : 1;
            }
        }
    }
    return counts;
}

}  // namespace

std::vector<float> find_steady_speeds(const std::vector<MotionEntry>& entries) {
    std::map<int, int> counts = count_speeds(entries, true);
    if (counts.empty()) {
        counts = count_speeds(entries, false);
    }
    int most = 0;
    for (const auto& [step, frames] : counts) {
        most = std::max(most, frames);
    }
    std::vector<float> speeds;
    for (const auto& [step, frames] : counts) {
        if (frames >= std::min(most, kLeastFrames)) {
            speeds.push_back(std::pow(kSpeedStep, static_cast<float>(step)));
        }
    }
    return speeds;
}

float nearest_steady_speed(const MotionSet& motions, float wanted) {
    // A walker who is asked to hurry should not break into a sprint.
    const auto miss = [wanted](float speed) {
        return speed > wanted ? 2 * (speed - wanted) : wanted - speed;
    };
    float best = 0;
    for (const float speed : motions.steady_speeds) {
        const float reached =
            std::clamp(wanted, speed * (1 - kMostRateChange / 2), speed * (1 + kMostRateChange / 2));
        if (best == 0 || miss(reached) < miss(best)) {
            best = reached;
        }
    }
    return best;
}

}  // namespace throng
