#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QQuaternion>
#include <QQuickItem>
#include <QVector3D>

#include "ui/viewport/decals.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/frame_costs.h"
#include "ui/viewport/scenery.h"

Q_MOC_INCLUDE("ui/viewport/figure_renderer.h")
Q_MOC_INCLUDE("ui/viewport/scenery_renderer.h")

namespace throng {

class FigureRenderer;
class FrameGate;
class SceneryRenderer;

/// What the 3D views share: a camera worked by the mouse, and frames that are made only when something
/// changed and no faster than the renderer takes them. A Stage shows the result.
class SceneView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a CrowdView or a PreviewView.")
    Q_PROPERTY(throng::FigureRenderer* renderer READ renderer CONSTANT)
    Q_PROPERTY(throng::SceneryRenderer* scenery READ scenery_renderer CONSTANT)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY cameraChanged)
    Q_PROPERTY(QQuaternion viewRotation READ view_rotation NOTIFY cameraChanged)
    Q_PROPERTY(float viewDistance READ view_distance NOTIFY cameraChanged)
    Q_PROPERTY(float fieldOfView READ field_of_view CONSTANT)
    Q_PROPERTY(int quality MEMBER choice_ NOTIFY settingsChanged)
    Q_PROPERTY(float renderScale READ render_scale NOTIFY qualityChanged)
    Q_PROPERTY(bool antialiased READ antialiased NOTIFY qualityChanged)
    Q_PROPERTY(float framesPerSecond READ frames_per_second NOTIFY framesPerSecondChanged)

public:
    enum Choice { Automatic, Low, High };
    Q_ENUM(Choice)

    explicit SceneView(QQuickItem* parent = nullptr);

    Q_INVOKABLE void zoom(float factor);
    Q_INVOKABLE virtual void resetCamera() = 0;

    /// Asks for a frame.
    void redraw();
    /// Overrides the `quality` property, unless it is none.
    void fix_quality(std::optional<Quality> quality);

    FigureRenderer* renderer() const { return renderer_; }
    SceneryRenderer* scenery_renderer() const { return scenery_renderer_; }
    /// As last drawn.
    const Scenery& scenery() const { return scenery_; }
    const OrbitCamera& camera() const { return camera_; }
    Projection projection() const;
    QVector3D eye() const;
    QQuaternion view_rotation() const;
    float view_distance() const { return camera_.distance_m; }
    static float field_of_view() { return degrees(kFieldOfView); }
    /// Pixels drawn for each one shown, along an axis.
    float render_scale() const { return render_scale_; }
    bool antialiased() const { return quality().antialiased; }
    /// 0 while nothing is redrawn.
    float frames_per_second() const { return frames_per_second_; }
    /// Of the last frame that reached the screen.
    const FrameCosts& last_frame() const { return shown_; }
    /// The last change has reached the screen.
    bool up_to_date() const;

Q_SIGNALS:
    void cameraChanged();
    /// Something that the picture depends on was set.
    void settingsChanged();
    void qualityChanged();
    void framesPerSecondChanged();

protected:
    /// Fills in `figures_`, `scenery_` and `decals_`, and may move the camera. Called once for each frame.
    virtual void compose() = 0;
    /// Called once the frame's camera is settled.
    virtual void finish() {}
    virtual void clicked() {}
    virtual void double_clicked() {}
    virtual void panned() {}

    /// Where the camera is or is gliding to.
    const OrbitCamera& goal() const { return goal_; }
    void glide_to(const OrbitCamera& camera);
    void jump_to(const OrbitCamera& camera);
    /// Moves the camera along with something that it follows.
    void carry_camera(Vec3 by);
    /// Whether the user has moved the camera since it was last put somewhere.
    bool camera_touched() const { return camera_touched_; }
    float aspect() const;

    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void timerEvent(QTimerEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    std::vector<SceneFigure> figures_;
    Scenery scenery_;
    double weather_time_s_ = 0;
    bool waits_for_shade_ = false;
    bool yields_to_editors_ = false;  ///< Draws less often while something outside its parent is dragged.
    Decals decals_;
    std::vector<Patch> patches_;

private:
    /// How far the last frame has got. The window may be drawing an earlier one when it is composed.
    enum class Flight { composed, drawing, shown };

    const Quality& quality() const { return fixed_quality_ ? *fixed_quality_ : kQualities[level_]; }
    void choose_quality();
    void draw_scenery();
    void frame_taken();
    void frame_shown();
    void count_frames();

    FigureRenderer* renderer_;
    SceneryRenderer* scenery_renderer_;
    OrbitCamera camera_;
    OrbitCamera goal_;
    bool camera_touched_ = false;
    bool gliding_ = false;

    QPointF pressed_at_;
    QPointF dragged_to_;
    bool dragging_ = false;

    int choice_ = Automatic;
    QualityGovernor governor_;
    int level_;
    std::optional<Quality> fixed_quality_;
    float render_scale_ = 1;
    FrameGate* gate_ = nullptr;  ///< Only with a software renderer.
    bool stale_ = false;
    Flight flight_ = Flight::shown;
    QBasicTimer pause_;  ///< Runs while the next frame must wait.
    QElapsedTimer since_frame_;
    QElapsedTimer since_taken_;
    FrameCosts composed_;
    FrameCosts shown_;
    QMetaObject::Connection on_sync_;
    QMetaObject::Connection on_swap_;

    QBasicTimer counting_;
    QElapsedTimer since_count_;
    int frames_ = 0;
    float frames_per_second_ = 0;
};

}  // namespace throng
