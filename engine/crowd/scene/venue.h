#pragma once

#include <memory>
#include <vector>

#include "engine/core/result.h"
#include "engine/crowd/physics/joint.h"
#include "engine/crowd/scene/prop_shapes.h"

namespace throng {

class NavMesh;
class NodeRegistry;
struct VenuePlan;

/// A scene made ready to run, with the project's behaviours. It never changes. A bundle's file stores the
/// first three members, from which `make_venue` makes the rest.
struct Venue {
    Graph graph;                          ///< The project's.
    std::shared_ptr<const NavMesh> mesh;  ///< Null for an endless level plane.
    PropModels models;
    Scene scene;
    std::shared_ptr<const VenuePlan> plan;  ///< The compiled behaviours, and what the tick looks up.
    std::vector<PropJoint> joints;
};

struct MadeVenue {
    std::shared_ptr<const Venue> venue;  ///< Null if a problem is an error.
    std::vector<Diagnostic> problems;    ///< Each has its item or its behaviour's node as its subject.
};

MadeVenue make_venue(Graph graph, std::shared_ptr<const NavMesh> mesh, PropModels models,
                     const NodeRegistry& registry);

}  // namespace throng
