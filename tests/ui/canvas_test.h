#pragma once

#include <QtTest/qtestmouse.h>

#include <QPointer>
#include <QQuickWindow>

#include "tests/ui/studio_test.h"
#include "ui/graph/graph_canvas.h"

namespace throng::test {

/// The window, with ways to find things on the graph canvas. It must show when they are first used.
class CanvasTest : public StudioTest {
protected:
    GraphCanvas& canvas() {
        canvas_ = canvas_ ? canvas_.data() : qobject_cast<GraphCanvas*>(find("graphCanvas"));
        return *canvas_;
    }
    GraphEditor& editor() { return *canvas().editor(); }
    const Graph& graph() { return project().graph; }

    const NodeBox& box(const QString& title) {
        for (const NodeBox& found : editor().scene().boxes) {
            if (found.title == title) {
                return found;
            }
        }
        throw std::runtime_error("No node is titled " + title.toStdString());
    }
    QPoint in_window(QPointF scene_point) {
        return canvas().mapToScene(canvas().to_item(scene_point)).toPoint();
    }
    QPoint free_place(qreal across, qreal down) { return point_in(&canvas(), across, down); }
    QPoint title_of(const QString& node) { return in_window(box(node).rect.topLeft() + QPointF(60, 16)); }
    QPoint knob_of(const QString& state) { return in_window(box(state).knob()); }
    QPoint port_of(const QString& node, const std::string& key) {
        const NodeBox found = box(node);
        const auto port = std::find_if(found.ports.begin(), found.ports.end(),
                                       [&](const PortSpot& spot) { return spot.port.key == key; });
        return in_window(found.rect.topLeft() + found.ports.at(port - found.ports.begin()).offset);
    }
    const Link* link_between(const QString& from, const QString& to) {
        const Id start = box(from).id;
        const Id end = box(to).id;
        const auto found = std::find_if(graph().links.begin(), graph().links.end(), [&](const Link& link) {
            return link.from == start && link.to == end;
        });
        return found == graph().links.end() ? nullptr : &*found;
    }
    QString remark() { return find("graphRemark")->property("text").toString(); }

    void right_click_at(QPoint point) { QTest::mouseClick(&window(), Qt::RightButton, {}, point); }
    void add_by_mouse(const QString& type, QPoint point) {
        right_click_at(point);
        click(type);
    }
    void add_by_search(const QString& words, QPoint point) {
        double_click_at(point);
        find("Search nodes and clips");
        type(words);
        press(Qt::Key_Return);
    }

private:
    QPointer<GraphCanvas> canvas_;
};

}  // namespace throng::test
