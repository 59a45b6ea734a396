#include "engine/compute/poses/order_writer.h"

#include <utility>

#include "engine/animation/inertialisation.h"
#include "engine/compute/poses/body_tables.h"
#include "engine/crowd/crowd.h"
#include "engine/graph/pose_runner.h"

namespace throng::opencl {
namespace {

using Operation = PoseProgram::Operation;

constexpr std::int64_t kNoJump = -1;
/// Above the legs of a standard rig, a warp turns only the hips and the spine.
constexpr int kWarpedRoles = index_of(Role::upper_chest) + 1;

/// How many of the first bones the kernels cannot make from this program.
int bones_to_give(const HandedPose& pose, const Body& body) {
    int count = 0;
    for (const PoseProgram::Step& step : pose.steps) {
        const bool is_warp = step.operation == Operation::warp;
        if (step.depth >= kPoseStackDepth || step.operation == Operation::style ||
            step.operation == Operation::modify || (is_warp && body.keys_positions != 0)) {
            return body.bone_count;
        }
        count = is_warp ? kWarpedRoles : count;
    }
    return count;
}

int keys_in_frame(const Body& body) {
    return body.keys_positions != 0 ? 2 * body.bone_count : body.bone_count;
}

}  // namespace

OrderWriter::OrderWriter(const Crowd& crowd)
    : handover_(crowd.pose_handover()), tables_(make_body_tables(crowd.cast())) {
    for (const Body& body : tables_.bodies) {
        std::vector<int>& stance = stances_.emplace_back();
        for (int joint = 0; joint < body.joint_count; ++joint) {
            if (tables_.joints[body.first_joint + joint].stance_slot != kNone) {
                stance.push_back(joint);
            }
        }
    }
}

bool OrderWriter::serves(const Crowd& crowd) const {
    return crowd.pose_handover()->cast == handover_->cast;
}

PoseOrders& OrderWriter::write(const Crowd& crowd) {
    const int rows = crowd.agents().size();
    if (handover_ != crowd.pose_handover() || std::ssize(offsets_of_) != rows) {
        handover_ = crowd.pose_handover();
        offsets_of_.assign(rows, kNoJump);
    }
    orders_.start_next();
    for (int row = 0; row < rows; ++row) {
        const int member = crowd.member_of(row);
        const Body& body = tables_.bodies[member];
        Order& order =
            orders_.orders.emplace_back(Order{.body = member,
                                              .first_local = orders_.bones,
                                              .first_joint = orders_.joints,
                                              .first_given = static_cast<int>(orders_.given.size()),
                                              .scale = crowd.agents().situation[row].scale});
        orders_.bones += body.bone_count;
        orders_.joints += body.joint_count;
        if (!crowd.is_present(row)) {
            continue;
        }
        if (body.bone_count > 0 && !handover_->rows.empty() && handover_->rows[row].tick == crowd.ticks()) {
            write_shared(handover_->rows[row], crowd.pose(row), row, order);
        } else {
            const PoseView joints = crowd.pose(row);
            order.state = Order::whole;
            orders_.given.insert(orders_.given.end(), joints.begin(), joints.end());
        }
    }
    return orders_;
}

void OrderWriter::write_shared(const HandedPose& pose, PoseView joints, int row, Order& order) {
    const Body& body = tables_.bodies[order.body];
    order.state = Order::shared;
    for (const int joint : stances_[order.body]) {
        orders_.given.push_back(joints[joint]);
    }
    order.given_locals = bones_to_give(pose, body);
    for (int bone = 0; bone < order.given_locals; ++bone) {
        Transform& local = orders_.given.emplace_back(pose.inertialiser->shown(pose.lane, bone));
        if (const Float4& rest = tables_.bones[body.first_bone + bone].rest; body.keys_positions == 0) {
            local.position = {rest.x, rest.y, rest.z};
        }
    }
    if (order.given_locals == body.bone_count) {
        return;
    }
    order.first_step = static_cast<int>(orders_.steps.size());
    write_steps(pose, body);
    order.step_count = static_cast<int>(orders_.steps.size()) - order.first_step;

    const OffsetShares shares = pose.inertialiser->shares(pose.lane);
    order.of_offset = shares.of_offset;
    order.of_rate = shares.of_rate;
    if ((shares.of_offset != 0 || shares.of_rate != 0) &&
        std::exchange(offsets_of_[row], pose.jumped_at) != pose.jumped_at) {
        order.first_new_offset = static_cast<int>(orders_.new_offsets.size());
        write_offsets(pose, body);
    }
}

void OrderWriter::write_steps(const HandedPose& pose, const Body& body) {
    for (const PoseProgram::Step& step : pose.steps) {
        const auto first_part = static_cast<int>(orders_.parts.size());
        if (step.operation == Operation::mix) {
            orders_.steps.push_back({Step::mix, step.depth, first_part, step.count});
            for (const PoseProgram::Sample& sample :
                 std::span(pose.samples).subspan(step.first, step.count)) {
                const KeyPlace place = key_place(sample);
                orders_.parts.push_back({place_of(*sample.motion, body) + place.frame * keys_in_frame(body),
                                         place.share, sample.weight});
            }
        } else if (step.operation == Operation::blend) {
            orders_.steps.push_back({Step::blend, step.depth, first_part, step.count});
            for (const float weight : std::span(pose.weights).subspan(step.first, step.count)) {
                orders_.parts.push_back({.weight = weight});
            }
        } else if (step.operation != Operation::warp) {
            orders_.steps.push_back(
                {step.operation == Operation::overlay ? Step::overlay : Step::add_difference, step.depth,
                 place_of(step.mask), 0, step.weight});
        }
    }
}

void OrderWriter::write_offsets(const HandedPose& pose, const Body& body) {
    for (int bone = 0; bone < body.bone_count; ++bone) {
        const JointOffset offset = pose.inertialiser->offset(pose.lane, bone);
        orders_.new_offsets.push_back({to_float4(offset.rotation), to_float4(offset.rotation_rate),
                                       to_float4(offset.position), to_float4(offset.position_rate)});
    }
}

int OrderWriter::place_of(const Motion& motion, const Body& body) {
    const auto [found, is_new] = places_[body.keys_positions].try_emplace(&motion, orders_.keys());
    for (int frame = 0; is_new && frame < motion.frame_count(); ++frame) {
        const PoseView keys = motion.poses.frame(frame).first(body.bone_count);
        for (const Transform& key : keys) {
            orders_.new_keys.push_back(to_float4(key.rotation));
        }
        for (const Transform& key : body.keys_positions != 0 ? keys : PoseView()) {
            orders_.new_keys.push_back(to_float4(key.position));
        }
    }
    return found->second;
}

int OrderWriter::place_of(std::span<const float> mask) {
    const auto [found, is_new] = places_[0].try_emplace(mask.data(), orders_.keys());
    for (const float share : is_new ? mask : std::span<const float>()) {
        orders_.new_keys.push_back({share});
    }
    return found->second;
}

}  // namespace throng::opencl
