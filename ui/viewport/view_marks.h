// What tools draw over the crowd: strokes, tinted patches, labels, and handles that can be dragged.
#pragma once

#include <QString>

#include <functional>
#include <optional>

#include "ui/viewport/decals.h"
#include "ui/viewport/orbit_camera.h"

namespace throng {

struct Project;

/// Where a drag has taken a handle, since the press.
struct HandleMove {
    Vec3 position;
    Vec3 by;
    float angle = 0;     ///< Of a `turn` handle, about its axis.
    bool snaps = false;  ///< Ctrl is down.
};

struct ViewHandle {
    enum class Motion {
        free,     ///< Across the picture, at its depth.
        surface,  ///< Over the ground and the props.
        plane,    ///< At right angles to `axis`.
        line,     ///< Along `axis`. Drawn as an arrow if it has a reach.
        turn,     ///< About `axis`. Drawn as a ring.
    };

    QString action;  ///< Names the undo step, and shows beside the pointer: "Move the target".
    Vec3 position;
    Rgba color = 0xFFFFFFFF;
    /// Runs inside an edit for each move of a drag. The handle is copied at the press, so what this captured
    /// stays as it was then. A whole drag is one undo step.
    std::function<void(Project&, const HandleMove&)> drag;
    Motion motion = Motion::free;
    Vec3 axis = kUp;     ///< A unit vector.
    float reach_px = 0;  ///< An arrow's length, or a ring's radius.
    /// Optional: what a click without a drag does.
    std::function<void(Qt::KeyboardModifiers)> click;
};

struct MarkLabel {
    QString text;
    Vec3 position;  ///< The label stands above this.
    bool selected = false;
};

/// One frame's marks.
struct ViewMarks {
    Projection projection;
    Decals decals;
    std::vector<Patch> patches;
    std::vector<ViewHandle> handles;
    std::vector<MarkLabel> labels;

    /// The size there of one pixel on screen.
    float pixel_m(Vec3 point) const { return 1 / projection.pixels_per_metre(point); }
    /// A stroke of some width on screen, which shows through everything. With equal ends it is a dot.
    void line(Vec3 from, Vec3 to, float width_px, Rgba color);
    /// The same, hidden by what stands before it.
    void ground_line(Vec3 from, Vec3 to, float width_px, Rgba color);
};

/// How far a pixel is from what can be grabbed of a handle.
float gap_to_handle_px(const ViewHandle& handle, const Projection& projection, Pixel pixel);
/// The index of the nearest handle within grabbing distance, or -1.
int pick_handle(std::span<const ViewHandle> handles, const Projection& projection, Pixel pixel);
void draw_handle(ViewMarks& marks, const ViewHandle& handle, bool lit);

/// Where a ray meets a plane; none if it points away from it, or grazes it.
std::optional<Vec3> meet_plane(Vec3 origin, Vec3 direction, Vec3 point, Vec3 normal);
/// The move of a handle that was grabbed at one pixel and is now held at another. A `surface` handle is
/// taken to be on level ground. None where the pointer has left the handle's plane.
std::optional<HandleMove> move_of(const ViewHandle& handle, const Projection& projection, Pixel from,
                                  Pixel to);

}  // namespace throng
