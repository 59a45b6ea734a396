#include "ui/window/project_files.h"

#include <QFileInfo>
#include <QSettings>

#include "engine/document/graphs/graph_file.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/document/scene/scene_file.h"
#include "engine/document/templates/templates.h"
#include "engine/import/import.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"
#include "ui/window/chosen_file.h"

namespace throng {
namespace {

constexpr const char* kProjectEnding = ".throng";
constexpr const char* kRecentKey = "recent";
constexpr int kMostRecent = 10;

bool is_project(const QUrl& url) {
    const QString path = url.toLocalFile();
    return path.endsWith(kProjectEnding, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

}  // namespace

QStringList ProjectFiles::recent() {
    return QSettings().value(kRecentKey).toStringList();
}

QStringList ProjectFiles::import_filters() {
    QStringList patterns;
    for (const std::string_view ending : importable_extensions()) {
        patterns.push_back("*" + to_text(std::string(ending)));
    }
    return {tr("Clips, characters and props (%1)").arg(patterns.join(' ')), tr("All files (*)")};
}

QStringList ProjectFiles::templates() {
    QStringList labels;
    for (const SceneTemplate& known : scene_templates()) {
        labels.push_back(translated(known.label));
    }
    return labels;
}

QString ProjectFiles::templateHelp(int index) const {
    return translated(scene_templates()[index].description);
}

void ProjectFiles::startNew() {
    studio()->workspace().start_new();
    begin(-1);
}

void ProjectFiles::startFrom(int index) {
    Project fresh = new_project();
    if (const Result<> made = apply_template(fresh, scene_templates()[index].name); !made) {
        Q_EMIT failed(tr("The template could not be opened"), to_text(made.error().message()));
        return;
    }
    studio()->workspace().start_new(std::move(fresh));
    begin(index);
}

void ProjectFiles::begin(int from_template) {
    current_template_ = from_template;
    offers_templates_ = true;
    told_version_.reset();
    salvaged_as_.clear();
    studio()->poll();
    studio()->select({});
    studio()->select_agent(-1);
    Q_EMIT started();
}

bool ProjectFiles::holdsProject(const QList<QUrl>& urls) const {
    return std::any_of(urls.begin(), urls.end(), is_project);
}

void ProjectFiles::open(const QList<QUrl>& urls) {
    const auto project_url = std::find_if(urls.begin(), urls.end(), is_project);
    if (project_url != urls.end() && !open_project(*project_url)) {
        return;
    }
    std::vector<std::filesystem::path> paths;
    std::vector<std::filesystem::path> scenes;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile()) {
            Q_EMIT failed(tr("That is not a file"),
                          tr("%1 is not on this computer. Download it first.").arg(url.toDisplayString()));
        } else if (is_scene_file(to_path(url))) {
            scenes.push_back(to_path(url));
        } else if (!is_project(url)) {
            paths.push_back(to_path(url));
        }
    }
    if (!paths.empty()) {
        studio()->workspace().import(std::move(paths));
    }
    for (const std::filesystem::path& scene : scenes) {
        studio()->workspace().load_scene(scene);
    }
    studio()->poll();
}

bool ProjectFiles::open_project(const QUrl& url) {
    const Result<> opened = studio()->workspace().open(to_path(url));
    if (opened) {
        takeUp();
        remember(url);
    } else if (Result<SalvagedProject> saved = salvage_project(to_path(url))) {
        QStringList lost(std::ssize(saved->lost));
        std::transform(saved->lost.begin(), saved->lost.end(), lost.begin(), to_text);
        salvaged_ = std::make_shared<const Project>(std::move(saved->project));
        damaged_file_ = url;
        Q_EMIT damaged(url.fileName(), lost);
    } else {
        Q_EMIT failed(tr("The project could not be opened"), to_text(opened.error().message()));
    }
    return opened.has_value();
}

void ProjectFiles::openSalvaged() {
    studio()->workspace().resume(*std::exchange(salvaged_, nullptr));
    takeUp();
    const QFileInfo original(damaged_file_.toLocalFile());
    const QString name = tr("%1 (salvaged)").arg(original.completeBaseName());
    salvaged_as_ = QUrl::fromLocalFile(original.path() + '/' + name + kProjectEnding);
    refresh();
}

void ProjectFiles::takeUp() {
    begin(-1);
    checkSources();
}

void ProjectFiles::openRecent(const QString& path) {
    open({QUrl::fromLocalFile(path)});
}

void ProjectFiles::clearRecent() {
    QSettings().remove(kRecentKey);
    Q_EMIT recentChanged();
}

void ProjectFiles::remember(const QUrl& url) {
    QStringList paths = recent();
    paths.removeAll(url.toLocalFile());
    paths.prepend(url.toLocalFile());
    QSettings().setValue(kRecentKey, paths.mid(0, kMostRecent));
    Q_EMIT recentChanged();
}

QUrl ProjectFiles::projectFile(const QUrl& chosen) const {
    return with_ending(chosen, kProjectEnding, kProjectEnding);
}

QUrl ProjectFiles::graphFile(const QUrl& chosen) const {
    return with_ending(chosen, ".json", kGraphFileEnding);
}

QUrl ProjectFiles::sceneFile(const QUrl& chosen) const {
    return with_ending(chosen, ".json", kSceneFileEnding);
}

bool ProjectFiles::wouldOverwrite(const QUrl& url) const {
    return url != file_ && QFileInfo::exists(url.toLocalFile());
}

bool ProjectFiles::wouldOverwriteChanges(const QUrl& url) {
    checkFile(false);
    return url == file_ && studio()->workspace().changed_on_disk() && QFileInfo::exists(url.toLocalFile());
}

void ProjectFiles::checkFile(bool tells) {
    if (!studio()->workspace().changed_on_disk()) {
        return;
    }
    studio()->poll();
    const FileVersion now = version_of(to_path(file_));
    if (std::exchange(told_version_, now) == now || !tells) {
        return;
    }
    if (now.exists()) {
        Q_EMIT changedOnDisk();
    } else {
        Q_EMIT failed(tr("The project's file is gone"),
                      tr("%1 was moved or deleted. Your work is still open: save it to keep it.")
                          .arg(file_.toLocalFile()));
    }
}

bool ProjectFiles::save(const QUrl& url) {
    if (const Result<> saved = studio()->workspace().save(to_path(url)); !saved) {
        Q_EMIT saveFailed(to_text(saved.error().message()));
        return false;
    }
    remember(url);
    studio()->poll();
    return true;
}

void ProjectFiles::saveScene(const QUrl& url) {
    if (const Result<> saved = save_scene(project(), to_path(url)); !saved) {
        Q_EMIT failed(tr("The scene could not be saved"), to_text(saved.error().message()));
    }
}

void ProjectFiles::loadScene(const QUrl& url) {
    studio()->workspace().load_scene(to_path(url));
}

void ProjectFiles::undo() {
    studio()->workspace().undo();
    studio()->poll();
}

void ProjectFiles::redo() {
    studio()->workspace().redo();
    studio()->poll();
}

void ProjectFiles::checkSources() {
    studio()->workspace().check_sources();
}

void ProjectFiles::reimport(int source) {
    studio()->workspace().reimport(to_id(source));
}

void ProjectFiles::relink(int source, const QUrl& url) {
    studio()->workspace().reimport(to_id(source), to_path(url));
}

void ProjectFiles::refresh() {
    const Workspace& workspace = studio()->workspace();
    const std::filesystem::path& path = workspace.path();
    file_ = path.empty() ? QUrl() : QUrl::fromLocalFile(path_text(path));
    name_ = suggested_file().isEmpty() ? tr("Untitled")
                                       : QFileInfo(suggested_file().fileName()).completeBaseName();
    modified_ = workspace.modified();
    offers_templates_ = offers_templates_ && !modified_ && path.empty();
    undo_label_ = translated(workspace.undo_label());
    redo_label_ = translated(workspace.redo_label());
    Q_EMIT changed();
}

}  // namespace throng
