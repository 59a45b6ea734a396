#include <string>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/analysis/mannequin/performance.h"
#include "engine/analysis/mannequin/upper_body.h"

namespace throng {
namespace {

using mannequin::Manoeuvre;
using mannequin::Pace;

constexpr Pace kStand{};
constexpr Pace kStroll{0.65F};
constexpr Pace kSlowWalk{1.0F};
constexpr Pace kWalk{1.35F};
constexpr Pace kBriskWalk{1.7F};
constexpr Pace kSlowJog{2.1F};
constexpr Pace kJog{2.6F};
constexpr Pace kRun{4.0F};
constexpr Pace kBackwards{0.8F, kPi};

class Repertoire {
public:
    explicit Repertoire(float fps) : fps_(fps) {}

    void add(std::string name, const Manoeuvre& manoeuvre, Interval time) {
        clips_.push_back(mannequin::perform(manoeuvre, time, fps_));
        clips_.back().clip.name = std::move(name);
    }

    /// Three strides, from the middle of a stance on the left foot.
    void add_cycle(std::string name, Pace pace, float curve_rad_s = 0) {
        const float stride_s = 1 / mannequin::cadence_of(pace);
        add(std::move(name), {.from = pace, .to = pace, .curve_rad_s = curve_rad_s},
            {0.2F * stride_s, 3.2F * stride_s});
    }

    /// With a second or more of steady motion at each end, in whole sixths of a second.
    void add_change(std::string name, Pace from, Pace to, float duration_s, float turn = 0) {
        const float settling_s = to.stands() ? 0.5F : 0;
        add(std::move(name), {from, to, duration_s, turn},
            {-1, std::ceil((duration_s + settling_s + 1) * 6) / 6});
    }

    std::vector<GeneratedClip> take() { return std::move(clips_); }

private:
    float fps_;
    std::vector<GeneratedClip> clips_;
};

void add_straight_clips(Repertoire& clips) {
    clips.add("Idle", {}, {0, mannequin::kIdleSeconds});
    clips.add_cycle("Stroll", kStroll);
    clips.add_cycle("Walk slow", kSlowWalk);
    clips.add_cycle("Walk", kWalk);
    clips.add_cycle("Walk brisk", kBriskWalk);
    clips.add_cycle("Jog slow", kSlowJog);
    clips.add_cycle("Jog", kJog);
    clips.add_cycle("Run", kRun);
    clips.add_cycle("Walk backwards", kBackwards);
    clips.add_change("Walk start", kStand, kWalk, 1.2F);
    clips.add_change("Walk stop", kWalk, kStand, 1.2F);
    clips.add_change("Jog start", kStand, kJog, 1.3F);
    clips.add_change("Jog stop", kJog, kStand, 1.4F);
    clips.add_change("Stroll to walk", kStroll, kWalk, 0.9F);
    clips.add_change("Walk to stroll", kWalk, kStroll, 0.9F);
    clips.add_change("Walk to jog", kWalk, kJog, 1);
    clips.add_change("Jog to walk", kJog, kWalk, 1);
}

/// `sign` is 1 for the left.
void add_sided_clips(Repertoire& clips, const std::string& side, float sign) {
    clips.add_cycle("Stroll curve " + side, kStroll, sign * 0.7F);
    clips.add_cycle("Walk curve " + side, kWalk, sign * 0.45F);
    clips.add_cycle("Walk tight curve " + side, kSlowWalk, sign * 1.1F);
    clips.add_cycle("Jog curve " + side, kJog, sign * 0.45F);
    clips.add_cycle("Jog tight curve " + side, kSlowJog, sign * 1.1F);
    clips.add_cycle("Sidestep " + side, {0.5F, sign * kPi / 2});
    for (const int angle : {90, 180}) {
        const std::string how = side + " " + std::to_string(angle);
        const float turn = sign * radians(static_cast<float>(angle));
        const bool about = angle == 180;
        clips.add_change("Turn on the spot " + how, kStand, kStand, about ? 1.7F : 0.95F, turn);
        clips.add_change("Walk start " + how, kStand, kWalk, about ? 1.7F : 1.25F, turn);
        clips.add_change("Jog start " + how, kStand, kSlowJog, about ? 1.7F : 1.25F, turn);
        clips.add_change("Stroll turn " + how, kStroll, kStroll, about ? 1.7F : 1.2F, turn);
        clips.add_change("Walk turn " + how, kWalk, kWalk, about ? 1.6F : 1.15F, turn);
        clips.add_change("Jog turn " + how, kSlowJog, kSlowJog, about ? 1.5F : 1.1F, turn);
    }
}

}  // namespace

std::vector<GeneratedClip> generate_built_in_clips(float fps) {
    Repertoire clips(fps);
    add_straight_clips(clips);
    add_sided_clips(clips, "left", 1);
    add_sided_clips(clips, "right", -1);
    return clips.take();
}

}  // namespace throng
