#include "engine/bake/finish_performance.h"

#include <set>

#include "engine/bake/runnable_graph.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/performance_node.h"

namespace throng {
namespace {

/// Each clip, with whether it is to loop.
using Repertory = std::set<std::pair<Id, bool>>;

void add_scene_clips(const Graph& graph, Repertory& wanted) {
    for (const InterestPoint& point : read_scene(graph).points) {
        for (const Slot& slot : point.slots) {
            wanted.insert({{slot.enter, false}, {slot.loop, true}, {slot.exit, false}});
        }
    }
    for (const Node& node : graph.nodes) {
        if (const NodeType& type = type_named(node.type); type.compile_behaviour != nullptr) {
            for_each_picked(node, type,
                            [&](const PropertyType& property, const Properties& stored, Id id,
                                const TableType* /*table*/) {
                                if (property.picker == Picker::clip) {
                                    wanted.emplace(id, stored_or(stored, "loop", false));
                                }
                            });
        }
    }
}

}  // namespace

void finish_with_performance(const Project& project, Graph& graph) {
    Repertory wanted;
    if (project.crowd.scenario == Scenario::scene) {
        add_scene_clips(project.graph, wanted);
    }
    for (const ClipEntry& clip : project.clips) {
        if (clip.name.starts_with("Get up from ")) {
            wanted.emplace(clip.id, false);
        }
    }
    std::vector<Properties> rows;
    for (const auto& [id, loops] : wanted) {
        if (const ClipEntry* clip = find_by_id(project.clips, id)) {
            rows.push_back({{"clip", id}, {"name", clip->name}, {"loop", loops}});
        }
    }
    if (!rows.empty()) {
        wrap_output(graph, Finish::performance, {.type = kPerformanceNodeKey, .tables = {{"clips", rows}}});
    }
}

}  // namespace throng
