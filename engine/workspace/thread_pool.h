#pragma once

#include <memory>

#include "engine/core/parallel.h"

namespace throng {

/// A parallel-for on oneTBB. Each pool keeps its own tasks, so a tick never waits behind an import.
class ThreadPool final : public Parallel {
public:
    /// 0 takes as many threads as there are cores.
    explicit ThreadPool(int threads = 0);
    ~ThreadPool() override;

private:
    void run(int count, int grain, const void* context, RangeFunction function) const override;

    struct Arena;
    std::unique_ptr<Arena> arena_;
};

}  // namespace throng
