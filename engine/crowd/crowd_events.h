#pragma once

#include <string_view>

#include "engine/core/id.h"

namespace throng {

/// Something that happened to an agent on one tick.
struct CrowdEvent {
    enum class Kind { footfall, clip_event, arrived, entered, left };

    Kind kind = Kind::footfall;
    int agent = 0;  ///< Its row.
    int serial = 0;
    int leg = 0;            ///< Of a footfall.
    Id item;                ///< The interest point, entrance or exit, if there is one.
    std::string_view name;  ///< Of a clip's event. It ends in a zero, and lasts as long as the cast.
};

}  // namespace throng
