#pragma once

#include <optional>

#include "engine/core/math.h"

namespace throng {

/// A game's own world, in place of the venue's. Whatever it leaves unanswered, the venue answers. It is
/// asked during a tick, from every thread that the tick runs on.
class CrowdHost {
public:
    virtual ~CrowdHost() = default;

    /// The height of the ground below or near a position.
    virtual std::optional<float> ground_height(Vec3 /*position*/) const { return std::nullopt; }

    struct Way {
        bool exists = true;
        Vec3 corner;  ///< The next point to walk straight to, which at last is the goal.
    };
    /// A host that answers this also keeps agents out of its walls: the venue's mesh no longer holds them.
    virtual std::optional<Way> way(int /*agent*/, Vec3 /*from*/, Vec3 /*goal*/) const { return std::nullopt; }

    /// Whether no obstacle lies between two places on the ground.
    virtual std::optional<bool> clear_between(Vec3 /*from*/, Vec3 /*to*/) const { return std::nullopt; }
    /// The nearest spot to stand on.
    virtual std::optional<Vec3> walkable_near(Vec3 /*position*/) const { return std::nullopt; }
    /// The nearest of its own interest points of a type. The text ends in a zero.
    virtual std::optional<Vec3> interest_point(int /*agent*/, Vec3 /*from*/, const char* /*type*/,
                                               float /*range_m*/) const {
        return std::nullopt;
    }
};

}  // namespace throng
