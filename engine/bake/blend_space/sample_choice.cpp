#include "engine/bake/blend_space/sample_choice.h"

#include <tuple>

namespace throng {
namespace {

constexpr float kStraightDegS = 5;
constexpr float kMainDirections = 45;
constexpr float kNearMainDirection = 15;

// Strides that differ by less than these are near-duplicates, and so are cycles that differ by half.
constexpr float kSpeedFactor = 0.17F;  ///< A logarithm.
constexpr float kTurnDegS = 22;
constexpr float kDirectionDeg = 30;

constexpr int kShortestCut = 4;  ///< Frames.

struct Offer {
    SampleKey key;
    const std::string* name = nullptr;
    std::shared_ptr<const Motion> motion;
    Cut cut;
    bool automatic = true;

    const Going& going() const { return cut.going; }
    bool stands() const { return going().gait == GaitKind::standing; }
    float turn() const { return degrees(going().turn_rad_s); }
    float direction() const { return stands() ? 0 : degrees(heading_of(going().velocity)); }
    bool on_main_direction() const {
        return std::abs(std::remainder(direction(), kMainDirections)) < kNearMainDirection;
    }
};

bool has(std::span<const BlendAxis> axes, AxisKind kind) {
    return find_axis(axes, kind) >= 0;
}

std::vector<Offer> offers_of(const SampleKey& clip, const std::string& name,
                             const std::shared_ptr<const Motion>& motion, const Rig& rig) {
    std::vector<Offer> offers;
    for (const Cut& cut : find_cuts(*motion, rig)) {
        SampleKey key = clip;
        if (!cut.is_cycle) {
            key.start_s = motion->source_time_s(static_cast<float>(cut.first));
            key.end_s = motion->source_time_s(static_cast<float>(cut.last));
        }
        offers.push_back({key, &name, motion, cut});
    }
    return offers;
}

/// What no axis can tell from going straight ahead has no place in a space.
bool suits(const Offer& offer, std::span<const BlendAxis> axes) {
    return (has(axes, AxisKind::turn) || std::abs(offer.turn()) < kLeastTurnDegS) &&
           (has(axes, AxisKind::direction) || std::abs(offer.direction()) < kNearMainDirection) &&
           (has(axes, AxisKind::speed) || offer.going().gait == GaitKind::walking) &&
           (offer.cut.is_cycle || offer.on_main_direction());
}

bool are_near(const Offer& a, const Offer& b, std::span<const BlendAxis> axes) {
    const bool by_speed = has(axes, AxisKind::speed) && !a.stands();
    const float speed = by_speed ? std::log(length(a.going().velocity) / length(b.going().velocity)) : 0;
    const float turn = (a.turn() - b.turn()) / (kTurnDegS + std::abs(a.turn() + b.turn()) / 8);
    return a.going().gait == b.going().gait && std::hypot(speed / kSpeedFactor, turn,
                                                          wrap_degrees(a.direction() - b.direction()) /
                                                              kDirectionDeg) < (a.cut.is_cycle ? 0.5F : 1);
}

/// Idles, turns on the spot each way, and walks and runs each way.
bool same_kind(const Offer& a, const Offer& b) {
    const auto side = [](const Offer& offer) {
        return std::abs(offer.turn()) < kLeastTurnDegS ? 0 : offer.turn() > 0 ? 1 : -1;
    };
    return a.going().gait == b.going().gait &&
           (a.stands() ? side(a) == side(b) : std::abs(wrap_degrees(a.direction() - b.direction())) < 60);
}

/// The best of each set of near-duplicates. Cycles come before cuts, and mirror images only fill gaps. Of
/// equals the shortest name wins, which tends to be the plain one: "Walk", not "Walk formal".
std::vector<Offer> best_of(std::vector<Offer> offers, std::span<const BlendAxis> axes) {
    const auto rank = [](const Offer& offer) {
        return std::tuple(offer.cut.flaw > kGoodFlaw, !offer.cut.is_cycle, offer.key.mirrored, offer.cut.flaw,
                          offer.name->size());
    };
    std::stable_sort(offers.begin(), offers.end(),
                     [&](const Offer& a, const Offer& b) { return rank(a) < rank(b); });
    std::vector<Offer> chosen;
    for (const Offer& offer : offers) {
        const auto stands_in_for_it = [&](const Offer& other) {
            return offer.cut.flaw > kGoodFlaw ? same_kind(offer, other) : are_near(offer, other, axes);
        };
        if (offer.cut.flaw <= kWorstFlaw && std::none_of(chosen.begin(), chosen.end(), stands_in_for_it) &&
            chosen.size() < kMaxBlendSamples / 2) {
            chosen.push_back(offer);
        }
    }
    return chosen;
}

std::vector<Offer> automatic_offers(const MotionSet& locomotion, const BlendSpaceSettings& settings) {
    std::vector<Offer> offers;
    std::vector<Offer> wholes;
    for (const MotionEntry& entry : locomotion.entries) {
        if (entry.mirrored && !settings.mirrors) {
            continue;
        }
        const SampleKey key{entry.clip, entry.mirrored};
        for (const Offer& offer : offers_of(key, entry.name, entry.motion, locomotion.rig)) {
            const bool is_excluded =
                std::any_of(entry.tags.begin() + offer.cut.first, entry.tags.begin() + offer.cut.last,
                            [](std::uint32_t tags) { return (tags & kExcludedTag) != 0; });
            if (!is_excluded && suits(offer, settings.axes)) {
                offers.push_back(offer);
            }
        }
        wholes.push_back({key, &entry.name, entry.motion, whole_cut(*entry.motion, locomotion.rig)});
    }
    // Clips with no stride in them, as of a body with no legs, are better than not moving.
    if (std::none_of(offers.begin(), offers.end(),
                     [](const Offer& offer) { return !offer.stands() && offer.cut.flaw <= kWorstFlaw; })) {
        offers.insert(offers.end(), wholes.begin(), wholes.end());
    }
    return best_of(std::move(offers), settings.axes);
}

std::vector<Offer> offers_of_row(const RowClip& clip, const Rig& rig, std::span<const BlendAxis> axes) {
    const SampleKey& key = clip.row.key;
    const Motion& motion = *clip.motion;
    Offer own{key, &clip.name, clip.motion, whole_cut(motion, rig), false};
    if (key.end_s > key.start_s) {
        const auto frame = [&](float time_s) {
            return static_cast<int>(
                std::lround(std::clamp((time_s - motion.source_start_s) / motion.source_step_s, 0.0F,
                                       static_cast<float>(motion.frame_count() - 1))));
        };
        own.cut = {frame(key.start_s), frame(key.end_s)};
        return own.cut.last - own.cut.first < kShortestCut ? std::vector<Offer>() : std::vector{own};
    }
    // Unless it mostly steps, a clip that is added by hand is wanted whole: a wave, say, on a free axis.
    std::vector<Offer> strides = offers_of(key, clip.name, clip.motion, rig);
    std::erase_if(strides, [&](const Offer& offer) {
        return offer.cut.is_cycle || (offer.stands() && std::abs(offer.turn()) < kLeastTurnDegS);
    });
    strides = best_of(std::move(strides), axes);
    if (!strides.empty() && clip.row.placed()) {
        own.cut = strides.front().cut;
    }
    return strides.empty() || clip.row.placed() ? std::vector{own} : strides;
}

BlendSample make_sample(const Offer& offer, const SampleRow* row, const Rig& rig,
                        std::span<const BlendAxis> axes) {
    BlendSample sample{.key = offer.key,
                       .clip_name = *offer.name,
                       .automatic = offer.automatic,
                       .cycle = measure_cycle(loop_of(offer.motion, offer.cut), rig)};
    sample.position = sample.measured = place_of(sample.cycle, axes);
    for (std::size_t axis = 0; row != nullptr && axis < axes.size(); ++axis) {
        const float value = row->place[axis].value_or(sample.measured[axis]);
        const bool needs_sign = axes[axis].kind != AxisKind::speed || !has(axes, AxisKind::direction);
        sample.position[axis] = axes[axis].kind == AxisKind::direction ? wrap_degrees(value)
                                : needs_sign                           ? value
                                                                       : std::max(value, 0.0F);
    }
    return sample;
}

}  // namespace

float main_direction(float direction) {
    const float nearest = kMainDirections * std::round(direction / kMainDirections);
    return nearest <= -180 ? 180 : nearest;
}

BlendPoint place_of(const Going& going, std::span<const BlendAxis> axes) {
    const Offer offer{.cut = {.going = going}};
    const float direction = offer.on_main_direction() ? main_direction(offer.direction()) : offer.direction();
    const float sign = !has(axes, AxisKind::direction) && std::abs(direction) > 120 ? -1 : 1;
    BlendPoint place{};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if (axes[axis].kind == AxisKind::speed && !offer.stands()) {
            place[axis] = sign * length(going.velocity);
        } else if (axes[axis].kind == AxisKind::turn && std::abs(offer.turn()) > kStraightDegS) {
            place[axis] = offer.turn();
        } else if (axes[axis].kind == AxisKind::direction && direction != 0) {
            place[axis] = direction;
        }
    }
    return place;
}

