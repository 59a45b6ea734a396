#pragma once

#include <iterator>

namespace throng {

/// For an index that a caller from outside gave. Null beyond the list's ends.
template <typename List>
auto item_at(const List& list, int index) {
    return index >= 0 && index < std::ssize(list) ? &list[index] : nullptr;
}

}  // namespace throng
