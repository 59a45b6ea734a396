#pragma once

#include "engine/workspace/snapshot.h"

namespace throng {

class Crowd;

/// Fills in all that comes from the crowd. `report` is the selected agent's, carried from tick to tick.
std::shared_ptr<Snapshot> take_snapshot(const Crowd& crowd, std::shared_ptr<const Bundle> bundle,
                                        int selected, MatchReport& report, Id watched = {});

}  // namespace throng
