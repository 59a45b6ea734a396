#include "ui/graph/graph_scene.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QLineF>
#include <QStringList>

#include <cmath>
#include <map>

#include "engine/behaviour/orders.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/tree_layout.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/runtime/bundle.h"
#include "ui/graph/tree_boxes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr QSizeF kStateSize{168, 48};
constexpr QSizeF kOriginSize{120, 40};
constexpr qreal kNodeWidth = 176;
constexpr qreal kWidestLabel = 168;
constexpr qreal kEdgeBand = 6;
constexpr qreal kCornerGrip = 18;

qreal distance_to(const QPolygonF& line, QPointF point) {
    qreal nearest = 1e9;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF step = line[index] - line[index - 1];
        const qreal share = QPointF::dotProduct(point - line[index - 1], step) /
                            std::max(QPointF::dotProduct(step, step), 1e-6);
        nearest =
            std::min(nearest, QLineF(point, line[index - 1] + step * std::clamp(share, 0.0, 1.0)).length());
    }
    return nearest;
}

int category_of(const NodeType& type, bool in_tree) {
    // A node pack's types take the colour of the kind that they act as.
    constexpr std::array<std::string_view, 5> kOfTrees{"Actions", "Flow", "Conditions", "Senses", "Values"};
    if (const auto* const found =
            std::find(kOfTrees.data(), kOfTrees.data() + kOfTrees.size(), type.category);
        in_tree && found != kOfTrees.data() + kOfTrees.size()) {
        return static_cast<int>(found - kOfTrees.data());
    }
    if (in_tree && !type.category.empty()) {
        return type.compile_behaviour == nullptr ? 3 : type.most_children > 0 ? 1 : 0;
    }
    std::vector<std::string_view> seen;
    for (const NodeType& other : built_in_nodes().types()) {
        if (std::find(seen.begin(), seen.end(), other.category) == seen.end()) {
            if (other.category == type.category) {
                break;
            }
            seen.push_back(other.category);
        }
    }
    return type.category.empty() ? -1 : static_cast<int>(seen.size());
}

QString unlinked_value(const Node& node, const Port& port) {
    const PropertyType* property = type_named(node.type).property(port.key);
    const Value value = property != nullptr ? property_value(node, *property) : Value(Id());
    if (const auto* real = std::get_if<float>(&value)) {
        return value_text({*real}, DataType::number);
    }
    if (const auto* whole = std::get_if<int>(&value)) {
        return QString::number(*whole);
    }
    const auto* flag = std::get_if<bool>(&value);
    return flag != nullptr ? value_text({*flag ? 1.0F : 0.0F}, DataType::flag) : QString();
}

NodeBox box_of(const Project& project, const Node& node, Contents place) {
    const bool in_tree = place == Contents::behaviour_tree && type_named(node.type).form != Form::frame;
    const NodeType& type = type_named(node.type);
    NodeBox box;
    box.id = node.id;
    box.form = type.form;
    box.rect = {QPointF(node.position.x, node.position.y), node_size(project.graph, node)};
    box.title = node_text(project, node);
    box.subtitle = type.form == Form::frame ? to_text(stored_or(node.properties, "text", std::string()))
                                            : translated(type.label);
    box.category = category_of(type, in_tree);
    box.is_state = place == Contents::state_machine && type.form != Form::frame;
    box.opens = can_open(node);
    box.shows_progress = node.type == node_key::kClip;
    const Ports ports = ports_in_place(project.graph, node);
    const auto next_row = [&] {
        return kNodeHeader + 4 + (static_cast<qreal>(box.ports.size()) + 0.5) * kPortRow;
    };
    for (const Port& port : ports.outputs) {
        box.ports.push_back({port, true, {kNodeWidth, next_row()}, {}, {}});
    }
    for (const Port& port : ports.inputs) {
        box.ports.push_back({port, false, {0, next_row()}, {}, unlinked_value(node, port)});
    }
    for (PortSpot& spot : box.ports) {
        spot.label = translated(spot.port.label);
    }
    if (in_tree) {
        shape_for_tree(box, project, node);
    }
    return box;
}

