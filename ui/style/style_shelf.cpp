#include "ui/style/style_shelf.h"

#include "engine/animation/style/built_in_styles.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/styles/style_file.h"
#include "ui/studio/words.h"
#include "ui/window/chosen_file.h"

namespace throng {

bool StyleShelf::built_in() const {
    return built_in_style(open_name_.toStdString()) != nullptr;
}

void StyleShelf::refresh() {
    QStringList names;
    for (const std::string& name : style_names(project())) {
        names << to_text(name);
    }
    if (std::exchange(names_, names) != names) {
        Q_EMIT namesChanged();
    }
    if (const StyleEntry* entry = find_by_id(project().styles, open_id_)) {
        open_name_ = to_text(entry->name);
    }
    const bool gives_way = !studio()->selection().empty();
    making_ = making_ && !gives_way;
    if (gives_way || !names_.contains(open_name_)) {
        open_name_.clear();
    }
    const StyleEntry* entry = own_style(project(), open_name_.toStdString());
    open_id_ = entry != nullptr ? entry->id : Id();
    Q_EMIT changed();
}

void StyleShelf::open(const QString& name) {
    Q_EMIT opening();
    studio()->select({});
    studio()->select_agent(-1);
    open_name_ = name;
    open_id_ = {};
    making_ = name.isEmpty();
    refresh();
}

void StyleShelf::close() {
    open_name_.clear();
    open_id_ = {};
    making_ = false;
    refresh();
}

void StyleShelf::rename(const QString& name) {
    studio()->edit(tr("Rename the style"),
                   [&](Project& edited) { rename_style(edited, open_id_, name.trimmed().toStdString()); });
}

void StyleShelf::duplicate() {
    if (const std::shared_ptr<const Style> style = style_named(project(), open_name_.toStdString())) {
        add(tr("Duplicate the style"), open_name_.toStdString(), *style);
    }
}

void StyleShelf::remove() {
    studio()->edit(built_in() ? tr("Reset the style") : tr("Delete the style"),
                   [&](Project& edited) { remove_style(edited, open_id_); });
}

void StyleShelf::add(const QString& label, const std::string& wanted, const Style& style) {
    const std::string name = unused_style_name(project(), wanted);
    studio()->edit(label, [&](Project& edited) { put_style(edited, name, style); });
    open(to_text(name));
}

QList<QUrl> StyleShelf::takeStyleFiles(const QList<QUrl>& urls) {
    QList<QUrl> others;
    QStringList faults;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile() || !is_style_file(to_path(url))) {
            others << url;
        } else if (const Result<NamedStyle> loaded = load_style(to_path(url))) {
            add(tr("Import a style"), loaded->name, loaded->style);
        } else {
            faults << to_text(loaded.error().message());
        }
    }
    if (!faults.isEmpty()) {
        Q_EMIT failed(tr("The style could not be imported"), faults.join('\n'));
    }
    return others;
}

QUrl StyleShelf::styleFile(const QUrl& chosen) const {
    return with_ending(chosen, kStyleFileEnding, kStyleFileEnding);
}

void StyleShelf::save(const QUrl& url) {
    const std::string name = open_name_.toStdString();
    const std::shared_ptr<const Style> style = style_named(project(), name);
    if (const Result<> saved = style ? save_style({name, *style}, to_path(url)) : Result<>(); !saved) {
        Q_EMIT failed(tr("The style could not be saved"), to_text(saved.error().message()));
    }
}

}  // namespace throng
