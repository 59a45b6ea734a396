#include "engine/runtime/runtime.h"

namespace throng {

Runtime::Runtime(std::shared_ptr<const Bundle> bundle, std::shared_ptr<SearchDevice> device,
                 CrowdOptions options)
    : bundle_(std::move(bundle)), device_(std::move(device)), options_(std::move(options)) {
    restart();
}

bool Runtime::swap(std::shared_ptr<const Bundle> bundle) {
    const bool same_run =
        bundle->crowd.scenario == bundle_->crowd.scenario && bundle->crowd.seed == bundle_->crowd.seed;
    bundle_ = std::move(bundle);
    if (same_run) {
        crowd_->recast(bundle_->cast, bundle_->crowd);
    } else {
        restart();
    }
    return same_run;
}

void Runtime::restart() {
    crowd_ = std::make_unique<Crowd>(bundle_->cast, bundle_->crowd, device_, options_);
}

void Runtime::set_device(std::shared_ptr<SearchDevice> device) {
    device_ = std::move(device);
    crowd_->set_device(device_);
}

}  // namespace throng
