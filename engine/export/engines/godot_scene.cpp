#include "engine/export/engines/godot_scene.h"

#include <fmt/format.h>

#include <set>

#include "engine/export/gltf/glb.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr int kStatesInAColumn = 12;

struct BlendSpot {
    std::string node;
    float at = 0;
};

class GodotScene {
public:
    explicit GodotScene(Godot version) : is_four_(version == Godot::four) {}

    bool is_four() const { return is_four_; }
    const char* spatial() const { return is_four_ ? "Node3D" : "Spatial"; }
    std::string name(std::string_view text) const { return (is_four_ ? "&" : "") + godot_quoted(text); }

    /// These two return the reference to the resource.
    std::string external(const char* type, const std::string& path) {
        const std::string id = id_text(++externals_);
        head_ += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", type,
                             godot_quoted("res://" + path), id);
        return "ExtResource(" + id + ')';
    }
    std::string internal(const char* type, const std::string& properties) {
        const std::string id = id_text(++internals_);
        body_ += fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}", type, id, properties);
        return "SubResource(" + id + ')';
    }

    std::string text(const std::string& nodes) const {
        return fmt::format("[gd_scene load_steps={} format={}]\n\n{}{}{}", externals_ + internals_ + 1,
                           is_four_ ? 3 : 2, head_, body_, nodes);
    }

private:
    std::string id_text(int id) const { return is_four_ ? fmt::format("\"{}\"", id) : std::to_string(id); }

    bool is_four_;
    int externals_ = 0;
    int internals_ = 0;
    std::string head_;
    std::string body_;
};

/// The controller's script finds the tree's parameters by the layout that this makes.
class GodotTree {
public:
    GodotTree(const Kit& kit, GodotScene& scene) : kit_(kit), scene_(scene) {}

    std::string machine() {
        const Controller& controller = kit_.controller;
        std::string properties;
        for (int index = 0; index < std::ssize(controller.states); ++index) {
            const ControllerState& state = controller.states[index];
            properties += fmt::format("states/{0}/node = {1}\nstates/{0}/position = Vector2({2}, {3})\n",
                                      state.name, pose(controller.poses[state.pose]),
                                      400 + 300 * ((index + kStatesInAColumn - 2) / kStatesInAColumn),
                                      100 + 80 * (index < 2 ? 2 * index : (index - 2) % kStatesInAColumn));
        }
        const std::string& first = controller.states.front().name;
        std::vector<std::string> arrows = transitions();
        if (scene_.is_four()) {
            arrows.push_back(
                fmt::format("\"Start\", \"{}\", {}", first,
                            scene_.internal("AnimationNodeStateMachineTransition", "advance_mode = 2\n")));
        }
        properties += fmt::format("transitions = [{}]\n", fmt::join(arrows, ", "));
        properties += scene_.is_four() ? "" : "start_node = \"" + first + "\"\n";
        return scene_.internal("AnimationNodeStateMachine", properties);
    }

private:
    /// Godot has no Any State, and one arrow for a pair of states. Those from Any State are drawn from the
    /// states that it does not lead to, and the controller adds the others when it first needs them.
    std::vector<std::string> transitions() {
        const Controller& controller = kit_.controller;
        std::set<int> targets;
        for (const ControllerTransition& transition : controller.transitions) {
            targets.insert(transition.from == kFromAnyState ? transition.to : -1);
        }
        std::set<std::pair<int, int>> joined;
        std::vector<std::string> arrows;
        for (const ControllerTransition& transition : controller.transitions) {
            for (int from = 0; from < std::ssize(controller.states); ++from) {
                const bool leaves = transition.from == kFromAnyState ? from == 0 || !targets.contains(from)
                                                                     : from == transition.from;
                if (leaves && from != transition.to && joined.emplace(from, transition.to).second) {
                    arrows.push_back(fmt::format(
                        R"("{}", "{}", {})", controller.states[from].name,
                        controller.states[transition.to].name,
                        scene_.internal("AnimationNodeStateMachineTransition",
                                        fmt::format("xfade_time = {:.4f}\n", transition.duration_s))));
                }
            }
        }
        return arrows;
    }

    /// A blend tree of two nodes: "pose", and the "rate" at which it plays.
    std::string pose(const ControllerPose& source) {
        std::vector<BlendSpot> spots;
        for (const int child : source.poses) {
            spots.push_back({pose(kit_.controller.poses[child]), static_cast<float>(spots.size())});
        }
        for (const GridLayer& layer : source.layers) {
            spots.push_back({grid_layer(source, layer), layer.at});
        }
        const std::string played = spots.empty()
                                       ? animation(source.clip)
                                       : line(spots, label_of(source, source.layers.empty() ? 0 : 2));
        return scene_.internal(
            "AnimationNodeBlendTree",
            fmt::format(
                "nodes/output/position = Vector2(560, 100)\nnodes/pose/node = {}\n"
                "nodes/pose/position = Vector2(40, 100)\nnodes/rate/node = {}\n"
                "nodes/rate/position = Vector2(320, 100)\nnode_connections = [{}, 0, {}, {}, 0, {}]\n",
                played, scene_.internal("AnimationNodeTimeScale", ""), scene_.name("output"),
                scene_.name("rate"), scene_.name("rate"), scene_.name("pose")));
    }

