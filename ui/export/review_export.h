#pragma once

#include <QPointer>
#include <QSize>
#include <QStringList>

#include "engine/crowd/scene/scene.h"
#include "engine/workspace/worker.h"
#include "ui/studio/view_model.h"
#include "ui/viewport/still_view.h"

namespace throng {

struct ExportPreset;
class ReviewFrames;
class VideoEncoder;

/// A picture or a video for review. The crowd is run again from its start, and each frame is drawn in its
/// own time, so the result does not depend on the machine's speed.
class ReviewExport : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// The crowd's view, whose camera is the first to choose from.
    Q_PROPERTY(throng::SceneView* view MEMBER view_ NOTIFY changed)
    Q_PROPERTY(bool video MEMBER video_ NOTIFY changed)
    Q_PROPERTY(bool hasEncoder READ has_encoder NOTIFY changed)
    Q_PROPERTY(QStringList cameras MEMBER camera_names_ NOTIFY changed)
    Q_PROPERTY(int camera READ camera WRITE set_camera NOTIFY changed)
    Q_PROPERTY(int width MEMBER width_ NOTIFY changed)
    Q_PROPERTY(int height MEMBER height_ NOTIFY changed)
    Q_PROPERTY(int fps MEMBER fps_ NOTIFY changed)
    Q_PROPERTY(qreal pictureTime MEMBER picture_s_ NOTIFY changed)
    Q_PROPERTY(qreal startTime MEMBER start_s_ NOTIFY changed)
    Q_PROPERTY(qreal endTime MEMBER end_s_ NOTIFY changed)
    Q_PROPERTY(QString file READ file WRITE set_file NOTIFY changed)
    Q_PROPERTY(bool exporting READ exporting NOTIFY changed)
    Q_PROPERTY(QString activity MEMBER activity_ NOTIFY progressed)
    Q_PROPERTY(qreal progress MEMBER progress_ NOTIFY progressed)
    Q_PROPERTY(QString outcome MEMBER outcome_ NOTIFY changed)
    Q_PROPERTY(bool failed MEMBER failed_ NOTIFY changed)
    Q_PROPERTY(QUrl written MEMBER written_ NOTIFY changed)

public:
    static constexpr const char* kPresetTarget = "review";

    explicit ReviewExport(QObject* parent = nullptr);
    ~ReviewExport() override;

    static bool has_encoder();
    int camera() const;
    void set_camera(int index);
    QString file() const;
    void set_file(const QString& file);
    bool exporting() const { return frames_ != nullptr; }

    /// Sets the picture's time to the viewport's.
    Q_INVOKABLE void takePresentTime();
    Q_INVOKABLE void chooseFile(const QUrl& url);
    Q_INVOKABLE void start();
    /// The answer to `conflicted`.
    Q_INVOKABLE void replaceConflicts();
    Q_INVOKABLE void cancel();

    ExportPreset preset(const std::string& name) const;
    void load(const ExportPreset& preset);

Q_SIGNALS:
    void changed();
    void progressed();
    /// Nothing was written, as the file is there already.
    void conflicted(const QString& message);

protected:
    void attach() override;
    void refresh() override;

private:
    QSize picture_size() const;
    int frame_count() const;
    double time_of(int frame) const;
    QString credits() const;
    QString obstacle() const;
    void pulse();
    void ask_for_frame();
    void draw(std::shared_ptr<const Snapshot> snapshot);
    void take(const QImage& picture);
    void end(const QString& fault);
    void stop(const QString& outcome, bool failed);

    SceneView* view_ = nullptr;
    bool video_ = false;
    std::vector<SavedCamera> cameras_;
    QStringList camera_names_;
    Id camera_;  ///< None for the present view.
    int width_ = 1920;
    int height_ = 1080;
    int fps_ = 30;
    qreal picture_s_ = 0;
    qreal start_s_ = 0;
    qreal end_s_ = 10;
    QString file_;  ///< Empty for the usual one.

    std::shared_ptr<ReviewFrames> frames_;
    std::unique_ptr<VideoEncoder> encoder_;
    QPointer<StillView> still_;
    OrbitCamera shot_;
    int frame_ = 0;
    bool is_held_back_ = false;  ///< By the encoder.
    QString activity_;
    qreal progress_ = 0;
    QString outcome_;
    bool failed_ = false;
    QUrl written_;
    Worker worker_;
};

}  // namespace throng
