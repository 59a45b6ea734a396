#include "engine/document/file/mend_project.h"

#include <fmt/core.h>

#include <set>

#include "engine/document/file/project_check.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/library.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/import/text.h"
#include "engine/matching/matching_settings.h"

namespace throng::project_file {
namespace {

constexpr std::uint32_t kHighestKeptId = 1U << 30;  ///< Leaves room for new ones.

/// Of items that share an id, the first stays.
void mend_ids(Project& project) {
    std::set<Id> seen;
    const auto drop_from = [&](auto&... lists) {
        (std::erase_if(lists,
                       [&](const auto& item) {
                           return !item.id || item.id.value > kHighestKeptId || !seen.insert(item.id).second;
                       }),
         ...);
    };
    drop_from(project.sources, project.clips, project.characters, project.styles);
    for (Graph* graph : {&project.matching, &project.graph}) {
        drop_from(graph->nodes, graph->links, graph->parameters);
    }
    // A new item must not take the place of a lost one in what named that.
    seen.merge(references_in(project.graph));
    seen.insert({Id(), Id{project.last_id}});
    project.last_id = std::prev(seen.upper_bound(Id{kHighestKeptId}))->value;
}

void mend_graph(Graph& graph) {
    graph.nodes.resize(std::min(graph.nodes.size(), kMaxGraphNodes));
    graph.links.resize(std::min(graph.links.size(), kMaxGraphLinks));
    graph.parameters.resize(std::min(graph.parameters.size(), kMaxGraphParameters));
    std::erase_if(graph.parameters, [](const Parameter& item) { return item.type == DataType::pose; });
    int scenes = 0;
    std::erase_if(graph.nodes, [&](const Node& node) {
        return node.type.empty() || (node.type == node_key::kScene && ++scenes > 1);
    });

    std::map<Id, Id> parents;  // Of the nodes that hang from a root.
    for (std::size_t depth = 0; depth < kMaxGraphNesting; ++depth) {
        const std::map<Id, Id> above = parents;
        for (const Node& node : graph.nodes) {
            if (!node.parent || above.contains(node.parent)) {
                parents[node.id] = node.parent;
            }
        }
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return !parents.contains(node.id); });
    std::erase_if(graph.links, [&](const Link& link) {
        return !parents.contains(link.from) || !parents.contains(link.to) ||
               parents[link.from] != parents[link.to];
    });
    if (!parents.contains(graph.output) || parents[graph.output]) {
        const auto root = std::find_if(graph.nodes.begin(), graph.nodes.end(), [](const Node& node) {
            return !node.parent && type_named(node.type).compile_pose != nullptr;
        });
        graph.output = root == graph.nodes.end() ? Id() : root->id;
    }
}

void mend_settings(Project& project, std::vector<std::string>& lost) {
    CrowdSettings& crowd = project.crowd;
    if (crowd.agents < least_agents(crowd) || crowd.agents > kMaxAgents) {
        crowd.agents = CrowdSettings().agents;
        lost.push_back(fmt::format("The number of agents is out of range, and is now {}.", crowd.agents));
    }
    if (!is_sound(crowd.manner)) {
        crowd.manner = {};
        lost.emplace_back("The crowd's styles, emotion, energy and variation are lost.");
    }
    std::set<std::string> names;
    std::erase_if(project.styles, [&](const StyleEntry& entry) {
        return !is_sound(entry) || !names.insert(entry.name).second;
    });
}

/// Takes out the sources that nothing uses: the entries of their clips and characters are lost.
std::vector<Source> take_unused_sources(Project& project) {
    std::set<Id> used;
    for (const ClipEntry& clip : project.clips) {
        used.insert(clip.source);
    }
    for (const CharacterEntry& character : project.characters) {
        used.insert(character.source);
    }
    const auto first = std::stable_partition(
        project.sources.begin(), project.sources.end(),
        [&](const Source& source) { return used.contains(source.id) || source.data->is_prop(); });
    std::vector<Source> unused(first, project.sources.end());
    project.sources.erase(first, project.sources.end());
    return unused;
}

void mend_library(Project& project, std::vector<std::string>& lost) {
    std::erase_if(project.clips, [&](const ClipEntry& clip) {
        const Source* source = find_by_id(project.sources, clip.source);
        return source == nullptr || source->data->find_take(clip.take) < 0;
    });
    for (ClipEntry& clip : project.clips) {
        if (!is_sound(clip.corrections)) {
            clip.corrections = {};
            lost.push_back("The corrections of the clip " + excerpt(clip.name) + " are lost.");
        }
    }
    if (std::all_of(project.characters.begin(), project.characters.end(),
                    [](const CharacterEntry& character) { return bool(character.source); })) {
        project.characters.push_back(
            {.id = project.new_id(), .name = "Mannequin", .in_crowd = project.characters.empty()});
    }
    const std::vector<Source> unused = take_unused_sources(project);
    remove_items(project, {});  // Drops all that hangs on something that is gone.
    for (const Source& source : unused) {
        add_source(project, source);
        lost.push_back("The clips of " + excerpt(source.data->asset->name) +
                       " are back without their corrections.");
    }
    if (project.clips.empty()) {
        restore_built_in_clips(project);
    }
}

void name_the_lost(const char* kind, const auto& before, const auto& after, std::vector<std::string>& lost) {
    std::set<std::pair<Id, std::string>> kept;
    for (const auto& item : after) {
        kept.emplace(item.id, item.name);
    }
    for (const auto& item : before) {
        if (!kept.contains({item.id, item.name})) {
            lost.push_back(fmt::format("The {} {} is lost.", kind, excerpt(item.name)));
        }
    }
}

}  // namespace

void mend_project(Project& project, std::vector<std::string>& lost) {
    const Project before = project;
    mend_ids(project);
    mend_graph(project.matching);
    mend_graph(project.graph);
    mend_settings(project, lost);
    mend_library(project, lost);

    const std::size_t nodes = before.graph.nodes.size() - project.graph.nodes.size();
    const std::size_t links = before.graph.links.size() - project.graph.links.size();
    if (nodes + links > 0) {
        lost.push_back(
            fmt::format("Some of the animation, the behaviours or the scene is lost. Nodes: {}. Links: {}.",
                        nodes, links));
    }
    name_the_lost("character", before.characters, project.characters, lost);
    name_the_lost("style", before.styles, project.styles, lost);
    name_the_lost("property", before.graph.parameters, project.graph.parameters, lost);
    if (!project.matching.output) {
        project.matching = {.output = project.new_id()};
        project.matching.nodes.push_back({project.matching.output, kMatchingNodeKey});
        lost.emplace_back("The settings of motion matching are lost.");
    }
    if (!project.graph.output) {
        make_first_machine(project);
        lost.emplace_back("The animation's graph is lost, and was made afresh from the clips.");
    }
    name_the_lost("clip", before.clips, project.clips, lost);
}

}  // namespace throng::project_file
