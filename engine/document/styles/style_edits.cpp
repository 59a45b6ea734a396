#include "engine/document/styles/style_edits.h"

#include <fmt/format.h>

#include <utility>

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/animation/style/built_in_styles.h"
#include "engine/document/unused_name.h"
#include "engine/import/text.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

constexpr std::size_t kMostListedTakes = 12;

const Parameter* property_in_any_case(const Graph& graph, std::string_view name) {
    const auto found = std::find_if(
        graph.parameters.begin(), graph.parameters.end(),
        [&](const Parameter& one) { return ascii_lower(one.name) == ascii_lower(std::string(name)); });
    return found == graph.parameters.end() ? nullptr : &*found;
}

std::string capitalised(std::string name) {
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    return name;
}

void rename_in_nodes(Graph& graph, const std::string& from, const std::string& to) {
    for (Node& node : graph.nodes) {
        const NodeType* type = built_in_nodes().find(node.type);
        for (const PropertyType& property :
             type != nullptr ? std::span(type->properties) : std::span<const PropertyType>()) {
            if (property.picker == Picker::style && property_value(node, property) == Value(from)) {
                node.properties[property.key] = to;
            }
        }
    }
}

}  // namespace

std::vector<std::string> style_names(const Project& project) {
    std::vector<std::string> names(project.styles.size());
    std::transform(project.styles.begin(), project.styles.end(), names.begin(),
                   [](const StyleEntry& entry) { return entry.name; });
    for (const std::string_view name : kBuiltInStyleNames) {
        if (own_style(project, name) == nullptr) {
            names.emplace_back(name);
        }
    }
    return names;
}

const StyleEntry* own_style(const Project& project, std::string_view name) {
    const auto found = std::find_if(project.styles.begin(), project.styles.end(),
                                    [&](const StyleEntry& entry) { return entry.name == name; });
    return found == project.styles.end() ? nullptr : &*found;
}

std::shared_ptr<const Style> style_named(const Project& project, std::string_view name) {
    const StyleEntry* own = own_style(project, name);
    return own != nullptr ? own->style : built_in_style(name);
}

Id put_style(Project& project, const std::string& name, Style style) {
    const StyleEntry* own = own_style(project, name);
    StyleEntry& entry = own != nullptr ? *find_by_id(project.styles, own->id)
                                       : project.styles.emplace_back(StyleEntry{project.new_id(), name});
    entry.style = std::make_shared<const Style>(std::move(style));
    return entry.id;
}

std::string unused_style_name(const Project& project, const std::string& wanted) {
    std::vector<StyleWeight> taken;
    for (const std::string& name : style_names(project)) {
        taken.push_back({name});
    }
    return unused_name(taken, wanted.empty() ? "style" : wanted);
}

std::string rename_style(Project& project, Id style, const std::string& wanted) {
    StyleEntry* entry = find_by_id(project.styles, style);
    if (entry == nullptr || wanted.empty() || wanted == entry->name) {
        return entry != nullptr ? entry->name : std::string();
    }
    const std::string before = std::exchange(entry->name, unused_name(project.styles, wanted));
    const std::string& name = entry->name;
    std::vector<StyleWeight>& worn = project.crowd.manner.styles;
    if (const auto old = std::find_if(worn.begin(), worn.end(),
                                      [&](const StyleWeight& one) { return one.name == before; });
        old != worn.end()) {
        const StyleWeight renamed{name, old->weight, old->share};
        worn.erase(old);
        set_crowd_style(project.crowd.manner, name, -1);
        worn.push_back(renamed);
    }
    rename_in_nodes(project.graph, before, name);
    const Parameter* property = mood_property(project.graph, before);
    if (property != nullptr && property_in_any_case(project.graph, name) == nullptr) {
        find_by_id(project.graph.parameters, property->id)->name = capitalised(name);
    }
    return name;
}

void remove_style(Project& project, Id style) {
    if (const StyleEntry* entry = find_by_id(project.styles, style);
        entry != nullptr && !built_in_style(entry->name)) {
        set_crowd_style(project.crowd.manner, entry->name, -1);
    }
    std::erase_if(project.styles, [&](const StyleEntry& entry) { return entry.id == style; });
}

void set_crowd_style(Manner& manner, const std::string& name, float weight) {
    const auto is_it = [&](const StyleWeight& one) { return one.name == name; };
    const auto found = std::find_if(manner.styles.begin(), manner.styles.end(), is_it);
    if (weight < 0) {
        std::erase_if(manner.styles, is_it);
    } else if (found != manner.styles.end()) {
        found->weight = weight;
    } else {
        manner.styles.push_back({name, weight});
    }
}

void share_crowd_style(Manner& manner, const std::string& name, float share) {
    const auto found = std::find_if(manner.styles.begin(), manner.styles.end(),
                                    [&](const StyleWeight& one) { return one.name == name; });
    (found != manner.styles.end() ? *found : manner.styles.emplace_back(StyleWeight{name})).share = share;
}

StyleSample style_sample(const Project& project, const ClipEntry& clip) {
    const Take take = take_of(project, clip);
    return {clip.name, take.rig, build_motion(take.rig, take.clip, take.measures, clip.corrections)};
}

Result<StyleSample> style_sample(const Source& source, const std::string& take) {
    const AnalysedAsset& data = *source.data;
    const std::vector<Clip>& clips = data.asset->clips;
    if (clips.empty() || data.is_prop()) {
        return fail("It has no clip.", "Choose a file with a skeleton that moves.", source.path);
    }
    const int index = take.empty() && clips.size() == 1 ? 0 : data.find_take(take);
    if (index < 0) {
        std::vector<std::string> names(std::min(clips.size(), kMostListedTakes));
        std::transform(clips.begin(), clips.begin() + std::ssize(names), names.begin(),
                       [](const Clip& clip) { return excerpt(clip.name); });
        return fail(take.empty() ? fmt::format("It has {} clips.", clips.size())
                                 : fmt::format("It has no clip named {}.", excerpt(take)),
                    fmt::format("Choose one of them: {}{}.", fmt::join(names, ", "),
                                clips.size() > names.size() ? " and more" : ""),
                    source.path);
    }
    return StyleSample{source.path, data.body.rig,
                       build_motion(data.body.rig, clips[index], data.measures[index])};
}

const Parameter* mood_property(const Graph& graph, std::string_view name) {
    const Parameter* found = property_in_any_case(graph, name);
    const bool suits = found != nullptr && (name == kEmotionProperty ? found->type == DataType::vector2
                                                                     : found->type == DataType::number ||
                                                                           found->type == DataType::whole ||
                                                                           found->type == DataType::flag);
    return suits && found->source == ParameterSource::none ? found : nullptr;
}

Result<Id> add_mood_property(Project& project, const std::string& name) {
    if (const Parameter* known = mood_property(project.graph, name)) {
        return known->id;
    }
    if (property_in_any_case(project.graph, name) != nullptr) {
        return fail(fmt::format("A property of another kind is named {} already.", excerpt(name)),
                    "Rename that one first.");
    }
    project.graph.parameters.push_back({project.new_id(), capitalised(name),
                                        name == kEmotionProperty ? DataType::vector2 : DataType::number});
    return project.graph.parameters.back().id;
}

}  // namespace throng
