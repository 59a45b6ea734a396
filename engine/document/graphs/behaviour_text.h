// Walks the JSON of a behaviour file, and says where it is wrong.
#pragma once

#include <fmt/format.h>

#include "engine/document/file/json_input.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/graph/data_types.h"
#include "engine/import/text.h"

namespace throng::behaviour_text {

using project_file::InputJson;

/// A whole sentence. The reader catches it.
struct BehaviourFault {
    std::string cause;
};

/// A part of the text, which knows where it is for the sake of messages.
struct Part {
    const InputJson& json;
    std::string place;

    [[noreturn]] void refuse(const std::string& words) const {
        throw BehaviourFault{
            printable(fmt::format("{} {}", place.empty() ? "The text" : '"' + place + '"', words))};
    }
    void expect(bool holds, const std::string& what) const {
        if (!holds) {
            refuse("should be " + what + ".");
        }
    }
    bool has(const std::string& key) const { return json.contains(key); }
    Part operator[](const std::string& key) const {
        expect(json.is_object(), "an object");
        if (!has(key)) {
            refuse("lacks \"" + key + "\".");
        }
        return {json[key], place.empty() ? key : place + "/" + key};
    }
    std::string text() const {
        expect(json.is_string(), "text");
        return json.get<std::string>();
    }
    std::string text_at(const std::string& key) const { return has(key) ? (*this)[key].text() : ""; }

    /// None if the key is left out, and one thing stands for a list of it.
    std::vector<Part> list_at(const std::string& key) const {
        std::vector<Part> items;
        if (has(key) && !json[key].is_array()) {
            items.push_back((*this)[key]);
        } else if (has(key)) {
            for (const InputJson& item : json[key]) {
                items.push_back({item, fmt::format("{}/{}", (*this)[key].place, items.size() + 1)});
            }
        }
        return items;
    }

    void expect_only(const std::vector<std::string>& keys) const {
        expect(json.is_object(), "an object");
        for (auto item = json.begin(); item != json.end(); ++item) {
            if (std::find(keys.begin(), keys.end(), item.key()) == keys.end()) {
                refuse(fmt::format("has {}, but can have {}.", excerpt(item.key()),
                                   keys.empty() ? "nothing" : fmt::format("only {}", fmt::join(keys, ", "))));
            }
        }
    }

    Numbers numbers() const {
        if (json.is_boolean()) {
            return {json.get<bool>() ? 1.0F : 0.0F};
        }
        const InputJson list = json.is_array() ? json : InputJson::array({json});
        Numbers read{};
        for (std::size_t index = 0; index < list.size(); ++index) {
            expect(index < read.size() && list[index].is_number(), "a number, or a list of up to four");
            read[index] = list[index].get<float>();
        }
        return fit_to_type(read, DataType::vector4);
    }
};

inline BehaviourEntry entry_heading(const Part& behaviour) {
    BehaviourEntry entry{printable(behaviour["name"].text()), behaviour.text_at("description")};
    behaviour["name"].expect(!entry.name.empty(), "a name");
    for (const Part& tag : behaviour.list_at("tags")) {
        entry.tags.push_back(printable(tag.text()));
    }
    return entry;
}

}  // namespace throng::behaviour_text
