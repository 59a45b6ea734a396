#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>

#include "engine/behaviour/behaviour_report.h"
#include "engine/document/scene/scene_items.h"
#include "engine/runtime/runtime.h"

namespace throng::test {

/// A few mannequins on an empty floor, with the shipped packs linked in.
class SceneBench : public testing::Test {
protected:
    SceneBench();

    Id shipped(const std::string& name);
    /// `tree` is the JSON of a behaviour file's "tree"; it may name the properties Leader and Fatigue.
    Id written(const std::string& tree);
    Id property(const std::string& name) const;
    Id node_called(const std::string& name) const;
    void populate(Id behaviour, int count, const Footprint& area);
    Id add_agent(Id behaviour, Vec3 position, float heading = 0);
    Id add_point(const std::string& type, Vec3 position, float heading = 0);

    /// Bakes on the first call.
    Crowd& crowd();
    /// Calls `watch` ten times a second, and stops when that returns true. Returns whether it did.
    bool run_until(float seconds, const std::function<bool()>& watch);
    void run(float seconds);
    Vec3 position(int agent) { return crowd().agents().position(agent); }
    bool is_running(int agent, const std::string& node);
    bool plays(int agent, const std::string& clip);
    int count_agents(const std::function<bool(int)>& counts);

    Project project_;

private:
    std::optional<Runtime> runtime_;
};

}  // namespace throng::test
