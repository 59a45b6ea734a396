#include "ui/window/problems.h"

#include <QDir>

#include "engine/document/graphs/graph_problems.h"
#include "engine/document/library.h"
#include "engine/workspace/relink.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/workspace.h"
#include "ui/library/items.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

QString fix_label(Fix fix, bool several) {
    switch (fix) {
        case Fix::reimport:
            return several ? Problems::tr("Re-import them") : Problems::tr("Re-import");
        case Fix::relink:
            return several ? Problems::tr("Find their folder…") : Problems::tr("Find the file…");
        case Fix::keep_original_size:
            return Problems::tr("Keep its original size");
        case Fix::edit_rig:
            return Problems::tr("Edit the skeleton");
        case Fix::use_built_in_clips:
            return Problems::tr("Use the built-in clips");
        case Fix::none:
            break;
    }
    return {};
}

QString other_fix_label(const Diagnostic& problem, bool several, std::span<const Diagnostic> acceptable) {
    if (problem.fix == Fix::relink) {
        return several ? Problems::tr("Keep the copies") : Problems::tr("Keep the copy");
    }
    return std::find(acceptable.begin(), acceptable.end(), problem) != acceptable.end()
               ? Problems::tr("Accept")
               : QString();
}

void keep_original_size(Project& project, Id source) {
    for (CharacterEntry& character : project.characters) {
        character.keep_original_size = character.keep_original_size || character.source == source;
    }
}

/// What the library lists for a source: its character, or else its first clip. Anything else is itself.
Id library_item_of(const Project& project, Id subject) {
    const auto from_subject = [&](const auto& item) { return item.source == subject; };
    const auto body = std::find_if(project.characters.begin(), project.characters.end(), from_subject);
    const auto clip = std::find_if(project.clips.begin(), project.clips.end(), from_subject);
    return body != project.characters.end() ? body->id : clip != project.clips.end() ? clip->id : subject;
}

}  // namespace

std::vector<Problems::Listed> Problems::gather(const std::vector<Diagnostic>& problems) {
    std::vector<Listed> rows;
    for (const Diagnostic& problem : problems) {
        const bool gathers = problem.fix == Fix::relink || problem.fix == Fix::reimport;
        const auto is_alike = [&](const Listed& row) { return row.problem.fix == problem.fix; };
        const auto alike = gathers ? std::find_if(rows.begin(), rows.end(), is_alike) : rows.end();
        if (alike != rows.end()) {
            alike->subjects.push_back(problem.subject);
        } else {
            rows.push_back({problem, {problem.subject}});
        }
    }
    return rows;
}

QString Problems::message_of(const Listed& listed) const {
    const auto count = static_cast<int>(listed.subjects.size());
    const Source* first = find_by_id(project().sources, listed.problem.subject);
    if (count == 1 || first == nullptr) {
        return to_text(listed.problem.message);
    }
    const QString example = QFileInfo(to_text(first->path)).fileName();
    return listed.problem.fix == Fix::relink
               ? tr("%n source file(s) are gone, such as %1. The project has its own copies.", nullptr, count)
                     .arg(example)
               : tr("%n source file(s) have changed, such as %1. A re-import keeps your corrections.",
                    nullptr, count)
                     .arg(example);
}

// A relink and its undo both change which files are to be looked for.
void Problems::check_moved_sources() {
    std::vector<std::string> paths;
    for (const Source& source : project().sources) {
        paths.push_back(source.followed ? source.path : std::string());
    }
    if (std::exchange(followed_paths_, paths) != paths) {
        studio()->workspace().check_sources();
    }
}

