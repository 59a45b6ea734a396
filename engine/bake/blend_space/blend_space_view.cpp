#include "engine/bake/blend_space/blend_space_view.h"

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/clip/loops.h"
#include "engine/analysis/clip/stances.h"
#include "engine/graph/blend_space/blend_mix.h"
#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/graph/compiled_graph.h"

namespace throng {
namespace {

constexpr float kSlowestSpeed = 0.5F;  ///< Errors in a slower motion are taken as shares of this.
constexpr float kWholeTurnError = radians(90);
constexpr float kLongestLoop = 20 * kTickHz;

/// The frames of the heaviest sample's lap, and the tempo at which they are a whole number of ticks.
std::pair<int, float> lap_of(const BlendMix& blend, float rate) {
    const auto weight = [&](const BlendMix::Part& part) {
        return (part.step != nullptr) == blend.in_step ? part.weight : 0;
    };
    const Cycle& heaviest =
        *std::max_element(blend.parts().begin(), blend.parts().end(), [&](const auto& a, const auto& b) {
             return weight(a) < weight(b);
         })->cycle;
    const float frames =
        std::min((blend.in_step ? blend.stride_frames : heaviest.lap_frames) / rate, kLongestLoop);
    const float whole = std::max(std::round(frames), 2.0F);
    return {static_cast<int>(whole), frames / whole};
}

}  // namespace

Result<BakedBlendSpace> bake_blend_space(Baker& baker, const Project& project, Id node,
                                         const Cancellation& cancellation) {
    const Node* found = find_by_id(project.graph.nodes, node);
    if (found == nullptr) {
        return fail("The blend space is gone.", "Choose another.");
    }
    Project alone = project;
    alone.crowd.animate = Animate::graph;
    alone.graph = {.nodes = {*found}, .output = node};
    alone.graph.nodes.front().parent = {};
    const Baked baked = baker.bake(alone, {}, cancellation);
    for (const Diagnostic& problem : baked.problems) {
        if (problem.severity == Severity::error) {
            return fail(problem.message, {});
        }
    }
    if (!baked.bundle) {
        return fail("The blend space was not made.", "Try again.");
    }
    const CastMember& member = baked.bundle->cast.members.front();
    auto space = blend_space_of(baked.bundle->cast.repertoires[member.repertoire].graph->find_node(node));
    if (!space) {
        return fail("This node is no blend space.", "Choose another.");
    }
    return BakedBlendSpace{std::move(space), member.character};
}

Motion render_blend(const BlendSpace& space, const BlendPoint& point) {
    const BlendPlayer player(space);
    BlendRequest request = request_at(space, point);
    BlendState state = player.start(request, {});
    const BlendMix blend(space, state);
    const auto [frames, tempo] = lap_of(blend, state.rate.value);
    request.tempo = tempo;

    const int joints = space.rig().skeleton.size();
    Motion motion{.poses = {.fps = kTickHz, .joint_count = joints}, .locks_feet = space.options().lock_feet};
    PoseProgram program;
    for (int frame = 0; frame <= frames; ++frame) {
        program.clear();
        const NodeOutput output = player.play(request, {}, state, program);
        const PoseView pose = program.run(joints);
        motion.poses.keys.insert(motion.poses.keys.end(), pose.begin(), pose.end());
        motion.root.push_back(frame == 0 ? Placement() : motion.root.back() * output.step);
        motion.contacts.push_back(output.contacts);
    }
    // Samples of several strides, and idles, are not quite back where they began.
    clips::close_loop(motion);
    motion.phase = clips::gait_phase(motion.contacts, true);
    return motion;
}

BlendQuality blend_quality(const BlendSpace& space, const BlendPoint& point) {
    const BlendRequest request = request_at(space, point);
    const BlendMix blend(space, BlendPlayer(space).start(request, {}));
    BlendQuality quality;
    if (blend.stepping > 0) {
        const std::vector<FootCurves> feet = foot_curves(space.rig(), render_blend(space, point));
        for (const FootCurves& foot : feet) {
            quality.slide_m_s += foot.slide_m_s / static_cast<float>(feet.size());
        }
    }
    const bool by_speed = space.axis(AxisKind::speed) >= 0;
    const Vec2 asked = request.motion.velocity * (by_speed ? 1 : blend.speed_m_s);
    const float velocity_error =
        by_speed || space.axis(AxisKind::direction) >= 0
            ? length(asked - blend.motion.velocity) / std::max(length(asked), kSlowestSpeed)
            : 0;
    const float turn_error =
        space.axis(AxisKind::turn) >= 0 ? request.motion.turn_rad_s - blend.motion.turn_rad_s : 0;
    quality.control_error = std::hypot(velocity_error, turn_error / kWholeTurnError);
    return quality;
}

std::vector<BlendQuality> heat_map(const BlendSpace& space, const BlendSlice& slice,
                                   const Cancellation& cancellation) {
    std::vector<BlendQuality> cells;
    BlendPoint point = slice.low;
    const auto go_to = [&](int axis, int cell, int count) {
        if (axis >= 0) {
            point[axis] = mix(slice.low[axis], slice.high[axis],
                              (static_cast<float>(cell) + 0.5F) / static_cast<float>(count));
        }
    };
    for (int row = 0; row < slice.rows; ++row) {
        if (cancellation.requested()) {
            return {};
        }
        go_to(slice.row_axis, row, slice.rows);
        for (int column = 0; column < slice.columns; ++column) {
            go_to(slice.column_axis, column, slice.columns);
            cells.push_back(blend_quality(space, point));
        }
    }
    return cells;
}

}  // namespace throng
