#include "ui/saving/recovery.h"

#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLocale>
#include <QStandardPaths>

#include "engine/document/project_file.h"
#include "engine/workspace/autosave.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr std::chrono::milliseconds kLeastWait{2'000};
constexpr std::chrono::milliseconds kWaitAfterFailure{15'000};
/// A large project is copied less often, so that copying takes at most a twentieth of the time.
constexpr int kWaitsPerCopy = 20;

}  // namespace

Recovery::Recovery(QObject* parent)
    : ViewModel(parent), autosave_(std::make_unique<Autosave>(to_path(QUrl::fromLocalFile(folder())))) {
    due_.setSingleShot(true);
}

Recovery::~Recovery() = default;

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throng/recovery";
}

void Recovery::attach() {
    connect(&due_, &QTimer::timeout, this, &Recovery::keep);
    connect(studio(), &Studio::pulsed, this, &Recovery::report);
#if QT_CONFIG(sessionmanager)
    // The desktop may log out with no question asked.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        keep();
        autosave_->finish();
    });
#endif
}

void Recovery::refresh() {
    if (!studio()->workspace().modified()) {
        due_.stop();
        if (std::exchange(kept_, nullptr)) {
            autosave_->discard();
        }
    } else if (!due_.isActive()) {
        due_.start(std::max(kLeastWait, kWaitsPerCopy * autosave_->last_duration()));
    }
}

void Recovery::keep() {
    const Workspace& workspace = studio()->workspace();
    const bool is_kept = kept_ && *kept_ == project() && !autosave_->failure();
    if (workspace.modified() && !is_kept && !has_left_) {
        kept_ = std::make_unique<Project>(project());
        autosave_->keep(project(), {workspace.path(), workspace.file_version()});
    }
}

void Recovery::report() {
    autosave_->poll();
    const std::optional<Error>& failure = autosave_->failure();
    if (failure && !due_.isActive()) {
        due_.start(kWaitAfterFailure);
    }
    const QString warning =
        failure ? tr("Autosave failed, so save your work yourself. %1").arg(to_text(failure->message()))
                : QString();
    if (std::exchange(warning_, warning) != warning) {
        Q_EMIT warningChanged();
    }
}

void Recovery::leave() {
    has_left_ = true;
    autosave_->discard();
}

void Recovery::look() {
    left_.clear();
    left_ = find_left_work(to_path(QUrl::fromLocalFile(folder())));
    list();
}

void Recovery::putOff() {
    left_.clear();
    list();
}

void Recovery::list() {
    std::vector<QVariantList> rows;
    for (const LeftWork& work : left_) {
        const std::filesystem::path& path = work.origin.path;
        const QDateTime time = QFileInfo(path_text(work.copy)).lastModified();
        rows.push_back({path.empty() ? tr("Untitled") : path_text(path.stem()),
                        path.empty() ? tr("Never saved") : path_text(path.parent_path()),
                        QLocale().toString(time, QLocale::ShortFormat)});
    }
    left_rows_->set(std::move(rows));
}

void Recovery::recover(int row) {
    const LeftWork work = left_.at(row);
    putOff();
    Result<Project> opened = open_project(work.copy);
    if (!opened) {
        Q_EMIT failed(tr("The work could not be recovered"), to_text(opened.error().message()));
        return;
    }
    kept_ = std::make_unique<Project>(*opened);
    autosave_->take_over(work);
    studio()->workspace().resume(std::move(*opened), work.origin.path, work.origin.version);
    Q_EMIT recovered();
}

void Recovery::discard(int row) {
    left_.at(row).discard();
    left_.erase(left_.begin() + row);
    list();
}

}  // namespace throng
