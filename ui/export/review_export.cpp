#include "ui/export/review_export.h"

#include <QBuffer>
#include <QDir>

#include "engine/core/files.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/export/presets.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/workspace.h"
#include "ui/export/export_paths.h"
#include "ui/export/review_frames.h"
#include "ui/export/video_encoder.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kSmallestReviewPx = 16;
constexpr int kJpegQuality = 95;

}  // namespace

ReviewExport::ReviewExport(QObject* parent) : ViewModel(parent) {}
ReviewExport::~ReviewExport() = default;

bool ReviewExport::has_encoder() {
    return !VideoEncoder::program().isEmpty();
}

int ReviewExport::camera() const {
    const SavedCamera* saved = find_by_id(cameras_, camera_);
    return saved != nullptr ? static_cast<int>(saved - cameras_.data()) + 1 : 0;
}

void ReviewExport::set_camera(int index) {
    camera_ = index > 0 && index <= std::ssize(cameras_) ? cameras_[index - 1].id : Id();
    Q_EMIT changed();
}

QString ReviewExport::file() const {
    if (studio() == nullptr) {
        return {};
    }
    const std::filesystem::path& home = studio()->workspace().path();
    QString name = file_.isEmpty() ? project_title(home) : file_;
    const QStringList pictures{"png", "jpg", "jpeg"};
    const QStringList videos{"mp4", "mov", "mkv", "webm"};
    const QString ending = QFileInfo(name).suffix().toLower();
    if (!(video_ ? videos : pictures).contains(ending)) {
        name.chop((pictures + videos).contains(ending) ? ending.size() + 1 : 0);
        name += '.' + (video_ ? videos : pictures).front();
    }
    return path_text(beside_project(home, name));
}

void ReviewExport::set_file(const QString& file) {
    file_ = file.trimmed();
    stop({}, false);
}

void ReviewExport::takePresentTime() {
    picture_s_ = studio()->snapshot() ? static_cast<qreal>(studio()->snapshot()->tick) / kTickHz : 0;
    Q_EMIT changed();
}

void ReviewExport::chooseFile(const QUrl& url) {
    set_file(path_text(to_path(url)));
}

void ReviewExport::start() {
    if (obstacle().isEmpty() && QFileInfo::exists(file())) {
        Q_EMIT conflicted(tr("%1 is there already.").arg(file()));
    } else {
        replaceConflicts();
    }
}

void ReviewExport::replaceConflicts() {
    const QString reason = obstacle();
    stop(reason, !reason.isEmpty());
    if (failed_) {
        return;
    }
    const SavedCamera* saved = find_by_id(cameras_, camera_);
    shot_ = saved != nullptr ? camera_looking(saved->position, saved->target) : view_->camera();
    frames_ = std::make_shared<ReviewFrames>(studio()->snapshot()->bundle);
    still_ = StillView::beside(view_);
    frame_ = 0;
    if (video_) {
        encoder_ =
            std::make_unique<VideoEncoder>(VideoEncoder::Settings{file(), picture_size(), fps_, credits()},
                                           [this](const QString& fault) { end(fault); });
    }
    ask_for_frame();
    pulse();
    Q_EMIT changed();
}

void ReviewExport::cancel() {
    stop(tr("Cancelled. Nothing was written."), false);
}

ExportPreset ReviewExport::preset(const std::string& name) const {
    ExportPreset made =
        make_preset(name, {kPresetTarget}, from_utf8(file().toStdString()), studio()->workspace().path());
    made.options = {{"video", video_},
                    {"camera", camera_},
                    {"width", width_},
                    {"height", height_},
                    {"fps", fps_},
                    {"picture_s", static_cast<float>(picture_s_)},
                    {"start_s", static_cast<float>(start_s_)},
                    {"end_s", static_cast<float>(end_s_)}};
    return made;
}

void ReviewExport::load(const ExportPreset& preset) {
    const auto seconds = [&](const char* key) {
        const float value = stored_or(preset.options, key, 0.0F);
        return value > 0 ? std::min(value, kMaxCrowdSeconds) : 0;
    };
    video_ = stored_or(preset.options, "video", false);
    camera_ = stored_or(preset.options, "camera", Id());
    width_ = stored_or(preset.options, "width", width_);
    height_ = stored_or(preset.options, "height", height_);
    fps_ = std::clamp(stored_or(preset.options, "fps", fps_), 1, 2 * kTickHz);
    picture_s_ = seconds("picture_s");
    start_s_ = seconds("start_s");
    end_s_ = seconds("end_s");
    set_file(path_text(folder_of(preset, studio()->workspace().path())));
}

void ReviewExport::attach() {
    connect(studio(), &Studio::pulsed, this, &ReviewExport::pulse);
}

