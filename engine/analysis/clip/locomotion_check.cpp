#include "engine/analysis/clip/locomotion_check.h"

#include <cctype>
#include <string_view>

namespace throng::clips {
namespace {

/// Empty where the rule has nothing against the clip.
using Reason = std::string_view;

constexpr Reason kJumps = "jumps";
constexpr Reason kCrouches = "crouches or sits";
constexpr Reason kAims = "aims or holds its arms up";
constexpr Reason kGestures = "gestures or strikes";
constexpr Reason kInTheAir = "does not stand on the ground";

struct Hint {
    std::string_view stems;  ///< Each between spaces. A word of the name must start with one.
    Reason reason;
};

constexpr std::array kHints{
    Hint{" attack punch kick slash stab melee sword throw spell cast talk wave cheer clap ", kGestures},
    Hint{" aim shoot rifle pistol gun ranged block combat fight guard ", kAims},
    Hint{" jump leap vault ", kJumps},
    Hint{" crouch kneel sit crawl ", kCrouches},
    Hint{" swim climb fly fall ", kInTheAir},
    Hint{" dodge roll hit death die dying ", "dodges or is hit"},
    Hint{" danc ", "dances"},
};

/// In lower case, split at all that is not a letter and before each capital that follows a small letter.
std::vector<std::string> words_of(const std::string& name) {
    std::vector<std::string> words(1);
    unsigned char previous = 0;
    for (const unsigned char letter : name) {
        if (!std::isalpha(letter) || (std::isupper(letter) && std::islower(previous))) {
            words.emplace_back();
        }
        if (std::isalpha(letter)) {
            words.back() += static_cast<char>(std::tolower(letter));
        }
        previous = letter;
    }
    return words;
}

Reason hinted_by(const std::string& name) {
    constexpr std::size_t kLongestStem = 6;
    for (const std::string& word : words_of(name)) {
        for (std::size_t size = 1; size <= std::min(word.size(), kLongestStem); ++size) {
            for (const Hint& hint : kHints) {
                if (hint.stems.find(' ' + word.substr(0, size) + ' ') != std::string_view::npos) {
                    return hint.reason;
                }
            }
        }
    }
    return {};
}

template <typename Test>
bool either_hand(const Bearing& bearing, Test test) {
    return std::ranges::any_of(bearing.hands, test);
}

Reason against_any(const Bearing& bearing) {
    if (bearing.duration_s < 0.25F || bearing.top_stir_paces + bearing.speed_paces < 1e-4F) {
        return "is a single pose";
    }
    if (bearing.starts_down && bearing.ends_down) {
        return bearing.tilt.usual > radians(55) ? "lies, crawls or swims" : kCrouches;
    }
    if (bearing.is_ever_down()) {
        return bearing.ends_down     ? "falls to the ground"
               : bearing.starts_down ? "gets up from the ground"
                                     : "rolls or goes to the ground";
    }
    const bool floats = bearing.airborne > 0.5F && bearing.speed_paces < 0.25F;
    if (bearing.feet_move_together || (bearing.longest_flight_s > 0.6F && !floats)) {
        return kJumps;
    }
    if (bearing.height.usual < 0.75F || bearing.height.least < 0.64F) {
        return kCrouches;
    }
    if (floats || !bearing.every_foot_lands) {
        return kInTheAir;
    }
    return bearing.fastest_spin_rad_s > radians(540) ? "spins" : Reason();
}

Reason against_moving(const Bearing& bearing, bool is_cycle) {
    if (!is_cycle && bearing.duration_s < 0.7F) {
        return "darts, or is too short to hold a stride";
    }

    const auto points = [](const HandBearing& hand) {
        return hand.range < 0.6F && hand.height.usual > -0.2F && hand.ahead > 0.55F;
    };
    const auto holds = [](const HandBearing& hand) { return hand.range < 0.35F && hand.ahead > 0.45F; };
    if (either_hand(bearing, points) || std::ranges::all_of(bearing.hands, holds)) {
        return kAims;
    }
    // A runner may throw a hand up. Someone who barely gets anywhere has other reasons to.
    const float highest = bearing.reach_legs < 1 && bearing.speed_paces < 0.15F ? -0.2F : 0.6F;
    return either_hand(bearing, [&](const HandBearing& hand) { return hand.height.most > highest; })
               ? "dances, gestures or strikes"
               : Reason();
}

Reason against_standing(const Bearing& bearing, bool is_cycle) {
    if (bearing.longest_flight_s > 0.2F) {
        return kJumps;
    }
    if (either_hand(bearing, [](const HandBearing& hand) { return hand.range > 0.5F; }) ||
        bearing.stir_paces > 0.2F || bearing.nod_rad_s > radians(35)) {
        return kGestures;
    }
    if (either_hand(bearing, [](const HandBearing& hand) { return hand.height.usual > -0.45F; })) {
        return kAims;
    }
    if (bearing.height.usual < 0.83F) {
        return kCrouches;
    }
    return !is_cycle && bearing.duration_s < 1.5F && bearing.top_stir_paces > 0.05F ? "is a short action"
                                                                                    : Reason();
}

/// Whether there is anything about the motion that a plain idle or a plain walk would not have.
bool is_in_doubt(const Bearing& bearing, const ClipMeasures& measures, bool moves) {
    const auto is_up = [](const HandBearing& hand) {
        return hand.height.usual > -0.7F || hand.ahead > 0.35F;
    };
    const bool steady = measures.segments.size() == 1 &&
                        measures.segments[0].activity == (moves ? Activity::cycle : Activity::idle);
    return !steady || either_hand(bearing, is_up) || bearing.height.usual < 0.87F ||
           bearing.longest_flight_s > 0.3F || (!moves && bearing.stir_paces > 0.06F);
}

}  // namespace

std::string why_not_locomotion(const Bearing& bearing, const ClipMeasures& measures,
                               const std::string& name) {
    const bool moves = bearing.every_foot_steps && (bearing.reach_legs > 0.4F || bearing.turn > radians(30));
    Reason reason = against_any(bearing);
    if (reason.empty()) {
        reason =
            moves ? against_moving(bearing, measures.is_cycle) : against_standing(bearing, measures.is_cycle);
    }
    if (reason.empty() && is_in_doubt(bearing, measures, moves)) {
        reason = hinted_by(name);
    }
    return std::string(reason);
}

}  // namespace throng::clips
