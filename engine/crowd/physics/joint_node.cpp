#include "engine/crowd/physics/joint_node.h"

#include "engine/animation/swing_twist.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

enum class JointKind { fixed, spring, configurable };
enum class DriveMode { off, position, velocity, both };

Vec3 read_joint_vector(const PropertyReader& reader, std::string_view key) {
    const auto numbers = reader.get<Numbers>(key);
    const Vec3 vector{numbers[0], numbers[1], numbers[2]};
    return is_finite(vector) && length(vector) < 1e5F ? vector : Vec3{};
}

/// The joint's axes, in the space in which they are given.
Quat read_joint_axes(const PropertyReader& reader) {
    const Vec3 x = normalized(read_joint_vector(reader, joint_key::kAxis), kLeft);
    const Vec3 across = cross(x, normalized(read_joint_vector(reader, joint_key::kSecondAxis)));
    if (length(across) < 1e-3F) {
        return rotation_between(kLeft, x);
    }
    const Vec3 z = normalized(across);
    return from_axes(x, cross(z, x), z);
}

LimitResponse read_limit_response(const PropertyReader& reader, const std::string& stem, float unit) {
    return {reader.get<float>(stem + "_limit_spring"), reader.get<float>(stem + "_limit_damper"),
            reader.get<float>(stem + "_limit_bounce"), reader.get<float>(stem + "_limit_contact") * unit};
}

JointMotion read_joint_motion(const PropertyReader& reader, int index) {
    constexpr std::array kLimitStems{"slide", "slide", "slide", "twist", "swing", "swing"};
    const float unit = index < 3 ? 1 : radians(1);
    const std::string key = joint_key::kMotions[index];
    const float low = reader.get<float>(key + "_low") * unit;
    const float high = reader.get<float>(key + "_high") * unit;
    return {chosen<Freedom>(reader, key), std::min(low, high), std::max(low, high),
            read_limit_response(reader, kLimitStems[index], unit)};
}

/// Takes the part along `axis` out of the target velocity, unless the drive aims for it.
JointDrive read_joint_drive(const PropertyReader& reader, const std::string& stem, Vec3 axis,
                            Vec3& velocity) {
    const auto mode = chosen<DriveMode>(reader, stem);
    if (mode == DriveMode::off || mode == DriveMode::position) {
        velocity -= Vec3{velocity.x * axis.x, velocity.y * axis.y, velocity.z * axis.z};
    }
    if (mode == DriveMode::off) {
        return {};
    }
    return {mode == DriveMode::velocity ? 0 : reader.get<float>(stem + "_spring"),
            reader.get<float>(stem + "_damper"), reader.get<float>(stem + "_most")};
}

void read_joint_motions(const PropertyReader& reader, JointSettings& joint) {
    constexpr std::array kSlideDrives{"drive_x", "drive_y", "drive_z"};
    JointTarget& target = joint.target;
    target.place.position = read_joint_vector(reader, "target_position");
    target.velocity = read_joint_vector(reader, "target_velocity");
    target.spin = read_joint_vector(reader, "target_spin") * radians(1);
    const bool by_slerp = reader.get<std::string>("turn_drives") == "slerp";
    for (int axis = 0; axis < 3; ++axis) {
        joint.slides[axis] = read_joint_motion(reader, axis);
        joint.slides[axis].drive =
            read_joint_drive(reader, kSlideDrives[axis], kJointAxes[axis], target.velocity);
        joint.turns[axis] = read_joint_motion(reader, 3 + axis);
        if (!by_slerp) {
            joint.turns[axis].drive = read_joint_drive(reader, axis == 0 ? "drive_twist" : "drive_swing",
                                                       kJointAxes[axis], target.spin);
        }
    }
    if (by_slerp) {
        joint.slerp = read_joint_drive(reader, "drive_slerp", {1, 1, 1}, target.spin);
    }
    target.place.rotation = from_swing_twist(read_joint_vector(reader, "target_rotation") * radians(1),
                                             kJointAxes[twist_axis_of(joint)]);
}

JointSettings read_joint_settings(const PropertyReader& reader, const Transform& body,
                                  const Transform& base) {
    const auto kind = chosen<JointKind>(reader, joint_key::kKind);
    JointSettings joint{.break_force = reader.get<float>("break_force"),
                        .break_torque = reader.get<float>("break_torque"),
                        .bodies_collide = reader.get<bool>("bodies_collide")};
    joint.body_frame.position = read_joint_vector(reader, joint_key::kAnchor);
    if (kind == JointKind::configurable) {
        const Quat axes = read_joint_axes(reader);
        joint.body_frame.rotation =
            reader.get<bool>(joint_key::kWorldAxes) ? inverse(body.rotation) * axes : axes;
        read_joint_motions(reader, joint);
    }
    joint.base_frame = inverse(base) * body * joint.body_frame;
    if (kind != JointKind::fixed && !reader.get<bool>(joint_key::kAutomaticAnchor)) {
        joint.base_frame.position = read_joint_vector(reader, joint_key::kBaseAnchor);
    }
    if (kind == JointKind::spring) {
        joint.slides.fill({.freedom = Freedom::free});
        joint.turns.fill({.freedom = Freedom::free});
        joint.spring = {reader.get<float>("rest_length"), reader.get<float>("spring"),
                        reader.get<float>("damper"), reader.get<bool>("only_pulls")};
    } else if (reader.get<bool>("projection")) {
        joint.projection = {reader.get<float>("projection_distance"),
                            radians(reader.get<float>("projection_angle"))};
    }
    return joint;
}

}  // namespace

Transform start_of(const Prop& prop) {
    const PropPlace& place = prop.mass_kg > 0 || prop.keys.empty() ? prop.place : prop.keys.front().place;
    return {place.rotation, place.position};
}

Result<PropJoint> read_joint(const Node& node, std::span<const Prop> props) {
    const PropertyReader reader{node.properties, joint_node_type().properties};
    const auto prop_with = [&](Id id) {
        const auto found =
            std::find_if(props.begin(), props.end(), [id](const Prop& prop) { return prop.id == id; });
        return found == props.end() ? nullptr : &*found;
    };
    PropJoint joint{node.id, reader.get<Id>(joint_key::kBody), reader.get<Id>(joint_key::kBase)};
    const Prop* body = prop_with(joint.body);
    const Prop* base = prop_with(joint.base);
    if (body == nullptr) {
        return fail("The joint holds no prop.", "Choose one for it, or delete the joint.");
    }
    if (joint.base && base == nullptr) {
        return fail("The prop that the joint was joined to is gone.",
                    "Choose another, or none for the world.");
    }
    if (body == base) {
        return fail("The joint joins a prop to itself.", "Choose another, or none for the world.");
    }
    if (body->mass_kg <= 0 && (base == nullptr || base->mass_kg <= 0)) {
        return fail("Nothing that the joint holds can move.", "Give its prop a mass.");
    }
    joint.settings =
        read_joint_settings(reader, start_of(*body), base != nullptr ? start_of(*base) : Transform{});
    return joint;
}

std::vector<PropJoint> read_joints(const Graph& graph, std::span<const Prop> props,
                                   std::vector<Diagnostic>& problems) {
    std::vector<PropJoint> joints;
    for (const Node& node : graph.nodes) {
        if (node.type != scene_key::kJoint) {
            continue;
        }
        if (const Result<PropJoint> joint = read_joint(node, props)) {
            joints.push_back(*joint);
        } else {
            problems.push_back({Severity::warning, joint.error().message(), node.id});
        }
    }
    return joints;
}

}  // namespace throng
