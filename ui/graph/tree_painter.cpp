#include "ui/graph/canvas_brush.h"
#include "ui/graph/tree_boxes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr qreal kPosterZoom = 0.6;  ///< Below it, a node is all title.

class TreeNodePainter : CanvasBrush {
public:
    TreeNodePainter(const CanvasBrush& brush, int index)
        : CanvasBrush(brush),
          index_(index),
          box_(picture_.scene.boxes[index]),
          mark_(live(box_.id) != nullptr ? *live(box_.id) : LiveMark()),
          is_pill_(box_.rect.height() < kTreeHeader + kTreeRow) {}

    void paint() {
        card();
        if (is_pill_) {
            title();
        } else if (zoom_ < kPosterZoom) {
            poster();
        } else {
            title();
            summary();
        }
        for (int port = 0; port < std::ssize(box_.ports); ++port) {
            port_row(port);
        }
        knobs();
        if (mark_.has_breakpoint) {
            dot(box_.rect.topLeft() + QPointF(3, 0), std::max(7.0, 5 / zoom_), colors_.error,
                QPen(colors_.field, 2));
        }
        badge(box_);
    }

private:
    QColor status_color() const { return mark_.status == NodeStatus::failure ? colors_.error : colors_.good; }
    QRectF row_at(qreal middle) const {
        return {box_.rect.left() + 10, box_.rect.top() + middle - kTreeRow / 2, box_.rect.width() - 20,
                kTreeRow};
    }
    QString value() const {
        return mark_.has_value && !box_.ports.empty() ? value_text(mark_.value, box_.ports[0].port.type)
                                                      : QString();
    }

    void card() {
        const QRectF& rect = box_.rect;
        const qreal radius = is_pill_ ? rect.height() / 2 : kNodeRadius;
        const bool runs = mark_.status == NodeStatus::running;
        if (runs) {
            shape(rect + QMarginsF(4, 4, 4, 4), faded(colors_.good, 0.22), Qt::NoPen, radius + 4);
        }
        halo(index_, picture_.dragged_is_branch, radius);
        if (box_.opens) {
            shape(rect.adjusted(6, 4, -6, 5), colors_.control, pen(colors_.border, 1));
        }
        const QColor band = blended(colors_.raised, tint_of(box_), 0.34F);
        const bool has_header = !is_pill_ && zoom_ >= kPosterZoom;
        shape(rect,
              has_header ? colors_.raised
              : is_pill_ ? band
                         : blended(colors_.raised, band, 0.7F),
              Qt::NoPen, radius);
        if (has_header) {
            const QRectF header{rect.topLeft(), QSizeF(rect.width(), kTreeHeader)};
            shape(header, band, Qt::NoPen);
            painter_.fillRect(header - QMarginsF(0, kNodeRadius, 0, 0), band);
        }
        const QColor outline = runs                                  ? colors_.good
                               : mark_.status == NodeStatus::failure ? faded(colors_.error, 0.7)
                               : picture_.hovered.id == box_.id      ? colors_.faint
                                                                     : colors_.border;
        shape(rect, Qt::NoBrush, pen(outline, runs ? 2 : 1), radius);
    }

    void title() {
        QRectF row = row_at(is_pill_ ? box_.rect.height() / 2 : kTreeHeader / 2);
        if (mark_.status != NodeStatus::idle) {
            status_sign({row.right() - 3, row.center().y()});
            row.setRight(row.right() - 11);
        } else if (is_pill_ && !value().isEmpty() && zoom_ >= kPosterZoom) {
            words(row, value(), small_font_, colors_.text, Qt::AlignRight);
            row.setRight(row.right() -
                         std::min(QFontMetricsF(small_font_).horizontalAdvance(value()) + 4, 48.0));
        }
        words(row, box_.title, canvas_font(std::clamp(9 / zoom_, 12.0, 18.0), true), colors_.text,
              box_.form == Form::origin ? Qt::AlignHCenter : Qt::AlignLeft);
    }

    /// Its summary, its value, and its unlinked inputs that are not 0.
    QStringList facts() const {
        QStringList lines{box_.subtitle, value()};
        for (const PortSpot& spot : box_.ports) {
            if (!spot.link && !spot.value.isEmpty() && spot.value != "0") {
                lines.push_back(with_unit(spot.port.label, spot.value));
            }
        }
        lines.removeAll(QString());
        return lines;
    }

