#pragma once

#include <atomic>

namespace throng {

/// Set by one thread, and polled by long work on another.
class Cancellation {
public:
    void request() { requested_.store(true, std::memory_order_relaxed); }
    bool requested() const { return requested_.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> requested_{false};
};

}  // namespace throng