void Problems::refresh() {
    check_moved_sources();
    const std::vector<Diagnostic> before = std::exchange(problems_, studio()->workspace().problems());
    listed_ = gather(problems_);
    std::vector<Diagnostic> shown(listed_.size());
    std::transform(listed_.begin(), listed_.end(), shown.begin(), std::mem_fn(&Listed::problem));
    const std::vector<std::optional<GraphFix>> graph_fixes = find_fixes(project(), shown);
    const std::vector<Diagnostic> acceptable = source_warnings(project());
    std::vector<QVariantList> rows;
    bool new_error = false;
    dismissible_ = false;
    for (const Listed& listed : listed_) {
        const Diagnostic& problem = listed.problem;
        const bool several = listed.subjects.size() > 1;
        const std::optional<GraphFix>& graph_fix = graph_fixes[rows.size()];
        rows.push_back({severity_name(problem.severity), message_of(listed),
                        graph_fix ? to_text(graph_fix->label) : fix_label(problem.fix, several),
                        other_fix_label(problem, several, acceptable)});
        dismissible_ = dismissible_ ||
                       (!problem.subject && problem.fix == Fix::none && problem.severity != Severity::note);
        if (problem.severity == Severity::error) {
            new_error = new_error || std::find(before.begin(), before.end(), problem) == before.end();
        }
    }
    rows_->set(std::move(rows));
    Q_EMIT changed();
    if (new_error) {
        Q_EMIT errorAppeared();
    }
}

void Problems::show(int row) {
    std::vector<Id> items = listed_.at(row).subjects;
    const Id subject = items.front();
    if (const Graph& graph = project().graph; find_by_id(graph.nodes, subject) ||
                                              find_by_id(graph.links, subject) ||
                                              find_by_id(graph.parameters, subject)) {
        Q_EMIT revealRequested(to_int(subject));
    } else if (subject) {
        for (Id& item : items) {
            item = library_item_of(project(), item);
        }
        studio()->select(std::move(items));
    }
}

void Problems::fix(int row) {
    const Listed listed = listed_.at(row);
    const Diagnostic& problem = listed.problem;
    if (const std::optional<GraphFix> graph_fix = find_fix(project(), problem)) {
        studio()->edit(to_text(graph_fix->label), graph_fix->apply);
        return;
    }
    const Id source = source_of(project(), problem.subject);
    switch (problem.fix) {
        case Fix::reimport:
            for (const Id changed_source : listed.subjects) {
                studio()->workspace().reimport(changed_source);
            }
            break;
        case Fix::relink:
            if (listed.subjects.size() > 1) {
                Q_EMIT folderRequested();
            } else {
                Q_EMIT relinkRequested(to_int(source));
            }
            break;
        case Fix::keep_original_size:
            studio()->edit(tr("Keep original size"),
                           [&](Project& edited) { keep_original_size(edited, source); });
            break;
        case Fix::edit_rig:
            studio()->select({source});
            break;
        case Fix::use_built_in_clips:
            studio()->edit(tr("Use the built-in clips"), restore_built_in_clips);
            break;
        case Fix::none:
            break;
    }
}

void Problems::fixOtherwise(int row) {
    if (const Listed listed = listed_.at(row); listed.problem.fix == Fix::relink) {
        studio()->edit(tr("Keep the project's copies"),
                       [&](Project& edited) { stop_following(edited, listed.subjects); });
    } else {
        studio()->edit(tr("Accept a warning"),
                       [&](Project& edited) { accept_warning(edited, listed.problem); });
    }
}

void Problems::findIn(const QUrl& folder) {
    searching_ = true;
    Q_EMIT changed();
    background_.run([copy = project(), path = to_path(folder),
                     closing = closing_] { return find_sources(copy, path, *closing); },
                    [this, folder, asked = project().sources](const std::vector<FoundSource>& found) {
                        searching_ = false;
                        Q_EMIT changed();
                        if (found.empty()) {
                            Q_EMIT nothingFound(QDir::toNativeSeparators(folder.toLocalFile()));
                        } else if (asked == project().sources) {
                            studio()->edit(tr("Relink"), [&](Project& edited) { relink(edited, found); });
                        }
                    });
}

void Problems::dismissImportErrors() {
    studio()->workspace().dismiss_import_errors();
    studio()->poll();
}

}  // namespace throng