    /// The title in letters that can still be read, and as many facts as there is room for.
    void poster() {
        const QRectF room = box_.rect - QMarginsF(10, 1, 6, 1);
        const QFont font = canvas_font(std::min(10 / zoom_, 20.0), true);
        const QFontMetricsF metrics(font);
        const qreal line = font.pixelSize() * 1.05;
        QRectF row(room.topLeft() + QPointF(0, 2), QSizeF(room.width(), line));
        QString rest = box_.title;
        const QString fitting = metrics.elidedText(rest, Qt::ElideRight, row.width());
        const qsizetype cut = fitting == rest ? -1 : rest.lastIndexOf(' ', fitting.size() - 1);
        if (cut > 0 && 2 * line <= room.height() + 2) {
            words(row, rest.left(cut), font, colors_.text);
            rest.remove(0, cut + 1);
            row.translate(0, line);
        }
        words(row, rest, font, colors_.text);
        const QFont lesser = canvas_font(0.9 * font.pixelSize());
        for (const QString& fact : facts()) {
            if (row.translate(0, line); row.bottom() <= room.bottom() + 2) {
                words(row, fact, lesser, fact == value() ? colors_.good : faded(colors_.text, 0.65));
            }
        }
        if (mark_.status != NodeStatus::idle) {
            painter_.save();
            painter_.translate(box_.rect.bottomRight() - QPointF(4, 4));
            painter_.scale(1.7, 1.7);
            status_sign({});
            painter_.restore();
        }
    }

    /// The three differ in shape as well as in colour.
    void status_sign(QPointF at) {
        dot(at, 7.5, mark_.status == NodeStatus::running ? colors_.good : colors_.field);
        painter_.setPen(QPen(status_color(), 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (mark_.status == NodeStatus::running) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colors_.field);
            painter_.drawPolygon(QPolygonF({{-2.5, -4}, {4, 0}, {-2.5, 4}}).translated(at));
        } else if (mark_.status == NodeStatus::success) {
            painter_.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}).translated(at));
        } else {
            painter_.drawLine(at + QPointF(-2.7, -2.7), at + QPointF(2.7, 2.7));
            painter_.drawLine(at + QPointF(-2.7, 2.7), at + QPointF(2.7, -2.7));
        }
    }

    void summary() {
        QRectF row = row_at(kTreeHeader + kTreeRow / 2 + 1);
        if (!value().isEmpty()) {
            words(row, value(), small_font_, colors_.good, Qt::AlignRight);
            row.setRight(row.right() - QFontMetricsF(small_font_).horizontalAdvance(value()) - 6);
        }
        words(row, box_.subtitle, small_font_, colors_.muted);
    }

    void port_row(int port) {
        const PortSpot& spot = box_.ports[port];
        const bool is_dim = port_dot(index_, port);
        if (zoom_ < kPosterZoom || spot.offset.y() < kTreeHeader) {
            return;
        }
        const QRectF row = row_at(spot.offset.y());
        const QString own = spot.link ? QString() : spot.value;
        words(row - QMarginsF(0, 0, own.isEmpty() ? 0 : 32, 0), spot.label, small_font_,
              is_dim ? colors_.faint : colors_.text, spot.is_output ? Qt::AlignRight : Qt::AlignLeft);
        words(row, own, small_font_, colors_.muted, Qt::AlignRight);
    }

    void knob(QPointF place, SceneHit::Part part) {
        const bool is_held = picture_.hovered.id == box_.id && picture_.hovered.part == part;
        dot(place, is_held ? 6 : 4, is_held ? colors_.accent : colors_.raised,
            pen(is_held ? colors_.accent : colors_.muted, 1.3));
    }

    void knobs() {
        if (box_.takes_children) {
            knob(box_.foot(), SceneHit::Part::edge);
        }
        if (box_.takes_parent) {
            knob(box_.head(), SceneHit::Part::head);
        }
        if (box_.order > 0) {
            const qreal size = std::clamp(6.5 / zoom_, 8.0, 12.0);
            const QPointF place = box_.head() - QPointF(0, size - 3);
            const bool runs = mark_.status == NodeStatus::running;
            dot(place, size, runs ? colors_.good : colors_.control,
                pen(runs ? colors_.good : colors_.muted, 1));
            words({place - QPointF(2 * size, size), place + QPointF(2 * size, size)},
                  QString::number(box_.order), canvas_font(1.35 * size, true),
                  runs ? colors_.field : colors_.text, Qt::AlignHCenter);
        }
    }

    int index_;
    const NodeBox& box_;
    LiveMark mark_;
    bool is_pill_;
};

}  // namespace

void paint_tree_node(const CanvasBrush& brush, int index) {
    TreeNodePainter(brush, index).paint();
}

}  // namespace throng
