#include "engine/document/file/fields/project_fields.h"
#include "engine/document/file/json_text.h"
#include "engine/document/file/project_json.h"
#include "engine/document/graphs/graph_file.h"
#include "engine/document/project_file.h"

namespace throng::project_file {
namespace {

using Json = OrderedJson;

constexpr std::size_t kLineWidth = 110;
constexpr std::size_t kFilledItems = 200;  ///< A list this long has several items to a line.

struct Writer {
    template <typename T>
    static Json write(const T& value) {
        if constexpr (std::is_integral_v<T>) {
            return value;
        } else if constexpr (std::is_enum_v<T>) {
            return std::string(names_of(Of<T>()).at(static_cast<std::size_t>(value)));
        } else if constexpr (NumberList<T>) {
            Json list;
            for (const auto part : parts_of(Of<T>())) {
                list.push_back(write(value.*part));
            }
            return list;
        } else {
            Json object;
            describe(Of<T>(), [&](const char* key, auto member) { put(object, key, write(value.*member)); });
            return object;
        }
    }

    /// JSON has no NaN, and one stray number must not cost the user the whole project.
    static Json write(float number) { return std::isfinite(number) ? number : 0; }
    static Json write(const std::string& text) { return text; }
    static Json write(Id id) { return id.value; }
    template <std::size_t Count>
    static Json write(const std::array<float, Count>& numbers) {
        return write(std::vector(numbers.begin(), numbers.end()));
    }
    static Json write(const Value& value) {
        if (const Id* id = std::get_if<Id>(&value)) {
            return {{"id", id->value}};
        }
        return std::visit([](const auto& held) { return write(held); }, value);
    }
    static Json write(const HumanoidMap& map) {
        Json object = Json::object();
        for (int role = 0; role < kRoleCount; ++role) {
            if (map.has(role_at(role))) {
                object[role_info(role_at(role)).name] = map[role_at(role)];
            }
        }
        return object;
    }
    template <typename T>
    static Json write(const std::optional<T>& value) {
        return value ? write(*value) : Json();
    }
    template <typename T>
    static Json write(const std::shared_ptr<const T>& value) {
        return value ? write(*value) : Json();
    }
    template <typename T>
    static Json write(const std::vector<T>& items) {
        Json list = Json::array();
        for (const T& item : items) {
            list.push_back(write(item));
        }
        return list;
    }
    template <typename Key, typename T>
    static Json write(const std::map<Key, T>& items) {
        Json object = Json::object();
        for (const auto& [key, item] : items) {
            put(object, write(key).template get<std::string>(), write(item));
        }
        return object;
    }

    static void put(Json& object, const std::string& key, Json value) {
        if (!value.is_null()) {
            object[key] = std::move(value);
        }
    }
};

std::string print(const Json& value, const std::string& indent) {
    if (!value.is_structured()) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    const std::string inner = indent + "  ";
    std::vector<std::string> items;
    std::size_t width = inner.size();
    for (auto item = value.begin(); item != value.end(); ++item) {
        items.push_back((value.is_object() ? print(item.key(), {}) + ": " : "") + print(*item, inner));
        width += items.back().size() + 2;
    }
    const bool fits = width <= kLineWidth;
    std::string text = value.is_object() ? "{" : "[";
    std::size_t column = kLineWidth;
    for (const std::string& item : items) {
        const bool first = &item == items.data();
        const bool same_line =
            fits || (items.size() >= kFilledItems && column + item.size() + 2 < kLineWidth);
        text.append(first ? "" : ",").append(same_line ? (first ? "" : " ") : "\n" + inner).append(item);
        column = (same_line ? column + 2 : inner.size()) + item.size();
    }
    return text.append(fits ? "" : "\n" + indent).append(value.is_object() ? "}" : "]");
}

template <typename Stored>
std::string write_file(const Stored& stored, const char* format, int version) {
    Json root;
    root["format"] = format;
    root["version"] = version;
    root.update(Writer::write(stored));
    return print_json(root);
}

}  // namespace

std::string print_json(const OrderedJson& json) {
    return print(json, {}) + "\n";
}

std::string write_json(const StoredProject& project) {
    return write_file(project, kFormatName, kProjectFormatVersion);
}

std::string write_style_json(const NamedStyle& style) {
    return write_file(style, kStyleFormatName, kStyleFormatVersion);
}

std::string write_graph_json(const StoredGraph& graph) {
    return write_file(graph, kGraphFormatName, kGraphFormatVersion);
}

}  // namespace throng::project_file
