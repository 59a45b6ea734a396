// A project's animation graph in the terms that game engines have in common: scalar parameters, one flat
// state machine, and blends on regular grids.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/graph/blend_space/blend_space.h"

namespace throng {

struct ControllerParameter {
    std::string name;
    DataType type = DataType::number;  ///< A number, a flag or a trigger.
    float initial = 0;
    ParameterSource source = ParameterSource::none;
};

struct ControllerAxis {
    AxisKind kind = AxisKind::free;
    std::string label;
    int parameter = 0;
};

struct GridCycle {
    int clip = 0;        ///< Of the kit.
    bool steps = false;  ///< It is one stride, from a left touch-down, with the right one half-way.
    float laps_per_s = 1;
    Vec2 stride;  ///< Metres in a lap, in the body's own frame.
};

/// Rows lie along a blend's first axis, columns along its second and layers along its third.
struct GridLayer {
    float at = 0;
    std::vector<float> rows;
    std::vector<float> columns;
    std::vector<GridCycle> cycles;  ///< Row after row.
};

struct ControllerPose {
    enum class Kind { clip, mix, grid };

    Kind kind = Kind::clip;
    std::string name;
    int clip = 0;
    float speed = 1;
    std::vector<ControllerAxis> axes;  ///< One for a mix, and up to three for a grid.
    float smoothing_s = 0;
    std::vector<int> poses;  ///< What a mix has at 0, 1, 2 and so on.
    std::vector<GridLayer> layers;
    bool follows_steering = false;  ///< A grid's cycles go at the speeds and turns of their places.
};

struct ControllerAction {
    int parameter = 0;
    float keep = 0;  ///< The parameter becomes `keep * itself + value + per_second * seconds`.
    float value = 0;
    float per_second = 0;
};

struct ControllerState {
    std::string name;  ///< ASCII letters, digits, `-` and `_`.
    std::string label;
    int pose = 0;
    std::vector<ControllerAction> on_enter;
    std::vector<ControllerAction> on_update;
    std::vector<ControllerAction> on_exit;
};

/// A flag or a trigger that is on counts as 1.
struct ControllerCondition {
    int parameter = 0;
    bool above = true;  ///< Otherwise below.
    float value = 0;

    bool operator==(const ControllerCondition&) const = default;
};

inline constexpr int kFromAnyState = -1;

struct ControllerTransition {
    int from = kFromAnyState;
    int to = 0;
    std::vector<ControllerCondition> conditions;  ///< All must hold.
    std::optional<float> exit_time;
    float duration_s = 0;
    float offset = 0;
};

struct Controller {
    std::vector<ControllerParameter> parameters;    ///< They include a speed, a turn and a direction.
    std::vector<ControllerPose> poses;              ///< A mix comes after its own.
    std::vector<ControllerState> states;            ///< The first is where it starts.
    std::vector<ControllerTransition> transitions;  ///< In the order in which they are tried.
};

}  // namespace throng
