// Fits a pose that was made for level ground to slopes and steps.
//
// Each foot carries a little floor of its own. A planted foot's lies on the true ground. A swinging foot's
// rises early, to clear the steps ahead. The body rides as high as the lowest leg allows. Where it is steep
// the stride is shortened, at the same tempo, so that stairs are taken about one at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/animation/leg_ik.h"
#include "engine/core/spring.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

/// What an agent stands on. With no mesh, or off it, the ground is level at the elevation.
struct Terrain {
    const NavMesh* mesh = nullptr;
    float elevation = 0;  ///< The height at which the pose's origin is drawn.
    NavPoint place;
    float scale = 1;  ///< By which the pose is enlarged when it is drawn.
};

/// Heights are in the world.
struct GroundFitState {
    struct Foot {
        Vec2 place;        ///< Of the sole's middle, on the last tick.
        float wanted = 0;  ///< For its floor.
        float aim = 0;     ///< Follows that at a bounded rate, and the height follows this.
        float height = 0;
        float height_rate = 0;
        Vec2 slope;
        Vec2 slope_rate;
        bool planted = false;
    };

    std::array<Foot, kMaxLegs> feet;
    float body = 0;
    float body_rate = 0;
    float stride = 1;  ///< The share of the animation's step that the root must take.
    float stride_rate = 0;
    bool fitting = false;  ///< The rest holds only while this does.
};

class GroundFitter {
public:
    explicit GroundFitter(const Rig& rig);

    /// Whether it is on a slope, or was so a moment ago.
    static bool minds_stride(const GroundFitState& state, const Terrain& terrain);
    /// Call it on each such tick, before the feet are locked.
    void shorten_stride(GroundFitState& state, const Terrain& terrain, float heading, PoseSpan model) const;
    /// Runs one tick on a model pose whose feet are locked. Bit n of `contacts` plants leg n. On level
    /// ground it returns at once.
    void apply(GroundFitState& state, const Terrain& terrain, float heading, std::uint8_t contacts,
               PoseSpan model) const;

private:
    struct Limb {
        int hip = 0;
        int ankle = 0;
        LegSolver solver;
        Sole sole;
    };
    struct SolePrint;

    SolePrint print_of(const Limb& limb, const Terrain& terrain, Vec2 forward, PoseView model) const;
    void follow_ground(GroundFitState::Foot& foot, const SolePrint& print, bool planted,
                       const Terrain& terrain) const;
    void place_limbs(const GroundFitState& state, const Terrain& terrain, Vec2 forward, PoseSpan model) const;

    std::vector<Limb> limbs_;
    SpringStep foot_spring_;
    SpringStep tilt_spring_;
    SpringStep body_spring_;
    SpringStep stride_spring_;
};

}  // namespace throng
