// The reading half of behaviour_file.h.
#include <fmt/format.h>

#include "engine/core/files.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/behaviour_text.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/graphs/tree_layout.h"
#include "engine/graph/data_types.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/import/text.h"

namespace throng {
namespace {

using behaviour_text::BehaviourFault;
using behaviour_text::Part;
using project_file::InputJson;

std::vector<std::string> keys_of(const auto& items) {
    std::vector<std::string> keys(items.size());
    std::transform(items.begin(), items.end(), keys.begin(), [](const auto& item) { return item.key; });
    return keys;
}

InputJson parse_behaviour(const std::string& text) {
    if (text.size() > kMaxBehaviourFileBytes) {
        throw BehaviourFault{fmt::format("It is larger than {} MiB.", kMaxBehaviourFileBytes >> 20)};
    }
    Result<InputJson> json = project_file::parse_json(text);
    if (!json) {
        throw BehaviourFault{"It " + json.error().cause};
    }
    return std::move(*json);
}

class BehaviourReader {
public:
    BehaviourReader(Project& project, const InputJson& json, std::vector<std::string>& missing)
        : project_(project), graph_(project.graph), file_{json}, missing_(missing) {}

    Id read() {
        file_.expect_only(
            {"format", "version", "name", "description", "tags", "properties", "tree", "loose", "subtrees"});
        for (const Part& property : file_.list_at("properties")) {
            declare(property);
        }
        const Id main = announce(file_);
        while (!waiting_.empty()) {
            const auto [behaviour, part] = waiting_.back();
            waiting_.pop_back();
            fill(behaviour, part);
        }
        return main;
    }

private:
    struct Input {
        Part source;
        LinkEnd to;
        Id from;  ///< None where the source is named by its label.
    };

    void declare(const Part& part) {
        part.expect_only({"name", "type", "scope", "initial"});
        const std::string name = part["name"].text();
        const DataType type = data_type_named(part["type"].text()).value_or(DataType::pose);
        part["type"].expect(type != DataType::pose,
                            "one of float, int, bool, trigger, vector2, vector3, vector4, place");
        const bool is_scenes = part.text_at("scope") == "scene";
        if (part.has("scope")) {
            part["scope"].expect(is_scenes || part["scope"].text() == "agent", "agent or scene");
        }
        const Numbers initial = part.has("initial") ? part["initial"].numbers() : Numbers{};
        for (const Parameter& own : graph_.parameters) {
            if (own.name == name && own.type == type) {
                properties_[name] = own.id;
                return;
            }
        }
        properties_[name] = add_parameter(project_, printable(name), type);
        part.expect(bool(properties_[name]), "left out: the project has no room for more properties");
        graph_.parameters.back().initial = fit_to_type(initial, type);
        graph_.parameters.back().scope = is_scenes ? ParameterScope::scene : ParameterScope::agent;
    }

    Id announce(const Part& part) {
        const BehaviourEntry heading = entry_heading(part);
        const Id id = behaviours_[part["name"].text()] = add_behaviour(project_, heading.name);
        part.expect(bool(id), "smaller: the project has no room for it");
        find_by_id(graph_.nodes, id)->properties = {{"description", heading.description},
                                                    {"tags", fmt::to_string(fmt::join(heading.tags, ", "))}};
        waiting_.emplace_back(id, part);
        return id;
    }

    void fill(Id behaviour, const Part& part) {
        behaviour_ = behaviour;
        labels_.clear();
        inputs_.clear();
        is_placed_ = true;
        part.expect(part.has("tree"), "a behaviour with a \"tree\"");
        add_children(fixture_of(graph_, behaviour), part.list_at("tree"));
        for (const Part& loose : part.list_at("loose")) {
            add(loose);
        }
        for (const Input& input : inputs_) {
            connect(input);
        }
        if (!is_placed_) {
            lay_out_graph(graph_, behaviour, [&](const Node& node) { return tree_node_size(graph_, node); });
        }
    }

    /// The text's order is the one that counts, so places that belie it are given up.
    void add_children(Id parent, const std::vector<Part>& parts) {
        std::vector<Id> children;
        for (const Part& part : parts) {
            children.push_back(add(part));
            const LinkVerdict verdict = can_link(graph_, {parent}, {children.back()});
            const bool replaces =
                children.size() > 1 && type_named(find_by_id(graph_.nodes, parent)->type).most_children == 1;
            if (!verdict || replaces) {
                part.refuse("cannot be a child there. " +
                            (replaces ? "Its parent takes only one." : verdict.reason));
            }
            add_link(project_, {parent}, {children.back()});
        }
        if (children_of(graph_, parent) != children) {
            is_placed_ = false;
            for (const Id child : children) {
                find_by_id(graph_.nodes, child)->position = {};
            }
        }
    }

