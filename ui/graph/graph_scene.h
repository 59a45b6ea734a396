// Where everything of one graph lies on the canvas, in its pixels at a zoom of 1.
#pragma once

#include <QFont>
#include <QPolygonF>
#include <QRectF>
#include <QString>

#include <optional>
#include <span>
#include <vector>

#include "engine/core/result.h"
#include "engine/graph/node_registry.h"

namespace throng {

struct Project;

inline constexpr qreal kNodeHeader = 28;
inline constexpr qreal kPortRow = 22;
inline constexpr qreal kLabelPixels = 11;

/// The worst of a node's or a link's problems, and all their messages.
struct ProblemMark {
    Severity severity = Severity::note;
    QString message;
};

struct PortSpot {
    Port port;
    bool is_output = false;
    QPointF offset;  ///< From its node's top left corner.
    Id link;         ///< One that ends here, if any.
    QString value;   ///< What an input takes while it has no link.
    QString label;   ///< The port's, translated.
};

struct NodeBox {
    Id id;
    Form form = Form::node;
    QRectF rect;
    QString title;
    QString subtitle;
    int category = -1;      ///< Its place among the palette's headings.
    bool is_state = false;  ///< It has no ports, and is linked by its edge. Any State is one too.
    bool is_default = false;
    bool opens = false;
    bool shows_progress = false;
    std::vector<PortSpot> ports;
    std::optional<ProblemMark> problem;
    bool in_tree = false;  ///< Of a behaviour.
    bool takes_children = false;
    bool takes_parent = false;
    int order = 0;  ///< Among its parent's children, from 1; 0 for an only child.

    /// Where its branches arrive and leave.
    QPointF head() const { return {rect.center().x(), rect.top()}; }
    QPointF foot() const { return {rect.center().x(), rect.bottom()}; }
    QPointF place_of(int port) const { return rect.topLeft() + ports[port].offset; }
    /// Where a state invites a transition.
    QPointF knob() const { return {rect.right(), rect.center().y()}; }
};

struct LinkLine {
    Id id;
    int from = 0;  ///< Boxes.
    int to = 0;
    int output = -1;  ///< Their ports; none for a transition or a branch.
    int input = -1;
    int lane = 0;  ///< Counts the earlier transitions that go the same way.
    bool has_reverse = false;
    bool is_branch = false;
    QString label;
    QRectF label_rect;
    QPolygonF points;
    QRectF bounds;
    std::optional<ProblemMark> problem;

    bool is_transition() const { return output < 0 && !is_branch; }
};

struct SceneHit {
    /// A transition or a branch is dragged from an `edge`, and a branch to a parent from a `head`.
    enum class Part { nothing, body, port, edge, head, corner, link };

    Part part = Part::nothing;
    Id id;
    int index = -1;  ///< Of the box, or of the link.
    int port = -1;
    bool operator==(const SceneHit&) const = default;
};

struct GraphScene {
    std::vector<NodeBox> boxes;  ///< From back to front.
    std::vector<LinkLine> links;

    static GraphScene of(const Project& project, Id container, std::span<const Diagnostic> problems);

    /// Draws the links anew, after boxes have moved.
    void route();
    QRectF bounds() const;
    /// `reach` is how far off a port or a line may be missed.
    SceneHit hit(QPointF point, qreal reach) const;
};

/// Whether a double-click goes into it.
bool can_open(const Node& node);
QSizeF node_size(const Graph& graph, const Node& node);
/// The curve of a link from an output to an input.
QPolygonF wire_between(QPointF output, QPointF input);
QPolygonF branch_between(QPointF parent, QPointF child);
QFont canvas_font(qreal pixels, bool bold = false);
QString value_text(const Numbers& value, DataType type);

}  // namespace throng
