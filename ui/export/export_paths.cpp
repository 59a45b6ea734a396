#include "ui/export/export_paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include "engine/core/files.h"
#include "ui/studio/words.h"

namespace throng {

QString project_title(const std::filesystem::path& project_file) {
    return project_file.empty() ? QCoreApplication::translate("Export", "Untitled")
                                : path_text(project_file.stem());
}

std::filesystem::path beside_project(const std::filesystem::path& project_file, const QString& typed) {
    const QDir home(project_file.empty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                         : path_text(project_file.parent_path()));
    const QString path =
        typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : home.absoluteFilePath(typed);
    return from_utf8(QDir::cleanPath(path).toStdString());
}

}  // namespace throng
