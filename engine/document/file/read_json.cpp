#include <fmt/format.h>

#include <utility>

#include "engine/document/file/fields/project_fields.h"
#include "engine/document/file/json_input.h"
#include "engine/document/file/json_remains.h"
#include "engine/document/file/project_check.h"
#include "engine/document/file/project_json.h"
#include "engine/document/graphs/graph_file.h"
#include "engine/document/project_file.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::project_file {
namespace {

/// Remembers the first value of a wrong type, and where it is.
class Reader {
public:
    /// With `lost`, it lists each such value there, leaves its default, and goes on.
    explicit Reader(std::vector<std::string>* lost = nullptr) : lost_(lost) {}

    template <typename T>
    void read(const InputJson& json, T& value) {
        if constexpr (std::is_integral_v<T>) {
            const bool fits = json.is_number_unsigned()
                                  ? std::in_range<T>(json.get<std::uint64_t>())
                                  : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>());
            value = expect(fits, "a whole number in its range") ? json.get<T>() : value;
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(index_of_name(json, names_of(Of<T>())));
        } else if constexpr (NumberList<T>) {
            constexpr auto kParts = parts_of(Of<T>());
            if (expect(json.is_array() && json.size() == kParts.size(), "a list of the right length")) {
                for (std::size_t index = 0; index < kParts.size(); ++index) {
                    read(json[index], value.*kParts[index]);
                }
            }
        } else if (expect(json.is_object(), "an object")) {
            describe(Of<T>(), [&](const char* key, auto member) {
                if (const InputJson* field = find_field(json, key)) {
                    read_at(key, *field, value.*member);
                    if (forgive()) {
                        value.*member = T().*member;
                    }
                }
            });
        }
    }

    const std::string& fault() const { return fault_; }

private:
    void read(const InputJson& json, bool& flag) {
        flag = expect(json.is_boolean(), "true or false") && json.get<bool>();
    }
    void read(const InputJson& json, float& number) {
        number = expect(json.is_number(), "a number") ? json.get<float>() : 0;
    }
    void read(const InputJson& json, std::string& text) {
        text = expect(json.is_string(), "text") ? json.get<std::string>() : "";
    }
    void read(const InputJson& json, Id& id) { read(json, id.value); }
    template <std::size_t Count>
    void read(const InputJson& json, std::array<float, Count>& numbers) {
        if (expect(json.is_array() && json.size() <= numbers.size(),
                   Count == 2 ? "a list of two numbers" : "a list of up to four numbers")) {
            for (std::size_t index = 0; index < json.size(); ++index) {
                read(json[index], numbers[index]);
            }
        }
    }
    void read(const InputJson& json, Value& value) {
        if (json.is_array()) {
            read(json, value.emplace<Numbers>());
        } else if (json.is_object() && json.contains("id")) {
            read(json["id"], value.emplace<Id>());
        } else if (json.is_boolean()) {
            read(json, value.emplace<bool>());
        } else if (json.is_number_integer()) {
            read(json, value.emplace<int>());
        } else if (json.is_number()) {
            read(json, value.emplace<float>());
        } else {
            read(json, value.emplace<std::string>());
        }
    }
    void read(const InputJson& json, HumanoidMap& map) {
        std::map<Role, int> joints;
        read(json, joints);
        for (const auto& [role, joint] : joints) {
            map[role] = joint;
        }
    }
    template <typename T>
    void read(const InputJson& json, std::optional<T>& value) {
        read(json, value.emplace());
    }
    template <typename T>
    void read(const InputJson& json, std::shared_ptr<const T>& shared) {
        T value;
        read(json, value);
        shared = std::make_shared<const T>(std::move(value));
    }
    template <typename T>
    void read(const InputJson& json, std::vector<T>& items) {
        items.clear();
        // An empty object takes three bytes in the text, and hundreds in memory.
        if constexpr (!std::is_trivially_copyable_v<T>) {
            expect(json.size() <= kMaxListItems, fmt::format("a list of at most {} items", kMaxListItems));
        }
        for (std::size_t index = 0; expect(json.is_array(), "a list") && index < json.size(); ++index) {
            read_at(std::to_string(index), json[index], items.emplace_back());
            if (forgive()) {
                items.pop_back();
            }
        }
    }
    template <typename Key, typename T>
    void read(const InputJson& json, std::map<Key, T>& items) {
        for (auto item = json.begin(); expect(json.is_object(), "an object") && item != json.end(); ++item) {
            Key key{};
            read_at(item.key(), InputJson(item.key()), key);
            T value{};
            read_at(item.key(), *item, value);
            if (!forgive()) {
                items[key] = std::move(value);
            }
        }
    }