std::vector<BlendSample> choose_samples(const MotionSet& locomotion, const BlendSpaceSettings& settings,
                                        std::span<const RowClip> rows) {
    std::vector<Offer> offers =
        settings.automatic ? automatic_offers(locomotion, settings) : std::vector<Offer>();
    const auto find_offer = [&](const SampleKey& key) {
        return std::find_if(offers.begin(), offers.end(),
                            [&](const Offer& offer) { return same_sample(offer.key, key); });
    };
    for (const RowClip& clip : rows) {
        for (const Offer& offer :
             clip.row.removed ? std::vector<Offer>() : offers_of_row(clip, locomotion.rig, settings.axes)) {
            if (const auto known = find_offer(offer.key); known != offers.end()) {
                known->automatic = known->automatic || offer.automatic;
            } else {
                offers.insert(offers.begin(), offer);
            }
        }
    }
    std::vector<BlendSample> samples;
    for (const Offer& offer : offers) {
        const SampleRow* row = nullptr;
        bool removed = false;
        for (const RowClip& clip : rows) {
            const bool is_its = same_sample(clip.row.key, offer.key);
            row = is_its ? &clip.row : row;
            removed = removed || (clip.row.removed &&
                                  (is_its || clip.row.key == SampleKey{offer.key.clip, offer.key.mirrored}));
        }
        if (!removed) {
            samples.push_back(make_sample(offer, row, locomotion.rig, settings.axes));
        }
    }
    std::stable_partition(samples.begin(), samples.end(),
                          [](const BlendSample& sample) { return sample.moved(); });
    return samples;
}

}  // namespace throng
