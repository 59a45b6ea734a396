// A clip's preview as rows for the views. `ClipPlayer` names their roles.
#pragma once

#include <QVariant>

#include <vector>

#include "ui/clip/clip_preview.h"

namespace throng {

std::vector<QVariantList> fact_rows(const ClipPreview& preview, const Take& take);
std::vector<QVariantList> loop_light_rows(const LoopQuality& quality);
std::vector<QVariantList> slide_rows(const ClipPreview& preview);

}  // namespace throng