int plug(NodeBox& box, const std::string& key, bool is_output, Id link) {
    for (int index = 0; index < std::ssize(box.ports); ++index) {
        if (box.ports[index].port.key == key && box.ports[index].is_output == is_output) {
            box.ports[index].link = link;
            return index;
        }
    }
    return -1;
}

void add_links(GraphScene& scene, const Graph& graph) {
    std::map<Id, int> places;
    for (int index = 0; index < std::ssize(scene.boxes); ++index) {
        places[scene.boxes[index].id] = index;
    }
    const QFontMetricsF metrics(canvas_font(kLabelPixels));
    std::map<std::pair<int, int>, int> lanes;
    for (const Link& link : graph.links) {
        if (!places.contains(link.from) || !places.contains(link.to)) {
            continue;
        }
        LinkLine line;
        line.id = link.id;
        line.from = places[link.from];
        line.to = places[link.to];
        if (link.type.empty()) {
            line.output = plug(scene.boxes[line.from], link.output, true, link.id);
            line.input = plug(scene.boxes[line.to], link.input, false, link.id);
            if (line.output < 0 || line.input < 0) {
                continue;
            }
        } else if (link.type == node_key::kBranch) {
            line.is_branch = true;
        } else {
            line.lane = lanes[{line.from, line.to}]++;
            line.label =
                metrics.elidedText(to_text(transition_summary(graph, link)), Qt::ElideRight, kWidestLabel);
            line.label_rect.setSize({metrics.horizontalAdvance(line.label) + 14, 18});
        }
        scene.links.push_back(std::move(line));
    }
    for (LinkLine& line : scene.links) {
        line.has_reverse = lanes.contains({line.to, line.from});
    }
}

void mark(auto* item, const Diagnostic& problem) {
    if (item != nullptr) {
        const ProblemMark before = item->problem.value_or(ProblemMark());
        item->problem = ProblemMark{std::max(before.severity, problem.severity),
                                    (before.message + "\n" + to_text(problem.message)).trimmed()};
    }
}

/// A problem inside a nested graph shows on the node that holds it.
void add_problems(GraphScene& scene, const Graph& graph, std::span<const Diagnostic> problems) {
    for (const Diagnostic& problem : problems) {
        const Link* link = find_by_id(graph.links, problem.subject);
        mark(find_by_id(scene.links, problem.subject), problem);
        const Id node = link != nullptr ? find_by_id(graph.nodes, link->from)->parent : problem.subject;
        for (const Id step : path_to(graph, node)) {
            mark(find_by_id(scene.boxes, step), problem);
        }
    }
}

SceneHit hit_box(const NodeBox& box, int index, QPointF point, qreal reach) {
    if (box.takes_children && QLineF(point, box.foot()).length() <= reach + 5) {
        return {SceneHit::Part::edge, box.id, index};
    }
    if (box.takes_parent && QLineF(point, box.head() - QPointF(0, 3)).length() <= reach + 4) {
        return {SceneHit::Part::head, box.id, index};
    }
    if (!(box.rect + QMarginsF(reach, reach, reach, reach)).contains(point)) {
        return {};
    }
    for (int port = 0; port < std::ssize(box.ports); ++port) {
        const QPointF off = point - box.place_of(port);
        if (std::abs(off.x()) <= reach + 4 && std::abs(off.y()) <= (box.in_tree ? kTreeRow : kPortRow) / 2) {
            return {SceneHit::Part::port, box.id, index, port};
        }
    }
    const bool inside = box.rect.contains(point);
    const bool at_edge =
        inside && !(box.rect - QMarginsF(kEdgeBand, kEdgeBand, kEdgeBand, kEdgeBand)).contains(point);
    if (box.is_state && (at_edge || QLineF(point, box.knob()).length() <= reach + 4)) {
        return {SceneHit::Part::edge, box.id, index};
    }
    return inside ? SceneHit{SceneHit::Part::body, box.id, index} : SceneHit{};
}

/// Only its title and its corner take a click, so that what lies on it can be box-selected.
SceneHit hit_frame(const NodeBox& box, int index, QPointF point) {
    if (!box.rect.contains(point)) {
        return {};
    }
    if ((box.rect.bottomRight() - point).manhattanLength() < 1.5 * kCornerGrip) {
        return {SceneHit::Part::corner, box.id, index};
    }
    return point.y() < box.rect.top() + kNodeHeader ? SceneHit{SceneHit::Part::body, box.id, index}
                                                    : SceneHit{};
}

}  // namespace