void ReviewExport::refresh() {
    const bool had_none = cameras_.empty();
    cameras_ = read_scene(project().graph).cameras;
    camera_names_ = QStringList{tr("The present view")};
    for (const SavedCamera& saved : cameras_) {
        camera_names_ << node_text(project(), *find_by_id(project().graph.nodes, saved.id));
    }
    camera_ = had_none && !cameras_.empty() ? cameras_.front().id : camera_;
    Q_EMIT changed();
}

/// A video's colours are kept for squares of four pixels, so its sides are even.
QSize ReviewExport::picture_size() const {
    const auto side = [this](int pixels) {
        const int bounded = std::clamp(pixels, kSmallestReviewPx, StillView::kLargestSidePx);
        return video_ ? bounded / 2 * 2 : bounded;
    };
    return {side(width_), side(height_)};
}

int ReviewExport::frame_count() const {
    return video_ ? static_cast<int>(std::lround((end_s_ - start_s_) * fps_)) : 1;
}

double ReviewExport::time_of(int frame) const {
    return video_ ? start_s_ + static_cast<double>(frame) / fps_ : picture_s_;
}

QString ReviewExport::credits() const {
    QStringList lines;
    for (const Source& source : project().sources) {
        if (!source.credit.empty() && !lines.contains(to_text(source.credit))) {
            lines << to_text(source.credit);
        }
    }
    return lines.join('\n');
}

QString ReviewExport::obstacle() const {
    if (!studio()->snapshot() || view_ == nullptr) {
        return tr("The crowd is not running. Mend the project's errors first.");
    }
    if (video_ && !has_encoder()) {
        return tr("A video needs ffmpeg. Install it, and try again.");
    }
    if (frame_count() < 1) {
        return tr("The video ends before it starts. Choose a later end.");
    }
    const QFileInfo target(file());
    if (!QDir().mkpath(target.path()) || !QFileInfo(target.path()).isWritable() || target.isDir()) {
        return tr("%1 cannot be written. Choose another file.").arg(file());
    }
    return {};
}

void ReviewExport::pulse() {
    if (!exporting()) {
        return;
    }
    const bool leads_in = frames_->seconds() < time_of(0) - 1;
    activity_ = leads_in ? tr("Simulating")
                         : tr("Frame %1 of %2").arg(std::min(frame_ + 1, frame_count())).arg(frame_count());
    progress_ = leads_in ? frames_->seconds() / time_of(0) : static_cast<qreal>(frame_) / frame_count();
    Q_EMIT progressed();
    if (is_held_back_) {
        ask_for_frame();
    }
}

void ReviewExport::ask_for_frame() {
    is_held_back_ = encoder_ && encoder_->is_behind();
    if (is_held_back_) {
        return;
    }
    worker_.add([this, frames = frames_,
                 seconds = time_of(frame_)](const Cancellation& cancellation) -> Worker::Finish {
        QMetaObject::invokeMethod(
            this,
            [this, frames, snapshot = frames->at(seconds, cancellation)] {
                worker_.poll();
                if (frames == frames_ && snapshot) {
                    draw(snapshot);
                }
            },
            Qt::QueuedConnection);
        return [] {};
    });
}

void ReviewExport::draw(std::shared_ptr<const Snapshot> snapshot) {
    still_->take(std::move(snapshot), shot_, picture_size(),
                 [self = QPointer(this), frames = std::weak_ptr(frames_)](const QImage& picture) {
                     if (self && self->exporting() && self->frames_ == frames.lock()) {
                         self->take(picture);
                     }
                 });
}

void ReviewExport::take(const QImage& picture) {
    if (picture.isNull()) {
        end(tr("The picture cannot be drawn. Choose a smaller size."));
    } else if (encoder_) {
        encoder_->add(picture);
        if (++frame_ < frame_count()) {
            ask_for_frame();
        } else {
            encoder_->finish();
        }
    } else {
        QImage credited = picture;
        credited.setText("Comment", credits());
        QBuffer bytes;
        const bool is_png = file().endsWith(".png", Qt::CaseInsensitive);
        credited.save(&bytes, is_png ? "png" : "jpeg", is_png ? -1 : kJpegQuality);
        const Result<> saved =
            write_file_atomically(from_utf8(file().toStdString()), bytes.data().toStdString());
        end(saved ? QString() : to_text(saved.error().message()));
    }
}

void ReviewExport::end(const QString& fault) {
    if (!fault.isEmpty()) {
        stop(tr("Nothing was written. %1").arg(fault), true);
        return;
    }
    const QFileInfo made(file());
    stop(tr("Exported %1.").arg(made.fileName()), false);
    written_ = QUrl::fromLocalFile(made.filePath());
    Q_EMIT changed();
}

void ReviewExport::stop(const QString& outcome, bool failed) {
    worker_.cancel();
    frames_.reset();
    encoder_.reset();
    if (still_) {
        still_->deleteLater();
    }
    still_.clear();
    is_held_back_ = false;
    activity_.clear();
    outcome_ = outcome;
    failed_ = failed;
    written_.clear();
    Q_EMIT progressed();
    Q_EMIT changed();
}

}  // namespace throng
