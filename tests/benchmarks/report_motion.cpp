#include <fmt/core.h>

#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"
#include "tests/support/crowd/liveliness.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/poor_material.h"

namespace throng::bench {
namespace {

constexpr int kJudgedAgents = 100;
constexpr float kJudgedSeconds = 30;
constexpr int kDrawsOfFive = 8;

struct Judged : test::MotionQuality, test::Liveliness {
    float searches_per_s = 0;
};

struct MotionGoal {
    const char* what;
    float Judged::*figure;
    Bound bound;
    double goal;
};

Result<Judged> judge(const test::Material& material) {
    return bake_wandering(material.project, kJudgedAgents)
        .map([&](const std::shared_ptr<const Bundle>& bundle) {
            Runtime runtime(bundle);
            const std::vector<test::Track> tracks = test::record_tracks(runtime, kJudgedSeconds);
            const Judged set{
                test::judge_motion(tracks), test::judge_liveliness(tracks),
                static_cast<float>(runtime.crowd().searches()) / (kJudgedAgents * kJudgedSeconds)};
            fmt::print(
                "{:<30} {:5.2f} {:5.1f} {:5.2f} {:7.2f}% {:5.2f} {:5.2f} {:5.2f} {:5.2f} {:7.2f}% {:7.3f} "
                "{:5.1f}\n",
                material.name, set.slide_cm_s, set.skate_cm_s, set.pops_per_min, 100 * set.overlap,
                set.speed_m_s, set.turn_s, set.slow_turn_s, set.longest_stall_s, 100 * set.repeating,
                set.in_step, set.knee_jerk_deg);
            return set;
        });
}

/// Each goal is held against the set that does worst at it.
void print_motion_goals(std::string_view title, std::span<const Judged> sets, double most_slide_cm_s) {
    using enum Bound;
    for (const auto& [what, figure, bound, goal] : std::initializer_list<MotionGoal>{
             {"slide, cm/s", &Judged::slide_cm_s, at_most, most_slide_cm_s},
             {"skate, cm/s", &Judged::skate_cm_s, at_most, 5 * most_slide_cm_s},
             {"share of ticks on the ground", &Judged::grounded, at_least, 0.7},
             {"pops a minute", &Judged::pops_per_min, at_most, 1},
             {"overlap", &Judged::overlap, at_most, 0.002},
             {"speed, m/s", &Judged::speed_m_s, at_least, 0.8},
             {"seconds to take up a direction", &Judged::turn_s, at_most, 1},
             {"longest stall, seconds", &Judged::longest_stall_s, at_most, 2},
             {"share of seconds that repeat", &Judged::repeating, at_most, 0.001},
             {"correlation of strides", &Judged::in_step, at_most, 0.05},
             {"searches a second", &Judged::searches_per_s, at_least, 5}}) {
        const auto [least, most] = std::ranges::minmax_element(sets, {}, figure);
        print_goal(fmt::format("{}: {}", title, what), *(bound == at_most ? most : least).*figure, bound,
                   goal);
    }
}

}  // namespace

Result<> report_motion(const Setup& setup) {
    const Result<Project> whole = accad_project(setup);
    if (!whole) {
        return fail(whole.error());
    }
    std::vector<test::Material> materials =
        setup.data ? test::poor_capture(kDrawsOfFive) : test::poor_built_in_material();
    materials.insert(materials.begin(), {setup.data ? "ACCAD" : "built-in clips", *whole});

    fmt::print("{} agents wander for {} s.\n", kJudgedAgents, kJudgedSeconds);
    fmt::print("{:<30} slide skate  pops  overlap speed  turn   90% stall  repeats in step  knee\n", "");
    std::vector<Judged> sets;
    for (const test::Material& material : materials) {
        const Result<Judged> set = judge(material);
        if (!set) {
            return fail(set.error());
        }
        sets.push_back(*set);
    }
    print_motion_goals(materials.front().name, std::span(sets).first(1), 2);
    print_motion_goals("the worst poor set", std::span(sets).subspan(1), 3);
    return {};
}

}  // namespace throng::bench
