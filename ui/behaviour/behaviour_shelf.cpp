#include "ui/behaviour/behaviour_shelf.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "engine/document/graphs/behaviour_library.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/behaviour/behaviour_list.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr const char* kFoldersKey = "behaviourFolders";

QString joined_words(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words) {
        list.push_back(to_text(word));
    }
    return list.join(", ");
}

bool has_words(const BehaviourEntry& entry, const QString& words) {
    const QString text = to_text(entry.name + " " + entry.description + " ") + joined_words(entry.tags);
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    return std::all_of(wanted.begin(), wanted.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::filesystem::path local_path(const QString& path) {
    return to_path(QUrl::fromLocalFile(path));
}

}  // namespace

void BehaviourShelf::attach() {
    added_folders_ = QSettings().value(kFoldersKey).toStringList();
    Q_EMIT foldersChanged();
    rescan();
}

QStringList BehaviourShelf::folders() const {
    return QStringList(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/behaviours") +
           added_folders_;
}

QStringList BehaviourShelf::libraries() const {
    QStringList names(tr("My library"));
    for (const QString& folder : added_folders_) {
        const QString name = QDir(folder).dirName();
        names.push_back(name.isEmpty() || names.contains(name) ? QDir::toNativeSeparators(folder) : name);
    }
    return names;
}

void BehaviourShelf::rescan() {
    background_.drop_waiting();
    background_.run(
        [paths = folders(), names = libraries()] {
            std::vector<Listed> found;
            // The user's own folder is made when something is first saved there.
            for (int library = QDir(paths[0]).exists() ? 0 : 1; library < paths.size(); ++library) {
                for (Result<BehaviourEntry>& read : read_behaviour_library(local_path(paths[library]))) {
                    if (read) {
                        found.push_back({names[library], std::move(*read)});
                    } else {
                        const Error& error = read.error();
                        const std::string file = QFileInfo(to_text(error.file)).fileName().toStdString();
                        found.push_back({names[library], {file, error.cause + " " + error.remedy}, {}, true});
                    }
                }
            }
            return found;
        },
        [this](const std::vector<Listed>& found) {
            scanned_ = found;
            refresh();
        });
}

void BehaviourShelf::refresh() {
    shown_.clear();
    const auto show = [&](const Listed& listed) {
        if (has_words(listed.entry, search_)) {
            shown_.push_back(listed);
        }
    };
    for (const Id behaviour : behaviours_of(project().graph)) {
        const Node& root = *find_by_id(project().graph.nodes, behaviour);
        show({tr("In this project"),
              {root.name, stored_or(root.properties, "description", std::string()),
               split_tags(stored_or(root.properties, "tags", std::string()))},
              behaviour});
    }
    std::for_each(scanned_.begin(), scanned_.end(), show);
    for (const BehaviourEntry& entry : shipped_behaviours()) {
        show({tr("Built in"), entry});
    }
    std::vector<QVariantList> rows(shown_.size());
    std::transform(shown_.begin(), shown_.end(), rows.begin(), [&](const Listed& listed) {
        const bool leads = &listed == shown_.data() || (&listed - 1)->group != listed.group;
        return QVariantList{listed.group,
                            to_text(listed.entry.name),
                            to_text(listed.entry.description),
                            joined_words(listed.entry.tags),
                            to_int(listed.item),
                            listed.bad,
                            leads};
    });
    rows_->set(std::move(rows));
}

void BehaviourShelf::set_search(const QString& words) {
    search_ = words;
    Q_EMIT searchChanged();
    if (studio() != nullptr) {
        refresh();
    }
}

void BehaviourShelf::keep_folders() {
    QSettings().setValue(kFoldersKey, added_folders_);
    Q_EMIT foldersChanged();
    rescan();
}

void BehaviourShelf::addFolder(const QUrl& folder) {
    if (const QString path = QDir::cleanPath(folder.toLocalFile());
        !path.isEmpty() && !folders().contains(path)) {
        added_folders_.push_back(path);
        keep_folders();
    }
}

void BehaviourShelf::removeFolder(int library) {
    if (library >= 1 && library <= added_folders_.size()) {
        added_folders_.removeAt(library - 1);
        keep_folders();
    }
}

Id BehaviourShelf::bring(const Listed& listed, const QString& label,
                         const std::function<void(Project&, Id)>& use) {
    Result<AddedRoot> added = AddedRoot{listed.item};
    if (listed.bad) {
        added = fail(listed.entry.description, {}, listed.entry.name);
    }
    studio()->edit(label, [&](Project& edited) {
        if (added && !listed.item) {
            added = find_or_add_behaviour(edited, listed.entry);
        }
        if (added && use) {
            use(edited, added->root);
        }
    });
    if (!added) {
        Q_EMIT failed(tr("The behaviour could not be added"), to_text(added.error().message()));
        return {};
    }
    if (!added->missing.empty()) {
        Q_EMIT failed(tr("The behaviour names what this project lacks"),
                      tr("%1. It was added: choose others on the nodes that have these names.")
                          .arg(joined_words(added->missing)));
    }
    return added->root;
}

void BehaviourShelf::open(int row) {
    if (const Id behaviour =
            row >= 0 && row < std::ssize(shown_) ? bring(shown_[row], tr("Add behaviour"), {}) : Id()) {
        editor_->openBehaviour(to_int(behaviour));
    }
}

void BehaviourShelf::giveToEveryone(int row) {
    if (row < 0 || row >= std::ssize(shown_)) {
        return;
    }
    if (const Id behaviour = bring(shown_[row], tr("Give a behaviour to everyone"), give_to_everyone)) {
        editor_->openBehaviour(to_int(behaviour));
    }
}

void BehaviourShelf::insert(int row, QPointF place) {
    const Id tree = editor_->behaviour();
    if (!tree || row < 0 || row >= std::ssize(shown_)) {
        open(row);
        return;
    }
    Id node;
    const Id behaviour = bring(shown_[row], tr("Add subtree"), [&](Project& edited, Id brought) {
        node = add_node_for(edited, tree, brought,
                            {static_cast<float>(qRound(place.x())), static_cast<float>(qRound(place.y()))});
    });
    editor_->select({node});
    if (behaviour == tree) {
        Q_EMIT editor_->told(tr("A behaviour cannot run inside itself."));
    }
}

QList<QUrl> BehaviourShelf::takeFiles(const QList<QUrl>& files) {
    QList<QUrl> rest;
    QStringList faults;
    for (const QUrl& file : files) {
        if (!file.isLocalFile() || !is_behaviour_file(to_path(file))) {
            rest.push_back(file);
        } else if (const Result<BehaviourEntry> entry = read_behaviour_file(to_path(file)); !entry) {
            faults.push_back(to_text(entry.error().message()));
        } else if (const Id behaviour = bring({{}, *entry}, tr("Add behaviour"), {})) {
            editor_->openBehaviour(to_int(behaviour));
        }
    }
    if (!faults.isEmpty()) {
        Q_EMIT failed(tr("The behaviour could not be added"), faults.join("\n"));
    }
    return rest;
}

std::filesystem::path BehaviourShelf::path_in(int library) const {
    return local_path(folders().value(library, folders().front()) + "/" +
                      to_text(behaviour_file_name(name_of_item(project(), editor_->behaviour()))));
}

bool BehaviourShelf::wouldOverwrite(int library) const {
    return QFileInfo::exists(path_text(path_in(library)));
}

void BehaviourShelf::save(int library) {
    if (library == 0) {
        QDir().mkpath(folders().front());
    }
    if (const Result<> saved = save_behaviour(project(), editor_->behaviour(), path_in(library))) {
        Q_EMIT editor_->told(tr("Saved as %1").arg(path_text(path_in(library))));
        rescan();
    } else {
        Q_EMIT failed(tr("The behaviour could not be saved"), to_text(saved.error().message()));
    }
}

}  // namespace throng
