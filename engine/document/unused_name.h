#pragma once

#include <algorithm>
#include <string>

namespace throng {

/// `wanted`, with a number if an item of the list has that name already.
template <typename List>
std::string unused_name(const List& list, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2;
         std::any_of(list.begin(), list.end(), [&](const auto& item) { return item.name == name; });
         ++number) {
        name = wanted + " " + std::to_string(number);
    }
    return name;
}

}  // namespace throng
