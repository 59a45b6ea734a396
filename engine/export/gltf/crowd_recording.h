// A run of the crowd, kept as keys at a steady rate.
#pragma once

#include "engine/crowd/scene/scene.h"
#include "engine/export/export.h"

namespace throng {

/// Of keys in memory. The file is smaller, as joints that only turn need no positions.
inline constexpr std::size_t kMostRecordingBytes = std::size_t{1} << 30;

struct AgentRecording {
    int serial = 0;
    int member = 0;
    float scale = 1;
    int first_key = 0;  ///< It is in the scene from this one, for as many as it has.
    Pose root;
    Clip poses;  ///< Local, at the character's own size.
};

struct CrowdRecording {
    int keys = 0;                               ///< At least two.
    std::vector<AgentRecording> agents;         ///< In the order of their coming.
    std::vector<std::vector<PropPlace>> props;  ///< For each of the scene's, at each key.
    bool varies_build = false;
};

/// Key n shows the time `n / crowd_fps` of a trace. There is no pose before the first tick, so that one is
/// held back to time 0. It fails for a run that is too large.
Result<CrowdRecording> record_crowd(const ExportJob& job);

}  // namespace throng
