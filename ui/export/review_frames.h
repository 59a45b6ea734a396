#pragma once

#include <atomic>

#include "engine/core/cancellation.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/snapshot.h"
#include "engine/workspace/thread_pool.h"

namespace throng {

/// A run of a bundle from its start, apart from the one in the viewport, shown at any rising times.
class ReviewFrames {
public:
    explicit ReviewFrames(std::shared_ptr<const Bundle> bundle) : bundle_(std::move(bundle)) {}

    /// Between two ticks it is a blend of them. Null after a cancellation.
    std::shared_ptr<const Snapshot> at(double seconds, const Cancellation& cancellation);
    /// How far it has run. Any thread may ask.
    double seconds() const { return static_cast<double>(ticks_) / kTickHz; }

private:
    std::shared_ptr<const Bundle> bundle_;
    ThreadPool pool_;
    std::optional<Runtime> runtime_;
    std::atomic<std::int64_t> ticks_ = 0;
    MatchReport report_;
    Snapshot before_;
    Snapshot now_;
};

}  // namespace throng
