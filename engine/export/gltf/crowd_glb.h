#pragma once

#include "engine/export/gltf/crowd_recording.h"

namespace throng {

/// The agents, the props and the saved cameras, with one animation. Each agent is a node "Agent_SERIAL"
/// above a skeleton of its own, and is scaled to nothing while it is not in the scene.
std::string crowd_glb(const std::string& name, const Cast& cast, CrowdRecording recording, int fps);

}  // namespace throng
