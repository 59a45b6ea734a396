// A run that can be rewound. It keeps the crowd's state now and then, and every change made between ticks.
// Runs repeat exactly, so any tick in between is reached by ticking again.
#pragma once

#include <deque>
#include <functional>

#include "engine/runtime/runtime.h"
#include "engine/workspace/jump_log.h"

namespace throng {

inline constexpr int kRewindSeconds = 40;

class RecordedRun {
public:
    using Change = std::function<void(Crowd&)>;

    explicit RecordedRun(Runtime runtime);

    // Made at an earlier tick than the latest, these go on from there, and what came after is forgotten.
    void swap(std::shared_ptr<const Bundle> bundle);
    void change(Change change);

    void restart();
    void set_device(std::shared_ptr<SearchDevice> device) { runtime_.set_device(std::move(device)); }
    void hand_over_poses(Handover handover) { runtime_.crowd().hand_over_poses(handover); }

    /// Replays the record as far as it goes, and then adds to it.
    void tick(const Parallel& parallel = {});
    /// The tick is brought within the span.
    void seek(std::int64_t tick, const Parallel& parallel = {});

    std::int64_t earliest() const { return std::min(saves_.front().tick + 1, latest_); }
    std::int64_t latest() const { return latest_; }
    const Crowd& crowd() const { return runtime_.crowd(); }
    /// Over the whole span, also those after the tick that shows.
    std::vector<Jump> jumps_of(int agent) const { return jumps_.of(crowd(), agent, earliest()); }
    /// The one that ran at the crowd's tick.
    const std::shared_ptr<const Bundle>& bundle() const { return shown_bundle_; }

private:
    /// As a tick left the crowd, before any change.
    struct Save {
        std::int64_t tick = 0;
        std::shared_ptr<const CrowdState> state;
        std::shared_ptr<const Bundle> bundle;
    };
    struct Entry {
        std::int64_t tick = 0;  ///< Ticks that had run when it was made.
        Change change;          ///< Null for a new bundle.
        std::shared_ptr<const Bundle> bundle;
    };

    void start_record();
    void forget_the_future();
    void apply_due_entries();
    void save_if_due();

    Runtime runtime_;
    std::shared_ptr<const Bundle> shown_bundle_;
    std::deque<Save> saves_;
    std::deque<Entry> entries_;
    JumpLog jumps_;
    std::size_t applied_ = 0;  ///< Of the entries.
    std::int64_t latest_ = 0;
};

}  // namespace throng
