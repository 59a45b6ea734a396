#include "ui/export/folder_export.h"

#include <QLocale>

#include "engine/core/files.h"
#include "engine/export/presets.h"
#include "engine/workspace/thread_pool.h"
#include "engine/workspace/workspace.h"
#include "ui/export/export_paths.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kMostConflictsShown = 10;

QStringList to_texts(const std::vector<std::string>& lines) {
    QStringList texts;
    for (const std::string& line : lines) {
        texts << to_text(line);
    }
    return texts;
}

QString describe_conflicts(const std::vector<ExportConflict>& conflicts) {
    QStringList lines;
    for (const ExportConflict& conflict : conflicts) {
        if (lines.size() == kMostConflictsShown) {
            lines << FolderExport::tr("and %1 more").arg(conflicts.size() - kMostConflictsShown);
            break;
        }
        lines << (conflict.edited ? FolderExport::tr("%1 was edited since it was exported.")
                                  : FolderExport::tr("%1 was not written by an export."))
                     .arg(to_text(conflict.path));
    }
    return lines.join('\n');
}

Result<Export> make_or_fail(const Project& project, const std::string& name, const ExportOptions& options,
                            const Cancellation& cancellation, std::atomic<float>& share) {
    try {
        return make_export(project, name, options, ThreadPool(), cancellation,
                           [&](float done) { share = done; });
    } catch (const std::bad_alloc&) {
        return fail("There is not enough memory.", "Export fewer seconds or fewer agents.");
    }
}

}  // namespace

void FolderExport::set_active(bool active) {
    active_ = active;
    if (!writing_) {
        on_conflict_.reset();
        forget();
    }
    if (studio() != nullptr) {
        refresh();
    }
}

QStringList FolderExport::targets() {
    QStringList labels;
    for (const ExportTarget& target : export_targets()) {
        labels << translated(target.label);
    }
    return labels;
}

int FolderExport::target() const {
    const ExportTarget* found = find_export_target(options_.target);
    return found != nullptr ? static_cast<int>(found - export_targets().data()) : 0;
}

void FolderExport::set_target(int index) {
    if (index >= 0 && index < std::ssize(export_targets())) {
        ExportOptions options = options_;
        options.target = export_targets()[index].key;
        options.crowd_seconds = export_targets()[index].bakes_crowd ? options.crowd_seconds : 0;
        change_options(options);
    }
}

QString FolderExport::summary() const {
    return options_.crowd_seconds > 0
               ? tr("The simulated crowd and its scene, as one animated file for film work.")
               : translated(chosen().summary);
}

QString FolderExport::folder() const {
    return studio() != nullptr ? path_text(folder_path()) : QString();
}

void FolderExport::set_folder(const QString& folder) {
    folder_ = folder.trimmed();
    tell({}, false);
}

void FolderExport::chooseFolder(const QUrl& url) {
    set_folder(path_text(to_path(url)));
}

void FolderExport::set_crowd_seconds(qreal seconds) {
    ExportOptions options = options_;
    options.crowd_seconds = std::clamp(static_cast<float>(seconds), 0.0F, kMaxCrowdSeconds);
    change_options(options);
}

void FolderExport::set_crowd_fps(int fps) {
    ExportOptions options = options_;
    options.crowd_fps = std::clamp(fps, 1, kTickHz);
    change_options(options);
}

int FolderExport::agents() const {
    return options_.agents.value_or(studio() != nullptr ? project().crowd.agents : 1);
}

void FolderExport::set_agents(int agents) {
    ExportOptions options = options_;
    options.agents =
        agents == project().crowd.agents ? std::nullopt : std::optional(std::clamp(agents, 1, kMaxAgents));
    change_options(options);
}

qreal FolderExport::tolerance_mm() const {
    return studio() != nullptr ? 1000.0 * project().clip_tolerance_m : 0;
}

void FolderExport::set_tolerance_mm(qreal millimetres) {
    studio()->edit(tr("Change the compression"), [&](Project& edited) {
        edited.clip_tolerance_m = static_cast<float>(millimetres / 1000);
    });
}

void FolderExport::cancel() {
    if (writing_) {
        writing_->request();  // It tells for itself whether that came in time.
        return;
    }
    on_conflict_.reset();
    worker_.cancel();
    activity_.clear();
    tell(tr("Cancelled. Nothing was written."), false);
}

ExportPreset FolderExport::preset(const std::string& name) const {
    return make_preset(name, options_, folder_path(), studio()->workspace().path());
}

void FolderExport::load(const ExportPreset& preset) {
    if (find_export_target(preset.target) == nullptr) {
        tell(tr("This version has no target \"%1\".").arg(to_text(preset.target)), true);
        return;
    }
    folder_ = path_text(folder_of(preset, studio()->workspace().path()));
    change_options(options_of(preset));
}

void FolderExport::attach() {
    connect(studio(), &Studio::pulsed, this, [this] {
        if (!worker_.idle()) {
            worker_.poll();
            Q_EMIT progressed();
        }
    });
}

