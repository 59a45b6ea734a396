#pragma once

#include "engine/compute/poses/drawn_poses.h"
#include "engine/workspace/snapshot.h"

namespace throng {

class Crowd;

/// Fills in all that comes from the crowd. `report` is the selected agent's, carried from tick to tick.
/// `drawn` are a device's poses, if one made them.
std::shared_ptr<Snapshot> take_snapshot(const Crowd& crowd, std::shared_ptr<const Bundle> bundle,
                                        int selected, MatchReport& report, Id watched = {},
                                        DrawnPoses drawn = {});

}  // namespace throng
