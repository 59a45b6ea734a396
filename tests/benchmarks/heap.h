// What the program has taken through `operator new`, which this replaces.
#pragma once

#include <cstdint>

namespace throng::bench {

struct HeapUse {
    std::int64_t allocations = 0;  ///< Since the start.
    std::int64_t bytes = 0;
    std::int64_t peak_bytes = 0;  ///< Since the last call.
};

HeapUse heap_use();

}  // namespace throng::bench
