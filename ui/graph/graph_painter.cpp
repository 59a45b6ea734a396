#include "ui/graph/graph_painter.h"

#include <QCoreApplication>

#include <cmath>

#include "ui/graph/canvas_brush.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr qreal kOutlineZoom = 0.25;  ///< Below it, nodes are plain blocks.

class ScenePainter : CanvasBrush {
public:
    using CanvasBrush::CanvasBrush;

    void paint() {
        grid();
        painter_.scale(zoom_, zoom_);
        painter_.translate(-picture_.view.topLeft());
        painter_.setRenderHint(QPainter::Antialiasing);
        const QRectF nearby = picture_.view + QMarginsF(48, 48, 48, 48);
        const GraphScene& scene = picture_.scene;
        for (const NodeBox& box : scene.boxes) {
            if (box.form == Form::frame && box.rect.intersects(nearby)) {
                comment(box);
            }
        }
        for (const auto draw : {&ScenePainter::link, &ScenePainter::link_label}) {
            for (const LinkLine& line : scene.links) {
                if (line.id != picture_.lifted && line.bounds.intersects(nearby)) {
                    (this->*draw)(line);
                }
            }
        }
        for (int index = 0; index < std::ssize(scene.boxes); ++index) {
            if (scene.boxes[index].form != Form::frame && scene.boxes[index].rect.intersects(nearby)) {
                node(index);
            }
        }
        gesture();
    }

private:
    void grid() {
        const QRectF& view = picture_.view;
        painter_.fillRect(QRectF({}, view.size() * zoom_ + QSizeF(1, 1)), colors_.field);
        const qreal step = 24 * std::exp2(std::ceil(std::log2(0.8 / zoom_)));
        const QPointF first{std::ceil(view.left() / step) * step, std::ceil(view.top() / step) * step};
        const QPointF offset = (first - view.topLeft()) * zoom_;
        for (int row = 0; row * step < view.height(); ++row) {
            for (int column = 0; column * step < view.width(); ++column) {
                painter_.fillRect(
                    QRect((offset + QPointF(column, row) * step * zoom_).toPoint(), QSize(2, 2)),
                    grid_color_);
            }
        }
    }

    void comment(const NodeBox& box) {
        const QRectF& rect = box.rect;
        shape(rect, faded(colors_.muted, 0.1),
              is_selected(box.id) ? pen(colors_.accent, 2) : pen(colors_.border, 1));
        shape({rect.topLeft(), QSizeF(rect.width(), kNodeHeader)}, faded(colors_.muted, 0.14), Qt::NoPen);
        words({rect.left() + 10, rect.top(), rect.width() - 20, kNodeHeader}, box.title, title_font_,
              colors_.text);
        painter_.setFont(small_font_);
        painter_.setPen(colors_.muted);
        painter_.drawText(rect - QMarginsF(10, kNodeHeader + 6, 10, 6), Qt::TextWordWrap, box.subtitle);
        for (const qreal size : {6.0, 11.0}) {
            painter_.drawLine(rect.bottomRight() - QPointF(size + 3, 3),
                              rect.bottomRight() - QPointF(3, size + 3));
        }
    }

    void stroke(const QPolygonF& points, const QColor& color, qreal width, bool is_arrow) {
        painter_.setPen(pen(color, width));
        if (!is_arrow) {
            painter_.drawPolyline(points);
            return;
        }
        const QLineF last = QLineF::fromPolar(1, QLineF(points.back(), points[points.size() - 2]).angle());
        const QPointF back = QPointF(last.dx(), last.dy()) * (7 + 2 * width);
        const QPointF side = QPointF(-back.y(), back.x()) * 0.45;
        QPolygonF shaft = points;
        shaft.back() += back / 3;
        painter_.drawPolyline(shaft);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawPolygon(
            QPolygonF({points.back(), points.back() + back + side, points.back() + back - side}));
    }

    /// Null for a link that carries nothing now.
    const LiveMark* flow_of(const LinkLine& line) const {
        if (line.is_branch) {
            const LiveMark* child = live(picture_.scene.boxes[line.to].id);
            return child != nullptr && child->status == NodeStatus::running ? child : nullptr;
        }
        return live(line.is_transition() ? line.id : picture_.scene.boxes[line.from].id);
    }

    QColor link_color(const LinkLine& line) const {
        if (is_selected(line.id) || picture_.hovered.id == line.id) {
            return is_selected(line.id) ? colors_.accent : colors_.text;
        }
        if (line.is_branch) {
            return flow_of(line) != nullptr ? colors_.good : colors_.muted;
        }
        if (line.is_transition()) {
            return live(line.id) != nullptr ? colors_.good
                   : line.problem           ? severity_color(line.problem->severity)
                                            : colors_.muted;
        }
        const NodeBox& from = picture_.scene.boxes[line.from];
        const DataType type = from.ports[line.output].port.type;
        return type == DataType::pose && live(from.id) != nullptr
                   ? colors_.good
                   : colors_.data_types[static_cast<int>(type)];
    }

