#include "engine/analysis/clip/stance_edges.h"

namespace throng::clips {
namespace {

/// A planted foot is never faster than this share of the top speed of its swing.
constexpr float kEdgeOfSwing = 0.22F;
/// A speed up to so many times a stance's median may be noise.
constexpr float kRestingNoise = 2.0F;
constexpr int kRampFrames = 4;
constexpr float kRampShare = 0.9F;
constexpr float kLongestRampFrames = 2.0F;
constexpr int kMostTrimFrames = 9;
/// A swing is slow where it stays under this share of the body's pace.
constexpr float kSlowSwingOfPace = 0.5F;
/// A slow step's edge lies before the time at which the sole has the lower share of its top height, by
/// `kRiseLead` of the time that it takes from there to the higher share.
constexpr float kLowRise = 0.25F;
constexpr float kHighRise = 0.7F;
constexpr float kRiseLead = 0.9F;
constexpr int kMostRefitFrames = 6;

/// The frames to take off one end of a stance. `speed_at(n)` is the foot's speed n frames into the stance,
/// and into the swing beside it for a negative n.
template <typename Speed>
int frames_to_trim(Speed speed_at, int swing_frames, int most, float resting) {
    float top = 0;
    for (int out = 0; out <= swing_frames; ++out) {
        top = std::max(top, speed_at(-out));
    }
    const float limit = std::max(kEdgeOfSwing * top, kRestingNoise * resting);
    int in = 0;
    while (in < most && speed_at(in) > limit) {
        ++in;
    }
    // A foot that is set down softly is still slowing: its ramp is followed most of the way down.
    const float now = (speed_at(in) + speed_at(in - 1)) / 2;
    const float slope = (speed_at(in - kRampFrames) - now) / (kRampFrames - 0.5F);
    const float ramp = slope > 0 ? std::clamp(kRampShare * now / slope, 0.0F, kLongestRampFrames) : 0;
    return std::min(in + static_cast<int>(ramp), most);
}

/// When a rise from the ground begins, in frames, judged by its steep middle, which noise hardly shifts.
/// None unless the heights start low and reach `least`.
std::optional<float> start_of_rise(const std::vector<float>& heights, float least) {
    const float top = std::ranges::max(heights);
    if (top < least || heights.front() > kLowRise * top) {
        return std::nullopt;
    }
    auto above = std::ranges::find_if(heights, [&](float height) { return height > kHighRise * top; });
    const auto crossing = [&](float height) {
        while (above[-1] > height) {
            --above;
        }
        return static_cast<float>(above - heights.begin()) - (*above - height) / (*above - above[-1]);
    };
    const float high = crossing(kHighRise * top);
    const float low = crossing(kLowRise * top);
    return low - kRiseLead * (high - low);
}

}  // namespace

void sharpen(const BodyTrack& body, const std::vector<float>& speed, Flags& planted) {
    const int last = body.frame_count() - 1;
    for (const Run stance : runs_of(planted)) {
        const float resting = median(part(speed, stance));
        const auto trim = [&](int edge, int inwards) {
            return frames_to_trim([&](int in) { return speed[std::clamp(edge + in * inwards, 0, last)]; },
                                  body.frames_for(0.3F), std::min(stance.size() / 4, kMostTrimFrames),
                                  resting);
        };
        if (stance.first > 0) {
            mark(planted, {stance.first, stance.first + trim(stance.first, 1) - 1}, false);
        }
        if (stance.last < last) {
            mark(planted, {stance.last - trim(stance.last, -1) + 1, stance.last}, false);
        }
    }
}

void refit_slow_edges(const BodyTrack& body, const FootTrack& foot, const std::vector<float>& speed,
                      Flags& planted) {
    const Flags before = planted;
    const auto swings = [&](int frame) { return frame >= 0 && frame < body.frame_count() && !before[frame]; };
    const auto refit = [&](int edge, int outwards, Run ground) {
        const int most = std::min(kMostRefitFrames, ground.size() / 3);
        const auto level_of = [&](int point) {
            std::vector<float> heights(ground.size());
            std::ranges::transform(part(foot.points[point], ground), heights.begin(), &Vec3::y);
            return percentile(heights, 0.3F);
        };
        const std::array levels{level_of(0), level_of(1)};
        std::vector<float> heights;
        int out = -most;
        for (; out <= 0 || (out <= body.frames_for(0.3F) && swings(edge + out * outwards)); ++out) {
            const int frame = edge + out * outwards;
            if (speed[frame] > kSlowSwingOfPace * body.pace_m_s()) {
                return;
            }
            heights.push_back(
                std::min(foot.points[0][frame].y - levels[0], foot.points[1][frame].y - levels[1]));
        }
        const std::optional<float> start = start_of_rise(heights, kLiftLegs * body.leg_m);
        // A swing that the clip cuts short does not show its top.
        const int beyond = edge + out * outwards;
        if (!start || out <= kShortestSwingFrames || beyond < 0 || beyond >= body.frame_count()) {
            return;
        }
        const int gain =
            std::clamp(static_cast<int>(std::floor(*start)) - most, -most, std::min(most, out / 3));
        for (int step = std::min(gain, 0) + 1; step <= std::max(gain, 0); ++step) {
            planted[edge + step * outwards] = gain > 0;
        }
    };
    const int near = body.frames_for(0.6F);
    for (const auto [first, last] : runs_of(before)) {
        refit(first, -1, {first, std::min(first + near, last)});
        refit(last, 1, {std::max(last - near, first), last});
    }
}

void overlap_walking_stances(const BodyTrack& body, Stances& stances) {
    const int shortest = body.frames_for(0.45F);
    const int usual = body.frames_for(0.1F);
    const std::array runs{runs_of(stances[kLeftFoot]), runs_of(stances[kRightFoot])};
    for (const int leg : {kLeftFoot, kRightFoot}) {
        for (const Run leaving : runs[leg]) {
            const auto landing =
                std::ranges::upper_bound(runs[1 - leg], leaving.last - usual, {}, &Run::first);
            if (landing == runs[1 - leg].end() || std::min(leaving.size(), landing->size()) < shortest) {
                continue;
            }
            const int lacking = usual - (leaving.last - landing->first + 1);
            if (lacking <= usual + kMostOverlapFrames) {
                mark(stances[leg],
                     {leaving.last, leaving.last + std::min((lacking + 1) / 2, kMostOverlapFrames)});
                mark(stances[1 - leg],
                     {landing->first - std::min(lacking / 2, kMostOverlapFrames), landing->first});
            }
        }
    }
}

}  // namespace throng::clips
