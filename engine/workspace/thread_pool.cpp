#include "engine/workspace/thread_pool.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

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
    arena_->execute([&] {
        tbb::parallel_for(
            tbb::blocked_range<int>(0, count, grain),
            [&](const tbb::blocked_range<int>& range) { function(context, range.begin(), range.end()); });
    });
}

}  // namespace throng
