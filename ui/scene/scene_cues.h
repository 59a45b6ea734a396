#pragma once

#include "ui/scene/scene_editor.h"
#include "ui/studio/rows.h"

namespace throng {

/// The scene's timeline: a lane of cues, and one of keys for each prop that has some or is selected.
class SceneCues : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::SceneEditor* editor READ editor WRITE set_editor NOTIFY changed)
    /// `prop` (0 for the cues, -1 for the spare lane) and `title`.
    Q_PROPERTY(throng::Rows* lanes MEMBER lanes_ CONSTANT)
    /// `lane`, `item`, `row` (-1 for a cue), `time`, `next` (the time of the next in its lane), `caption` and
    /// `picked`.
    Q_PROPERTY(throng::Rows* marks MEMBER marks_ CONSTANT)
    /// The selected prop's, or 0.
    Q_PROPERTY(int currentLane MEMBER current_lane_ NOTIFY changed)
    /// Of the last cue or key.
    Q_PROPERTY(float lastTime MEMBER last_time_s_ NOTIFY changed)
    Q_PROPERTY(float repeatTime MEMBER repeat_s_ NOTIFY changed)
    /// The running scene's.
    Q_PROPERTY(float time MEMBER time_s_ NOTIFY timeChanged)

public:
    using ViewModel::ViewModel;

    SceneEditor* editor() const { return editor_; }
    void set_editor(SceneEditor* editor);

    /// A cue, or with a prop one of its keys. It is then picked.
    Q_INVOKABLE void add(int prop, float time_s);
    Q_INVOKABLE void pick(int item, int row);
    /// Part of a gesture.
    Q_INVOKABLE void move(int item, int row, float time_s);

Q_SIGNALS:
    void changed();
    void timeChanged();

protected:
    void attach() override;
    /// The editor tells when it is up to date.
    void refresh() override {}

private:
    void list();

    SceneEditor* editor_ = nullptr;
    Rows* lanes_ = new Rows({"prop", "title"}, this);
    Rows* marks_ = new Rows({"lane", "item", "row", "time", "next", "caption", "picked"}, this);
    int current_lane_ = 0;
    float last_time_s_ = 0;
    float repeat_s_ = 0;
    float time_s_ = 0;
};

}  // namespace throng
