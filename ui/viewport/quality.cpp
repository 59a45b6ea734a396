#include "ui/viewport/quality.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/percentile.h"

namespace throng {
namespace {

struct Pace {
    float quick_s;
    float slow_s;
};

// A GPU's frames include the wait for a 60 Hz screen.
constexpr Pace kGpuPace{0.018F, 0.026F};
constexpr Pace kSoftwarePace{0.015F, 0.050F};
constexpr float kShortestSoftwareFrameS = 1.0F / 40;
constexpr float kLongestRestS = 0.25F;

}  // namespace

QualityGovernor::QualityGovernor(bool software)
    : software_(software), level_(software ? kFirstSoftwareQuality : kBestQuality) {}

void QualityGovernor::add_frame(float seconds) {
    frames_s_.push_back(seconds);
    const float span_s = std::accumulate(frames_s_.begin(), frames_s_.end(), 0.0F);
    if (span_s < 1 || frames_s_.size() < 5) {
        return;
    }
    // The median takes no notice of a hitch, such as compiling a shader.
    judge(median(frames_s_), span_s);
    frames_s_.clear();
}

void QualityGovernor::judge(float typical_s, float span_s) {
    const Pace pace = software_ ? kSoftwarePace : kGpuPace;
    quick_for_s_ = typical_s < pace.quick_s ? quick_for_s_ + span_s : 0;
    // The last step blurs the picture, so it waits for frames that are twice as slow.
    if (level_ > 0 && typical_s > (level_ == 1 ? 2 : 1) * pace.slow_s) {
        ++failures_[level_--];
    } else if (level_ < kBestQuality && quick_for_s_ > 2 * std::pow(5.0F, failures_[level_ + 1])) {
        ++level_;
        quick_for_s_ = 0;
    }
}

float QualityGovernor::rest_s(float frame_s, bool yields) const {
    if (!software_) {
        return 0;
    }
    return yields ? std::min(2 * frame_s, kLongestRestS) : std::max(kShortestSoftwareFrameS - frame_s, 0.0F);
}

}  // namespace throng
