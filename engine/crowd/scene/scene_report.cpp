#include "engine/crowd/scene/scene_report.h"

namespace throng {

const char* why_stuck(MoveProgress::State state) {
    switch (state) {
        case MoveProgress::State::off_the_mesh:
            return "The goal is not on ground that can be walked on.";
        case MoveProgress::State::no_way_there:
            return "No way leads from here to the goal.";
        case MoveProgress::State::no_free_slot:
            return "Every slot there is taken.";
        case MoveProgress::State::gone:
            return "The goal is no longer there.";
        default:
            return "";
    }
}

}  // namespace throng
