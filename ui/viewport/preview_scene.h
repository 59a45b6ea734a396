#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include <memory>
#include <string>
#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/character.h"

namespace throng {

struct PreviewActor {
    Character character;
    std::shared_ptr<const Motion> motion;  ///< On the character's rig. May be null.
    Pose pose;          ///< Local, shown where there is no motion. Empty for the reference pose.
    std::string label;  ///< Drawn under it.
    float frame = 0;
    int highlighted_joint = kNoJoint;
    /// For each leg, in the source clip's time. Footprints made then get a warning ring.
    std::vector<std::vector<Interval>> slides;
};

/// Characters side by side, for a PreviewViewport to show. Its owner keeps the clock. An actor that is
/// not there is ignored.
class PreviewScene : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    void set_actors(std::vector<PreviewActor> actors);
    void set_frame(int actor, float frame) { set(actor, &PreviewActor::frame, frame); }
    void set_pose(int actor, Pose local) { set(actor, &PreviewActor::pose, std::move(local)); }
    void set_slides(int actor, std::vector<std::vector<Interval>> by_leg) {
        set(actor, &PreviewActor::slides, std::move(by_leg));
    }
    void set_skeleton_shown(bool shown);

    const std::vector<PreviewActor>& actors() const { return actors_; }
    bool skeleton_shown() const { return skeleton_shown_; }

Q_SIGNALS:
    void actorsChanged();
    /// Anything else changed.
    void moved();

private:
    template <typename T>
    void set(int actor, T PreviewActor::*field, T value) {
        if (actor >= 0 && actor < std::ssize(actors_) && actors_[actor].*field != value) {
            actors_[actor].*field = std::move(value);
            Q_EMIT moved();
        }
    }

    std::vector<PreviewActor> actors_;
    bool skeleton_shown_ = false;
};

inline void PreviewScene::set_actors(std::vector<PreviewActor> actors) {
    actors_ = std::move(actors);
    Q_EMIT actorsChanged();
}

inline void PreviewScene::set_skeleton_shown(bool shown) {
    if (std::exchange(skeleton_shown_, shown) != shown) {
        Q_EMIT moved();
    }
}

}  // namespace throng
