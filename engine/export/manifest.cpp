#include "engine/export/manifest.h"

#include "engine/export/gltf/glb.h"
#include "engine/export/json_text.h"
#include "engine/export/kit/cycle_player.h"
#include "engine/graph/data_types.h"

namespace throng {
namespace {

template <typename List, typename Convert>
ExportJson json_list(const List& list, const Convert& convert) {
    ExportJson json = ExportJson::array();
    for (const auto& item : list) {
        json.push_back(convert(item));
    }
    return json;
}

/// "left", "right", then "left_2" and so on for further pairs of legs.
std::string leg_key(int leg) {
    return std::string(leg % 2 == 0 ? "left" : "right") + (leg < 2 ? "" : '_' + std::to_string(leg / 2 + 1));
}

/// A loop's marker at its end is the one at its start.
ExportJson markers_json(const Motion& motion, int legs) {
    ExportJson markers = ExportJson::array();
    const int last = motion.frame_count() - 1;
    for (int frame = motion.loops ? 0 : 1; frame < last + (motion.loops ? 0 : 1); ++frame) {
        for (int leg = 0; leg < legs; ++leg) {
            const bool is_down = is_planted(motion, frame, leg);
            if (is_down != is_planted(motion, frame == 0 ? last - 1 : frame - 1, leg)) {
                markers.push_back({{"name", leg_key(leg) + (is_down ? "_down" : "_up")},
                                   {"time_s", json_number(static_cast<float>(frame) / motion.poses.fps)}});
            }
        }
    }
    return markers;
}

ExportJson clip_json(const KitClip& clip, const Rig& rig) {
    const Motion& motion = clip.motion;
    const Vec2 velocity =
        (clip.has_straight_root ? motion.root.back().position : own_travel(motion)) / motion.duration_s();
    const auto event_json = [&](const Event& event) {
        return ExportJson{{"name", event.name},
                          {"time_s", json_number(std::clamp(event.time_s, 0.0F, motion.duration_s()))}};
    };
    const auto tag_json = [](const TagRange& tag) {
        const Interval time = tag.time.value_or(Interval());
        return ExportJson{
            {"name", tag.name}, {"start_s", json_number(time.start_s)}, {"end_s", json_number(time.end_s)}};
    };
    return {{"name", clip.name},
            {"label", clip.label},
            {"id", clip.clip.value},
            {"duration_s", json_number(motion.duration_s())},
            {"loop", motion.loops},
            {"speed_m_s", json_number(length(velocity))},
            {"direction_deg", json_number(length(velocity) > 0.01F ? degrees(heading_of(velocity)) : 0)},
            {"turn_deg_s", json_number(degrees(motion.root.back().heading) / motion.duration_s())},
            {"markers", markers_json(motion, static_cast<int>(rig.legs.size()))},
            {"events", json_list(motion.events, event_json)},
            {"tags", json_list(clip.tags, tag_json)}};
}

const char* source_key(ParameterSource source) {
    return std::array{"none", "speed", "turn", "direction"}[static_cast<std::size_t>(source)];
}

ExportJson layer_json(const GridLayer& layer) {
    return {{"at", json_number(layer.at)},
            {"rows", json_list(layer.rows, json_number)},
            {"columns", json_list(layer.columns, json_number)},
            {"cycles", json_list(layer.cycles, [](const GridCycle& cycle) {
                 return ExportJson{{"clip", cycle.clip},
                                   {"steps", cycle.steps},
                                   {"laps_per_s", json_number(cycle.laps_per_s)},
                                   {"stride_m", {json_number(cycle.stride.x), json_number(cycle.stride.z)}}};
             })}};
}

ExportJson pose_json(const ControllerPose& pose) {
    if (pose.kind == ControllerPose::Kind::clip) {
        return {
            {"kind", "clip"}, {"name", pose.name}, {"clip", pose.clip}, {"speed", json_number(pose.speed)}};
    }
    const bool is_mix = pose.kind == ControllerPose::Kind::mix;
    const auto axis_json = [](const ControllerAxis& axis) {
        constexpr std::array kKinds{"speed", "turn", "direction", "free"};
        return ExportJson{{"kind", kKinds[static_cast<std::size_t>(axis.kind)]},
                          {"label", axis.label},
                          {"parameter", axis.parameter}};
    };
    ExportJson json{{"kind", is_mix ? "mix" : "grid"},
                    {"name", pose.name},
                    {"axes", json_list(pose.axes, axis_json)},
                    {"smoothing_s", json_number(pose.smoothing_s)}};
    if (is_mix) {
        json["poses"] = pose.poses;
    } else {
        json["follows_steering"] = pose.follows_steering;
        json["layers"] = json_list(pose.layers, layer_json);
    }
    return json;
}

ExportJson state_json(const ControllerState& state) {
    const auto action_json = [](const ControllerAction& action) {
        return ExportJson{{"parameter", action.parameter},
                          {"keep", action.keep},
                          {"value", json_number(action.value)},
                          {"per_second", json_number(action.per_second)}};
    };
    return {{"name", state.name},
            {"label", state.label},
            {"pose", state.pose},
            {"on_enter", json_list(state.on_enter, action_json)},
            {"on_update", json_list(state.on_update, action_json)},
            {"on_exit", json_list(state.on_exit, action_json)}};
}

ExportJson transition_json(const ControllerTransition& transition) {
    const auto condition_json = [](const ControllerCondition& condition) {
        return ExportJson{{"parameter", condition.parameter},
                          {"above", condition.above},
                          {"value", json_number(condition.value)}};
    };
    return {{"from", transition.from},
            {"to", transition.to},
            {"conditions", json_list(transition.conditions, condition_json)},
            {"exit_time", json_number(transition.exit_time.value_or(-1))},
            {"duration_s", json_number(transition.duration_s)},
            {"offset", json_number(transition.offset)}};
}

ExportJson controller_json(const Controller& controller) {
    const auto parameter_json = [](const ControllerParameter& parameter) {
        return ExportJson{{"name", parameter.name},
                          {"type", data_type_info(parameter.type).key},
                          {"initial", json_number(parameter.initial)},
                          {"source", source_key(parameter.source)}};
    };
    return {{"parameters", json_list(controller.parameters, parameter_json)},
            {"poses", json_list(controller.poses, pose_json)},
            {"states", json_list(controller.states, state_json)},
            {"transitions", json_list(controller.transitions, transition_json)}};
}

ExportJson kit_json(const Kit& kit) {
    const Rig& rig = kit.character->rig;
    ExportJson roles = ExportJson::object();
    for (int role = 0; rig.humanoid && role < kRoleCount; ++role) {
        if (const int joint = (*rig.humanoid)[static_cast<Role>(role)]; joint != kNoJoint) {
            roles[role_info(static_cast<Role>(role)).name] = rig.skeleton.names[joint];
        }
    }
    return {
        {"name", kit.character->name},
        {"id", kit.character->id.value},
        {"stem", kit.stem},
        {"file", kit.stem + ".glb"},
        {"height_m", json_number(rig.height_m)},
        {"root_joint", root_joint_name(rig.skeleton)},
        {"joints", rig.skeleton.names},
        {"parents", rig.skeleton.parents},
        {"humanoid", roles},
        {"mesh_parts", json_list(kit.character->model->meshes, [](const Mesh& mesh) { return mesh.part; })},
        {"part_choices", kit.character->part_choices},
        {"clips", json_list(kit.clips, [&](const KitClip& clip) { return clip_json(clip, rig); })},
        {"controller", controller_json(kit.controller)}};
}

ExportJson properties_json(const Properties& properties) {
    const auto convert = [](const auto& value) -> ExportJson {
        using Type = std::decay_t<decltype(value)>;
        if constexpr (std::is_same_v<Type, Id>) {
            return {{"id", value.value}};
        } else if constexpr (std::is_same_v<Type, Numbers>) {
            return json_list(value, json_number);
        } else if constexpr (std::is_same_v<Type, float>) {
            return json_number(value);
        } else {
            return value;
        }
    };
    ExportJson json = ExportJson::object();
    for (const auto& [key, value] : properties) {
        json[key] = std::visit(convert, value);
    }
    return json;
}

template <typename Item>
ExportJson with_settings(ExportJson json, const Item& item) {
    json["properties"] = properties_json(item.properties);
    json["tables"] = ExportJson::object();
    for (const auto& [key, rows] : item.tables) {
        json["tables"][key] = json_list(rows, properties_json);
    }
    return json;
}

ExportJson graph_json(const Graph& graph) {
    const auto node_json = [](const Node& node) {
        return with_settings({{"id", node.id.value},
                              {"type", node.type},
                              {"name", node.name},
                              {"parent", node.parent.value},
                              {"position", {json_number(node.position.x), json_number(node.position.y)}}},
                             node);
    };
    const auto link_json = [](const Link& link) {
        return with_settings({{"id", link.id.value},
                              {"type", link.type},
                              {"from", link.from.value},
                              {"output", link.output},
                              {"to", link.to.value},
                              {"input", link.input}},
                             link);
    };
    const auto parameter_json = [](const Parameter& parameter) {
        return ExportJson{{"id", parameter.id.value},
                          {"name", parameter.name},
                          {"type", data_type_info(parameter.type).key},
                          {"initial", json_list(parameter.initial, json_number)},
                          {"source", source_key(parameter.source)},
                          {"scope", parameter.scope == ParameterScope::scene ? "scene" : "agent"}};
    };
    return {{"output", graph.output.value},
            {"nodes", json_list(graph.nodes, node_json)},
            {"links", json_list(graph.links, link_json)},
            {"parameters", json_list(graph.parameters, parameter_json)}};
}

}  // namespace

std::string write_manifest(const ExportJob& job, std::span<const Kit> kits, const std::string& scene_file) {
    return json_text({{"format", "throng-manifest"},
                      {"version", kManifestVersion},
                      {"name", job.name},
                      {"scene", scene_file},
                      {"characters", json_list(kits, kit_json)},
                      {"graph", graph_json(job.project.graph)}});
}

}  // namespace throng
