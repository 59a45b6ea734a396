#include "engine/bake/crowd_manner.h"

#include <set>

#include "engine/bake/runnable_graph.h"
#include "engine/document/styles/style_edits.h"
#include "engine/graph/style/manner_node.h"

namespace throng {

void add_crowd_manner(const Project& project, Graph& graph) {
    // A property has one meaning, though two names may differ only in their case.
    std::set<Id> tied;
    const auto tie = [&](std::string_view name) {
        const Parameter* property = mood_property(graph, name);
        return property != nullptr && tied.insert(property->id).second ? property->id : Id();
    };
    const Manner& manner = project.crowd.manner;
    Node node{.type = manner_key::kType,
              .properties = {{manner_key::kEmotion, Numbers{manner.emotion[0], manner.emotion[1]}},
                             {manner_key::kEmotionProperty, tie(kEmotionProperty)},
                             {manner_key::kEnergy, manner.energy},
                             {manner_key::kEnergyProperty, tie(kEnergyProperty)},
                             {manner_key::kVariation, manner.variation}}};
    std::vector<Properties>& rows = node.tables[manner_key::kStyles];
    for (const StyleWeight& worn : manner.styles) {
        rows.push_back({{manner_key::kStyle, worn.name},
                        {manner_key::kWeight, worn.weight},
                        {manner_key::kShare, worn.share},
                        {manner_key::kProperty, tie(worn.name)}});
    }
    for (const std::string& name : style_names(project)) {
        if (const Id property = tie(name)) {
            rows.push_back({{manner_key::kStyle, name}, {manner_key::kProperty, property}});
        }
    }
    if (manner != Manner() || !tied.empty()) {
        wrap_output(graph, Finish::manner, std::move(node));
    }
}

}  // namespace throng