void FolderExport::refresh() {
    if (project_path_ != studio()->workspace().path()) {
        project_path_ = studio()->workspace().path();
        folder_.clear();
        options_.agents.reset();
    }
    if (active_ && !writing_) {
        const auto bare =
            std::count_if(project().sources.begin(), project().sources.end(),
                          [](const Source& source) { return !source.built_in() && source.credit.empty(); });
        uncredited_ = bare == 0
                          ? QString()
                          : tr("No credit is entered for %1. Select their clips or characters, and fill it "
                               "in under Source in the inspector.")
                                .arg(tr("%n imported file(s)", nullptr, static_cast<int>(bare)));
        const std::vector<Diagnostic> problems = studio()->workspace().problems();
        troubled_ = !problems.empty() && problems.front().severity != Severity::note;
        Project now = project();
        now.export_presets.clear();  // They change no file.
        if (!project_ || *project_ != now) {
            forget();
            project_ = std::make_shared<const Project>(std::move(now));
            prepare();
        }
    }
    Q_EMIT changed();
}

std::filesystem::path FolderExport::folder_path() const {
    const QString usual = project_title(project_path_) + '-' +
                          (options_.crowd_seconds > 0 ? tr("crowd") : to_text(chosen().key));
    return beside_project(project_path_, folder_.isEmpty() ? usual : folder_);
}

void FolderExport::change_options(const ExportOptions& options) {
    if (options != options_ && !exporting()) {
        options_ = options;
        forget();
    }
    refresh();
}

void FolderExport::forget() {
    worker_.cancel();
    project_.reset();
    made_.reset();
    blocked_ = false;
    contents_.clear();
    left_out_.clear();
    size_.clear();
    activity_.clear();
    tell({}, false);
}

void FolderExport::prepare() {
    activity_ = options_.crowd_seconds > 0 ? tr("Simulating") : tr("Preparing");
    share_ = std::make_shared<std::atomic<float>>();
    ExportOptions options = options_;
    options.agents = runs_crowd() || options.crowd_seconds > 0 ? options.agents : std::nullopt;
    worker_.add([this, source = project_, name = project_title(project_path_).toStdString(), options,
                 share = share_](const Cancellation& cancellation) -> Worker::Finish {
        const auto result = std::make_shared<const Result<Export>>(
            make_or_fail(*source, name, options, cancellation, *share));
        return [this, result] { take(result); };
    });
}

void FolderExport::take(const std::shared_ptr<const Result<Export>>& result) {
    activity_.clear();
    if (!*result) {
        blocked_ = true;
        on_conflict_.reset();
        tell(to_text(result->error().message()), true);
        return;
    }
    made_ = {result, &**result};
    contents_ = to_texts(made_->contents);
    left_out_ = to_texts(made_->left_out);
    size_ = tr("%1 in %2")
                .arg(QLocale().formattedDataSize(static_cast<qint64>(made_->bytes()), 1,
                                                 QLocale::DataSizeSIFormat),
                     tr("%n file(s)", nullptr, static_cast<int>(made_->files.size())));
    if (on_conflict_) {
        write(*on_conflict_);
    }
    Q_EMIT changed();
}

void FolderExport::request(OnConflict on_conflict) {
    if (exporting() || !project_) {
        return;
    }
    on_conflict_ = on_conflict;
    if (made_) {
        write(on_conflict);
    } else if (activity_.isEmpty()) {
        prepare();
    }
    tell({}, false);
}

void FolderExport::write(OnConflict on_conflict) {
    activity_ = tr("Writing");
    writing_ = std::make_shared<Cancellation>();
    worker_.add([this, made = made_, path = folder_path(), on_conflict,
                 stop = writing_](const Cancellation& /*closing*/) -> Worker::Finish {
        std::vector<ExportConflict> conflicts;
        if (on_conflict == OnConflict::refuse) {
            conflicts = find_export_conflicts(*made, path);
        }
        const auto changes =
            conflicts.empty() ? write_export(*made, path, on_conflict, *stop) : FolderChanges();
        return [this, conflicts, changes, path] {
            activity_.clear();
            writing_.reset();
            on_conflict_.reset();
            if (conflicts.empty()) {
                finish(changes, path);
            } else {
                tell(tr("Nothing was written."), false);
                Q_EMIT conflicted(describe_conflicts(conflicts));
            }
        };
    });
}

void FolderExport::finish(const Result<FolderChanges>& changes, const std::filesystem::path& folder) {
    if (!changes) {
        tell(to_text(changes.error().message()), true);
        return;
    }
    QString outcome =
        changes->written.empty()
            ? tr("The folder is up to date.")
            : tr("Exported %1.").arg(tr("%n file(s)", nullptr, static_cast<int>(changes->written.size())));
    if (!changes->removed.empty()) {
        outcome += tr(" Removed %1 of the earlier export.")
                       .arg(tr("%n file(s)", nullptr, static_cast<int>(changes->removed.size())));
    }
    if (!changes->kept.empty()) {
        outcome += tr(" Kept your %1.").arg(to_texts(changes->kept).join(", "));
    }
    tell(outcome, false, QUrl::fromLocalFile(path_text(folder)));
}

void FolderExport::tell(const QString& outcome, bool failed, const QUrl& written) {
    outcome_ = outcome;
    failed_ = failed;
    written_ = written;
    Q_EMIT changed();
}

}  // namespace throng
