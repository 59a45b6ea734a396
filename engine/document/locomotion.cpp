#include "engine/document/locomotion.h"

namespace throng {
namespace {

constexpr float kSlowestTravel = 0.25F;  ///< Leg lengths a second.
constexpr float kShortestIdle = 0.5F;

enum class Origin { built_in, with_character, alone };

struct Offer {
    const ClipEntry& entry;
    Take take;
    Origin origin;

    bool humanoid() const { return take.rig.humanoid.has_value(); }
    bool wanted() const { return entry.corrections.locomotion.value_or(take.measures.locomotion); }
    bool travels() const {
        return take.measures.travel.speed_m_s > kSlowestTravel * take.rig.leg_length_m ||
               !entry.corrections.speed_curve.empty();
    }
    bool stands() const {
        const std::vector<Segment>& segments = take.measures.segments;
        return std::any_of(segments.begin(), segments.end(), [&](const Segment& segment) {
            return segment.activity == Activity::idle &&
                   (segment.time.duration_s() >= kShortestIdle || take.measures.is_cycle);
        });
    }
    bool only_stands() const { return stands() && take.measures.segments.size() == 1; }
};

Origin origin_of(const Source& source) {
    return source.built_in()         ? Origin::built_in
           : source.data->has_mesh() ? Origin::with_character
                                     : Origin::alone;
}

/// The best material that travels, and whatever else was made for its skeletons.
std::map<Id, bool> choose_sources(const Project& project, const std::vector<Offer>& offers) {
    Origin best = Origin::built_in;
    for (const Offer& offer : offers) {
        if (offer.humanoid() && offer.wanted() && offer.travels()) {
            best = std::max(best, offer.origin);
        }
    }
    std::map<Id, bool> chosen;
    for (const Source& source : project.sources) {
        const auto is_kin = [&](const Source& other) {
            return origin_of(other) == best &&
                   same_joints(other.data->asset->skeleton, source.data->asset->skeleton);
        };
        chosen[source.id] =
            origin_of(source) >= best ||
            (!source.built_in() && std::any_of(project.sources.begin(), project.sources.end(), is_kin));
    }
    return chosen;
}

}  // namespace

std::map<Id, LocomotionUse> locomotion_uses(const Project& project) {
    std::vector<Offer> offers;
    for (const ClipEntry& entry : project.clips) {
        const Take take = take_of(project, entry);
        offers.push_back({entry, take, origin_of(take.source)});
    }
    const std::map<Id, bool> chosen = choose_sources(project, offers);

    std::map<Id, LocomotionUse> uses;
    bool can_stand = false;
    for (const Offer& offer : offers) {
        LocomotionUse& use = uses[offer.entry.id];
        if (offer.entry.corrections.locomotion) {
            use = {offer.wanted(), offer.wanted() ? "" : "it was taken out"};
        } else if (!offer.wanted()) {
            use = {false, offer.take.measures.why_not_locomotion};
        } else if (offer.humanoid() && !chosen.at(offer.entry.source)) {
            use = {false, offer.origin == Origin::built_in ? "your own clips are used instead"
                                                           : "the separate clip files are used instead"};
        } else {
            use.used = true;
        }
        can_stand = can_stand || (use.used && offer.humanoid() && offer.stands());
    }
    for (const Offer& offer : offers) {
        if (!can_stand && offer.origin == Origin::built_in && offer.wanted() && offer.only_stands()) {
            uses[offer.entry.id] = {true};
        }
    }
    return uses;
}

}  // namespace throng
