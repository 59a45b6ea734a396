#include "engine/crowd/scene/scene_report.h"

#include "engine/behaviour/move_outcome.h"

namespace throng {

const char* why_stuck(MoveProgress::State state) {
    const char* text = move_failure_text(state);
    return text != nullptr ? text : "";
}

}  // namespace throng
