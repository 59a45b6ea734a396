#include "engine/analysis/clip/stances.h"

namespace throng::clips {
namespace {

/// A longer wait for the next footfall is standing, in which the phase rests.
constexpr float kLongestStepFrames = 1.2F * kTickHz;
constexpr float kUsualStepFrames = 0.55F * kTickHz;

struct Footfall {
    float frame = 0;
    float phase = 0;
};

/// A loop's are listed for the laps before and after it too.
std::vector<Footfall> footfalls(std::span<const std::uint8_t> contacts, bool loops) {
    const int lap = static_cast<int>(contacts.size()) - 1;
    const auto planted = [&](int frame, int leg) {
        return (contacts[loops ? (frame + 2 * lap) % lap : frame] >> leg & 1) != 0;
    };
    std::vector<Footfall> falls;
    float phase = -0.25F;
    for (int frame = loops ? -lap : 1; frame <= (loops ? 2 * lap : lap); ++frame) {
        for (const int leg : {kLeftFoot, kRightFoot}) {
            if (planted(frame, leg) && !planted(frame - 1, leg)) {
                const float part = leg == kLeftFoot ? 0 : 0.5F;
                phase = std::floor(phase - part) + 1 + part;
                falls.push_back({static_cast<float>(frame), phase});
            }
        }
    }
    return falls;
}

/// Adds the footfalls that would have come before the first and after the last.
void extend(std::vector<Footfall>& falls) {
    const auto step_after = [&](std::size_t index) {
        const float frames = falls.size() > 1 ? falls[index + 1].frame - falls[index].frame : 0;
        return frames > 0 && frames < kLongestStepFrames ? frames : kUsualStepFrames;
    };
    const Footfall before{falls.front().frame - step_after(0), falls.front().phase - 0.5F};
    const Footfall after{falls.back().frame + step_after(falls.size() - 2), falls.back().phase + 0.5F};
    falls.insert(falls.begin(), before);
    falls.push_back(after);
}

}  // namespace

Contacts contacts_of(const Stances& stances, const Take& take) {
    Contacts contacts;
    for (const Flags& planted : stances) {
        contacts.push_back(intervals_of(planted, take));
    }
    return contacts;
}

std::vector<std::uint8_t> contact_bits(const Stances& stances, Run frames) {
    std::vector<std::uint8_t> bits(frames.size());
    for (std::size_t leg = 0; leg < stances.size(); ++leg) {
        for (int frame = frames.first; frame <= frames.last; ++frame) {
            bits[frame - frames.first] |= stances[leg][frame] << leg;
        }
    }
    return bits;
}

Stances stances_of(const Contacts& contacts, const Take& take) {
    constexpr float kSlackS = 1e-3F;
    const int count = take.poses.frame_count();
    std::vector<float> times(count);
    for (int frame = 0; frame < count; ++frame) {
        float time_s = take.time_s(frame);
        if (const std::optional<Interval>& lap = take.extent.cycle; lap && lap->duration_s() > 0) {
            time_s -= lap->duration_s() * std::floor((time_s + kSlackS - lap->start_s) / lap->duration_s());
        }
        times[frame] = std::min(time_s, take.extent.usable.end_s);
    }
    Stances stances;
    for (std::vector<Interval> intervals : contacts) {
        std::erase_if(intervals, [](Interval time) { return !(time.end_s >= time.start_s); });
        std::ranges::sort(intervals, {}, &Interval::start_s);
        for (std::size_t next = 1; next < intervals.size(); ++next) {
            intervals[next].end_s = std::max(intervals[next].end_s, intervals[next - 1].end_s);
        }
        Flags& planted = stances.emplace_back(count);
        for (int frame = 0; frame < count; ++frame) {
            const auto later =
                std::ranges::upper_bound(intervals, times[frame] + kSlackS, {}, &Interval::start_s);
            planted[frame] = later != intervals.begin() && times[frame] <= (later - 1)->end_s + kSlackS;
        }
    }
    return stances;
}

std::vector<int> touch_downs(const Flags& planted) {
    std::vector<int> frames;
    for (const Run run : runs_of(planted)) {
        if (run.first > 0) {
            frames.push_back(run.first);
        }
    }
    return frames;
}

float stride_frames(const Stances& stances) {
    std::vector<float> strides;
    for (const Flags& planted : stances) {
        const std::vector<int> frames = touch_downs(planted);
        for (std::size_t next = 1; next < frames.size(); ++next) {
            strides.push_back(static_cast<float>(frames[next] - frames[next - 1]));
        }
    }
    return median(strides);
}

std::vector<float> gait_phase(std::span<const std::uint8_t> contacts, bool loops) {
    std::vector<float> phase(contacts.size(), 0);
    std::vector<Footfall> falls = footfalls(contacts, loops);
    if (falls.empty()) {
        return phase;
    }
    extend(falls);
    std::size_t next = 1;
    for (int frame = 0; frame < std::ssize(contacts); ++frame) {
        const auto now = static_cast<float>(frame);
        while (next + 1 < falls.size() && falls[next].frame <= now) {
            ++next;
        }
        const Footfall& from = falls[next - 1];
        const Footfall& to = falls[next];
        const float span = std::clamp(to.frame - from.frame, 1.0F, kLongestStepFrames);
        phase[frame] = mix(to.phase, from.phase, saturate((to.frame - now) / span));
    }
    const float whole = std::floor(phase[0]);
    for (float& value : phase) {
        value -= whole;
    }
    return phase;
}

}  // namespace throng::clips
