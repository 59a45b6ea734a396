#include <throng/throng.h>

#include "engine/physics/bullet_physics.h"
#include "engine/sdk/extension.h"

const ThrongExtension* throng_bullet() {
    static const ThrongExtension extension{[](throng::CrowdOptions& options, auto& /*device*/) {
        options.physics.make_world = throng::make_bullet_world;
        return throng::Result<>();
    }};
    return &extension;
}
