#include "ui/viewport/tints.h"

#include "engine/animation/agent_colours.h"

namespace throng {

std::array<Rgba, kTintCount> tints_of(int agent) {
    return agent_colours(agent);
}

}  // namespace throng
