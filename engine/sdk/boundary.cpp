#include "engine/sdk/boundary.h"

#include <cstdio>

#include "engine/graph/data_types.h"

namespace throng::c_api {
namespace {

/// Not a string, so that telling of a lack of memory needs none.
thread_local std::array<char, 1024> last_error{};

std::optional<Vec3> answer_of(bool answered, const ThrongPoint& point) {
    return answered && is_usable(&point) ? std::optional(to_vec(point)) : std::nullopt;
}

}  // namespace

ThrongStatus failure(ThrongStatus status, std::string_view message) noexcept {
    last_error[message.copy(last_error.data(), last_error.size() - 1)] = 0;
    return status;
}

ThrongStatus bad_argument(const char* what) noexcept {
    std::snprintf(last_error.data(), last_error.size(), "An argument is null or out of range: %s.", what);
    return THRONG_BAD_ARGUMENT;
}

bool is_usable(const ThrongPoint* point) {
    return point != nullptr && length(to_vec(*point)) <= kLargestValue;
}

ThrongStatus write_pose(const Skeleton& skeleton, PoseView model, const Transform& world, int space,
                        ThrongJoint* joints, int capacity) noexcept {
    if (joints == nullptr || space < THRONG_LOCAL_SPACE || space > THRONG_WORLD_SPACE) {
        return bad_argument("the joints or their space");
    }
    if (capacity < skeleton.size()) {
        return failure(THRONG_NO_ROOM, "The array is shorter than the skeleton. See throng_joint_count.");
    }
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        const Transform value = space == THRONG_WORLD_SPACE ? world * model[joint]
                                : space == THRONG_LOCAL_SPACE && parent != kNoJoint
                                    ? inverse(model[parent]) * model[joint]
                                    : model[joint];
        const Quat turn = value.rotation;
        joints[joint] = {{turn.x, turn.y, turn.z, turn.w}, to_point(value.position)};
    }
    return THRONG_OK;
}

std::optional<float> HostWorld::ground_height(Vec3 position) const {
    const ThrongPoint at = to_point(position);
    float height = 0;
    const bool answered =
        world_.ground_height != nullptr && world_.ground_height(world_.user, &at, &height) != 0;
    return answered && std::abs(height) <= kLargestValue ? std::optional(height) : std::nullopt;
}

std::optional<CrowdHost::Way> HostWorld::way(int agent, Vec3 from, Vec3 goal) const {
    const std::array ends{to_point(from), to_point(goal)};
    ThrongPoint corner = ends[1];
    const int answer = world_.next_corner != nullptr
                           ? world_.next_corner(world_.user, agent, &ends[0], &ends[1], &corner)
                           : 0;
    return answer != 0 ? std::optional(Way{answer > 0 && is_usable(&corner), to_vec(corner)}) : std::nullopt;
}

std::optional<bool> HostWorld::clear_between(Vec3 from, Vec3 to) const {
    const std::array ends{to_point(from), to_point(to)};
    int32_t clear = 1;
    const bool answered =
        world_.is_clear != nullptr && world_.is_clear(world_.user, &ends[0], &ends[1], &clear) != 0;
    return answered ? std::optional(clear != 0) : std::nullopt;
}

std::optional<Vec3> HostWorld::walkable_near(Vec3 position) const {
    const ThrongPoint at = to_point(position);
    ThrongPoint spot = at;
    return answer_of(world_.walkable_near != nullptr && world_.walkable_near(world_.user, &at, &spot) != 0,
                     spot);
}

std::optional<Vec3> HostWorld::interest_point(int agent, Vec3 from, const char* type, float range_m) const {
    const ThrongPoint at = to_point(from);
    ThrongPoint point = at;
    return answer_of(world_.interest_point != nullptr &&
                         world_.interest_point(world_.user, agent, &at, type, range_m, &point) != 0,
                     point);
}

}  // namespace throng::c_api

int32_t throng_api_version() {
    return THRONG_API_VERSION;
}

const char* throng_last_error() {
    return throng::c_api::last_error.data();
}