    void link(const LinkLine& line) {
        const LiveMark* flow = flow_of(line);
        const qreal weight = is_selected(line.id)   ? 0.6
                             : flow == nullptr      ? 0
                             : line.is_transition() ? 1
                                                    : flow->weight;
        stroke(line.points, link_color(line), 1.6 + 1.6 * weight, line.is_transition());
    }

    void link_label(const LinkLine& line) {
        const bool stands_out = is_selected(line.id) || picture_.hovered.id == line.id;
        if (!line.is_transition() || (zoom_ < kDetailZoom && !stands_out)) {
            return;
        }
        const qreal growth = std::clamp(0.85 / zoom_, 1.0, stands_out ? 20.0 : 1.3);
        const QRectF rect = line.label_rect.translated(-line.label_rect.center());
        const bool is_plain = !stands_out && !line.problem && live(line.id) == nullptr;
        painter_.save();
        painter_.translate(line.label_rect.center());
        painter_.scale(growth, growth);
        shape(rect, colors_.field, QPen(is_plain ? colors_.border : link_color(line), 1), rect.height() / 2);
        words(rect, line.label, small_font_, is_plain ? colors_.muted : colors_.text, Qt::AlignHCenter);
        painter_.restore();
    }

    void node(int index) {
        const NodeBox& box = picture_.scene.boxes[index];
        const LiveMark* mark = live(box.id);
        const float weight = mark != nullptr ? mark->weight : 0;
        if (zoom_ < kOutlineZoom) {
            painter_.fillRect(box.rect, is_selected(box.id) ? colors_.text
                                        : box.problem       ? severity_color(box.problem->severity)
                                        : weight > 0        ? colors_.good
                                                            : blended(colors_.raised, tint_of(box), 0.5F));
            return;
        }
        if (box.in_tree) {
            paint_tree_node(*this, index);
            return;
        }
        const qreal radius = box.form == Form::origin ? box.rect.height() / 2 : kNodeRadius;
        halo(index, box.is_state, radius);
        if (box.opens) {
            shape(box.rect.adjusted(6, 4, -6, 5), colors_.control, pen(colors_.border, 1));
        }
        const QColor outline = weight > 0                      ? colors_.good
                               : picture_.hovered.id == box.id ? colors_.faint
                                                               : colors_.border;
        shape(box.rect, blended(colors_.raised, colors_.good, box.is_state ? 0.2F * weight : 0),
              pen(outline, weight > 0 ? 1.5 : 1), radius);
        if (box.is_state) {
            state(box, mark);
        } else {
            header(box, weight);
            for (int port = 0; port < std::ssize(box.ports); ++port) {
                port_row(index, port, mark);
            }
        }
        if (weight > 0 && box.shows_progress) {
            shape(
                {box.rect.left() + 6, box.rect.bottom() - 4.5, (box.rect.width() - 12) * mark->value[0], 2.5},
                colors_.good, Qt::NoPen, 1);
        }
        badge(box);
    }

    static QString percent(float weight) { return QString::number(qRound(weight * 100)) + "%"; }

    void state(const NodeBox& box, const LiveMark* mark) {
        const QRectF text = box.rect - QMarginsF(16, 6, 12, 6);
        if (box.form == Form::origin) {
            words(box.rect, box.title, title_font_, colors_.text, Qt::AlignHCenter);
        } else {
            shape({box.rect.left() + 6, box.rect.top() + 9, 3, box.rect.height() - 18}, tint_of(box),
                  Qt::NoPen, 1.5);
            const bool two_lines = zoom_ >= 0.6;
            words(text - QMarginsF(0, 0, 0, two_lines ? 16 : 0), box.title, title_font_, colors_.text);
            if (two_lines) {
                const QRectF second = text - QMarginsF(0, 19, 0, 0);
                words(second,
                      box.is_default
                          ? QCoreApplication::translate("GraphScene", "%1 · default").arg(box.subtitle)
                          : box.subtitle,
                      small_font_, colors_.muted);
                if (mark != nullptr && mark->weight < 1) {
                    words(second, percent(mark->weight), small_font_, colors_.good, Qt::AlignRight);
                }
            }
        }
        if (box.is_default) {
            const QPointF way_in{box.rect.left() - 4, box.rect.center().y()};
            stroke(QPolygonF({way_in - QPointF(22, 0), way_in}), colors_.text, 1.6, true);
            dot(way_in - QPointF(22, 0), kPortRadius, colors_.text);
        }
        const bool is_held = picture_.hovered.id == box.id && picture_.hovered.part == SceneHit::Part::edge;
        dot(box.knob(), is_held ? 6 : kPortRadius, is_held ? colors_.accent : colors_.raised,
            pen(is_held ? colors_.accent : colors_.muted, 1.3));
    }

