#include "engine/runtime/bundle.h"

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/crowd/physics/ragdoll_node.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/performance_node.h"
#include "engine/graph/style/style_nodes.h"
#include "engine/matching/matching_settings.h"
#include "engine/runtime/plugins/node_packs.h"

namespace throng {

const NodeRegistry& built_in_nodes() {
    static const NodeRegistry registry = [] {
        NodeRegistry nodes;
        nodes.add(matching_node_type());
        nodes.add(blend_space_node_type());
        add_basic_nodes(nodes);
        nodes.add(ragdoll_node_type());
        add_style_nodes(nodes);
        add_behaviour_nodes(nodes);
        add_scene_nodes(nodes);
        nodes.add(performance_type());
        return nodes;
    }();
    return with_node_packs(registry);
}

}  // namespace throng
