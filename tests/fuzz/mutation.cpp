#include "tests/fuzz/mutation.h"

#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <cmath>

#include "engine/import/text.h"
#include "engine/runtime/bundle.h"

namespace throng::fuzz {
namespace {

using nlohmann::json;

constexpr std::array kOddWholes{0,  1,  2,  3,   -1,   -2,    8,          21,
                                22, 23, 64, 255, 1000, 65536, 0x7FFFFFFF, -0x7FFFFFFF - 1};
constexpr std::array kOddNumbers{0.0F, 1e-38F, 1e-20F, 1e-6F, 0.001F, 0.5F,  1.0F,
                                 2.0F, 30.0F,  360.0F, 1e4F,  9e8F,   1e20F, 3e38F};

const auto& any_of(const auto& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

float odd_number(Random& random) {
    return any_of(kOddNumbers, random) * (random.below(3) == 0 ? -1.0F : 1.0F);
}

/// Each branch is as likely as its neighbours, so that long lists of numbers do not draw all the changes.
json& any_value(json& root, Random& random) {
    json* value = &root;
    while (value->is_structured() && !value->empty() && (value == &root || random.below(14) != 0)) {
        const auto any_item = [&] {
            return &*std::next(value->begin(), random.below(static_cast<int>(value->size())));
        };
        json* item = any_item();
        value = item->is_structured() && !item->empty() ? item : any_item();
    }
    return *value;
}

/// Another of the choices that the word is one of; or else a node's type.
std::string other_word(const std::string& word, Random& random) {
    const std::vector<NodeType>& types = built_in_nodes().types();
    for (const NodeType& type : types) {
        std::vector<PropertyType> properties = type.properties;
        for (const TableType& table : type.tables) {
            properties.insert(properties.end(), table.columns.begin(), table.columns.end());
        }
        for (const PropertyType& property : properties) {
            if (std::any_of(property.choices.begin(), property.choices.end(),
                            [&](const Choice& choice) { return choice.key == word; })) {
                return any_of(property.choices, random).key;
            }
        }
    }
    return word == "matching" ? "graph" : any_of(types, random).key;
}

void change_value(json& root, Random& random) {
    const json other = any_value(root, random);
    json& value = any_value(root, random);
    if (random.below(other.type() == value.type() ? 3 : 30) == 0) {
        value = other;
    } else if (value.is_number_float()) {
        value = odd_number(random);
    } else if (value.is_number()) {
        value = random.below(2) == 0 ? any_of(kOddWholes, random) : random.below(40);
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_string()) {
        value = random.below(5) == 0 ? "" : other_word(value.get<std::string>(), random);
    } else if (value.is_structured() && !value.empty()) {
        const auto item = std::next(value.begin(), random.below(static_cast<int>(value.size())));
        if (value.is_array() && random.below(2) == 0) {
            const json copy = *item;
            value.insert(item, random.below(4) == 0 ? 70 : 1, copy);
        } else {
            value.erase(item);
        }
    }
}

}  // namespace

std::string mutate_json(std::string text, Random& random) {
    json root = json::parse(is_json_too_deep(text) ? "" : text, nullptr, false);
    if (!root.is_object()) {
        return text;
    }
    for (int count = 1 + random.below(4); count > 0; --count) {
        change_value(root, random);
    }
    return root.dump(1, ' ', false, json::error_handler_t::replace);
}

std::string mutate_numbers(std::string text, Random& random) {
    for (int count = 1 + random.below(6); count > 0 && !text.empty(); --count) {
        // The skeleton comes first, and is short beside the frames.
        const int reach = 1 + random.below(static_cast<int>(text.size()));
        const std::size_t start =
            std::min(text.find_first_of("-0123456789", random.below(reach)), text.size());
        text.replace(start, text.find_first_of(" \n", start) - start, json(odd_number(random)).dump());
    }
    return text;
}

std::string mutate_binary(std::string bytes, Random& random) {
    constexpr int kWord = 4;
    const int places = static_cast<int>(bytes.size()) - kWord;
    for (int count = 1 + random.below(3); count > 0 && places > 0; --count) {
        // Long arrays lie in the middle of a bundle, and its graphs at the end.
        const auto any_word = [&] {
            return &bytes[places - 1 - random.below(std::max(places >> random.below(6), 1))];
        };
        char* word = any_word();
        for (int tries = random.below(12); tries > 0 && (word[0] == 0 || word[2] != 0 || word[3] != 0);
             --tries) {
            word = any_word();
        }
        const float number = random.below(8) == 0 ? NAN : odd_number(random);
        const auto odd = std::bit_cast<std::array<char, kWord>>(
            random.below(2) == 0 ? any_of(kOddWholes, random) : std::bit_cast<int>(number));
        std::copy_n(odd.begin(), random.below(3) == 0 ? 1 : kWord, word);
    }
    return bytes;
}

}  // namespace throng::fuzz
