#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace throng {

/// Results by the inputs that made them. One that a whole bake does not ask for is forgotten.
template <typename Key, typename Value>
class Memo {
public:
    const Value* find(const Key& key) {
        const auto found =
            std::find_if(items_.begin(), items_.end(), [&](const Item& item) { return item.key == key; });
        if (found == items_.end()) {
            return nullptr;
        }
        found->asked = true;
        return &found->value;
    }

    void add(Key key, Value value) { items_.push_back({std::move(key), std::move(value)}); }

    template <typename Make>
    Value find_or_make(const Key& key, const Make& make) {
        if (const Value* known = find(key)) {
            return *known;
        }
        add(key, make());
        return items_.back().value;
    }

    void end_bake() {
        std::erase_if(items_, [](const Item& item) { return !item.asked; });
        for (Item& item : items_) {
            item.asked = false;
        }
    }

private:
    struct Item {
        Key key;
        Value value;
        bool asked = true;
    };

    std::vector<Item> items_;
};

}  // namespace throng
