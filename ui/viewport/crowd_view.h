#pragma once

#include <QColor>

#include <optional>

#include "engine/crowd/crowd_settings.h"
#include "ui/viewport/scene_view.h"

Q_MOC_INCLUDE("ui/studio/studio.h")

namespace throng {

class Studio;
struct Snapshot;

/// Draws the studio's running crowd, with the selected agent and its trajectories.
class CrowdView : public throng::SceneView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Studio* studio READ studio WRITE set_studio NOTIFY studioChanged)
    Q_PROPERTY(bool following READ following WRITE set_following NOTIFY followingChanged)
    Q_PROPERTY(QColor selectionColor MEMBER selection_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor desiredColor MEMBER desired_color_ NOTIFY settingsChanged)
    Q_PROPERTY(QColor matchedColor MEMBER matched_color_ NOTIFY settingsChanged)

public:
    using SceneView::SceneView;

    Studio* studio() const { return studio_; }
    /// Only the first studio is taken.
    void set_studio(Studio* studio);
    bool following() const { return following_; }
    /// With no agent selected, the one nearest to the middle of the view is.
    void set_following(bool following);

    Q_INVOKABLE void frameAll();
    void resetCamera() override;

Q_SIGNALS:
    void studioChanged();
    void followingChanged();

protected:
    void compose() override;
    void finish() override;
    void clicked(int figure) override;
    void double_clicked() override;
    void panned() override { set_following(false); }

private:
    /// Null if no agent is selected.
    const SceneFigure* selected_figure() const;
    void follow();
    OrbitCamera home() const;
    OrbitCamera overview() const;

    Studio* studio_ = nullptr;
    std::shared_ptr<const Snapshot> snapshot_;  ///< Holds the figures' poses.
    std::optional<CrowdSettings> homed_for_;
    bool at_home_ = true;  ///< Unless the user has moved it, the camera goes home for each new crowd.
    bool following_ = false;
    int followed_ = -1;
    QColor selection_color_;
    QColor desired_color_;
    QColor matched_color_;
};

}  // namespace throng