    Id add(const Part& part) {
        if (part.has("property")) {
            part.expect_only({"property"});
            return add_made(part, {.type = node_key::kParameter,
                                   .properties = {{"parameter", find_property(part["property"])}}});
        }
        part.expect_only({"node", "name", "id", "at", "settings", "inputs", "children", "output"});
        const NodeType& type = type_named(part["node"].text());
        if (type.category.empty() || !can_go_in(type, Contents::behaviour_tree)) {
            part["node"].refuse(
                fmt::format("is {}, which is no node of a behaviour tree. It may be misspelt, "
                            "or from a node pack that is not installed.",
                            excerpt(part["node"].text())));
        }
        Node node{.type = type.key, .name = printable(part.text_at("name"))};
        if (part.has("settings")) {
            read_settings(part["settings"], type, node);
        }
        const Id id = add_made(part, node);
        if (part.has("inputs")) {
            const Part inputs = part["inputs"];
            inputs.expect_only(keys_of(ports_of(type, node, graph_).inputs));
            for (auto item = inputs.json.begin(); item != inputs.json.end(); ++item) {
                const Part source = inputs[item.key()];
                const Id from = source.has("from") ? Id() : add(source);
                inputs_.push_back({source, {id, item.key()}, from});
            }
        }
        add_children(id, part.list_at("children"));
        return id;
    }

    Id add_made(const Part& part, Node node) {
        part.expect(graph_.nodes.size() < kMaxGraphNodes, "left out: the project has no room for more nodes");
        node.id = project_.new_id();
        node.parent = behaviour_;
        is_placed_ = is_placed_ && part.has("at");
        if (part.has("at")) {
            node.position = {part["at"].numbers()[0], part["at"].numbers()[1]};
        }
        if (part.has("id")) {
            part["id"].expect(labels_.emplace(part["id"].text(), node.id).second, "used only once");
        }
        return graph_.nodes.emplace_back(std::move(node)).id;
    }

    void connect(const Input& input) {
        const Part& source = input.source;
        LinkEnd from{input.from, source.text_at("output")};
        if (!from.node) {
            source.expect_only({"from", "output"});
            from.node = labels_[source["from"].text()];
            source["from"].expect(bool(from.node), "the \"id\" of a node in this tree");
        }
        const std::vector<Port> outputs =
            ports_in_place(graph_, *find_by_id(graph_.nodes, from.node)).outputs;
        source.expect(!outputs.empty(), "a node that gives a value");
        from.port = from.port.empty() ? outputs.front().key : from.port;
        const LinkVerdict verdict = can_link(graph_, from, input.to);
        if (!verdict) {
            source.refuse("cannot be linked there. " + verdict.reason);
        }
        add_link(project_, from, input.to);
    }

    void read_settings(const Part& part, const NodeType& type, Node& node) {
        std::vector<std::string> keys = keys_of(type.properties);
        for (const TableType& table : type.tables) {
            keys.push_back(table.key);
            for (const Part& row : part.list_at(table.key)) {
                row.expect_only(keys_of(table.columns));
                node.tables[table.key].push_back(read_values(row, table.columns, node));
            }
        }
        part.expect_only(keys);
        node.properties = read_values(part, type.properties, node);
    }

    Properties read_values(const Part& part, const std::vector<PropertyType>& types, Node& node) {
        Properties values;
        for (const PropertyType& property : types) {
            if (part.has(property.key)) {
                values[property.key] = std::holds_alternative<Id>(property.initial)
                                           ? find_named(part[property.key], property, node)
                                           : read_value(part[property.key], property);
            }
        }
        return values;
    }

