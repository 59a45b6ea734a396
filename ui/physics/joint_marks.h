// How a joint is drawn: its anchors, its axes, and the range of each motion that is not locked.
#pragma once

#include "engine/crowd/physics/joint.h"
#include "engine/crowd/scene/scene.h"
#include "ui/viewport/view_marks.h"

namespace throng {

class CrowdView;

inline constexpr Rgba kJointColor = 0xFFFFC53D;
inline constexpr std::array<Rgba, 3> kJointAxisColors{0xFFF2555A, 0xFF5BC85E, 0xFF4C9AFF};

/// Where a prop is drawn now. No prop stands for the world.
Transform drawn_frame(const CrowdView& view, const Scene& scene, Id prop);

/// A joint where its props are drawn.
struct DrawnJoint {
    const JointSettings& settings;
    Transform body;  ///< Of the prop.
    Transform base;
    float pixel_m = 0;  ///< The size of a pixel there.

    Transform body_frame() const { return body * settings.body_frame; }
    Transform base_frame() const { return base * settings.base_frame; }
    /// Slides are the motions 0 to 2, and turns 3 to 5.
    const JointMotion& motion(int index) const {
        return index < 3 ? settings.slides[index] : settings.turns[index - 3];
    }
    Vec3 axis(int index) const { return base_frame().rotation * kJointAxes[index % 3]; }
    /// The place on a motion's track of a distance or an angle.
    Vec3 on_track(int index, float value) const;
    Vec3 axis_tip(int index) const;
};

void draw_joint(ViewMarks& marks, const DrawnJoint& joint, bool selected);

}  // namespace throng
