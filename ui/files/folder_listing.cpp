#include "ui/files/folder_listing.h"

#include <QCollator>
#include <QDateTime>
#include <QStandardPaths>

#include <algorithm>

namespace throng {
namespace {

QString& last_folder() {
    static QString folder = QDir::current().isRoot() ? QDir::homePath() : QDir::currentPath();
    return folder;
}

QStringList patterns_of(const QString& filter) {
    return filter.section('(', -1).section(')', 0, 0).split(' ', Qt::SkipEmptyParts);
}

}  // namespace

FolderListing::FolderListing(QObject* parent)
    : QObject(parent), rows_(new Rows({"name", "isFolder", "bytes", "date", "picked"}, this)) {}

void FolderListing::set_filter(const QString& filter) {
    filter_ = filter;
    if (current_ >= 0 || !entries_.isEmpty()) {
        list();
    }
}

QVariantList FolderListing::places() {
    QVariantList places;
    QStringList paths;
    const auto add = [&](const QString& label, const QString& path) {
        if (!paths.contains(path) && QFileInfo(path).isDir()) {
            paths.push_back(path);
            places.push_back(QVariantMap{{"label", label}, {"path", path}});
        }
    };
    add(tr("Home"), QDir::homePath());
    add(tr("Desktop"), QStandardPaths::writableLocation(QStandardPaths::DesktopLocation));
    add(tr("Documents"), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    add(tr("Downloads"), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    add(tr("Computer"), QDir::rootPath());
    add(tr("Working folder"), QDir::currentPath());
    return places;
}

/// Without a platform theme Qt draws its own, which takes one file at a time, and in Qt 6.4 often has its
/// button stuck after a path is typed.
bool FolderListing::desktop_has_dialogs() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME");
#endif
}

QUrl FolderListing::lastFolder() {
    return QUrl::fromLocalFile(QFileInfo(last_folder()).isDir() ? last_folder() : QDir::homePath());
}

void FolderListing::remember(const QUrl& chosen) {
    last_folder() = QFileInfo(chosen.toLocalFile()).absolutePath();
}

QString FolderListing::begin(const QUrl& suggested) {
    const QFileInfo file(suggested.toLocalFile());
    if (suggested.isEmpty() || !enter(file.absolutePath())) {
        enter(lastFolder().toLocalFile());
    }
    return file.fileName();
}

QFileInfo FolderListing::resolve(QString path) const {
    if (path == "~" || path.startsWith("~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return QFileInfo(QDir::cleanPath(folder_.absoluteFilePath(path)));
}

bool FolderListing::enter(const QString& path) {
    const QFileInfo wanted = resolve(path);
    if (!wanted.isDir() || !wanted.isReadable()) {
        complain((wanted.isDir() ? tr("You may not look into %1.") : tr("There is no folder %1."))
                     .arg(wanted.filePath()));
        return false;
    }
    folder_.setPath(wanted.filePath());
    list();
    return true;
}

void FolderListing::makeFolder(const QString& name) {
    if (!folder_.mkpath(resolve(name).filePath())) {
        complain(tr("The folder %1 could not be made here. Choose another name or place.").arg(name));
        return;
    }
    enter(name);
}

void FolderListing::list() {
    folder_.refresh();
    entries_ = folder_.entryInfoList(patterns_of(filter_), QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                     QDir::NoSort);
    QCollator order;
    order.setNumericMode(true);
    std::sort(entries_.begin(), entries_.end(), [&](const QFileInfo& a, const QFileInfo& b) {
        return a.isDir() != b.isDir() ? a.isDir()
                                      : order(a.fileName().toCaseFolded(), b.fileName().toCaseFolded());
    });
    pickNothing();
}

void FolderListing::show() {
    const QLocale locale;
    std::vector<QVariantList> rows;
    for (int row = 0; row < entries_.size(); ++row) {
        const QFileInfo& entry = entries_[row];
        rows.push_back({entry.fileName(), entry.isDir(),
                        entry.isDir() ? QString() : locale.formattedDataSize(entry.size(), 0),
                        locale.toString(entry.lastModified(), QLocale::ShortFormat), picked_.contains(row)});
    }
    rows_->set(std::move(rows));
    complain({});
}

void FolderListing::complain(const QString& complaint) {
    complaint_ = complaint;
    Q_EMIT changed();
}

QString FolderListing::picked_names() const {
    return picked_.size() > 1 ? tr("%n file(s)", nullptr, static_cast<int>(picked_.size()))
           : picked_.empty()  ? QString()
                              : entries_[*picked_.begin()].fileName();
}

QString FolderListing::pick(int row, int modifiers) {
    if (row < 0 || row >= entries_.size() || (mode_ == Folder && !entries_[row].isDir())) {
        return picked_names();
    }
    const bool adds = mode_ == ManyFiles && anchor_ >= 0;
    current_ = row;
    if (adds && (modifiers & Qt::ShiftModifier) != 0) {
        picked_.clear();
        for (int between = std::min(anchor_, row); between <= std::max(anchor_, row); ++between) {
            picked_.insert(between);
        }
    } else if (!adds || (modifiers & Qt::ControlModifier) == 0) {
        picked_ = {anchor_ = row};
    } else if (picked_.erase(anchor_ = row) == 0) {
        picked_.insert(row);
    }
    if (picked_.size() > 1) {
        std::erase_if(picked_, [this](int picked) { return entries_[picked].isDir(); });
    }
    show();
    return picked_names();
}

QString FolderListing::pickAll() {
    pick(0, Qt::NoModifier);
    return pick(static_cast<int>(entries_.size()) - 1, Qt::ShiftModifier);
}

void FolderListing::pickNothing() {
    picked_.clear();
    current_ = anchor_ = -1;
    show();
}

bool FolderListing::choose(const QString& typed, bool takes_folder) {
    QList<QFileInfo> paths;
    for (const int row : picked_) {
        paths.push_back(entries_[row]);
    }
    if (paths.isEmpty()) {
        paths.push_back(resolve(typed));
    }
    const QFileInfo first = paths.front();
    const bool is_wanted_folder = first.isDir() && mode_ == Folder && (takes_folder || typed.isEmpty());
    if (!is_wanted_folder && (first.isDir() || mode_ == Folder)) {
        return enter(first.filePath());
    }
    if (mode_ == NewFile && !first.dir().exists()) {
        complain(tr("There is no folder %1.").arg(first.path()));
    } else if (mode_ != NewFile && !first.exists()) {
        complain(tr("There is no file %1.").arg(first.filePath()));
    } else {
        finish(paths);
    }
    return false;
}

void FolderListing::finish(const QList<QFileInfo>& paths) {
    QList<QUrl> urls;
    for (const QFileInfo& path : paths) {
        urls.push_back(QUrl::fromLocalFile(path.absoluteFilePath()));
    }
    Q_EMIT chosen(urls);
}

}  // namespace throng
