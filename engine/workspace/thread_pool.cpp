#include "engine/workspace/thread_pool.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <future>

namespace throng {

struct ThreadPool::Arena : tbb::task_arena {
    using tbb::task_arena::task_arena;
};

ThreadPool::ThreadPool(int threads) {
    const int cores = tbb::info::default_concurrency();
    arena_ = std::make_unique<Arena>(threads > 0 ? std::min(threads, cores) : cores);
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::run(int count, int grain, const void* context, RangeFunction function) const {
    if (count <= grain || arena_->max_concurrency() == 1) {
        function(context, 0, count);
        return;
    }
#ifdef THRONG_CHECKS_RACES
    // ThreadSanitizer cannot see how the system's oneTBB hands over its tasks. Plain threads take its place,
    // so that their reports need not be suppressed. Neighbouring ranges always go to different threads.
    const auto take_every_other = [=](int first) {
        for (int begin = first; begin < count; begin += 2 * grain) {
            function(context, begin, std::min(begin + grain, count));
        }
    };
    std::future<void> other = std::async(std::launch::async, take_every_other, grain);
    take_every_other(0);
    other.get();
#else
    arena_->execute([&] {
        tbb::parallel_for(
            tbb::blocked_range<int>(0, count, grain),
            [&](const tbb::blocked_range<int>& range) { function(context, range.begin(), range.end()); });
    });
#endif
}

}  // namespace throng
