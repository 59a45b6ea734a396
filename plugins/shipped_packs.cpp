#include "plugins/shipped_packs.h"

#include <throng/plugin.h>

#include <tuple>

#include "engine/runtime/plugins/node_packs.h"

THRONG_NODE_PACK(groups);
THRONG_NODE_PACK(utility);

namespace throng {

void add_shipped_packs() {
    for (const ThrongPackEntry entry : {throng_node_pack_groups, throng_node_pack_utility}) {
        std::ignore = add_node_pack(entry(THRONG_PLUGIN_VERSION));
    }
}

}  // namespace throng
