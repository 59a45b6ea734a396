#pragma once

#include <gtest/gtest.h>
#include <throng/throng.hpp>

#include "engine/document/library.h"
#include "engine/document/templates/templates.h"
#include "engine/runtime/bundle_file.h"
#include "plugins/shipped_packs.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {

inline Project template_project(const char* name, int agents) {
    add_shipped_packs();
    Project project = new_project();
    EXPECT_TRUE(apply_template(project, name));
    project.crowd.agents = agents;
    return project;
}

inline sdk::Bundle exported(const Project& project) {
    const std::string bytes = write_bundle(*bake(project));
    return {bytes.data(), bytes.size()};
}

inline void tick_for(sdk::Crowd& crowd, int seconds) {
    for (int tick = 0; tick < seconds * THRONG_TICK_HZ; ++tick) {
        crowd.tick();
    }
}

inline float ground_distance(ThrongPoint a, ThrongPoint b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

}  // namespace throng::test
