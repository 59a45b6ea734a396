#pragma once

#include "engine/crowd/crowd.h"

/// What stands behind the C API's extensions. A game that is built with these sources can make its own, to
/// put its physics engine behind `PhysicsWorld`.
struct ThrongExtension {
    throng::Result<> (*apply)(throng::CrowdOptions& options, std::shared_ptr<throng::SearchDevice>& device);
};
