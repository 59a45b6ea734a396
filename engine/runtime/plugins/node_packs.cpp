#include "engine/runtime/plugins/node_packs.h"

#include <atomic>

#include "engine/runtime/bundle.h"
#include "engine/runtime/plugins/pack_types.h"

namespace throng {
namespace {

/// The registry after one more pack. Earlier ones stay, as other threads may be reading them.
struct Edition {
    NodeRegistry nodes;
    const ThrongPack* pack = nullptr;
    const Edition* earlier = nullptr;
};

std::atomic<const Edition*> latest_edition{nullptr};

const ThrongPack* pack_named(const Edition* edition, const std::string& name) {
    while (edition != nullptr && name != edition->pack->name) {
        edition = edition->earlier;
    }
    return edition != nullptr ? edition->pack : nullptr;
}

}  // namespace

Result<> add_node_pack(const ThrongPack* pack) {
    if (Result<> checked = check_pack(pack); !checked) {
        return checked;
    }
    for (const Edition* earlier = latest_edition;;) {
        if (const ThrongPack* known = pack_named(earlier, pack->name)) {
            if (known == pack) {
                return {};
            }
            return fail("A node pack called \"" + std::string(pack->name) + "\" is already loaded.",
                        "Remove one of the two, or rename it.");
        }
        auto edition = std::make_unique<Edition>(Edition{built_in_nodes(), pack, earlier});
        for (const ThrongNodeType& node : std::span(pack->nodes, pack->node_count)) {
            edition->nodes.add(describe_pack_node(*pack, node));
        }
        if (latest_edition.compare_exchange_strong(earlier, edition.get())) {
            static_cast<void>(edition.release());  // NOLINT(bugprone-unused-return-value): the list owns it
            return {};
        }
    }
}

const NodeRegistry& with_node_packs(const NodeRegistry& own) {
    const Edition* edition = latest_edition;
    return edition != nullptr ? edition->nodes : own;
}

}  // namespace throng
