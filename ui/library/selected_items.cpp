#include "ui/library/selected_items.h"

#include "engine/core/files.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/library.h"
#include "engine/document/locomotion.h"
#include "engine/workspace/workspace.h"
#include "ui/library/items.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

int use_of(const ClipEntry& clip) {
    const std::optional<bool> word = clip.corrections.locomotion;
    return !word ? SelectedItems::Automatic : *word ? SelectedItems::Always : SelectedItems::Never;
}

/// The characters of the running crowd that move with a clip.
QStringList users_of(const Cast& cast, Id clip) {
    QStringList names;
    for (const CastMember& member : cast.members) {
        const auto& entries = cast.repertoires[member.repertoire].motions->entries;
        if (std::any_of(entries.begin(), entries.end(),
                        [&](const MotionEntry& entry) { return entry.clip == clip; })) {
            names.push_back(to_text(member.character.name));
        }
    }
    return names;
}

QString first_names(const QStringList& names) {
    constexpr int kMostNames = 12;
    const QString listed = names.mid(0, kMostNames).join(", ");
    const int more = static_cast<int>(names.size()) - kMostNames;
    return more > 0 ? SelectedItems::tr("%1 and %n more", nullptr, more).arg(listed) : listed;
}

/// A line on the graph's nodes that name any of these clips; empty for none.
QStringList use_in_graph(const Project& project, const std::vector<const ClipEntry*>& clips) {
    QStringList titles;
    for (const ClipEntry* clip : clips) {
        for (const Id user : users_of(project.graph, clip->id)) {
            if (const Node* node = find_by_id(project.graph.nodes, user)) {
                titles.push_back(node_text(project, *node));
            }
        }
    }
    titles.removeDuplicates();
    return titles.isEmpty()
               ? QStringList()
               : QStringList{SelectedItems::tr("Used in the graph by %1.").arg(first_names(titles))};
}

void give_name(Project& project, ClipEntry& clip, const QString& name) {
    if (const std::string wanted = name.trimmed().toStdString(); !wanted.empty()) {
        clip.name.clear();
        clip.name = unused_clip_name(project, wanted);
    }
}

}  // namespace

void SelectedItems::attach() {
    connect(studio(), &Studio::bundleChanged, this, &SelectedItems::refresh);
}

std::vector<const ClipEntry*> SelectedItems::clips() const {
    std::vector<const ClipEntry*> found;
    for (const Id id : studio()->selection()) {
        if (const ClipEntry* clip = find_by_id(project().clips, id)) {
            found.push_back(clip);
        }
    }
    return found;
}

std::vector<Id> SelectedItems::imported_sources() const {
    std::vector<Id> ids;
    for (const Id id : studio()->selection()) {
        const Source* source = find_by_id(project().sources, source_of(project(), id));
        if (source != nullptr && !source->built_in() &&
            std::find(ids.begin(), ids.end(), source->id) == ids.end()) {
            ids.push_back(source->id);
        }
    }
    return ids;
}

void SelectedItems::refresh() {
    const std::vector<const ClipEntry*> chosen = clips();
    clip_count_ = static_cast<int>(chosen.size());
    use_ = chosen.empty() ? Automatic : use_of(*chosen.front());
    tags_.clear();
    for (const ClipEntry* clip : chosen) {
        tags_ += tag_names(*clip);
        use_ = use_ == use_of(*clip) ? use_ : -1;
    }
    tags_.removeDuplicates();
    title_ = studio()->subject() == Studio::OneClip ? to_text(chosen.front()->name) : describe_selection();
    usage_ = describe_usage();

    const std::vector<Id> sources = imported_sources();
    imported_ = !sources.empty();
    removable_ = (imported_ || !chosen.empty()) && studio()->subject() != Studio::Skeleton;
    const Source* source = imported_ ? find_by_id(project().sources, sources.front()) : nullptr;
    source_ = source != nullptr && studio()->selected() ? to_int(source->id) : 0;
    source_path_ = source_ != 0 ? to_text(source->path) : QString();
    credits_differ_ = std::any_of(sources.begin(), sources.end(), [&](Id id) {
        return find_by_id(project().sources, id)->credit != source->credit;
    });
    credit_ = imported_ && !credits_differ_ ? to_text(source->credit) : QString();
    list_replacements();
    Q_EMIT changed();
}

QString SelectedItems::describe_selection() const {
    const std::vector<Id>& ids = studio()->selection();
    const auto count_in = [&](const auto& list) {
        return static_cast<int>(
            std::count_if(ids.begin(), ids.end(), [&](Id id) { return find_by_id(list, id); }));
    };
    QStringList parts;
    if (const int count = count_in(project().clips)) {
        parts << tr("%n clip(s)", nullptr, count);
    }
    if (const int count = count_in(project().characters)) {
        parts << tr("%n character(s)", nullptr, count);
    }
    if (const int count = count_in(project().sources)) {
        parts << tr("%n prop(s)", nullptr, count);
    }
    return parts.join(", ");
}

