#include "engine/behaviour/move_outcome.h"

namespace throng {

const char* move_failure_text(MoveProgress::State state) {
    switch (state) {
        case MoveProgress::State::off_the_mesh:
            return "The goal is not on walkable ground. Move it out of the obstacle, or onto the floor.";
        case MoveProgress::State::no_way_there:
            return "The goal cannot be reached from here: walls, a gap or a high step shut it off.";
        case MoveProgress::State::no_free_slot:
            return "Every slot of the interest point is taken.";
        case MoveProgress::State::gone:
            return "The goal has left the scene.";
        default:
            return nullptr;
    }
}

MoveProgress::State progress_of(const World& world, int agent, Id node) {
    const MoveProgress progress = world.move_progress(agent);
    return progress.by == node ? progress.state : MoveProgress::State::none;
}

}  // namespace throng