    template <typename T>
    void read_at(const std::string& step, const InputJson& json, T& value) {
        place_.push_back(step);
        read(json, value);
        place_.pop_back();
    }

    static const InputJson* find_field(const InputJson& object, const char* key) {
        const auto found = object.find(key);
        return found == object.end() || found->is_null() ? nullptr : &*found;
    }

    std::ptrdiff_t index_of_name(const InputJson& json, const std::vector<std::string_view>& names) {
        const auto found =
            std::find(names.begin(), names.end(), json.is_string() ? json.get<std::string>() : "");
        if (found == names.end()) {
            expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
            return 0;
        }
        return found - names.begin();
    }

    /// False from the first fault on.
    bool expect(bool holds, std::string_view what) {
        if (!holds && fault_.empty()) {
            fault_ = printable(fmt::format("{} should be {}.", fmt::join(place_, "/"), what));
        }
        return fault_.empty();
    }

    /// True if there was a fault, and reading may go on.
    bool forgive() {
        if (lost_ == nullptr || fault_.empty()) {
            return false;
        }
        if (lost_->size() < kMaxListItems) {
            lost_->push_back("In project.json, " + fault_ + " It is left out.");
        }
        fault_.clear();
        return true;
    }

    std::vector<std::string>* lost_;
    std::vector<std::string> place_;
    std::string fault_;
};

struct Format {
    const char* name;
    std::uint64_t version;
    const char* noun;
    const char* text_name;  ///< What messages call the text.
    tl::unexpected<Error> (*damaged)(const std::string& fault);
};

constexpr Format kProjectFormat{kFormatName, kProjectFormatVersion, "project", "project.json", damaged};

Result<> check_not_newer(const InputJson& version, const Format& format) {
    if (version.is_number_unsigned() && version.get<std::uint64_t>() > format.version) {
        return fail(
            fmt::format(
                "A newer Throng saved this {}, in format version {}; this one reads up to version {}.",
                format.noun, version.get<std::uint64_t>(), format.version),
            "Update Throng to open it.");
    }
    return {};
}

template <typename Stored>
Result<Stored> read_as(std::string text, const Format& format) {
    Result<InputJson> parsed = parse_json(std::move(text));
    if (!parsed) {
        return format.damaged(fmt::format("{} {}", format.text_name, parsed.error().cause));
    }
    InputJson& root = *parsed;
    if (!root.is_object() || root["format"] != format.name || !root["version"].is_number_unsigned() ||
        root["version"] == 0) {
        return format.damaged(
            fmt::format("{} does not name Throng's format and a version.", format.text_name));
    }
    if (const Result<> known = check_not_newer(root["version"], format); !known) {
        return fail(known.error());
    }
    Reader reader;
    Stored stored;
    reader.read(root, stored);
    if (!reader.fault().empty()) {
        return format.damaged(fmt::format("In {}, {}", ascii_lower(format.text_name), reader.fault()));
    }
    return stored;
}

}  // namespace

Result<StoredProject> read_json(std::string text) {
    return read_as<StoredProject>(std::move(text), kProjectFormat);
}

Result<StoredProject> read_json_remains(std::string text, std::vector<std::string>& lost) {
    JsonRemains remains = parse_json_remains(std::move(text));
    if (const Result<> known = check_not_newer(remains.root["version"], kProjectFormat); !known) {
        return fail(known.error());
    }
    for (const std::string& place : remains.gaps) {
        lost.push_back(place.empty() ? "Some of project.json cannot be read."
                                     : "In project.json, some of " + place + " cannot be read.");
    }
    StoredProject stored;
    Reader(&lost).read(remains.root, stored);
    return stored;
}

Result<StoredGraph> read_graph_json(std::string text) {
    return read_as<StoredGraph>(std::move(text),
                                {kGraphFormatName, kGraphFormatVersion, "graph", "Its text", damaged_graph});
}

Result<NamedStyle> read_style_json(std::string text) {
    const auto damaged_style = [](const std::string& fault) {
        return fail("This is not a sound Throng style. " + fault,
                    "Choose a style that Throng saved, or undo any edit made by hand.");
    };
    return read_as<NamedStyle>(std::move(text),
                               {kStyleFormatName, kStyleFormatVersion, "style", "Its text", damaged_style});
}

tl::unexpected<Error> damaged_graph(const std::string& fault) {
    return fail("This is not a sound Throng graph. " + fault,
                "Choose a graph that Throng saved, or undo any edit made by hand.");
}

}  // namespace throng::project_file
