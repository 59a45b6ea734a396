#include "engine/graph/pack_names.h"

#include <set>

namespace throng {

std::string pack_of(std::string_view type_key) {
    const std::size_t dot = type_key.find('.');
    return std::string(dot == std::string_view::npos ? "" : type_key.substr(0, dot));
}

std::vector<std::string> packs_needed_by(const Graph& graph) {
    std::set<std::string> packs;
    for (const Node& node : graph.nodes) {
        packs.insert(pack_of(node.type));
    }
    packs.erase("");
    return {packs.begin(), packs.end()};
}

bool lacks_its_pack(const Node& node, const NodeRegistry& registry) {
    return !pack_of(node.type).empty() && registry.find(node.type) == nullptr;
}

std::string unknown_type_message(const std::string& type_key) {
    const std::string pack = pack_of(type_key);
    if (pack.empty()) {
        return "The node type \"" + type_key +
               "\" is unknown. Delete the node, or use the version of Throng that made it.";
    }
    return "The node \"" + type_key + "\" needs the node pack \"" + pack +
           "\", which is missing or too old. Put the pack in your plugin folder and start Throng again, or "
           "delete the node.";
}

}  // namespace throng
