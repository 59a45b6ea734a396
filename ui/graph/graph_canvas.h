#pragma once

#include <QQuickPaintedItem>
#include <QTimer>

#include "engine/document/graphs/graph_edits.h"
#include "ui/graph/graph_editor.h"

namespace throng {

/// Shows the editor's open graph, whatever its kind, and turns the mouse and the keys into edits of it. A
/// drag changes only the picture, and is one edit when it ends.
class GraphCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::GraphEditor* editor READ editor WRITE set_editor NOTIFY editorChanged)
    Q_PROPERTY(QVariantMap theme READ theme WRITE set_theme NOTIFY themeChanged)
    /// About what is under the pointer: a node's problems, or why a link cannot end there.
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY hintChanged)
    /// What the node or the input under the pointer is for, and where in the item that node lies.
    Q_PROPERTY(QString help MEMBER help_ NOTIFY helpChanged)
    Q_PROPERTY(QRectF helpArea MEMBER help_area_ NOTIFY helpChanged)
    /// The nodes and transitions in view, for screen readers: `item`, `name`, `area` and `selected`.
    Q_PROPERTY(throng::Rows* spots MEMBER spots_ CONSTANT)

public:
    explicit GraphCanvas(QQuickItem* parent = nullptr);

    GraphEditor* editor() const { return editor_; }
    /// Only the first editor is taken.
    void set_editor(GraphEditor* editor);
    QVariantMap theme() const { return theme_; }
    void set_theme(const QVariantMap& theme);

    qreal zoom() const { return zoom_; }
    QPointF to_item(QPointF scene_point) const { return (scene_point - origin_) * zoom_; }
    Q_INVOKABLE QPointF toScene(QPointF item_point) const { return origin_ + item_point / zoom_; }
    /// In the item: the pointer if it is over the canvas, and otherwise a place near the middle.
    Q_INVOKABLE QPointF workPoint() const;
    Q_INVOKABLE void frameAll();
    Q_INVOKABLE void zoomBy(qreal factor);
    /// Lights up what lies under something that is carried over the canvas.
    Q_INVOKABLE void hoverAt(QPointF item_point);
    Q_INVOKABLE void dropAt(const QVariantList& items, QPointF item_point);
    /// Starts a link that the arrow keys aim and Enter ends.
    Q_INVOKABLE void linkFromSelected();
    /// Drops the drag that is under way. False if there is none.
    Q_INVOKABLE bool cancelDrag();

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void editorChanged();
    void themeChanged();
    void hintChanged();
    void helpChanged();
    /// Points are the item's.
    void paletteRequested(QPointF point);
    void menuRequested(QPointF point);
    void renameRequested();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    using Part = SceneHit::Part;

    enum class Gesture { none, pan, minimap, box, move, resize, link };

    struct Drag {
        Gesture gesture = Gesture::none;
        Qt::MouseButton button = Qt::NoButton;  ///< None for the keyboard.
        bool adds = false;                      ///< To the selection.
        bool has_moved = false;                 ///< Further than a click does.
        QPointF pressed;                        ///< In the item.
        QPointF from;                           ///< In the scene.
        QPointF to;
        SceneHit held;  ///< For a link, its fixed end.
        Id lifted;
        std::set<Id> items;  ///< What moves, or what was selected before a box.
    };

    // The view, in graph_canvas.cpp.
    QRectF view() const { return {origin_, size() / zoom_}; }
    void look(QPointF centre, qreal zoom);
    void look_at(int item);
    void zoom_about(QPointF item_point, qreal factor);
    /// Empty while all of the graph is in view.
    QRectF minimap_frame() const;
    QTransform to_minimap() const;
    void take_scene();
    void redraw();
    void list_spots();
    void set_hint(const QString& hint);

    // In graph_hover.cpp.
    SceneHit hit_at(QPointF item_point) const;
    QString hint_for(const SceneHit& hit) const;
    void show_help(const SceneHit& hit);

    // In graph_gestures.cpp.
    void begin_left_drag();
    void gather_moved();
    QPointF shift() const;
    void show_move();
    void select_in_box();
    void move_items(const std::set<Id>& items, QPointF by, const QString& gesture = {});
    void finish_click(const Drag& drag);
    void finish_move(const Drag& drag, QPointF by);

    // In graph_linking.cpp.
    void begin_link();
    /// From an input or a child, towards its source or its parent.
    bool drags_backwards() const;
    std::pair<LinkEnd, LinkEnd> link_ends(int box, int port) const;
    const LinkVerdict& verdict(int box, int port);
    void aim_link(QPointF item_point);
    void add_dragged_link(CanvasPicture& picture);
    void offer_loose_end();
    void finish_link();

    // In graph_keys.cpp.
    /// What the keys start from: one of the selection.
    Id focused_item() const;
    std::optional<QPointF> focused_place() const;
    void go_to(Id item);
    void select_towards(QPointF direction);
    void select_next(int step);
    void aim_link_towards(QPointF direction);

    GraphEditor* editor_ = nullptr;
    QVariantMap theme_;
    CanvasColors colors_;
    GraphScene scene_;  ///< The editor's, with the drag's changes.
    QPointF origin_;    ///< The scene's point at the item's top left corner.
    qreal zoom_ = 1;
    bool keeps_framed_ = true;  ///< Until the user takes hold of the canvas.
    Drag drag_;
    SceneHit hovered_;
    std::optional<QPointF> pointer_;
    std::map<std::pair<int, int>, LinkVerdict> verdicts_;  ///< For the dragged link, by box and port.
    QString hint_;
    QString help_;
    QRectF help_area_;
    Rows* spots_ = new Rows({"item", "name", "area", "selected"}, this);
    QTimer at_rest_;
};

}  // namespace throng
