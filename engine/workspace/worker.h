#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/core/cancellation.h"

namespace throng {

/// A thread that runs jobs one after another. What a job returns is run by the owner's thread, in `poll`.
class Worker {
public:
    using Finish = std::function<void()>;
    using Job = std::function<Finish(const Cancellation&)>;

    Worker();
    ~Worker();

    void add(Job job);
    /// No job that was added so far will finish.
    void cancel();
    /// Drops the jobs that have not started.
    void drop_waiting();
    void poll();
    /// Nothing waits, runs or has yet to finish.
    bool idle() const;

private:
    void run();

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Job> waiting_;
    std::shared_ptr<Cancellation> running_;
    std::vector<Finish> finished_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace throng