    void header(const NodeBox& box, float weight) {
        const QRectF band{box.rect.left() + 1, box.rect.top() + 1, box.rect.width() - 2, kNodeHeader - 1};
        const QColor fill = blended(colors_.raised, tint_of(box), 0.34F);
        shape(band, fill, Qt::NoPen, kNodeRadius - 1);
        painter_.fillRect(band - QMarginsF(0, kNodeRadius, 0, 0), fill);
        const bool shows_weight = weight > 0 && weight < 1;
        words(band - QMarginsF(10, 0, shows_weight ? 40 : 8, 0), box.title, title_font_, colors_.text);
        if (shows_weight) {
            words(band - QMarginsF(0, 0, 10, 0), percent(weight), small_font_, colors_.text, Qt::AlignRight);
        }
    }

    void port_row(int index, int port, const LiveMark* mark) {
        const NodeBox& box = picture_.scene.boxes[index];
        const PortSpot& spot = box.ports[port];
        const QPointF place = box.place_of(port);
        const bool is_dim = port_dot(index, port);
        if (zoom_ < kDetailZoom) {
            return;
        }
        const QRectF row{box.rect.left() + 12, place.y() - kPortRow / 2, box.rect.width() - 24, kPortRow};
        const bool gives_value =
            port == 0 && spot.is_output && spot.port.type != DataType::pose && mark != nullptr;
        const QString value = gives_value ? value_text(mark->value, spot.port.type)
                              : spot.link ? QString()
                                          : spot.value;
        words(row - QMarginsF(0, 0, value.isEmpty() || spot.is_output ? 0 : 36, 0), spot.label, small_font_,
              is_dim ? colors_.faint : colors_.text, spot.is_output ? Qt::AlignRight : Qt::AlignLeft);
        words(row - QMarginsF(0, 0, spot.is_output ? 44 : 0, 0), value, small_font_,
              gives_value ? colors_.good : colors_.muted, spot.is_output ? Qt::AlignLeft : Qt::AlignRight);
    }

    void gesture() {
        if (picture_.dragged_link.size() > 1) {
            stroke(picture_.dragged_link, picture_.refused ? colors_.error : colors_.accent, 2.2,
                   picture_.dragged_is_arrow);
        }
        if (!picture_.rubber_band.isEmpty()) {
            shape(picture_.rubber_band, faded(colors_.accent, 0.14), QPen(colors_.accent, 0), 0);
        }
    }

    QColor grid_color_ = blended(colors_.field, colors_.muted, 0.14F);
};

std::vector<QColor> color_list(const QVariant& list) {
    std::vector<QColor> colors;
    for (const QVariant& color : list.toList()) {
        colors.push_back(color.value<QColor>());
    }
    return colors;
}

}  // namespace

CanvasColors CanvasColors::from(const QVariantMap& theme) {
    const auto named = [&](const char* name) { return theme[name].value<QColor>(); };
    return {named("field"),
            named("raised"),
            named("control"),
            named("border"),
            named("text"),
            named("textMuted"),
            named("textDisabled"),
            named("accent"),
            named("good"),
            named("warning"),
            named("error"),
            color_list(theme["nodeCategories"]),
            color_list(theme["dataTypes"])};
}

void paint_graph(QPainter& painter, const CanvasPicture& picture) {
    painter.save();
    ScenePainter(painter, picture).paint();
    painter.restore();
}

void paint_minimap(QPainter& painter, const CanvasPicture& picture, const QRectF& frame,
                   const QTransform& to_map) {
    const CanvasColors& colors = picture.colors;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.border);
    painter.setBrush(faded(colors.raised, 0.9));
    painter.drawRoundedRect(frame, 4, 4);
    for (const NodeBox& box : picture.scene.boxes) {
        const auto mark = picture.live.find(box.id);
        const bool plays = mark != picture.live.end() && mark->second.weight > 0;
        painter.fillRect(to_map.mapRect(box.rect),
                         picture.selection.contains(box.id) ? colors.accent
                         : plays                            ? colors.good
                                 : faded(colors.muted, box.form == Form::frame ? 0.2 : 0.6));
    }
    painter.setPen(colors.accent);
    painter.setBrush(faded(colors.accent, 0.1));
    painter.drawRect(to_map.mapRect(picture.view) & (frame - QMarginsF(2, 2, 2, 2)));
}

}  // namespace throng
