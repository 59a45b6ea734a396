// What all functions of the C API share: failures, and conversions.
#pragma once

#include <throng/throng.h>

#include <new>

#include "engine/core/item_at.h"
#include "engine/crowd/crowd_host.h"
#include "engine/runtime/bundle.h"

namespace throng::c_api {

/// Keeps the message for `throng_last_error`, and returns the status.
ThrongStatus failure(ThrongStatus status, std::string_view message) noexcept;
ThrongStatus bad_argument(const char* what) noexcept;

template <typename Body>
ThrongStatus guarded(const Body& body) noexcept {
    try {
        return body();
    } catch (const std::bad_alloc&) {
        return failure(THRONG_OUT_OF_MEMORY, "There is not enough memory.");
    } catch (const std::exception& error) {
        return failure(THRONG_INTERNAL_ERROR, error.what());
    } catch (...) {
        return failure(THRONG_INTERNAL_ERROR, "One of the host's functions threw an exception.");
    }
}

inline Vec3 to_vec(const ThrongPoint& point) {
    return {point.x, point.y, point.z};
}
inline ThrongPoint to_point(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}
inline Numbers from_value(const ThrongValue& value) {
    return {value.x, value.y, value.z, value.w};
}
inline ThrongValue to_value(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}
/// Not null, finite, and not absurdly far.
bool is_usable(const ThrongPoint* point);

/// A caller's struct may be of an earlier version, and so shorter, or of a later one.
template <typename Sized>
Sized read_sized(const Sized* given) {
    Sized copy{};
    if (given != nullptr) {
        std::copy_n(reinterpret_cast<const char*>(given), std::min<std::size_t>(given->size, sizeof copy),
                    reinterpret_cast<char*>(&copy));
    }
    return copy;
}

/// Writes a model pose in one of the API's spaces.
ThrongStatus write_pose(const Skeleton& skeleton, PoseView model, const Transform& world, int space,
                        ThrongJoint* joints, int capacity) noexcept;

/// A bundle, with what the API lists of it.
struct LoadedBundle {
    struct Named {
        Id id;
        std::string name;
    };

    explicit LoadedBundle(std::shared_ptr<const Bundle> loaded);
    const Graph& graph() const;
    const Parameter* property(int index) const { return item_at(graph().parameters, index); }

    std::shared_ptr<const Bundle> bundle;
    std::array<std::vector<Named>, THRONG_PROPS + 1> lists;
    std::map<Id, std::string> names;  ///< Of nodes and of clips.
    std::vector<std::shared_ptr<const Model>> prop_models;
    std::vector<Pose> inverse_binds;  ///< For each character.
};

/// Asks a host's functions.
class HostWorld final : public CrowdHost {
public:
    explicit HostWorld(const ThrongWorld* world) : world_(read_sized(world)) {}

    std::optional<float> ground_height(Vec3 position) const override;
    std::optional<Way> way(int agent, Vec3 from, Vec3 goal) const override;
    std::optional<bool> clear_between(Vec3 from, Vec3 to) const override;
    std::optional<Vec3> walkable_near(Vec3 position) const override;
    std::optional<Vec3> interest_point(int agent, Vec3 from, const char* type, float range_m) const override;

private:
    ThrongWorld world_;
};

}  // namespace throng::c_api

struct ThrongBundle {
    std::shared_ptr<const throng::c_api::LoadedBundle> loaded;
};