    static Value read_value(const Part& part, const PropertyType& property) {
        if (std::holds_alternative<bool>(property.initial)) {
            part.expect(part.json.is_boolean(), "true or false");
            return part.json.get<bool>();
        }
        if (std::holds_alternative<Numbers>(property.initial)) {
            return part.numbers();
        }
        if (std::holds_alternative<std::string>(property.initial)) {
            const std::vector<std::string> keys = keys_of(property.choices);
            part.expect(property.picker != Picker::choice ||
                            std::find(keys.begin(), keys.end(), part.text()) != keys.end(),
                        fmt::format("one of {}", fmt::join(keys, ", ")));
            return part.text();
        }
        const float number = part.numbers()[0];
        part.expect(!part.json.is_array() && number >= property.low && number <= property.high,
                    fmt::format("a number from {:g} to {:g}", property.low, property.high));
        return property_value(Properties{{property.key, number}}, property);
    }

    Id find_property(const Part& part) {
        const auto declared = properties_.find(part.text());
        part.expect(declared != properties_.end(), "the name of one of the file's \"properties\"");
        return declared->second;
    }

    Id find_subtree(const std::string& name) {
        if (const Id known = behaviours_.contains(name) ? behaviours_[name] : behaviour_named(graph_, name)) {
            return known;
        }
        for (const Part& subtree : file_.list_at("subtrees")) {
            if (subtree["name"].text() == name) {
                subtree.expect_only({"name", "description", "tags", "tree", "loose"});
                return announce(subtree);
            }
        }
        const AddedRoot shipped = add_shipped_behaviour(project_, name).value_or(AddedRoot());
        missing_.insert(missing_.end(), shipped.missing.begin(), shipped.missing.end());
        return shipped.root;
    }

    /// A node that loses what it names is called after it, to say what it needs.
    Value find_named(const Part& part, const PropertyType& property, Node& node) {
        const std::string name = part.text();
        if (name.empty()) {
            return Id();
        }
        const Id found = property.picker == Picker::parameter         ? find_property(part)
                         : property.node_type == node_key::kBehaviour ? find_subtree(name)
                                                                      : item_named(project_, property, name);
        if (!found) {
            node.name = node.name.empty() ? printable(name) : node.name;
            if (std::find(missing_.begin(), missing_.end(), name) == missing_.end()) {
                missing_.push_back(name);
            }
        }
        return found;
    }

    Project& project_;
    Graph& graph_;
    Part file_;
    std::vector<std::string>& missing_;
    std::map<std::string, Id> properties_;
    std::map<std::string, Id> behaviours_;
    std::vector<std::pair<Id, Part>> waiting_;

    // Of the tree that is being filled.
    Id behaviour_;
    std::map<std::string, Id> labels_;
    std::vector<Input> inputs_;
    bool is_placed_ = true;
};

}  // namespace

Result<AddedRoot> add_behaviour_from_text(Project& project, const std::string& text) {
    try {
        const InputJson json = parse_behaviour(text);
        if (!json.is_object() || json.value("format", InputJson()) != kBehaviourFormatName) {
            return fail("This is not a Throng behaviour: it lacks \"format\": \"throng-behaviour\".",
                        "Choose a file that was saved from the Behaviours tab.");
        }
        const Part version = Part{json}["version"];
        version.expect(version.json.is_number_unsigned() && version.json != 0, "a whole number from 1");
        if (version.json > kBehaviourFormatVersion) {
            return fail(
                fmt::format("A newer Throng saved this behaviour, in format version {}; this one reads "
                            "up to version {}.",
                            version.json.get<std::uint64_t>(), kBehaviourFormatVersion),
                "Update Throng to open it.");
        }
        Project changed = project;
        AddedRoot added;
        added.root = BehaviourReader(changed, json, added.missing).read();
        project = std::move(changed);
        return added;
    } catch (const BehaviourFault& fault) {
        return fail("This is not a sound behaviour. " + fault.cause, "Correct the file, and add it again.");
    }
}

Result<BehaviourEntry> read_behaviour_entry(std::string text) {
    Project scratch;
    const Result<AddedRoot> added = add_behaviour_from_text(scratch, text);
    if (!added) {
        return fail(added.error());
    }
    const Node& root = *find_by_id(scratch.graph.nodes, added->root);
    return BehaviourEntry{root.name, stored_or(root.properties, "description", std::string()),
                          split_tags(stored_or(root.properties, "tags", std::string())), std::move(text)};
}

Result<BehaviourEntry> read_behaviour_file(const std::filesystem::path& path) {
    Result<BehaviourEntry> entry = read_file(path, kMaxBehaviourFileBytes).and_then(read_behaviour_entry);
    if (!entry) {
        entry.error().file = to_utf8(path);
    }
    return entry;
}

}  // namespace throng