    static std::string label_of(const ControllerPose& source, std::size_t axis) {
        return godot_quoted(axis < source.axes.size() ? source.axes[axis].label : "");
    }

    std::string animation(int clip) {
        return scene_.internal("AnimationNodeAnimation",
                               "animation = " + scene_.name(kit_.clips[clip].name) + '\n');
    }

    /// Godot 4 holds back what has no weight, unless it is told to keep in step.
    const char* in_step() const { return scene_.is_four() ? "sync = true\n" : ""; }

    std::string line(std::span<const BlendSpot> spots, const std::string& label) {
        std::string properties;
        for (std::size_t index = 0; index < spots.size(); ++index) {
            properties += fmt::format("blend_point_{0}/node = {1}\nblend_point_{0}/pos = {2:.4f}\n", index,
                                      spots[index].node, spots[index].at);
        }
        const float low = std::min(spots.front().at, 0.0F);
        return scene_.internal(
            "AnimationNodeBlendSpace1D",
            fmt::format("{}min_space = {:.4f}\nmax_space = {:.4f}\nvalue_label = {}\n{}", properties, low,
                        std::max(spots.back().at, low + 1), label, in_step()));
    }

    /// Samples in a line would give a 2D space no triangles, and so no motion.
    std::string grid_layer(const ControllerPose& source, const GridLayer& layer) {
        if (layer.rows.size() > 1 && layer.columns.size() > 1) {
            return plane(source, layer);
        }
        const bool is_row = layer.columns.size() > 1;
        std::vector<BlendSpot> spots;
        for (const GridCycle& cycle : layer.cycles) {
            spots.push_back({animation(cycle.clip), (is_row ? layer.columns : layer.rows)[spots.size()]});
        }
        return line(spots, label_of(source, is_row ? 1 : 0));
    }

    std::string plane(const ControllerPose& source, const GridLayer& layer) {
        const std::size_t width = layer.columns.size();
        std::string properties = "auto_triangles = false\n";
        std::vector<std::size_t> corners;
        for (std::size_t index = 0; index < layer.cycles.size(); ++index) {
            properties += fmt::format(
                "blend_point_{0}/node = {1}\nblend_point_{0}/pos = Vector2({2:.4f}, {3:.4f})\n", index,
                animation(layer.cycles[index].clip), layer.columns[index % width], layer.rows[index / width]);
            if (index % width + 1 < width && index + width < layer.cycles.size()) {
                corners.insert(corners.end(), {index, index + 1, index + width, index + 1, index + width,
                                               index + width + 1});
            }
        }
        properties += fmt::format(
            "triangles = {}({})\nmin_space = Vector2({:.4f}, {:.4f})\nmax_space = Vector2({:.4f}, {:.4f})\n"
            "x_label = {}\ny_label = {}\n{}",
            scene_.is_four() ? "PackedInt32Array" : "PoolIntArray", fmt::join(corners, ", "),
            layer.columns.front(), layer.rows.front(), layer.columns.back(), layer.rows.back(),
            label_of(source, 1), label_of(source, 0), in_step());
        return scene_.internal("AnimationNodeBlendSpace2D", properties);
    }

    const Kit& kit_;
    GodotScene& scene_;
};

}  // namespace

std::string godot_quoted(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : printable(text)) {
        literal += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    }
    return literal + '"';
}

std::string godot_character_scene(const Kit& kit, Godot version) {
    GodotScene scene(version);
    const std::string script = scene.external("Script", "throng_character.gd");
    const std::string model = scene.external("PackedScene", "characters/" + kit.stem + ".glb");
    const std::string machine = GodotTree(kit, scene).machine();
    return scene.text(fmt::format(
        "\n[node name={} type=\"{}\"]\nscript = {}\ncharacter_id = {}\n"
        "\n[node name=\"Model\" parent=\".\" instance={}]\n"
        "\n[node name=\"AnimationTree\" type=\"AnimationTree\" parent=\".\"]\ntree_root = {}\n"
        "anim_player = NodePath(\"../Model/AnimationPlayer\")\nactive = true\nroot_motion_track = "
        "NodePath(\"{}:{}\")\n",
        godot_quoted(kit.stem), scene.spatial(), script, kit.character->id.value, model, machine,
        scene.is_four() ? "Skeleton3D" : "Skeleton", root_joint_name(kit.character->rig.skeleton)));
}

std::string godot_main_scene(std::span<const Kit> kits, Godot version) {
    GodotScene scene(version);
    std::string nodes = fmt::format("\n[node name=\"Main\" type=\"{}\"]\nscript = {}\n", scene.spatial(),
                                    scene.external("Script", "main.gd"));
    for (std::size_t index = 0; index < kits.size(); ++index) {
        nodes += fmt::format(
            "\n[node name={} parent=\".\" groups=[\"characters\"] instance={}]\n"
            "transform = {}(1, 0, 0, 0, 1, 0, 0, 0, 1, {}, 0, 0)\n",
            godot_quoted(kits[index].stem),
            scene.external("PackedScene", "characters/" + kits[index].stem + ".tscn"),
            scene.is_four() ? "Transform3D" : "Transform", 2 * index);
    }
    return scene.text(nodes);
}

}  // namespace throng
