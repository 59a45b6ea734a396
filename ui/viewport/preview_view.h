#pragma once

#include <QColor>
#include <QPointer>

#include "ui/studio/rows.h"
#include "ui/viewport/preview_scene.h"
#include "ui/viewport/scene_view.h"
#include "ui/viewport/trail.h"

namespace throng {

/// Draws a PreviewScene, with a camera that goes along with its actors.
class PreviewView : public throng::SceneView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::PreviewScene* scene READ scene WRITE set_scene NOTIFY sceneChanged)
    /// Roles: caption, across and down (pixels).
    Q_PROPERTY(throng::Rows* labels READ labels CONSTANT)
    /// Degrees round from the actors' front, where the camera starts.
    Q_PROPERTY(float homeAngle MEMBER home_angle_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor leftColor MEMBER left_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor rightColor MEMBER right_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor lineColor MEMBER line_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor highlightColor MEMBER highlight_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor warningColor MEMBER warning_color_ NOTIFY settingsChanged)

public:
    using SceneView::SceneView;

    PreviewScene* scene() const { return scene_; }
    void set_scene(PreviewScene* scene);
    Rows* labels() { return &labels_; }
    void resetCamera() override;

Q_SIGNALS:
    void sceneChanged();

protected:
    void compose() override;
    void finish() override;
    void double_clicked() override { resetCamera(); }

private:
    /// What is worked out for an actor.
    struct Stand {
        Vec2 shift;
        std::vector<FootMark> footprints;
        Pose pose;  ///< In model space.
    };

    void recast();
    void set_stands();
    OrbitCamera home() const;
    void add_skeleton(const SceneFigure& figure, int highlighted_joint);

    QPointer<PreviewScene> scene_;
    bool recast_ = false;
    std::vector<Stand> stands_;
    Vec2 middle_;  ///< Of the actors, in the last frame.
    float width_m_ = 0;
    float height_m_ = 0;
    float size_m_ = 0;  ///< Of the largest body.
    Rows labels_{{"caption", "across", "down"}, this};
    float home_angle_ = 50;
    QColor left_color_;
    QColor right_color_;
    QColor line_color_;
    QColor highlight_color_;
    QColor warning_color_;
};

}  // namespace throng
