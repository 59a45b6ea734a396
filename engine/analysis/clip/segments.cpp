#include "engine/analysis/clip/segments.h"

namespace throng::clips {
namespace {

/// A body rests while it is slower than this share of its pace, and turns slower than this.
constexpr float kRestOfPace = 0.04F;
constexpr float kRestTurnRadS = radians(15);
constexpr float kTurningRadS = radians(20);
constexpr float kLeastTurn = radians(25);
/// Speed is steady while it changes by less than this share of itself in a second.
constexpr float kSteadyChange = 0.3F;
constexpr float kSteadyTurnRadS2 = radians(35);
constexpr int kMostTurnFootfalls = 3;

struct RootRates {
    std::vector<Vec2> velocity;  ///< In the root's own frame.
    std::vector<float> speed;
    std::vector<float> turn;
};

RootRates rates_of(const GroundedTake& take) {
    std::vector<Vec2> path;
    std::vector<float> heading;
    for (const Placement& root : take.root) {
        path.push_back(root.position);
        heading.push_back(root.heading);
    }
    RootRates result{.velocity = rates(path, take.body.fps), .turn = rates(heading, take.body.fps)};
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        result.velocity[frame] = rotate(result.velocity[frame], -heading[frame]);
        result.speed.push_back(length(result.velocity[frame]));
    }
    return result;
}

class Labels {
public:
    Labels(const GroundedTake& take, bool goes_round)
        : take_(take), rates_(rates_of(take)), labels_(take.root.size(), Activity::other) {
        label_idles();
        label_turns(kMostTurnFootfalls);
        // A gait that was made to loop is one cycle, however unevenly it was keyed.
        const Run whole{0, count() - 1};
        if (goes_round && std::ranges::count(labels_, Activity::other) == count() &&
            footfalls_in(whole) > 0) {
            set(whole, Activity::cycle);
        }
        label_cycles();
        label_turns(count());
        absorb_slivers();
        label_starts_and_stops();
    }

    Activity operator[](int frame) const { return labels_[frame]; }

private:
    int count() const { return static_cast<int>(labels_.size()); }

    template <typename Test>
    std::vector<Run> unlabelled_runs(Test test) const {
        Flags flags(count());
        for (int frame = 0; frame < count(); ++frame) {
            flags[frame] = labels_[frame] == Activity::other && test(frame);
        }
        return runs_of(flags);
    }

    std::vector<Run> unlabelled_runs() const {
        return unlabelled_runs([](int) { return true; });
    }

    void set(Run run, Activity activity) { std::fill_n(labels_.begin() + run.first, run.size(), activity); }

    bool is(int frame, Activity activity) const {
        return frame >= 0 && frame < count() && labels_[frame] == activity;
    }

    int footfalls_in(Run run) const {
        int most = 0;
        for (const Flags& planted : take_.stances) {
            int landings = 0;
            for (int frame = std::max(run.first, 1); frame <= run.last; ++frame) {
                landings += planted[frame] && !planted[frame - 1] ? 1 : 0;
            }
            most = std::max(most, landings);
        }
        return most;
    }

    void label_idles() {
        const auto rests = [&](int frame) {
            return rates_.speed[frame] < kRestOfPace * take_.body.pace_m_s() &&
                   std::abs(rates_.turn[frame]) < kRestTurnRadS;
        };
        for (const Run run : unlabelled_runs(rests)) {
            if (run.size() >= take_.body.frames_for(0.3F) || run.first == 0 || run.last == count() - 1) {
                set(run, Activity::idle);
            }
        }
    }

