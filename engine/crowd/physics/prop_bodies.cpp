#include "engine/crowd/physics/prop_bodies.h"

#include <map>
#include <set>
#include <utility>

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/physics/prop_colliders.h"

namespace throng {
namespace {

constexpr float kWalkerReach = 0.6F;
constexpr float kFloorDepth = 2;

bool same_body(const Prop& a, const Venue& of_a, const Prop& b, const Venue& of_b) {
    const auto same_key = [](const PropKey& one, const PropKey& other) {
        return one.time_s == other.time_s && one.place == other.place;
    };
    return a.shape == b.shape && a.place == b.place && a.solid == b.solid && a.mass_kg == b.mass_kg &&
           std::equal(a.keys.begin(), a.keys.end(), b.keys.begin(), b.keys.end(), same_key) &&
           (a.shape != Shape::model || prop_model(a, of_a.models) == prop_model(b, of_b.models));
}

/// The props that are new, gone or changed, with all that is joined to them through rigid bodies.
std::set<Id> edited_props(const Venue& before, const Venue& now) {
    std::map<Id, const Prop*> old_props;
    std::set<Id> edited;
    std::set<Id> rigid;
    for (const Prop& prop : before.scene.props) {
        old_props[prop.id] = &prop;
        edited.insert(prop.id);
    }
    for (const Prop& prop : now.scene.props) {
        const auto old = old_props.find(prop.id);
        if (old != old_props.end() && same_body(*old->second, before, prop, now)) {
            edited.erase(prop.id);
        } else {
            edited.insert(prop.id);
        }
        if (prop.mass_kg > 0) {
            rigid.insert(prop.id);
        }
    }
    const auto restart = [&](const PropJoint& joint) {
        const bool body_is_new = rigid.contains(joint.body) && edited.insert(joint.body).second;
        return (rigid.contains(joint.base) && edited.insert(joint.base).second) || body_is_new;
    };
    for (const auto& [some, others] : {std::pair(&before, &now), std::pair(&now, &before)}) {
        for (const PropJoint& joint : some->joints) {
            if (std::find(others->joints.begin(), others->joints.end(), joint) == others->joints.end()) {
                restart(joint);
            }
        }
    }
    for (bool spreads = true; spreads;) {
        spreads = false;
        for (const PropJoint& joint : now.joints) {
            spreads =
                ((edited.contains(joint.body) || edited.contains(joint.base)) && restart(joint)) || spreads;
        }
    }
    return edited;
}

}  // namespace

bool has_rigid_props(const Venue* venue) {
    return venue != nullptr && std::any_of(venue->scene.props.begin(), venue->scene.props.end(),
                                           [](const Prop& prop) { return prop.mass_kg > 0; });
}

bool carry_props_over(std::shared_ptr<const Venue> venue, PhysicsState& state) {
    const std::shared_ptr<const Venue> before = std::exchange(state.venue, std::move(venue));
    const Venue* now = state.venue.get();
    if (before.get() == now) {
        return false;
    }
    if (!before || now == nullptr) {
        state.props.clear();
        state.broken_joints.clear();
        return true;
    }
    const std::set<Id> edited = edited_props(*before, *now);
    const auto same_id = [](const Prop& a, const Prop& b) { return a.id == b.id; };
    const bool changed = !edited.empty() || before->scene.floor_size != now->scene.floor_size ||
                         !std::equal(before->scene.props.begin(), before->scene.props.end(),
                                     now->scene.props.begin(), now->scene.props.end(), same_id);
    std::erase_if(state.props, [&](const PropBodyState& prop) { return edited.contains(prop.prop); });
    std::erase_if(state.broken_joints, [&](Id id) {
        return std::none_of(now->joints.begin(), now->joints.end(), [&](const PropJoint& joint) {
            return joint.id == id && !edited.contains(joint.body) && !edited.contains(joint.base);
        });
    });
    for (PropBodyState& prop : state.props) {
        prop.body.asleep = prop.body.asleep && !changed;  // What it lay on may be gone.
    }
    return changed;
}

PropBodies::PropBodies(PhysicsWorld& world, const PhysicsState& state, std::span<const PropPlace> places)
    : world_(world) {
    add_floor(state.venue.get());
    if (!state.venue) {
        return;
    }
    std::vector<Placed> all;
    for (int index = 0; index < std::min<int>(kMostPhysicalProps, static_cast<int>(places.size())); ++index) {
        if (const std::optional<Placed> placed = add_prop(state, index, places[index])) {
            all.push_back(*placed);
        }
    }
    add_joints(state, all);
}

void PropBodies::add_floor(const Venue* venue) {
    if (venue == nullptr || !venue->mesh) {
        world_.add_body({Collider::Kind::plane}, {}, {});
    } else if (const Vec2 size = venue->scene.floor_size; size.x > 0 && size.z > 0) {
        world_.add_body({Collider::Kind::box, at_height(size, kFloorDepth) / 2}, {},
                        {{{}, kUp * (-kFloorDepth / 2)}});
    }
}

std::optional<PropBodies::Placed> PropBodies::add_prop(const PhysicsState& state, int index,
                                                       const PropPlace& place) {
    const Prop& prop = state.venue->scene.props[index];
    const std::optional<PropCollider> shape = prop_collider(prop, state.venue->models);
    if (!shape) {
        return std::nullopt;
    }
    Placed placed{prop.id,
                  index,
                  kNoBody,
                  shape->middle,
                  length(shape->collider.half_size),
                  {place.rotation, place.position}};
    const Transform to_middle{{}, shape->middle};
    if (prop.mass_kg > 0) {
        const auto kept = std::find_if(state.props.begin(), state.props.end(),
                                       [&](const PropBodyState& other) { return other.prop == prop.id; });
        placed.body =
            world_.add_body(shape->collider, {BodySettings::Kind::prop, prop.mass_kg, true, prop.solid},
                            kept != state.props.end() ? kept->body : BodyState{start_of(prop) * to_middle});
        return rigid_.emplace_back(placed);
    }
    const bool has_keys = prop.keys.size() > 1;
    placed.body = world_.add_body(
        shape->collider, {has_keys ? BodySettings::Kind::animated : BodySettings::Kind::fixed, 0, prop.solid},
        {placed.place * to_middle});
    return has_keys ? animated_.emplace_back(placed) : placed;
}

void PropBodies::add_joints(const PhysicsState& state, std::span<const Placed> all) {
    const auto placed_as = [&](Id id) {
        const auto found =
            std::find_if(all.begin(), all.end(), [id](const Placed& other) { return other.id == id; });
        return found == all.end() ? Placed{} : *found;
    };
    for (const PropJoint& joint : state.venue->joints) {
        const Placed body = placed_as(joint.body);
        const Placed base = placed_as(joint.base);
        const std::vector<Id>& broken = state.broken_joints;
        if (body.id && base.id == joint.base &&
            std::find(broken.begin(), broken.end(), joint.id) == broken.end()) {
            JointSettings settings = joint.settings;
            settings.body_frame.position -= body.middle;
            settings.base_frame.position -= base.middle;
            joints_.emplace_back(joint.id, world_.add_joint(body.body, base.body, settings));
        }
    }
}

void PropBodies::follow(std::span<const PropPlace> places) {
    for (Placed& placed : animated_) {
        const Transform place{places[placed.prop].rotation, places[placed.prop].position};
        if (std::exchange(placed.place, place) != place) {
            world_.move_body(placed.body, place * Transform{{}, placed.middle});
        }
    }
}

void PropBodies::push(Push& push) {
    for (const Placed& placed : rigid_) {
        if (placed.id != push.order.prop) {
            continue;
        }
        const Transform middle = world_.state(placed.body).place;
        const Impulse impulse = next_impulse(push, middle);
        const Vec3 angular = impulse.angular + cross(impulse.point - middle.position, impulse.linear);
        if (push.order.kind == PushOrder::Kind::impulse) {
            world_.add_impulse(placed.body, impulse.linear, angular);
        } else {
            world_.add_force(placed.body, impulse.linear * kTickHz, angular * kTickHz);
        }
    }
}

std::size_t PropBodies::cell_of(Vec2 position) {
    const auto along = [](float metres) {
        return static_cast<std::size_t>(std::llround(std::floor(metres / kCellSize))) % kCellsAcross;
    };
    return along(position.x) * kCellsAcross + along(position.z);
}

void PropBodies::mark_near(Vec2 middle, float reach) {
    const int cells = static_cast<int>(std::min(std::ceil(reach / kCellSize), kCellsAcross / 2.0F));
    // From the middle of a cell, so that rounding skips none.
    middle =
        Vec2{std::floor(middle.x / kCellSize) + 0.5F, std::floor(middle.z / kCellSize) + 0.5F} * kCellSize;
    for (int x = -cells; x <= cells; ++x) {
        for (int z = -cells; z <= cells; ++z) {
            near_.set(cell_of(middle + Vec2{static_cast<float>(x), static_cast<float>(z)} * kCellSize));
        }
    }
}

void PropBodies::read(PhysicsState& state, std::span<PropPlace> places) {
    state.props.resize(rigid_.size());
    near_.reset();
    for (std::size_t index = 0; index < rigid_.size(); ++index) {
        const Placed& placed = rigid_[index];
        const BodyState body = world_.state(placed.body);
        state.props[index] = {placed.id, body};
        places[placed.prop].position = body.place * -placed.middle;
        places[placed.prop].rotation = body.place.rotation;
        mark_near(on_ground(body.place.position), placed.reach + kWalkerReach);
    }
    std::erase_if(joints_, [&](const std::pair<Id, int>& joint) {
        if (world_.is_broken(joint.second)) {
            state.broken_joints.push_back(joint.first);
        }
        return world_.is_broken(joint.second);
    });
}

}  // namespace throng
