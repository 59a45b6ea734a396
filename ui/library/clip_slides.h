#pragma once

#include <functional>
#include <map>

#include "engine/document/project.h"
#include "ui/studio/background.h"

namespace throng {

/// The mean speed of a clip's planted feet after its corrections, before they are locked.
float corrected_slide(const Take& take, const ClipCorrections& corrections);

/// That for a whole library. Corrected clips are measured off the GUI thread.
class ClipSlides {
public:
    explicit ClipSlides(std::function<void()> on_measured) : on_measured_(std::move(on_measured)) {}

    /// Until it is measured again, what it was.
    float of(const Project& project, const ClipEntry& clip);

private:
    struct Entry {
        std::weak_ptr<const AnalysedAsset> data;
        ClipEntry clip;
        float slide_m_s = 0;
    };

    std::function<void()> on_measured_;
    std::map<Id, Entry> entries_;
    Background background_;
};

}  // namespace throng
