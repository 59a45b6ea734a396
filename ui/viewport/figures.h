// What a view shows of its figures: which are in it, how finely each is drawn, and which is under a pixel.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "ui/viewport/body.h"
#include "ui/viewport/orbit_camera.h"
#include "ui/viewport/quality.h"

namespace throng {

/// A body in a pose somewhere. It is valid for one frame.
struct SceneFigure {
    const DrawnBody* body = nullptr;
    Placement placement;
    PoseView pose;  ///< In model space.
    int look = 0;   ///< Decides its colours and parts: an agent's serial.
    int agent = 0;  ///< Its row in a snapshot.
    float elevation = 0;
    float scale = 1;     ///< Of its body. The pose is already of this size.
    float build = 1;     ///< Of its girth.
    float colour = 0;    ///< From -1 to 1: how far its colours stray.
    float sunlight = 1;  ///< 0 in the shade.
    bool on_prop = false;
    PoseView skin;  ///< As `Snapshot::skin`, for its joints; empty if it is to be worked out from the pose.

    /// The middle of the ground that it stands on.
    Vec3 base() const { return at_height(placement.position, elevation); }
    Transform to_world() const { return {yaw(placement.heading), base()}; }
    float height_m() const { return scale * body->character.rig.height_m; }
    Vec3 pelvis() const { return to_world() * pose[body->character.rig.pelvis].position; }
};

/// The level of a figure too small for a mesh. It is drawn as a stroke of its colour.
inline constexpr int kSpeck = 100;

struct Sighting {
    int figure = 0;
    int level = 0;
    float size_px = 0;
};

/// Chooses levels of detail by size on screen, within a quality's triangles. It remembers its choices, so
/// that a figure near the border of two levels does not flip between them.
class DetailChooser {
public:
    /// The figures that are in view, or whose shadows may be, largest first.
    std::span<const Sighting> choose(std::span<const SceneFigure> figures, const Projection& projection,
                                     const Quality& quality);

private:
    /// Returns the triangles that they come to.
    int assign_levels(std::span<const SceneFigure> figures);

    std::vector<Sighting> sightings_;
    std::vector<int> levels_;  ///< Each figure's last.
    float boost_ = 1;  ///< Figures count as this many times their size, so that they fit the triangles.
};

/// How far along a ray a triangle is, from either side, in lengths of `direction`; `kRayMiss` for a miss.
float triangle_distance(Vec3 origin, Vec3 direction, Vec3 a, Vec3 b, Vec3 c);
inline constexpr float kRayMiss = std::numeric_limits<float>::max();

/// The index of the nearest figure under a pixel, or else of one that is just beside it, or else -1.
int pick_figure(std::span<const SceneFigure> figures, const Projection& projection, Pixel pixel);

}  // namespace throng
