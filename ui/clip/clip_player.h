#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include "ui/clip/clip_model.h"
#include "ui/studio/background.h"
#include "ui/studio/rows.h"
#include "ui/viewport/preview_scene.h"

namespace throng {

struct CharacterEntry;
struct ClipPreview;
struct PreviewRequest;

/// Plays the selected clip on a character. Times are the take's own, before trimming and retargeting.
class ClipPlayer : public throng::ClipModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::PreviewScene* scene READ scene CONSTANT)
    Q_PROPERTY(bool playing READ playing WRITE set_playing NOTIFY playingChanged)
    Q_PROPERTY(qreal speed MEMBER speed_ NOTIFY playingChanged)
    Q_PROPERTY(qreal time READ time NOTIFY timeChanged)
    Q_PROPERTY(qreal duration MEMBER duration_ NOTIFY changed)
    Q_PROPERTY(qreal fps MEMBER fps_ NOTIFY changed)
    /// Who can wear the clip; the last is its own body.
    Q_PROPERTY(QStringList wearers MEMBER wearer_names_ NOTIFY wearersChanged)
    Q_PROPERTY(int wearer READ wearer WRITE set_wearer NOTIFY changed)
    Q_PROPERTY(bool skeletonShown READ skeleton_shown WRITE show_skeleton NOTIFY changed)
    /// The stretch that plays: the trim, or the loop.
    Q_PROPERTY(qreal playedStart MEMBER played_start_ NOTIFY previewChanged)
    Q_PROPERTY(qreal playedEnd MEMBER played_end_ NOTIFY previewChanged)
    /// The greatest speed of the root.
    Q_PROPERTY(qreal topSpeed MEMBER top_speed_ NOTIFY previewChanged)
    /// Rows of `name` and `words`.
    Q_PROPERTY(throng::Rows* facts MEMBER facts_ CONSTANT)
    /// Rows of `name` and `grade`: 0 poor, 1 fair, 2 good.
    Q_PROPERTY(throng::Rows* loopLights MEMBER loop_lights_ CONSTANT)
    /// Rows of `lane`, `start` and `end`.
    Q_PROPERTY(throng::Rows* slides MEMBER slides_ CONSTANT)

public:
    explicit ClipPlayer(QObject* parent = nullptr);
    ~ClipPlayer() override;

    PreviewScene* scene() const { return scene_; }
    /// Null while the first preview of a clip is being made.
    const ClipPreview* preview() const;

    bool playing() const { return playing_; }
    void set_playing(bool playing);
    qreal time() const { return time_s_; }
    /// These two pause, on a frame of the take.
    Q_INVOKABLE void seek(qreal time);
    Q_INVOKABLE void step(int frames);
    /// The root's speed at a time.
    Q_INVOKABLE qreal speedAt(qreal time) const;

    int wearer() const { return wearer_; }
    void set_wearer(int index);
    bool skeleton_shown() const { return skeleton_shown_; }
    void show_skeleton(bool shown);

Q_SIGNALS:
    void changed();
    void playingChanged();
    void timeChanged();
    void wearersChanged();
    void previewChanged();
    /// Another clip was selected.
    void opened();

protected:
    void refresh() override;
    void timerEvent(QTimerEvent* event) override;

private:
    CharacterEntry choose_wearer();
    void take_preview(const std::shared_ptr<const ClipPreview>& preview);
    void show_time(float time_s);

    PreviewScene* scene_ = new PreviewScene(this);
    Rows* facts_ = new Rows({"name", "words"}, this);
    Rows* loop_lights_ = new Rows({"name", "grade"}, this);
    Rows* slides_ = new Rows({"lane", "start", "end"}, this);

    Id shown_;
    std::unique_ptr<PreviewRequest> requested_;
    std::shared_ptr<const ClipPreview> preview_;
    const Motion* staged_ = nullptr;  ///< Which of the preview's motions the scene has.

    QStringList wearer_names_;
    std::vector<Id> wearer_ids_;  ///< None for the clip's own body.
    std::optional<Id> chosen_wearer_;
    int wearer_ = 0;
    bool skeleton_shown_ = false;

    bool playing_ = true;
    qreal speed_ = 1;
    float time_s_ = 0;
    qreal duration_ = 0;
    qreal fps_ = 1;
    qreal played_start_ = 0;
    qreal played_end_ = 0;
    qreal top_speed_ = 0;
    QElapsedTimer clock_;
    Background background_;
};

}  // namespace throng
