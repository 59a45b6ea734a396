#pragma once

#include <memory>

#include "engine/crowd/crowd.h"
#include "engine/runtime/bundle.h"

namespace throng {

/// Runs a bundle. The studio's viewport and the command line both go through it. It starts no threads.
class Runtime {
public:
    explicit Runtime(std::shared_ptr<const Bundle> bundle,
                     std::shared_ptr<SearchDevice> device = native_search_device(),
                     CrowdOptions options = {});

    /// Takes another bundle between ticks. Agents carry on, unless the scenario or the seed differs: the
    /// run then starts again, and the result is false.
    bool swap(std::shared_ptr<const Bundle> bundle);
    void restart();
    void set_device(std::shared_ptr<SearchDevice> device);
    void tick(const Parallel& parallel = {}) { crowd_->tick(parallel); }

    const std::shared_ptr<const Bundle>& bundle() const { return bundle_; }
    Crowd& crowd() { return *crowd_; }
    const Crowd& crowd() const { return *crowd_; }

private:
    std::shared_ptr<const Bundle> bundle_;
    std::shared_ptr<SearchDevice> device_;
    CrowdOptions options_;
    std::unique_ptr<Crowd> crowd_;
};

}  // namespace throng
