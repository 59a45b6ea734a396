#include "tests/benchmarks/projects.h"

#include "engine/bake/baker.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/library.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"

namespace throng::bench {
namespace {

Result<Project> project_of(const Setup& setup, std::initializer_list<const char*> folders) {
    Project project = new_project();
    if (!setup.data) {
        return project;
    }
    std::vector<std::filesystem::path> paths;
    for (const char* folder : folders) {
        paths.push_back(*setup.data / folder);
    }
    LoadedSources loaded = load_sources(paths, project, ThreadPool());
    if (!loaded.errors.empty()) {
        return fail(loaded.errors.front());
    }
    for (Source& source : loaded.sources) {
        add_source(project, std::move(source));
    }
    make_first_machine(project);
    return project;
}

}  // namespace

Result<Project> accad_project(const Setup& setup) {
    return project_of(setup, {"locomotion/accad"});
}

Result<Project> all_capture_project(const Setup& setup) {
    return project_of(setup, {"locomotion", "styles"}).map([&](Project project) {
        if (setup.data) {
            for (ClipEntry& clip : project.clips) {
                clip.corrections.locomotion = !take_of(project, clip).source.built_in();
            }
            make_first_machine(project);
        }
        return project;
    });
}

Project with_three_blend_spaces(Project project) {
    Graph& graph = project.graph;
    Node& state = *std::ranges::find(graph.nodes, node_key::kBlendSpace, &Node::type);
    state.type = node_key::kBlendTree;
    const Id tree = state.id;
    const auto add = [&](const char* type, Properties properties = {}) {
        graph.nodes.push_back({project.new_id(), type, std::move(properties), {}, {}, tree});
        return graph.nodes.back().id;
    };
    const auto space = [&](const char* second_axis) {
        return add(node_key::kBlendSpace,
                   {{"axis_2", std::string(second_axis)}, {"axis_3", std::string("none")}});
    };
    const auto blend = [&](Id first, Id second, float weight) {
        const Id node = add("blend", {{"weight", weight}});
        add_link(project, {first, "pose"}, {node, "a"});
        add_link(project, {second, "pose"}, {node, "b"});
        return node;
    };
    const Id turning = space("turn");
    const Id strafing = space("direction");
    const Id straight = space("none");
    const Id all = blend(blend(turning, strafing, 0.3F), straight, 0.2F);
    add_link(project, {all, "pose"}, {add(node_key::kOutput), "pose"});
    return project;
}

Result<std::shared_ptr<const Bundle>> bake_wandering(Project project, int agents, Animate animate) {
    project.crowd.scenario = Scenario::wander;
    project.crowd.agents = agents;
    project.crowd.animate = animate;
    const Baked baked = Baker().bake(project, ThreadPool());
    if (!baked.bundle) {
        return fail("The clips do not bake: " + baked.problems.back().message, "Check THRONG_TEST_DATA.");
    }
    return baked.bundle;
}

std::shared_ptr<const Bundle> with_agents(const Bundle& bundle, int agents) {
    auto changed = std::make_shared<Bundle>(bundle);
    changed->crowd.agents = agents;
    return changed;
}

}  // namespace throng::bench
