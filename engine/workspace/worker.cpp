#include "engine/workspace/worker.h"

#include <utility>

namespace throng {

Worker::Worker() : thread_([this] { run(); }) {}

Worker::~Worker() {
    cancel();
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Worker::add(Job job) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(job));
    }
    wake_.notify_one();
}

void Worker::cancel() {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
    finished_.clear();
    if (running_) {
        running_->request();
    }
}

void Worker::drop_waiting() {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
}

void Worker::poll() {
    std::unique_lock lock(mutex_);
    const std::vector<Finish> finished = std::exchange(finished_, {});
    lock.unlock();
    for (const Finish& finish : finished) {
        finish();
    }
}

bool Worker::idle() const {
    const std::lock_guard lock(mutex_);
    return waiting_.empty() && finished_.empty() && (!running_ || running_->requested());
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) {
            return;
        }
        const Job job = std::move(waiting_.front());
        waiting_.pop_front();
        const auto cancellation = running_ = std::make_shared<Cancellation>();
        lock.unlock();
        Finish finish = job(*cancellation);
        lock.lock();
        running_.reset();
        if (finish && !cancellation->requested()) {
            finished_.push_back(std::move(finish));
        }
    }
}

}  // namespace throng
