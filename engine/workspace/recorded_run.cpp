#include "engine/workspace/recorded_run.h"

namespace throng {
namespace {

/// A large crowd is saved less often, which keeps the record to a few hundred megabytes.
std::int64_t ticks_between_saves(int agents) {
    return std::clamp(agents / 16, kTickHz / 2, 8 * kTickHz);
}

}  // namespace

RecordedRun::RecordedRun(Runtime runtime) : runtime_(std::move(runtime)) {
    start_record();
}

void RecordedRun::start_record() {
    shown_bundle_ = runtime_.bundle();
    latest_ = crowd().ticks();
    saves_ = {{latest_, crowd().save(), shown_bundle_}};
    entries_.clear();
    jumps_ = {};
    applied_ = 0;
}

void RecordedRun::restart() {
    runtime_.restart();
    start_record();
}

void RecordedRun::swap(std::shared_ptr<const Bundle> bundle) {
    forget_the_future();
    if (runtime_.swap(bundle)) {
        shown_bundle_ = bundle;
        entries_.push_back({latest_, nullptr, std::move(bundle)});
        ++applied_;
    } else {
        start_record();
    }
}

void RecordedRun::change(Change change) {
    forget_the_future();
    if (shown_bundle_ != runtime_.bundle()) {
        swap(runtime_.bundle());
    }
    entries_.push_back({latest_, std::move(change)});
    apply_due_entries();
}

void RecordedRun::forget_the_future() {
    latest_ = crowd().ticks();
    entries_.resize(applied_);
    jumps_.forget_after(latest_);
    while (saves_.back().tick > latest_) {
        saves_.pop_back();
    }
}

void RecordedRun::apply_due_entries() {
    for (; applied_ < entries_.size() && entries_[applied_].tick <= crowd().ticks(); ++applied_) {
        const Entry& entry = entries_[applied_];
        if (entry.change) {
            entry.change(runtime_.crowd());
        } else {
            runtime_.crowd().recast(entry.bundle->cast, entry.bundle->crowd);
            shown_bundle_ = entry.bundle;
        }
    }
}

void RecordedRun::tick(const Parallel& parallel) {
    apply_due_entries();
    runtime_.tick(parallel);
    if (crowd().ticks() > latest_) {
        latest_ = crowd().ticks();
        save_if_due();
        jumps_.record(crowd(), earliest());
    }
}

void RecordedRun::save_if_due() {
    if (latest_ - saves_.back().tick >= ticks_between_saves(crowd().agents().size())) {
        saves_.push_back({latest_, crowd().save(), shown_bundle_});
    }
    while (saves_.size() > 1 && saves_[1].tick < latest_ - kRewindSeconds * kTickHz) {
        saves_.pop_front();
    }
    for (; applied_ > 0 && entries_.front().tick < saves_.front().tick; --applied_) {
        entries_.pop_front();
    }
}

void RecordedRun::seek(std::int64_t tick, const Parallel& parallel) {
    tick = std::clamp(tick, earliest(), latest_);
    const auto save = std::find_if(saves_.rbegin(), saves_.rend(),
                                   [tick](const Save& candidate) { return candidate.tick < tick; });
    if (save != saves_.rend() && (tick < crowd().ticks() || save->tick > crowd().ticks())) {
        runtime_.crowd().restore(*save->state);
        shown_bundle_ = save->bundle;
        applied_ = std::count_if(entries_.begin(), entries_.end(),
                                 [&](const Entry& entry) { return entry.tick < save->tick; });
    }
    while (crowd().ticks() < tick) {
        this->tick(parallel);
    }
}

}  // namespace throng
