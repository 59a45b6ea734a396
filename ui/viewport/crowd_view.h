#pragma once

#include <QColor>

#include <optional>

#include "engine/crowd/crowd_settings.h"
#include "ui/studio/rows.h"
#include "ui/viewport/crowd_figures.h"
#include "ui/viewport/scene_view.h"
#include "ui/viewport/tool_rack.h"

namespace throng {

/// Draws the studio's running crowd, with the selected agent and its trajectories, and its tools' marks.
class CrowdView : public throng::SceneView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Studio* studio READ studio WRITE set_studio NOTIFY studioChanged)
    Q_PROPERTY(bool following READ following WRITE set_following NOTIFY followingChanged)
    /// Some tool is active.
    Q_PROPERTY(bool toolInHand READ tool_in_hand NOTIFY toolChanged)
    /// `caption`, `across`, `down` and `selected`.
    Q_PROPERTY(throng::Rows* labels READ labels CONSTANT)
    Q_PROPERTY(QColor selectionColor MEMBER selection_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor desiredColor MEMBER desired_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor matchedColor MEMBER matched_color_ NOTIFY settingsChanged)

public:
    explicit CrowdView(QQuickItem* parent = nullptr);

    Studio* studio() const { return studio_; }
    /// Only the first studio is taken.
    void set_studio(Studio* studio);
    bool following() const { return following_; }
    /// With no agent selected, the one nearest to the middle of the view is.
    void set_following(bool following);

    ToolRack& tools() { return tools_; }
    bool tool_in_hand() const { return tools_.active() != nullptr; }
    Q_INVOKABLE void putToolDown();
    Rows* labels() { return &labels_; }
    /// Those who are present, as last drawn.
    std::span<const SceneFigure> figures() const { return figures_; }
    /// Null if no agent is selected, or if it is not present.
    const SceneFigure* selected_figure() const;
    Pointer pointer_at(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;

    /// The project's, which may be ahead of the running one; none on the open plane.
    const std::optional<Scene>& scene() const { return scene_; }
    /// Null for a model that is missing.
    std::shared_ptr<const PropForm> form_of(const Prop& prop) {
        return scenery_maker_.form_of(prop, models_);
    }
    /// Where it is drawn.
    PropPlace place_of(const Prop& prop) const;
    /// Holds a prop at a place, such as one of its keys, whatever the time. With no prop, none is held.
    void hold_prop(Id prop, const PropPlace& place);
    /// While something is dragged, the pointer's ground is what lies behind these props.
    void set_carried(std::vector<Id> props) { carried_ = std::move(props); }
    /// Glides there, and stays until told otherwise.
    void look_from(const OrbitCamera& camera);

    /// For another project: the camera goes to its first view.
    Q_INVOKABLE void startAfresh();
    Q_INVOKABLE void frameAll();
    void resetCamera() override;

Q_SIGNALS:
    void studioChanged();
    void followingChanged();
    void toolChanged();

protected:
    void compose() override;
    void finish() override;
    void clicked() override;
    void double_clicked() override;
    void panned() override { set_following(false); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    void read_project();
    void compose_scenery();
    void let_go(const Pointer& pointer);
    void mark_selected_agent();
    void place_labels(std::vector<MarkLabel> labels);
    void follow();
    OrbitCamera home() const;
    OrbitCamera overview() const;

    Studio* studio_ = nullptr;
    CrowdFigures crowd_;
    std::optional<Scene> scene_;
    PropModels models_;
    SceneryMaker scenery_maker_;
    std::ptrdiff_t levels_ = 0;  ///< The camera goes to show a new one.
    Id held_prop_;
    PropPlace held_place_;
    std::vector<Id> carried_;
    ToolRack tools_;
    Pointer pressed_;
    QPointF hovered_at_;
    Rows labels_{{"caption", "across", "down", "selected"}, this};
    std::optional<CrowdSettings> homed_for_;
    bool at_home_ = true;  ///< Unless the user has moved it, the camera goes home for each new crowd.
    bool following_ = false;
    int followed_ = -1;
    QColor selection_color_;
    QColor desired_color_;
    QColor matched_color_;
};

}  // namespace throng
