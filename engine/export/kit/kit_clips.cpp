#include "engine/export/kit/kit_clips.h"

#include "engine/animation/foot_lock.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/locomotion.h"

namespace throng {
namespace {

std::vector<TagRange> tags_in(const Motion& motion, const ClipCorrections& corrections) {
    const auto own_time = [&](float source_s) {
        const float frame = (source_s - motion.source_start_s) / motion.source_step_s;
        return std::clamp(frame * kTickSeconds, 0.0F, motion.duration_s());
    };
    std::vector<TagRange> tags;
    for (const auto& [name, time] : corrections.tags) {
        const Interval own = time ? Interval{own_time(time->start_s), own_time(time->end_s)}
                                  : Interval{0, motion.duration_s()};
        if (own.duration_s() > 0) {
            tags.push_back({name, own});
        }
    }
    return tags;
}

}  // namespace

void settle_feet(Motion& motion, const Rig& rig) {
    if (motion.locks_feet) {
        lock_feet(motion, rig);
    }
    if (motion.loops) {
        const PoseSpan last = motion.poses.frame(motion.frame_count() - 1);
        std::copy_n(motion.poses.keys.begin(), last.size(), last.begin());
    }
}

KitClips::KitClips(const ExportJob& job, const CastMember& member, const KitSettings& settings,
                   KitBakers& bakers, Kit& kit)
    : job_(job),
      settings_(settings),
      kit_(kit),
      resources_(job.project, job.bundle->cast.repertoires[member.repertoire].motions, bakers.motions,
                 bakers.blend_spaces),
      own_resources_(job.project, std::make_shared<const MotionSet>(MotionSet{member.character.rig}),
                     bakers.motions, bakers.blend_spaces) {}

void KitClips::add_library(Export& made) {
    const Project& project = job_.project;
    const std::map<Id, LocomotionUse> uses = locomotion_uses(project);
    const std::vector<Id> named = all_clips_named_by(project.graph);
    std::vector<ClipEntry> clips;
    std::copy_if(
        project.clips.begin(), project.clips.end(), std::back_inserter(clips),
        [&](const ClipEntry& clip) { return can_play(kit_.character->rig, take_of(project, clip).rig); });
    if (const std::size_t others = project.clips.size() - clips.size(); others > 0) {
        made.report('"' + kit_.character->name + "\" goes without " + std::to_string(others) +
                    " of the clips, which were made for another kind of body.");
    }
    const auto is_built_in = [&](const ClipEntry& clip) { return take_of(project, clip).source.built_in(); };
    if (!std::all_of(clips.begin(), clips.end(), is_built_in) &&
        std::erase_if(clips, [&](const ClipEntry& clip) {
            return is_built_in(clip) && !uses.at(clip.id).used &&
                   std::find(named.begin(), named.end(), clip.id) == named.end();
        }) > 0) {
        made.report("The built-in clips that the project does not use are not exported.");
    }
    // The oldest clip of a name keeps it plain, however the library is ordered.
    std::sort(clips.begin(), clips.end(), [](const ClipEntry& a, const ClipEntry& b) { return a.id < b.id; });

    std::vector<std::shared_ptr<const Motion>> stored;
    for (const ClipEntry& clip : clips) {
        if (job_.cancellation.requested()) {
            return;
        }
        stored.push_back(*stored_motion(clip, {clip.id}));
    }
    std::vector<Motion> motions(clips.size());
    job_.parallel.for_each(static_cast<int>(clips.size()), 1, [&](int index) {
        if (!job_.cancellation.requested()) {
            motions[index] = carry(clips[index], *stored[index]);
        }
    });
    for (std::size_t index = 0; index < clips.size() && !job_.cancellation.requested(); ++index) {
        add_clip(clips[index], clips[index].name, std::move(motions[index]));
    }
}

Result<int> KitClips::find_or_add(const MotionCut& cut, bool travels) {
    const ClipEntry* clip = find_by_id(job_.project.clips, cut.clip);
    if (clip == nullptr) {
        return fail("It has no clip.", "Choose a clip for it.");
    }
    const Result<std::shared_ptr<const Motion>> stored = stored_motion(*clip, cut);
    if (!stored) {
        return fail(stored.error());
    }
    const bool loops = (*stored)->loops;
    std::string label = clip->name + (cut.mirrored ? " mirrored" : "");
    if (loops != (*stored_motion(*clip, {clip->id}))->loops) {
        label += loops ? " looped" : " once";
    }
    label += travels ? "" : " in place";
    for (int index = 0; index < std::ssize(kit_.clips); ++index) {
        if (kit_.clips[index].clip == clip->id && kit_.clips[index].label == label) {
            return index;
        }
    }
    Motion motion = carry(*clip, **stored);
    if (!travels) {
        motion.root.assign(motion.root.size(), {});
    }
    return add_clip(*clip, label, std::move(motion));
}

int KitClips::add(const std::string& label, Id owner, Motion motion) {
    std::string name = names_.claim(settings_.clip_name(label, motion.loops), owner);
    kit_.clips.push_back({std::move(name), label, {}, std::move(motion)});
    return static_cast<int>(kit_.clips.size()) - 1;
}

bool KitClips::is_own(const ClipEntry& clip) const {
    const CharacterEntry* entry = find_by_id(job_.project.characters, kit_.character->id);
    return entry != nullptr && entry->source == clip.source;
}

/// A character's own clips stay on its skeleton, and so keep their fingers, capes and weapons.
Result<std::shared_ptr<const Motion>> KitClips::stored_motion(const ClipEntry& clip, const MotionCut& cut) {
    return (is_own(clip) ? own_resources_ : resources_).motion(cut);
}

Motion KitClips::carry(const ClipEntry& clip, const Motion& stored) const {
    const Character& character = *kit_.character;
    Motion motion = retarget_motion(stored, (is_own(clip) ? own_resources_ : resources_).rig(), character.rig,
                                    character.retarget);
    settle_feet(motion, character.rig);
    return motion;
}

int KitClips::add_clip(const ClipEntry& clip, const std::string& label, Motion motion) {
    const int index = add(label, clip.id, std::move(motion));
    kit_.clips[index].clip = clip.id;
    kit_.clips[index].tags = tags_in(kit_.clips[index].motion, clip.corrections);
    return index;
}

}  // namespace throng
