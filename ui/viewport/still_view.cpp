#include "ui/viewport/still_view.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItemGrabResult>
#include <QQuickWindow>

#include "engine/crowd/scene/venue.h"
#include "engine/workspace/snapshot.h"

namespace throng {

StillView* StillView::beside(QQuickItem* host) {
    QQmlComponent component(qmlEngine(host), QUrl("qrc:/Throng/StillViewport.qml"));
    auto* view = qobject_cast<StillView*>(component.create());
    view->setParent(host);
    view->setParentItem(host->window()->contentItem());
    return view;
}

StillView::StillView(QQuickItem* parent) : SceneView(parent) {
    setProperty("quality", High);
    waits_for_shade_ = true;
    setEnabled(false);
    setX(-2 * kLargestSidePx);
}

void StillView::take(std::shared_ptr<const Snapshot> snapshot, const OrbitCamera& camera, QSize size,
                     std::function<void(const QImage&)> taken) {
    size = size.boundedTo({kLargestSidePx, kLargestSidePx}).expandedTo({1, 1});
    subject_ = std::move(snapshot);
    setSize(QSizeF(size) / window()->effectiveDevicePixelRatio());
    jump_to(camera);
    updatePolish();
    // New models reach Qt Quick 3D's scene one frame after they are made.
    connect(
        window(), &QQuickWindow::frameSwapped, this,
        [this, size, taken = std::move(taken)] { grab(size, taken); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    window()->update();
}

void StillView::grab(QSize size, const std::function<void(const QImage&)>& taken) {
    const QSharedPointer<QQuickItemGrabResult> result = grabToImage(size);
    if (!result) {
        taken({});
        return;
    }
    connect(
        result.get(), &QQuickItemGrabResult::ready, this,
        [result, size, taken] {
            const QImage image = result->image().convertToFormat(QImage::Format_RGB32);
            taken(image.size() == size ? image
                                       : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void StillView::compose() {
    if (!subject_) {
        return;
    }
    crowd_.compose(subject_, *renderer(), figures_);
    scenery_ = {};
    if (const Venue* venue = subject_->bundle->cast.venue.get(); venue != nullptr && subject_->scene) {
        scenery_maker_.make(venue->scene, venue->models, *subject_, scenery_);
    }
    weather_time_s_ = static_cast<double>(subject_->tick) / kTickHz;
}

}  // namespace throng