    /// Turning that keeps its rate for some strides is a curve, which is a cycle like any other.
    void label_turns(int most_footfalls) {
        for (const float side : {-1.0F, 1.0F}) {
            const auto turns = [&](int frame) { return side * rates_.turn[frame] > kTurningRadS; };
            for (const Run run : unlabelled_runs(turns)) {
                const std::span<const float> turn = part(rates_.turn, run);
                const bool even =
                    percentile(turn, 0.85F) - percentile(turn, 0.15F) < 0.4F * std::abs(mean(turn));
                const bool curves = footfalls_in(run) > most_footfalls || (even && run.size() == count());
                if (!curves &&
                    side * (take_.root[run.last].heading - take_.root[run.first].heading) > kLeastTurn) {
                    set(run, Activity::turn);
                }
            }
        }
    }

    void label_cycles() {
        const int reach = take_.body.frames_for(0.3F);
        const auto steady = [&](int frame) {
            const int before = std::max(frame - reach, 0);
            const int after = std::min(frame + reach, count() - 1);
            const float seconds = static_cast<float>(after - before) / take_.body.fps;
            const float scale = std::max(rates_.speed[frame], 0.25F * take_.body.pace_m_s());
            return length(rates_.velocity[after] - rates_.velocity[before]) <
                       kSteadyChange * scale * seconds &&
                   std::abs(rates_.turn[after] - rates_.turn[before]) < kSteadyTurnRadS2 * seconds;
        };
        for (const Run run : unlabelled_runs(steady)) {
            // What the clip cuts off may have gone on for longer.
            const bool cut = run.first == 0 || run.last == count() - 1;
            if (run.size() >= std::min(take_.body.frames_for(cut ? 0.4F : 0.7F), count()) &&
                footfalls_in(run) > 0) {
                set(run, Activity::cycle);
            }
        }
    }

    /// Moments too short to be anything go to a neighbour, and those beside a turn are part of it.
    void absorb_slivers() {
        for (const Run run : unlabelled_runs()) {
            const auto beside = [&](Activity activity) {
                return is(run.first - 1, activity) || is(run.last + 1, activity);
            };
            if (run.size() < take_.body.frames_for(0.6F) && beside(Activity::turn)) {
                set(run, Activity::turn);
            } else if (run.size() < take_.body.frames_for(0.4F) && beside(Activity::cycle) &&
                       !beside(Activity::idle)) {
                set(run, Activity::cycle);
            }
        }
    }

    void label_starts_and_stops() {
        for (const Run run : unlabelled_runs()) {
            const float first = rates_.speed[run.first];
            const float last = rates_.speed[run.last];
            const bool from_rest = is(run.first - 1, Activity::idle) || (run.first == 0 && first < last / 4);
            const bool to_rest =
                is(run.last + 1, Activity::idle) || (run.last == count() - 1 && last < first / 4);
            const std::span<const float> speed = part(rates_.speed, run);
            const int fastest = run.first + static_cast<int>(std::ranges::max_element(speed) - speed.begin());
            if (footfalls_in(run) == 0 && from_rest && to_rest) {
                set(run, Activity::idle);
            } else if (from_rest && to_rest) {
                set({run.first, fastest}, Activity::start);
                set({fastest, run.last}, Activity::stop);
            } else if (from_rest || to_rest) {
                set(run, from_rest ? Activity::start : Activity::stop);
            }
        }
    }

    const GroundedTake& take_;
    RootRates rates_;
    std::vector<Activity> labels_;
};

}  // namespace

std::vector<Segment> find_segments(const Take& take, const GroundedTake& grounded) {
    const Labels labels(grounded, take.extent.cycle.has_value());
    const auto time_s = [&](int frame) { return std::min(take.time_s(frame), take.extent.usable.end_s); };
    std::vector<Segment> segments;
    int first = take.wanted.first;
    for (int frame = first + 1; frame <= take.wanted.last; ++frame) {
        if (frame == take.wanted.last || labels[frame] != labels[first]) {
            segments.push_back({{time_s(first), time_s(frame)},
                                labels[first],
                                travel_of(part(grounded.root, {first, frame}), take.step_s)});
            first = frame;
        }
    }
    segments.back().time.end_s = take.extent.usable.end_s;
    return segments;
}

}  // namespace throng::clips
