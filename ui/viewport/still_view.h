#pragma once

#include <QImage>

#include <functional>

#include "ui/viewport/crowd_figures.h"
#include "ui/viewport/scene_view.h"

namespace throng {

/// Takes pictures of snapshots at the best quality, with no editing marks, out of sight in a window.
class StillView : public throng::SceneView {
    Q_OBJECT
    QML_ELEMENT

public:
    static constexpr int kLargestSidePx = 8192;

    /// One in the window of a QML item, to which it belongs. Delete it, or later, when the last picture is
    /// taken.
    static StillView* beside(QQuickItem* host);

    explicit StillView(QQuickItem* parent = nullptr);

    /// Calls `taken` after the window's next frame or two, with a null image if it cannot draw. One at a
    /// time: ask for the next picture from `taken`. For a saved camera, see `camera_looking`.
    void take(std::shared_ptr<const Snapshot> snapshot, const OrbitCamera& camera, QSize size,
              std::function<void(const QImage&)> taken);
    void resetCamera() override {}

protected:
    void compose() override;

private:
    void grab(QSize size, const std::function<void(const QImage&)>& taken);

    std::shared_ptr<const Snapshot> subject_;
    CrowdFigures crowd_;
    SceneryMaker scenery_maker_;
};

}  // namespace throng
