#pragma once

#include <memory>
#include <vector>

#include "engine/animation/character.h"
#include "engine/graph/motion_set.h"

namespace throng {

class CompiledGraph;
struct GraphSource;
struct Venue;

/// Motions, with the graph that plays them.
struct Repertoire {
    std::shared_ptr<const MotionSet> motions;
    std::shared_ptr<const CompiledGraph> graph;
    std::shared_ptr<const GraphSource> source;  ///< What the graph was compiled from, for the bundle's file.
};

struct CastMember {
    Character character;
    int repertoire = 0;
};

/// Who is in a crowd and what they can do. Agents take the members in turn.
struct Cast {
    std::vector<Repertoire> repertoires;
    std::vector<CastMember> members;     ///< At least one.
    std::shared_ptr<const Venue> venue;  ///< Where they are, and their behaviours; null on the open plane.
};

}  // namespace throng
