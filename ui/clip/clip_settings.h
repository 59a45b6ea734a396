#pragma once

#include "ui/clip/clip_model.h"

namespace throng {

/// The corrections that concern the whole of the selected clip, and cutting it up.
class ClipSettings : public throng::ClipModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int clipId MEMBER clip_id_ NOTIFY changed)
    /// The project's first, or 0.
    Q_PROPERTY(int blendSpace MEMBER blend_space_ NOTIFY changed)
    Q_PROPERTY(bool mirror MEMBER mirror_ NOTIFY changed)
    Q_PROPERTY(bool loop MEMBER loop_ NOTIFY changed)
    Q_PROPERTY(bool lockFeet MEMBER lock_feet_ NOTIFY changed)
    Q_PROPERTY(bool clean MEMBER clean_ NOTIFY changed)
    Q_PROPERTY(bool straighten MEMBER straighten_ NOTIFY changed)
    Q_PROPERTY(bool speedCurve MEMBER speed_curve_ NOTIFY changed)
    Q_PROPERTY(bool trimmed MEMBER trimmed_ NOTIFY changed)
    Q_PROPERTY(bool contactsEdited MEMBER contacts_edited_ NOTIFY changed)
    Q_PROPERTY(bool corrected MEMBER corrected_ NOTIFY changed)
    Q_PROPERTY(bool hasBestLoop MEMBER has_best_loop_ NOTIFY changed)
    Q_PROPERTY(bool hasSegments MEMBER has_segments_ NOTIFY changed)

public:
    using ClipModel::ClipModel;

    Q_INVOKABLE void setMirror(bool on);
    Q_INVOKABLE void setLoop(bool on);
    Q_INVOKABLE void setLockFeet(bool on);
    Q_INVOKABLE void setClean(bool on);
    Q_INVOKABLE void setStraighten(bool on);
    /// The curve starts level, at the clip's own speed.
    Q_INVOKABLE void setSpeedCurve(bool on);

    Q_INVOKABLE void useBestLoop();
    Q_INVOKABLE void resetTrim();
    Q_INVOKABLE void resetContacts();
    /// Keeps the tags, the events and the use in locomotion.
    Q_INVOKABLE void resetAll();

    Q_INVOKABLE void split(qreal time);
    Q_INVOKABLE void splitIntoSegments();

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    int clip_id_ = 0;
    int blend_space_ = 0;
    bool mirror_ = false;
    bool loop_ = false;
    bool lock_feet_ = false;
    bool clean_ = false;
    bool straighten_ = false;
    bool speed_curve_ = false;
    bool trimmed_ = false;
    bool contacts_edited_ = false;
    bool corrected_ = false;
    bool has_best_loop_ = false;
    bool has_segments_ = false;
};

}  // namespace throng
