#include "engine/bake/bake_motions.h"

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/animation/compression.h"
#include "engine/animation/mirror.h"
#include "engine/bake/calm_upper_body.h"
#include "engine/bake/resize.h"
#include "engine/bake/unsound_frames.h"

namespace throng {
namespace {

/// A generic clip on another file's copy of its skeleton, whose joints may be in another order.
Motion carry_generic(Motion motion, const Rig& from, const Rig& to) {
    resize(motion, to.leg_length_m / from.leg_length_m);
    if (from.skeleton.names != to.skeleton.names) {
        const Clip original = motion.poses;
        for (int joint = 0; joint < to.skeleton.size(); ++joint) {
            const int twin = from.skeleton.find(to.skeleton.names[joint]);
            for (int frame = 0; frame < motion.frame_count(); ++frame) {
                motion.poses.frame(frame)[joint] = original.frame(frame)[twin];
            }
        }
    }
    return motion;
}

Motion motion_on(const Rig& rig, const Take& take, const ClipCorrections& corrections) {
    Motion motion = build_motion(take.rig, take.clip, take.measures, corrections);
    return rig.humanoid ? retarget_motion(motion, take.rig, rig)
                        : carry_generic(std::move(motion), take.rig, rig);
}

std::vector<std::uint32_t> tag_frames(const Motion& motion, std::span<const int> unsound,
                                      const ClipCorrections& corrections,
                                      const std::vector<std::string>& names) {
    std::vector<std::uint32_t> tags(motion.frame_count());
    const auto mark = [&](const std::optional<Interval>& time, std::uint32_t bit) {
        for (int frame = 0; frame < motion.frame_count(); ++frame) {
            tags[frame] |= !time || time->contains(motion.source_time_s(static_cast<float>(frame))) ? bit : 0;
        }
    };
    for (const TagRange& tag : corrections.tags) {
        const auto found = std::find(names.begin(), names.end(), tag.name);
        mark(tag.time, found == names.end() ? 0 : 1U << (found - names.begin()));
    }
    for (const Interval& exclusion : corrections.exclusions) {
        mark(exclusion, kExcludedTag);
    }
    for (const int frame : unsound) {
        tags[frame] |= kExcludedTag;
    }
    return tags;
}

/// Only what changes the motion itself.
ClipCorrections without_labels(ClipCorrections corrections) {
    corrections.tags.clear();
    corrections.exclusions.clear();
    corrections.locomotion.reset();
    return corrections;
}

}  // namespace

std::vector<std::string> list_tags(std::span<const ClipEntry> clips) {
    std::vector<std::string> names;
    for (const ClipEntry& clip : clips) {
        for (const TagRange& tag : clip.corrections.tags) {
            if (std::find(names.begin(), names.end(), tag.name) == names.end()) {
                names.push_back(tag.name);
            }
        }
    }
    return names;
}

std::shared_ptr<const MotionSet> MotionBaker::bake(const Project& project, std::span<const ClipEntry> clips,
                                                   const Rig& rig, int calming, const Parallel& parallel,
                                                   const Cancellation& cancellation) {
    std::vector<MotionKey> keys;
    std::vector<MotionPair> pairs(clips.size());
    std::vector<int> missing;
    for (const ClipEntry& clip : clips) {
        keys.push_back(key_of(project, clip, rig));
        keys.back().calming = calming;
        if (const MotionPair* known = motions_.find(keys.back())) {
            pairs[keys.size() - 1] = *known;
        } else {
            missing.push_back(static_cast<int>(keys.size()) - 1);
        }
    }
    parallel.for_each(static_cast<int>(missing.size()), 1, [&](int job) {
        const int index = missing[job];
        if (!cancellation.requested()) {
            pairs[index] = make_pair(take_of(project, clips[index]), keys[index]);
        }
    });
    for (const int index : missing) {
        if (pairs[index].plain) {
            motions_.add(keys[index], pairs[index]);
        }
    }
    if (cancellation.requested()) {
        return nullptr;
    }
    return sets_.find_or_make({pairs, {clips.begin(), clips.end()}}, [&] {
        MotionSet set{.rig = rig, .tag_names = list_tags(clips)};
        set.tag_names.resize(std::min<std::size_t>(set.tag_names.size(), kMaxTags));
        for (std::size_t index = 0; index < clips.size(); ++index) {
            const ClipEntry& clip = clips[index];
            const std::vector<std::uint32_t> tags =
                tag_frames(*pairs[index].plain, pairs[index].unsound, clip.corrections, set.tag_names);
            set.entries.push_back({clip.id, clip.name, false, pairs[index].plain, tags});
            if (pairs[index].mirrored) {
                set.entries.push_back({clip.id, clip.name, true, pairs[index].mirrored, tags});
            }
        }
        set.steady_speeds = find_steady_speeds(set.entries);
        return std::make_shared<const MotionSet>(std::move(set));
    });
}

MotionBaker::MotionKey MotionBaker::key_of(const Project& project, const ClipEntry& clip, const Rig& rig) {
    return {take_of(project, clip).source.data, clip.take, without_labels(clip.corrections),
            rigs_.find_or_make(rig, [&] { return std::make_shared<const Rig>(rig); }),
            project.clip_tolerance_m};
}

MotionBaker::MotionPair MotionBaker::make_pair(const Take& take, const MotionKey& key) {
    const Rig& rig = *key.rig;
    const bool has_sides = !std::is_sorted(rig.opposites.begin(), rig.opposites.end());
    const auto rounded = [&](Motion motion) {
        round_keys(motion.poses, rig.skeleton, key.tolerance_m);
        return std::make_shared<const Motion>(std::move(motion));
    };
    Motion plain = motion_on(rig, take, key.corrections);
    calm_upper_body(plain, rig, key.calming);
    return {rounded(plain), has_sides ? rounded(mirror_motion(plain, rig)) : nullptr,
            unsound_frames(plain, rig, take.measures.glitches)};
}

std::shared_ptr<const Motion> MotionBaker::bake_one(const Project& project, const ClipEntry& clip,
                                                    const Rig& rig, bool mirrored) {
    const MotionKey key = key_of(project, clip, rig);
    const MotionPair pair =
        motions_.find_or_make(key, [&] { return make_pair(take_of(project, clip), key); });
    return mirrored && pair.mirrored ? pair.mirrored : pair.plain;
}

void MotionBaker::end_bake() {
    rigs_.end_bake();
    motions_.end_bake();
    sets_.end_bake();
}

}  // namespace throng