GraphScene GraphScene::of(const Project& project, Id container, std::span<const Diagnostic> problems) {
    const Graph& graph = project.graph;
    const Contents place = contents_of(graph, container);
    const Id first = default_state(graph, container);
    GraphScene scene;
    for (const bool frames : {true, false}) {
        for (const Node& node : graph.nodes) {
            if (container && node.parent == container &&
                (type_named(node.type).form == Form::frame) == frames) {
                scene.boxes.push_back(box_of(project, node, place));
                scene.boxes.back().is_default = node.id == first;
            }
        }
    }
    add_links(scene, graph);
    add_problems(scene, graph, problems);
    scene.route();
    return scene;
}

QRectF GraphScene::bounds() const {
    QRectF all;
    for (const NodeBox& box : boxes) {
        all |= box.rect;
    }
    for (const LinkLine& link : links) {
        all |= link.bounds;
    }
    return all;
}

SceneHit GraphScene::hit(QPointF point, qreal reach) const {
    SceneHit frame;
    for (int index = static_cast<int>(boxes.size()) - 1; index >= 0; --index) {
        if (boxes[index].form == Form::frame) {
            frame = frame.id ? frame : hit_frame(boxes[index], index, point);
        } else if (const SceneHit found = hit_box(boxes[index], index, point, reach); found.id) {
            return found;
        }
    }
    SceneHit nearest = frame;
    qreal least = reach;
    for (int index = 0; index < std::ssize(links); ++index) {
        const LinkLine& link = links[index];
        if ((link.bounds + QMarginsF(reach, reach, reach, reach)).contains(point)) {
            const qreal distance = link.label_rect.contains(point) ? 0 : distance_to(link.points, point);
            if (distance <= least) {
                least = distance;
                nearest = {SceneHit::Part::link, link.id, index};
            }
        }
    }
    return nearest;
}

bool can_open(const Node& node) {
    return type_named(node.type).contents != Contents::none || node.type == node_key::kBlendSpace;
}

QSizeF node_size(const Graph& graph, const Node& node) {
    const NodeType& type = type_named(node.type);
    if (type.form == Form::frame) {
        const PropertyReader reader{node.properties, type.properties};
        return {reader.get<float>("width"), reader.get<float>("height")};
    }
    if (contents_of(graph, node.parent) == Contents::state_machine) {
        return type.form == Form::origin ? kOriginSize : kStateSize;
    }
    if (contents_of(graph, node.parent) == Contents::behaviour_tree) {
        const CanvasPoint size = tree_node_size(graph, node);
        return {size.x, size.y};
    }
    const Ports ports = ports_in_place(graph, node);
    return {kNodeWidth,
            kNodeHeader + 8 + static_cast<qreal>(ports.inputs.size() + ports.outputs.size()) * kPortRow};
}

QFont canvas_font(qreal pixels, bool bold) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    // Hinted text would change its width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString value_text(const Numbers& value, DataType type) {
    if (type == DataType::flag || type == DataType::trigger) {
        return value[0] != 0 ? QCoreApplication::translate("GraphScene", "on")
                             : QCoreApplication::translate("GraphScene", "off");
    }
    if (type == DataType::place) {
        const Place place = to_place(value);
        constexpr std::array kKinds{
            QT_TRANSLATE_NOOP("GraphScene", "nowhere"), QT_TRANSLATE_NOOP("GraphScene", "a spot"),
            QT_TRANSLATE_NOOP("GraphScene", "found"), QT_TRANSLATE_NOOP("GraphScene", "an exit")};
        return place.kind == Place::Kind::agent
                   ? QCoreApplication::translate("GraphScene", "agent %1").arg(place.index)
                   : QCoreApplication::translate("GraphScene", kKinds[static_cast<std::size_t>(place.kind)]);
    }
    QStringList parts;
    for (int index = 0; index < data_type_info(type).numbers; ++index) {
        parts.push_back(QString::number(std::round(value[index] * 100.0) / 100 + 0.0));
    }
    return parts.join(", ");
}

}  // namespace throng
