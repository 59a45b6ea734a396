#pragma once

#include <chrono>
#include <memory>

#include "app/cli/commands.h"

namespace throng {
class Crowd;
class TraceStream;
}  // namespace throng

namespace throng::cli {

/// Streams a run, and keeps it to the clock, as far as the options ask.
class LiveOutput {
public:
    /// It may wait for a client.
    static Result<LiveOutput> open(const StreamOptions& options, bool with_joints);

    bool is_streaming() const { return stream_ != nullptr; }
    void after_tick(const Crowd& crowd) const;
    void finish() const;

private:
    std::shared_ptr<TraceStream> stream_;
    bool with_joints_ = true;
    std::optional<std::chrono::steady_clock::time_point> start_;  ///< Of a run in real time.
};

}  // namespace throng::cli
