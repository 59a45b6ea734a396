#include "tests/engine/graph/nodes/graph_bench.h"

#include <set>

#include "engine/document/library.h"

namespace throng::test {

GraphBench::GraphBench() : project_(new_project()), root_(project_.graph.output) {
    const std::set<std::string> kept{"Idle",          "Stroll",          "Walk",
                                     "Jog",           "Walk curve left", "Jog curve left",
                                     "Sidestep left", "Walk backwards",  "Turn on the spot left 90"};
    std::erase_if(project_.clips, [&](const ClipEntry& clip) { return !kept.contains(clip.name); });
    std::vector<Id> states;
    for (const Node& node : project_.graph.nodes) {
        states.push_back(node.id);
    }
    delete_from_graph(project_.graph, states);
    project_.crowd.agents = 1;
    project_.crowd.animate = Animate::graph;
}

Id GraphBench::add(Id container, const std::string& type, const Properties& properties) {
    const Id id = add_node(project_, container, type, {});
    node(id).properties = properties;
    return id;
}

Id GraphBench::add_clip(Id container, const std::string& name, Properties properties) {
    properties["clip"] =
        std::find_if(project_.clips.begin(), project_.clips.end(), [&](const ClipEntry& clip) {
            return clip.name == name;
        })->id;
    return add(container, node_key::kClip, properties);
}

void GraphBench::link(Id from, Id to, const std::string& input, const std::string& output) {
    EXPECT_TRUE(add_link(project_, {from, output}, {to, input})) << input;
}

Id GraphBench::control(Id id, const std::string& input, DataType type) {
    const Id parameter = add_parameter(type);
    link(add_node_for(project_, node(id).parent, parameter, {}), id, input, "value");
    return parameter;
}

Id GraphBench::transition(Id from, Id to, const std::vector<Condition>& conditions,
                          const Properties& properties) {
    Link& link = *find_by_id(project_.graph.links, add_link(project_, {from}, {to}));
    link.properties = properties;
    for (const Condition& condition : conditions) {
        link.tables["conditions"].push_back(condition_row(condition));
    }
    return link.id;
}

Id GraphBench::add_blend(const std::string& type, const std::map<std::string, std::string>& clips,
                         const Properties& properties) {
    const Id tree = add(root_, node_key::kBlendTree);
    const Id blend = add(tree, type, properties);
    for (const auto& [input, name] : clips) {
        link(add_clip(tree, name), blend, input);
    }
    return blend;
}

Id GraphBench::source_of(Id id, const std::string& input) const {
    return std::find_if(project_.graph.links.begin(), project_.graph.links.end(),
                        [&](const Link& link) { return link.to == id && link.input == input; })
        ->from;
}

void GraphBench::bake() {
    const Baked baked = baker_.bake(project_);
    if (!baked.bundle) {
        std::string messages;
        for (const Diagnostic& problem : baked.problems) {
            messages += problem.message + "\n";
        }
        throw std::runtime_error(messages);
    }
    if (runtime_) {
        runtime_->swap(baked.bundle);
    } else {
        runtime_.emplace(baked.bundle, native_search_device(), CrowdOptions{drive_});
    }
}

void GraphBench::restart() {
    runtime_.reset();
    recent_.clear();
    pops_ = 0;
}

Crowd& GraphBench::crowd() {
    if (!runtime_) {
        bake();
    }
    return runtime_->crowd();
}

void GraphBench::tick(int ticks) {
    for (int done = 0; done < ticks; ++done) {
        crowd().tick();
        look_for_pop();
    }
}

void GraphBench::look_for_pop() {
    const Agents& agents = crowd().agents();
    std::vector<Vec3>& now = recent_.emplace_back();
    for (const Transform& joint : crowd().pose(0)) {
        now.push_back(to_transform(agents.placement[0]) * joint.position);
    }
    if (recent_.size() < 3) {
        return;
    }
    float most = 0;
    for (std::size_t joint = 0; joint < now.size(); ++joint) {
        most = std::max(most, length(recent_[0][joint] - recent_[1][joint] * 2 + recent_[2][joint]));
    }
    pops_ += most * square(kTickHz) > 100 + 50 * length(agents.velocity[0]) ? 1 : 0;
    recent_.erase(recent_.begin());
}

NodeActivity GraphBench::activity(Id subject) {
    for (const NodeActivity& activity : crowd().activities(0)) {
        if (activity.subject == subject) {
            return activity;
        }
    }
    return {};
}

Vec3 GraphBench::joint(Role role) {
    return crowd().pose(0)[(*crowd().cast().members[0].character.rig.humanoid)[role]].position;
}

Placement GraphBench::mean_motion(int ticks) {
    Placement mean;
    const float share = kTickHz / static_cast<float>(ticks);
    for (int done = 0; done < ticks; ++done) {
        tick();
        const Placement& step = crowd().animation(0).step;
        mean = {mean.position + step.position * share, mean.heading + step.heading * share};
    }
    return mean;
}

}  // namespace throng::test
