#include "ui/viewport/trail.h"

namespace throng {
namespace {

constexpr int kShownFrames = 6 * kTickHz;  // Each way. A long take would cover the ground.
constexpr int kPathStep = 4;

Placement foot_placement(const Rig& rig, const Pose& reference, const Motion& motion, int leg, int frame) {
    const int ankle = rig.legs[leg].ankle;
    const Transform foot =
        to_transform(motion.root[frame]) * model_pose(rig.skeleton, motion.poses.frame(frame))[ankle];
    // The foot's sideways axis stays level while it rolls from heel to toe.
    const Vec3 left = foot.rotation * (inverse(reference[ankle].rotation) * kLeft);
    return {on_ground(foot.position), heading_of(on_ground(cross(left, kUp)))};
}

bool slid(const FootMark& print, const Motion& motion, std::span<const std::vector<Interval>> slides) {
    return print.leg < std::ssize(slides) &&
           std::any_of(slides[print.leg].begin(), slides[print.leg].end(), [&](const Interval& slide) {
               return slide.start_s <= motion.source_time_s(print.last_frame) &&
                      slide.end_s >= motion.source_time_s(print.first_frame);
           });
}

}  // namespace

std::vector<FootMark> find_footprints(const Rig& rig, const Motion& motion) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    std::vector<FootMark> prints;
    for (int leg = 0; leg < std::ssize(rig.legs); ++leg) {
        int first = 0;
        for (int frame = 0; frame <= motion.frame_count(); ++frame) {
            if (frame < motion.frame_count() && (motion.contacts[frame] >> leg & 1) != 0) {
                continue;
            }
            if (frame > first) {
                const int flat = first + (frame - first) * 2 / 5;
                prints.push_back({leg, first, frame - 1, foot_placement(rig, reference, motion, leg, flat)});
            }
            first = frame + 1;
        }
    }
    return prints;
}

void add_trail(Decals& decals, const Motion& motion, std::span<const FootMark> footprints,
               std::span<const std::vector<Interval>> slides, float frame, const TrailStyle& style) {
    const int now = static_cast<int>(std::lround(frame));
    const int last = std::min(now + kShownFrames, motion.frame_count() - 1);
    std::vector<Placement> path;
    for (int at = std::max(now - kShownFrames, 0) / kPathStep * kPathStep; at < last + kPathStep;
         at += kPathStep) {
        path.push_back(Placement{style.shift} * motion.root[std::min(at, last)]);
    }
    const float foot_m = style.foot_length_m;
    add_path(decals, path, 0.03F * foot_m, style.path);
    add_facing(decals, Placement{style.shift} * root_at(motion, frame), 0.45F * foot_m, style.path);

    for (const FootMark& print : footprints) {
        const int frames_away = std::max({print.first_frame - now, now - print.last_frame, 0});
        if (frames_away > kShownFrames) {
            continue;
        }
        const auto ahead = [&](float share) {
            return at_height(style.shift + print.placement.position +
                             heading_direction(print.placement.heading) * (share * foot_m));
        };
        const float fade = smoothstep(kShownFrames, 0.6F * kShownFrames, frames_away);
        const Rgba color = with_alpha(style.feet[print.leg % 2], frames_away == 0 ? 1 : 0.6F * fade);
        decals.push_back({ahead(-0.1F), ahead(-0.04F), 0.16F * foot_m, color});
        decals.push_back({ahead(0.36F), ahead(0.58F), 0.2F * foot_m, color});
        if (slid(print, motion, slides)) {
            decals.push_back(
                {ahead(0.26F), ahead(0.26F), 0.75F * foot_m, with_alpha(style.warning, fade), kUp, 0.1F});
        }
    }
}

}  // namespace throng
