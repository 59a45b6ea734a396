#include <gtest/gtest.h>

#include "engine/bake/baker.h"
#include "engine/document/templates/templates.h"
#include "engine/graph/compiled_graph.h"
#include "engine/runtime/graph_source.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

TEST(BrokenGraph, IsAnErrorUnderTheNodesThatFinishAScenesPoses) {
    Project project = built_in_project({"Walk"});
    ASSERT_TRUE(apply_template(project, "plaza"));
    ASSERT_GT(project.crowd.manner.variation, 0);
    project.matching.nodes.front().properties["required_tags"] = std::string("no such tag");
    const Baked baked = Baker().bake(project);
    EXPECT_FALSE(baked.bundle);
    EXPECT_TRUE(has_error(baked.problems));
}

TEST(BrokenGraph, EveryPoseNodeTakesAnInputThatHasFailed) {
    const Repertoire walks = bake(built_in_project({"Walk"}))->cast.repertoires.front();
    int tried = 0;
    for (const NodeType& type : built_in_nodes().types()) {
        GraphSource source{{{{Id{1}, type.key}, {Id{2}, "no such type"}}, {}, {}, Id{1}}};
        Graph& graph = source.graph;
        for (const Port& port : ports_of(type, graph.nodes.front(), graph).inputs) {
            if (type.compile_pose != nullptr && port.type == DataType::pose && graph.links.empty()) {
                graph.links.push_back({Id{3}, Id{2}, "pose", Id{1}, port.key});
                SourceResources resources(source, walks.motions);
                EXPECT_FALSE(CompiledGraph::compile(graph, built_in_nodes(), resources).graph) << type.key;
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 10);
}

}  // namespace
}  // namespace throng::test
