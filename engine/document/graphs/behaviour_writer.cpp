// The writing half of behaviour_file.h.
#include <set>

#include "engine/core/files.h"
#include "engine/document/file/json_text.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

using project_file::OrderedJson;

OrderedJson numbers_json(const Numbers& numbers, int least) {
    OrderedJson list = OrderedJson::array();
    for (const float number : fit_to_type(numbers, DataType::vector4)) {
        list.push_back(number);
    }
    while (std::ssize(list) > std::max(least, 1) && list.back() == 0) {
        list.erase(list.size() - 1);
    }
    return list.size() == 1 ? list.front() : list;
}

OrderedJson parameter_json(const Parameter& parameter) {
    const DataTypeInfo& type = data_type_info(parameter.type);
    return {{"name", parameter.name},
            {"type", type.key},
            {"scope", parameter.scope == ParameterScope::scene ? "scene" : "agent"},
            {"initial", parameter.type == DataType::flag ? OrderedJson(parameter.initial[0] != 0)
                                                         : numbers_json(parameter.initial, type.numbers)}};
}

class BehaviourWriter {
public:
    explicit BehaviourWriter(const Project& project) : project_(project), graph_(project.graph) {}

    OrderedJson file(Id behaviour) {
        behaviours_ = {behaviour};
        OrderedJson json{{"format", kBehaviourFormatName}, {"version", kBehaviourFormatVersion}};
        json.update(tree(behaviour));
        // The list grows as subtrees are found.
        for (std::size_t done = 1; done != behaviours_.size();) {
            json["subtrees"].push_back(tree(behaviours_[done++]));
        }
        for (const Parameter& parameter : graph_.parameters) {
            if (named_.contains(parameter.id)) {
                json["properties"].push_back(parameter_json(parameter));
            }
        }
        return json;
    }

private:
    OrderedJson tree(Id behaviour) {
        const Node& root = *find_by_id(graph_.nodes, behaviour);
        OrderedJson json{{"name", root.name},
                         {"description", stored_or(root.properties, "description", std::string())},
                         {"tags", split_tags(stored_or(root.properties, "tags", std::string()))}};
        if (behaviour == behaviours_.front()) {
            json["properties"] = OrderedJson::array();
        }
        const Node* top = find_by_id(graph_.nodes, fixture_of(graph_, behaviour));
        origin_ = top != nullptr ? top->position : CanvasPoint();
        const OrderedJson branches = top != nullptr ? children(*top, 0) : OrderedJson::array();
        json["tree"] = branches.size() == 1 ? branches.front() : branches;

        std::set<Id> held;
        for (const Link& link : graph_.links) {
            held.insert(link.type == node_key::kBranch ? link.to : link.from);
        }
        for (const Node& loose : graph_.nodes) {
            if (loose.parent == behaviour && &loose != top && !held.contains(loose.id)) {
                json["loose"].push_back(node(loose, 0));
            }
        }
        return json;
    }

    OrderedJson children(const Node& parent, int depth) {
        OrderedJson list = OrderedJson::array();
        for (const Id child : children_of(graph_, parent.id)) {
            if (!written_.contains(child)) {
                list.push_back(node(*find_by_id(graph_.nodes, child), depth + 1));
            }
        }
        return list;
    }

    OrderedJson node(const Node& own, int depth) {
        const NodeType& type = type_named(own.type);
        OrderedJson json{{"node", own.type}};
        written_.insert(own.id);
        // No reader takes so deep a text, and saving finds that out.
        if (depth > kDeepestWritten) {
            return json;
        }
        if (!own.name.empty()) {
            json["name"] = own.name;
        }
        if (std::count_if(graph_.links.begin(), graph_.links.end(), [&](const Link& link) {
                return link.from == own.id && link.type.empty();
            }) > (is_ticked(own) ? 0 : 1)) {
            json["id"] = label(own.id);
        }
        json["at"] = {std::round(own.position.x - origin_.x), std::round(own.position.y - origin_.y)};
        OrderedJson settings = values(own.properties, type.properties);
        for (const TableType& table : type.tables) {
            for (const PropertyReader& row : read_table(own.tables, type, table.key)) {
                settings[table.key].push_back(values(row.stored, table.columns));
            }
        }
        put_if_any(json, "settings", std::move(settings));
        put_if_any(json, "inputs", inputs(own, depth));
        put_if_any(json, "children", children(own, depth));
        return json;
    }

    OrderedJson inputs(const Node& fed, int depth) {
        OrderedJson json = OrderedJson::object();
        for (const Link& link : graph_.links) {
            if (link.to != fed.id || !link.type.empty()) {
                continue;
            }
            const Node& source = *find_by_id(graph_.nodes, link.from);
            json[link.input] = written_.contains(source.id) || is_ticked(source)
                                   ? OrderedJson{{"from", label(source.id)}}
                                   : node(source, depth + 1);
            if (ports_in_place(graph_, source).outputs.size() > 1) {
                json[link.input]["output"] = link.output;
            }
        }
        return json;
    }

    OrderedJson values(const Properties& stored, const std::vector<PropertyType>& types) {
        OrderedJson json = OrderedJson::object();
        for (const PropertyType& property : types) {
            const Value value = property_value(stored, property);
            if (value == property.initial) {
                continue;
            }
            json[property.key] = std::visit(
                [&]<typename T>(const T& held) -> OrderedJson {
                    if constexpr (std::is_same_v<T, Id>) {
                        return name_of(held);
                    } else if constexpr (std::is_same_v<T, Numbers>) {
                        return numbers_json(held, property.numbers);
                    } else {
                        return held;
                    }
                },
                value);
        }
        return json;
    }

    /// Empty for what was deleted.
    std::string name_of(Id id) {
        const Node* named = find_by_id(graph_.nodes, id);
        if (named_.insert(id).second && named != nullptr && named->type == node_key::kBehaviour &&
            id != behaviours_.front()) {
            behaviours_.push_back(id);
        }
        return name_of_item(project_, id);
    }

    std::string label(Id id) {
        return "value " + std::to_string(labels_.emplace(id, labels_.size() + 1).first->second);
    }

    static void put_if_any(OrderedJson& json, const char* key, OrderedJson value) {
        if (!value.empty()) {
            json[key] = std::move(value);
        }
    }

    static constexpr int kDeepestWritten = 100;

    const Project& project_;
    const Graph& graph_;
    CanvasPoint origin_;
    std::vector<Id> behaviours_;
    std::set<Id> named_;
    std::set<Id> written_;
    std::map<Id, std::size_t> labels_;
};

}  // namespace

std::string behaviour_to_text(const Project& project, Id behaviour) {
    const Node* node = find_by_id(project.graph.nodes, behaviour);
    return node != nullptr && node->type == node_key::kBehaviour
               ? project_file::print_json(BehaviourWriter(project).file(behaviour))
               : std::string();
}

Result<> save_behaviour(const Project& project, Id behaviour, const std::filesystem::path& path) {
    const Result<BehaviourEntry> entry = read_behaviour_entry(behaviour_to_text(project, behaviour));
    if (!entry) {
        return fail(entry.error().cause, "Nothing was written. Mend the behaviour, and save again.",
                    to_utf8(path));
    }
    return write_file_atomically(path, entry->text);
}

}  // namespace throng
