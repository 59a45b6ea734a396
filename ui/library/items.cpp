#include "ui/library/items.h"

#include "ui/studio/words.h"

namespace throng {

Id source_of(const Project& project, Id item) {
    if (const ClipEntry* clip = find_by_id(project.clips, item)) {
        return clip->source;
    }
    if (const CharacterEntry* character = find_by_id(project.characters, item)) {
        return character->source;
    }
    return find_by_id(project.sources, item) != nullptr ? item : Id{};
}

QStringList tag_names(const ClipEntry& clip) {
    QStringList names;
    for (const TagRange& tag : clip.corrections.tags) {
        names.push_back(to_text(tag.name));
    }
    names.removeDuplicates();
    return names;
}

Interval kept_time(const ClipEntry& clip, const ClipMeasures& measures) {
    return clip.corrections.trim.value_or(measures.usable);
}

Travel estimated_travel(const ClipEntry& clip, const ClipMeasures& measures) {
    const ClipCorrections& corrections = clip.corrections;
    Travel travel = measures.travel;
    if (corrections.trim) {
        float total_s = 0;
        for (const Segment& segment : measures.segments) {
            const float shared_s = std::min(segment.time.end_s, corrections.trim->end_s) -
                                   std::max(segment.time.start_s, corrections.trim->start_s);
            if (shared_s > 0) {
                total_s += shared_s;
                travel.speed_m_s = mix(travel.speed_m_s, segment.travel.speed_m_s, shared_s / total_s);
                travel.turn_rad_s = mix(travel.turn_rad_s, segment.travel.turn_rad_s, shared_s / total_s);
            }
        }
    }
    float keys = 0;
    for (const SpeedKey& key : corrections.speed_curve) {
        travel.speed_m_s = mix(travel.speed_m_s, key.speed_m_s, 1 / ++keys);
    }
    const float side = corrections.mirror ? -1 : 1;
    travel.turn_rad_s *= corrections.straighten ? 0 : side;
    travel.direction *= side;
    return travel;
}

}  // namespace throng
