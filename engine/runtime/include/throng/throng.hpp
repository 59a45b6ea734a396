// The C API's bundle and crowd as C++17 objects that free themselves and throw on failure. `get()` gives the
// handle, for the rest of throng.h.
// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "throng.h"

namespace throng::sdk {

class Failure : public std::runtime_error {
public:
    explicit Failure(ThrongStatus status) : std::runtime_error(throng_last_error()), status_(status) {}
    ThrongStatus status() const { return status_; }

private:
    ThrongStatus status_;
};

inline void check(ThrongStatus status) {
    if (status != THRONG_OK) {
        throw Failure(status);
    }
}

class Bundle {
public:
    explicit Bundle(const std::string& path) {
        ThrongBundle* loaded = nullptr;
        check(throng_bundle_load_file(path.c_str(), &loaded));
        handle_.reset(loaded, throng_bundle_free);
    }
    Bundle(const void* bytes, size_t size) {
        ThrongBundle* loaded = nullptr;
        check(throng_bundle_load(bytes, size, &loaded));
        handle_.reset(loaded, throng_bundle_free);
    }

    const ThrongBundle* get() const { return handle_.get(); }
    /// -1 if there is none.
    int property(const char* name) const { return throng_bundle_find(get(), THRONG_PROPERTIES, name); }
    int behaviour(const char* name) const { return throng_bundle_find(get(), THRONG_BEHAVIOURS, name); }
    ThrongCrowdOptions options() const {
        ThrongCrowdOptions options{};
        options.size = sizeof options;
        check(throng_crowd_options(get(), &options));
        return options;
    }

private:
    std::shared_ptr<ThrongBundle> handle_;
};

class Crowd {
public:
    explicit Crowd(const Bundle& bundle) : Crowd(bundle, bundle.options()) {}
    Crowd(const Bundle& bundle, const ThrongCrowdOptions& options) : bundle_(bundle) {
        ThrongCrowd* made = nullptr;
        check(throng_crowd_create(bundle.get(), &options, &made));
        handle_.reset(made);
    }

    ThrongCrowd* get() const { return handle_.get(); }
    void tick() { check(throng_crowd_tick(get())); }

    int spawn(ThrongPoint position, float heading = 0, int behaviour = -1) {
        int32_t agent = -1;
        check(throng_crowd_spawn(get(), &position, heading, behaviour, &agent));
        return agent;
    }
    void remove(int agent) { check(throng_crowd_remove(get(), agent)); }
    void set_goal(int agent, ThrongPoint goal, float pace = 1.3F) {
        check(throng_crowd_set_goal(get(), agent, &goal, pace));
    }
    void set_property(int agent, int property, ThrongValue value) {
        check(throng_crowd_set_property(get(), agent, property, &value));
    }

    int rows() const { return throng_crowd_rows(get()); }
    ThrongAgent agent(int row) const {
        ThrongAgent result{};
        check(throng_crowd_agent(get(), row, &result));
        return result;
    }
    std::vector<ThrongJoint> pose(int row, int space = THRONG_LOCAL_SPACE) const {
        const int count = throng_joint_count(bundle_.get(), agent(row).character);
        std::vector<ThrongJoint> joints(count);
        check(throng_crowd_pose(get(), row, space, joints.data(), count));
        return joints;
    }
    std::vector<ThrongEvent> events() const {
        std::vector<ThrongEvent> list(throng_crowd_event_count(get()));
        for (size_t index = 0; index < list.size(); ++index) {
            check(throng_crowd_event(get(), static_cast<int32_t>(index), &list[index]));
        }
        return list;
    }
    std::string state_hash() const {
        std::array<char, 17> hash{};
        check(throng_crowd_state_hash(get(), hash.data()));
        return hash.data();
    }

private:
    Bundle bundle_;
    std::unique_ptr<ThrongCrowd, void (*)(ThrongCrowd*)> handle_{nullptr, throng_crowd_free};
};

}  // namespace throng::sdk
