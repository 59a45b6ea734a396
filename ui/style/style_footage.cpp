#include "ui/style/style_footage.h"

#include "engine/animation/style/stylist.h"
#include "engine/bake/bake_character.h"
#include "engine/document/styles/style_edits.h"
#include "ui/clip/clip_preview.h"

namespace throng {
namespace {

constexpr int kLeastPreviewFrames = 24 * kTickHz;
constexpr int kStylePicturePixels = 80;

Motion unrolled(Motion motion) {
    const int round = motion.frame_count() - 1;
    const Placement moved = motion.root.back();
    const float strides = motion.phase.back() - motion.phase.front();
    Placement start;
    for (int frame = round + 1; motion.loops && frame < kLeastPreviewFrames; ++frame) {
        start = (frame - 1) % round == 0 ? start * moved : start;
        const int first = 1 + (frame - 1) % round;
        const PoseView view = motion.poses.frame(first);
        const Pose pose(view.begin(), view.end());
        motion.poses.keys.insert(motion.poses.keys.end(), pose.begin(), pose.end());
        motion.root.push_back(start * motion.root[first]);
        motion.contacts.push_back(motion.contacts[first]);
        motion.phase.push_back(motion.phase[frame - round] + strides);
    }
    motion.loops = false;
    return motion;
}

/// On a standard rig.
const StyleSample& walk_for_pictures() {
    static const StyleSample walk = [] {
        const StyleSample built_in = style_sample(Source{.data = built_in_asset()}, "Walk").value();
        const Rig rig = standard_rig_like(built_in.rig);
        return StyleSample{{}, rig, retarget_motion(built_in.motion, built_in.rig, rig)};
    }();
    return walk;
}

}  // namespace

StyleFootage make_style_footage(const Project& project, const StyleStage& stage, const Style& style,
                                StyleFootage earlier) {
    StyleFootage footage = std::move(earlier);
    if (!footage.plain || footage.stage != stage) {
        footage = {stage, bake_character(project, stage.wearer), project_standard_rig(project)};
        const StyleSample clip = style_sample(project, stage.clip);
        footage.plain = std::make_shared<const Motion>(
            unrolled(retarget_motion(clip.motion, clip.rig, footage.standard)));
        footage.before = worn_by(footage.character, *footage.plain, footage.standard);
    }
    footage.after = worn_by(footage.character, styled_motion(*footage.plain, footage.standard, style, 1),
                            footage.standard);
    return footage;
}

QImage StylePictures::of(const std::string& name, const std::shared_ptr<const Style>& style,
                         const ThumbnailColors& colors) {
    Painted& painted = painted_[name];
    if (painted.style != style || painted.body != colors.body) {
        const StyleSample& walk = walk_for_pictures();
        const Motion styled = styled_motion(walk.motion, walk.rig, *style, 1);
        painted = {style, colors.body,
                   clip_thumbnail(walk.rig, styled.poses, {.usable = {0, styled.duration_s() / 2}},
                                  kStylePicturePixels, colors)};
    }
    return painted.image;
}

}  // namespace throng
