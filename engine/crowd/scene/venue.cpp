#include "engine/crowd/scene/venue.h"

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/venue_plan.h"
#include "engine/graph/compiled_graph.h"

namespace throng {

MadeVenue make_venue(Graph graph, std::shared_ptr<const NavMesh> mesh, PropModels models,
                     const NodeRegistry& registry) {
    auto venue = std::make_shared<Venue>(Venue{std::move(graph), std::move(mesh), std::move(models)});
    venue->scene = read_scene(venue->graph);
    Behaviours::Outcome trees = Behaviours::compile(venue->graph, registry);
    std::vector<Diagnostic> problems = std::move(trees.problems);
    venue->joints = read_joints(venue->graph, venue->scene.props, problems);
    venue->plan = std::make_shared<const VenuePlan>(plan_venue(*venue, std::move(trees.behaviours)));
    for (Diagnostic& problem : find_venue_problems(*venue)) {
        problems.push_back(std::move(problem));
    }
    return {has_error(problems) ? nullptr : std::move(venue), std::move(problems)};
}

}  // namespace throng
