// The utility pack: branches compete by scores, which response curves make from properties and senses.
#include <throng/plugin.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace throng::utility {
namespace {

enum CurveSetting { input, property, from, to, shape, steepness, weight };
enum class Shape { straight, slow_start, fast_start, s_curve, hump, step };

constexpr std::array<ThrongChoice, 6> kShapes{{{"straight", "Straight"},
                                               {"slow_start", "Slow start"},
                                               {"fast_start", "Fast start"},
                                               {"s_curve", "S-curve"},
                                               {"hump", "Hump in the middle"},
                                               {"step", "Step in the middle"}}};

constexpr std::array<ThrongSetting, 7> kCurveSettings{
    {{"input", "Value", "Used with no link and no property.", THRONG_NUMBER, 1, 0, 0, 1},
     {"parameter", "Property", "Read where no value is linked.", THRONG_PROPERTY},
     {"from", "Curve starts at",
      "The value at the start of the curve. Make it the greater for a falling curve.", THRONG_NUMBER, 0},
     {"to", "Curve ends at", "The value at the end of the curve.", THRONG_NUMBER, 1},
     {"shape", "Curve", "How the score answers to the value.", THRONG_CHOICE, 0, 0, 0, 0, kShapes.data(),
      kShapes.size()},
     {"steepness", "Steepness", "How strongly the curve bends.", THRONG_NUMBER, 2, 1, 10},
     {"weight", "Highest score", "What the top of the curve is worth.", THRONG_NUMBER, 1, 0, 100, 1}}};

float number(const ThrongCall* call, int setting) {
    return call->host->value(call, setting).x;
}

/// From a share of the range to a share of the highest score.
float bend(Shape curve, float share, float power) {
    switch (curve) {
        case Shape::slow_start:
            return std::pow(share, power);
        case Shape::fast_start:
            return 1 - std::pow(1 - share, power);
        case Shape::s_curve:
            return std::pow(share, power) / (std::pow(share, power) + std::pow(1 - share, power));
        case Shape::hump:
            return std::pow(4 * share * (1 - share), power);
        case Shape::step:
            return share < 0.5F ? 0 : 1;
        default:
            return share;
    }
}

float response(const ThrongCall* call) {
    const auto named = static_cast<int>(number(call, property));
    const float value = named >= 0 && call->host->is_linked(call, input) == 0
                            ? call->host->property(call, call->agent, named).x
                            : number(call, input);
    const float low = number(call, from);
    const float span = number(call, to) - low;
    const float share = span != 0 ? std::clamp((value - low) / span, 0.0F, 1.0F) : value < low ? 0.0F : 1.0F;
    return number(call, weight) *
           bend(static_cast<Shape>(static_cast<int>(number(call, shape))), share, number(call, steepness));
}

/// Scored branches above one another multiply, so that each can veto.
float score_branch(const ThrongCall* call) {
    const float below = call->host->child_score(call, 0);
    return response(call) * (below < 0 ? 1 : below);
}

constexpr std::array<const char*, 2> kBranchReasons{"It has no branch.", "Its score is 0."};

int tick_branch(const ThrongCall* call) {
    if (call->host->child_count(call) == 0) {
        return call->host->fail(call, 0);
    }
    return response(call) > 0 ? call->host->tick_child(call, 0) : call->host->fail(call, 1);
}

int is_branch_barred(const ThrongCall* call) {
    return response(call) <= 0 || call->host->child_is_barred(call, 0) != 0 ? 1 : 0;
}

enum SelectorSetting { commitment, plain_score };

constexpr std::array<ThrongSetting, 2> kSelectorSettings{
    {{"commitment", "Commitment", "Added to the score of the branch that runs, so that it does not dither.",
      THRONG_NUMBER, 0.15F, 0, 100},
     {"plain_score", "Score of other branches", "For a child that is not a scored branch.", THRONG_NUMBER,
      0.1F, 0, 100}}};

constexpr std::array<const char*, 1> kSelectorReasons{"Every branch has failed, or has a score of 0."};

/// Its state has a bit for each child that ran and failed, which must not interrupt the others for ever.
int tick_selector(const ThrongCall* call) {
    const ThrongHost& host = *call->host;
    uint64_t& spent = *static_cast<uint64_t*>(call->state);
    spent = call->starting != 0 ? 0 : spent;
    const int count = host.child_count(call);
    std::array<float, THRONG_MOST_CHILDREN> scores{};
    int running = -1;
    for (int child = 0; child < count; ++child) {
        if (const uint64_t bit = uint64_t{1} << child; (spent & bit) != 0) {
            spent ^= host.child_is_barred(call, child) != 0 ? bit : 0;
            continue;
        }
        const float own = host.child_score(call, child);
        scores[child] = own < 0 ? number(call, plain_score) : own;
        if (host.child_is_running(call, child) != 0) {
            running = child;
            scores[child] += scores[child] > 0 ? number(call, commitment) : 0;
        }
    }
    for (int tried = 0; tried < count; ++tried) {
        const auto best =
            static_cast<int>(std::max_element(scores.begin(), scores.begin() + count) - scores.begin());
        if (scores[best] <= 0) {
            break;
        }
        if (const int status = host.tick_child(call, best); status != THRONG_FAILURE) {
            host.halt_child(call, best != running ? running : -1);
            return status;
        }
        scores[best] = 0;
        spent |= best == running && host.child_is_barred(call, best) == 0 ? uint64_t{1} << best : 0;
    }
    return host.fail(call, 0);
}

ThrongValue evaluate_curve(const ThrongCall* call) {
    return {response(call)};
}

constexpr std::array<ThrongNodeType, 3> kNodes{
    {{.key = "selector",
      .label = "Scored selector",
      .help = "Runs the branch with the highest score, and changes over when another beats it. Put scored "
              "branches below it.",
      .kind = THRONG_BEHAVIOUR_NODE,
      .settings = kSelectorSettings.data(),
      .setting_count = kSelectorSettings.size(),
      .state_bytes = sizeof(uint64_t),
      .tick = tick_selector,
      .most_children = THRONG_MOST_CHILDREN,
      .reasons = kSelectorReasons.data(),
      .reason_count = kSelectorReasons.size()},
     {.key = "branch",
      .label = "Scored branch",
      .help =
          "Gives its branch a score, from a value through a response curve. One below another multiplies it.",
      .kind = THRONG_BEHAVIOUR_NODE,
      .settings = kCurveSettings.data(),
      .setting_count = kCurveSettings.size(),
      .tick = tick_branch,
      .most_children = 1,
      .reasons = kBranchReasons.data(),
      .reason_count = kBranchReasons.size(),
      .is_barred = is_branch_barred,
      .score = score_branch},
     {.key = "curve",
      .label = "Response curve",
      .help = "Turns a value into a score, from 0 up to the highest.",
      .kind = THRONG_VALUE_NODE,
      .settings = kCurveSettings.data(),
      .setting_count = kCurveSettings.size(),
      .evaluate = evaluate_curve,
      .output_kind = THRONG_NUMBER}}};

constexpr ThrongPack kPack{THRONG_PLUGIN_VERSION, "utility", "Utility", kNodes.data(), kNodes.size()};

}  // namespace
}  // namespace throng::utility

THRONG_NODE_PACK(utility) {
    return host_version >= THRONG_PLUGIN_VERSION ? &throng::utility::kPack : nullptr;
}
