#include "app/cli/live_output.h"

#include <thread>

#include "app/cli/output.h"
#include "engine/crowd/crowd.h"
#include "engine/workspace/trace_stream.h"

namespace throng::cli {

Result<LiveOutput> LiveOutput::open(const StreamOptions& options, bool with_joints) {
    LiveOutput live;
    live.with_joints_ = with_joints;
    if (options.port != 0) {
        auto stream = TraceStream::open(options.port, options.address);
        if (!stream) {
            return fail(stream.error());
        }
        live.stream_ = std::move(*stream);
        tell("Streaming on " + options.address + ", port " + std::to_string(options.port) + ".");
        while (options.wait_for_client && live.stream_->clients() == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    if (options.real_time) {
        live.start_ = std::chrono::steady_clock::now();
    }
    return live;
}

void LiveOutput::after_tick(const Crowd& crowd) const {
    if (stream_) {
        stream_->send(crowd, with_joints_);
    }
    if (start_) {
        std::this_thread::sleep_until(*start_ +
                                      std::chrono::microseconds(crowd.ticks() * 1'000'000 / kTickHz));
    }
}

void LiveOutput::finish() const {
    if (stream_) {
        stream_->finish();
    }
}

}  // namespace throng::cli
