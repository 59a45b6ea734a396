#include "engine/crowd/scene/moving_props.h"

#include <array>

#include "engine/crowd/scene/venue.h"

namespace throng {
namespace {

constexpr float kHeadHeight = 1.7F;

struct Bounds3 {
    Vec3 low{INFINITY, INFINITY, INFINITY};
    Vec3 high{-INFINITY, -INFINITY, -INFINITY};

    void add(Vec3 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
};

/// Narrows the shares of a line that lie between two sides.
void clip_to_slab(float from, float to, float half, float& enters, float& leaves) {
    if (from == to) {
        leaves = std::abs(from) < half ? leaves : -1;
        return;
    }
    const float first = (-half - from) / (to - from);
    const float second = (half - from) / (to - from);
    enters = std::max(enters, std::min(first, second));
    leaves = std::min(leaves, std::max(first, second));
}

}  // namespace

std::vector<Mover> find_movers(const Venue& venue) {
    std::vector<Mover> movers;
    for (int index = 0; index < std::ssize(venue.scene.props); ++index) {
        const Prop& prop = venue.scene.props[index];
        const bool is_jointed =
            prop.mass_kg > 0 &&
            std::any_of(venue.joints.begin(), venue.joints.end(), [&](const PropJoint& joint) {
                return joint.body == prop.id || joint.base == prop.id;
            });
        const auto model =
            prop.solid && !is_fixed_obstacle(prop) && !is_jointed ? prop_model(prop, venue.models) : nullptr;
        Bounds3 bounds;
        for (const Mesh& mesh : model ? std::span(model->meshes) : std::span<const Mesh>()) {
            for (const Vertex& vertex : mesh.vertices) {
                bounds.add(vertex.position);
            }
        }
        if (is_finite(bounds.low)) {
            movers.push_back({index, bounds.low, bounds.high, prop.mass_kg == 0});
        }
    }
    return movers;
}

Blocker::Blocker(const Mover& mover, const PropPlace& place) : shoves_(mover.shoves) {
    const Vec2 ahead = on_ground(place.rotation * kForward);
    const Vec2 along = length(ahead) > 0.5F ? ahead : left_of(on_ground(place.rotation * kLeft));
    forward_ = along / length(along);
    Bounds3 bounds;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 own{((corner & 1U) != 0 ? mover.high : mover.low).x * place.size.x,
                       ((corner & 2U) != 0 ? mover.high : mover.low).y * place.size.y,
                       ((corner & 4U) != 0 ? mover.high : mover.low).z * place.size.z};
        const Vec3 turned = place.rotation * own;
        bounds.add(at_height(to_local(on_ground(turned), forward_), turned.y));
    }
    middle_ = on_ground(place.position) + to_world(on_ground(mix(bounds.low, bounds.high, 0.5F)), forward_);
    half_ = on_ground(bounds.high - bounds.low) / 2;
    bottom_ = place.position.y + bounds.low.y;
    top_ = place.position.y + bounds.high.y;
}

bool Blocker::is_near(Vec3 position, float range_m) const {
    const Vec2 local = inside(on_ground(position));
    return std::abs(local.x) < half_.x + range_m && std::abs(local.z) < half_.z + range_m &&
           top_ > position.y + kMostStep / 2 && bottom_ < position.y + kHeadHeight;
}

Vec2 Blocker::way_out(Vec2 position, float margin_m) const {
    const Vec2 local = inside(position);
    const Vec2 depth{half_.x + margin_m - std::abs(local.x), half_.z + margin_m - std::abs(local.z)};
    if (depth.x <= 0 || depth.z <= 0) {
        return {};
    }
    return to_world(depth.x < depth.z ? Vec2{std::copysign(depth.x, local.x), 0}
                                      : Vec2{0, std::copysign(depth.z, local.z)},
                    forward_);
}

bool Blocker::crosses(Vec2 from, Vec2 to, float margin_m) const {
    const Vec2 start = inside(from);
    const Vec2 end = inside(to);
    float enters = 0;
    float leaves = 1;
    clip_to_slab(start.x, end.x, half_.x + margin_m, enters, leaves);
    clip_to_slab(start.z, end.z, half_.z + margin_m, enters, leaves);
    return enters < leaves;
}

Vec2 Blocker::way_round(Vec2 from, Vec2 to, float margin_m) const {
    std::array<Vec2, 4> corners;
    for (unsigned index = 0; index < corners.size(); ++index) {
        const Vec2 local{(half_.x + margin_m) * (index < 2 ? 1.0F : -1.0F),
                         (half_.z + margin_m) * (index == 0 || index == 3 ? 1.0F : -1.0F)};
        corners[index] = middle_ + to_world(local, forward_);
    }
    // A body needs room on the way to a corner, but no more than it has where it stands.
    const Vec2 start = inside(from);
    const float gap = std::max(std::abs(start.x) - half_.x, std::abs(start.z) - half_.z);
    const float room = std::min(margin_m / 2, gap - 0.01F);
    Vec2 best = to;
    float least = INFINITY;
    for (unsigned index = 0; index < corners.size(); ++index) {
        const Vec2 corner = corners[index];
        if (crosses(from, corner, room) || length(corner - from) < margin_m / 2) {
            continue;
        }
        // The way on is straight, or by one more corner.
        float onward = crosses(corner, to, 0) ? INFINITY : length(to - corner);
        for (const Vec2 next : {corners[(index + 1) % 4], corners[(index + 3) % 4]}) {
            onward =
                crosses(next, to, 0) ? onward : std::min(onward, length(next - corner) + length(to - next));
        }
        if (const float metres = length(corner - from) + onward; metres < least) {
            least = metres;
            best = corner;
        }
    }
    return best;
}

}  // namespace throng
