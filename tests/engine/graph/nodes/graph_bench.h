#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "engine/bake/baker.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "engine/runtime/runtime.h"
#include "tests/engine/graph/nodes/allocations.h"

namespace throng::test {

/// One mannequin with a few built-in clips, and an empty state machine to build on.
class GraphBench : public testing::Test {
protected:
    GraphBench();

    Id add(Id container, const std::string& type, const Properties& properties = {});
    Id add_clip(Id container, const std::string& name, Properties properties = {});
    Id add_parameter(DataType type) { return throng::add_parameter(project_, "", type); }
    void link(Id from, Id to, const std::string& input, const std::string& output = "pose");
    /// Links a new parameter to an input, and returns the parameter.
    Id control(Id node, const std::string& input, DataType type);
    Id transition(Id from, Id to, const std::vector<Condition>& conditions,
                  const Properties& properties = {});
    Id any_state(Id machine) const { return fixture_of(project_.graph, machine); }
    /// A node in a new blend tree, linked to its output, with clips on its inputs.
    Id add_blend(const std::string& type, const std::map<std::string, std::string>& clips,
                 const Properties& properties = {});
    Node& node(Id id) { return *find_by_id(project_.graph.nodes, id); }
    Id source_of(Id node, const std::string& input) const;

    /// Bakes the project, and hands it to the running agent if there is one.
    void bake();
    void restart();
    /// Bakes first if nothing runs yet.
    void tick(int ticks = 1);
    void set(Id parameter, const Numbers& value) { crowd().set_parameter(0, parameter, value); }
    void fire(Id trigger) { set(trigger, {1}); }

    Crowd& crowd();
    NodeActivity activity(Id subject);
    float weight(Id subject) { return activity(subject).weight; }
    float value(Id subject) { return activity(subject).value[0]; }
    /// In the agent's frame.
    Vec3 joint(Role role);
    /// Of the graph's own root motion over so many ticks, for one second.
    Placement mean_motion(int ticks);

    Project project_;
    Id root_;
    Drive drive_;
    int pops_ = 0;  ///< Ticks on which a joint accelerated faster than a body's can.

private:
    void look_for_pop();

    Baker baker_;
    std::optional<Runtime> runtime_;
    std::vector<std::vector<Vec3>> recent_;
};

}  // namespace throng::test
