#include "ui/aiming/aim_targets.h"

#include "engine/document/graphs/graph_edits.h"
#include "engine/graph/ik/ik_nodes.h"
#include "engine/runtime/bundle.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr Rgba kTargetColour = 0xFFFFC94D;
constexpr float kTargetArrowPx = 38;
constexpr float kTargetSnap = 0.05F;  ///< Metres, with Ctrl.
constexpr float kTargetRounding = 0.001F;

/// The selected agent, or else the one nearest to the middle of the view; null in an empty scene.
const SceneFigure* figure_to_aim(const CrowdView& view) {
    const std::span<const SceneFigure> figures = view.figures();
    if (view.selected_figure() != nullptr || figures.empty()) {
        return view.selected_figure();
    }
    const Vec3 middle = view.camera().target;
    return &*std::min_element(figures.begin(), figures.end(),
                              [&](const SceneFigure& a, const SceneFigure& b) {
                                  return distance(a.base(), middle) < distance(b.base(), middle);
                              });
}

}  // namespace

void AimTargets::refresh() {
    targets_.clear();
    const Graph& graph = project().graph;
    for (const Node& node : graph.nodes) {
        if (project().crowd.animate != Animate::graph ||
            (node.type != ik_key::kReach && node.type != ik_key::kLookAt)) {
            continue;
        }
        const NodeType& type = *built_in_nodes().find(node.type);
        const PropertyReader reader{node.properties, type.properties};
        const auto is_fed = [&](const Port& port) {
            return std::any_of(graph.links.begin(), graph.links.end(), [&](const Link& link) {
                return link.to == node.id && link.input == port.key;
            });
        };
        const bool is_used = std::any_of(graph.links.begin(), graph.links.end(),
                                         [&](const Link& link) { return link.from == node.id; });
        for (const Port& port : ports_of(type, node, graph).inputs) {
            if (port.type == DataType::vector3 && !is_fed(port) && (is_used || graph.output == node.id)) {
                const auto numbers = reader.get<Numbers>(port.key);
                const QString name = QString::fromStdString(node.name.empty() ? type.label : node.name);
                targets_.push_back({node.id,
                                    port.key,
                                    port.key == "target" ? name : tr("%1, left").arg(name),
                                    {numbers[0], numbers[1], numbers[2]},
                                    reader.get<std::string>("space") == ik_key::kWorldSpace});
            }
        }
    }
    redraw();
}

void AimTargets::show(ViewMarks& marks) {
    const SceneFigure* figure = targets_.empty() ? nullptr : figure_to_aim(*view());
    for (const Target& target : targets_) {
        if (target.in_world) {
            show_target(target, {}, figure != nullptr ? figure->elevation : 0, marks);
        } else if (figure != nullptr) {
            show_target(target, figure->to_world(), figure->elevation, marks);
        }
    }
}

void AimTargets::show_target(const Target& target, const Transform& frame, float ground, ViewMarks& marks) {
    const Vec3 place = frame * target.position;
    // The frame is that of the press, so the target does not run away as its agent walks on.
    const auto drag = [target, back = inverse(frame.rotation)](Project& edited, const HandleMove& move) {
        const Vec3 moved = target.position + back * move.by;
        const float grid = move.snaps ? kTargetSnap : kTargetRounding;
        const auto rounded = [&](float metres) { return std::round(metres / grid) * grid; };
        set_property(edited.graph, target.node, target.key,
                     Numbers{rounded(moved.x), rounded(moved.y), rounded(moved.z)});
    };
    const QString action = tr("Move the target");
    marks.ground_line(at_height(on_ground(place), ground), place, 1, with_alpha(kTargetColour, 0.5F));
    marks.handles.push_back({action, place, kTargetColour, drag});
    for (const auto& [axis, colour] :
         {std::pair(kLeft, 0xFFF2555AU), std::pair(kUp, 0xFF7ED957U), std::pair(kForward, 0xFF4C9AFFU)}) {
        marks.handles.push_back(
            {action, place, colour, drag, ViewHandle::Motion::line, frame.rotation * axis, kTargetArrowPx});
    }
    marks.labels.push_back({target.caption, place + kUp * ((kTargetArrowPx + 8) * marks.pixel_m(place))});
}

}  // namespace throng