QString SelectedItems::describe_usage() const {
    const std::vector<const ClipEntry*> chosen = clips();
    if (chosen.empty()) {
        return {};
    }
    std::map<Id, LocomotionUse> uses = locomotion_uses(project());
    std::map<QString, QStringList> clips_by_use;
    for (const ClipEntry* clip : chosen) {
        const LocomotionUse& use = uses[clip->id];
        const QStringList users =
            studio()->snapshot() ? users_of(studio()->snapshot()->bundle->cast, clip->id) : QStringList();
        const QString words = !use.used         ? tr("Not used: %1").arg(to_text(use.reason))
                              : users.isEmpty() ? tr("In locomotion, but not yet played by the crowd")
                                                : tr("Used in motion matching by %1").arg(users.join(", "));
        clips_by_use[words].push_back(to_text(clip->name));
    }
    QStringList lines;
    for (const auto& [words, names] : clips_by_use) {
        lines.push_front(chosen.size() == 1 ? tr("%1.").arg(words)
                                            : tr("%1 (%2).").arg(words, first_names(names)));
    }
    return (lines + use_in_graph(project(), chosen)).join('\n');
}

void SelectedItems::list_replacements() {
    replacements_.clear();
    replacement_names_.clear();
    for (const ClipEntry& other : project().clips) {
        if (studio()->subject() == Studio::OneClip && other.id != studio()->selected()) {
            replacements_.push_back(other.id);
            replacement_names_.push_back(to_text(other.name));
        }
    }
}

void SelectedItems::edit_clips(const QString& label,
                               const std::function<void(Project&, ClipEntry&)>& change) {
    studio()->edit(label, [&](Project& edited) {
        for (const Id id : studio()->selection()) {
            if (ClipEntry* clip = find_by_id(edited.clips, id)) {
                change(edited, *clip);
            }
        }
    });
}

void SelectedItems::rename(const QString& name) {
    if (name.trimmed().isEmpty()) {
        return;
    }
    int number = 0;
    edit_clips(tr("Rename %n clip(s)", nullptr, clip_count_), [&](Project& edited, ClipEntry& clip) {
        give_name(edited, clip, clip_count_ == 1 ? name : name.trimmed() + " " + QString::number(++number));
    });
}

void SelectedItems::replaceInNames(const QString& found, const QString& replacement) {
    if (found.isEmpty()) {
        return;
    }
    edit_clips(tr("Rename %n clip(s)", nullptr, clip_count_), [&](Project& edited, ClipEntry& clip) {
        give_name(edited, clip, to_text(clip.name).replace(found, replacement));
    });
}

void SelectedItems::addTag(const QString& name) {
    const TagRange tag{name.trimmed().toStdString(), std::nullopt};
    edit_clips(tr("Add tag"), [&](Project&, ClipEntry& clip) {
        std::vector<TagRange>& tags = clip.corrections.tags;
        if (!tag.name.empty() && std::find(tags.begin(), tags.end(), tag) == tags.end()) {
            tags.push_back(tag);
        }
    });
}

void SelectedItems::removeTag(const QString& name) {
    edit_clips(tr("Remove tag"), [&](Project&, ClipEntry& clip) {
        std::erase_if(clip.corrections.tags, [&](const TagRange& tag) { return to_text(tag.name) == name; });
    });
}

void SelectedItems::setUse(int use) {
    edit_clips(tr("Change use in locomotion"), [&](Project&, ClipEntry& clip) {
        clip.corrections.locomotion = use == Automatic ? std::nullopt : std::optional(use == Always);
    });
}

void SelectedItems::remove() {
    const std::vector<Id> ids = studio()->selection();
    studio()->edit(tr("Delete %1").arg(describe_selection()),
                   [&](Project& edited) { remove_items(edited, ids); });
}

void SelectedItems::setCredit(const QString& credit) {
    studio()->edit(tr("Change the credit"), [&, sources = imported_sources()](Project& edited) {
        for (const Id source : sources) {
            find_by_id(edited.sources, source)->credit = credit.trimmed().toStdString();
        }
    });
}

void SelectedItems::reimport() {
    for (const Id source : imported_sources()) {
        studio()->workspace().reimport(source);
    }
}

void SelectedItems::replaceWithClip(int index) {
    const Id clip = studio()->selected();
    const Id replacement = replacements_.at(index);
    studio()->edit(tr("Replace clip"), [&](Project& edited) { replace_clip(edited, clip, replacement); });
}

void SelectedItems::replaceWithFiles(const QList<QUrl>& urls) {
    const std::vector<Id> sources = imported_sources();
    QStringList unmatched;
    for (const Id id : sources) {
        const QString name = path_text(from_utf8(find_by_id(project().sources, id)->path).stem());
        const auto file = std::find_if(urls.begin(), urls.end(), [&](const QUrl& url) {
            return (sources.size() == 1 && urls.size() == 1) ||
                   path_text(to_path(url).stem()).compare(name, Qt::CaseInsensitive) == 0;
        });
        if (file == urls.end()) {
            unmatched.push_back(name);
        } else {
            studio()->workspace().reimport(id, to_path(*file));
        }
    }
    if (!unmatched.isEmpty()) {
        Q_EMIT failed(
            tr("Some clips were not replaced"),
            tr("No chosen file is named like %1. Replace those one at a time.").arg(first_names(unmatched)));
    }
}

}  // namespace throng
