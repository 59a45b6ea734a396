#include "ui/window/problems.h"

#include "engine/document/graphs/graph_problems.h"
#include "engine/document/library.h"
#include "engine/workspace/workspace.h"
#include "ui/library/items.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

QString fix_label(Fix fix) {
    switch (fix) {
        case Fix::reimport:
            return "Re-import";
        case Fix::relink:
            return "Find the file…";
        case Fix::keep_original_size:
            return "Keep its original size";
        case Fix::edit_rig:
            return "Edit the skeleton";
        case Fix::use_built_in_clips:
            return "Use the built-in clips";
        case Fix::none:
            break;
    }
    return {};
}

void keep_original_size(Project& project, Id source) {
    for (CharacterEntry& character : project.characters) {
        character.keep_original_size = character.keep_original_size || character.source == source;
    }
}

}  // namespace

void Problems::refresh() {
    const std::vector<Diagnostic> before = std::exchange(problems_, studio()->workspace().problems());
    std::vector<QVariantList> rows;
    bool new_error = false;
    dismissible_ = false;
    const std::vector<std::optional<GraphFix>> graph_fixes = find_fixes(project(), problems_);
    for (const Diagnostic& problem : problems_) {
        const std::optional<GraphFix>& graph_fix = graph_fixes[rows.size()];
        rows.push_back({severity_name(problem.severity), to_text(problem.message),
                        graph_fix ? to_text(graph_fix->label) : fix_label(problem.fix)});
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
    const Id subject = problems_.at(row).subject;
    if (!subject) {
        return;
    }
    if (const Graph& graph = project().graph; find_by_id(graph.nodes, subject) ||
                                              find_by_id(graph.links, subject) ||
                                              find_by_id(graph.parameters, subject)) {
        Q_EMIT revealRequested(to_int(subject));
        return;
    }
    const auto from_subject = [&](const auto& item) { return item.source == subject; };
    const auto& characters = project().characters;
    const auto& clips = project().clips;
    if (const auto body = std::find_if(characters.begin(), characters.end(), from_subject);
        body != characters.end()) {
        studio()->select({body->id});
    } else if (const auto clip = std::find_if(clips.begin(), clips.end(), from_subject);
               clip != clips.end()) {
        studio()->select({clip->id});
    } else {
        studio()->select({subject});
    }
}

void Problems::fix(int row) {
    const Diagnostic problem = problems_.at(row);
    if (const std::optional<GraphFix> graph_fix = find_fix(project(), problem)) {
        studio()->edit(to_text(graph_fix->label), graph_fix->apply);
        return;
    }
    const Id source = source_of(project(), problem.subject);
    switch (problem.fix) {
        case Fix::reimport:
            studio()->workspace().reimport(source);
            break;
        case Fix::relink:
            Q_EMIT relinkRequested(to_int(source));
            break;
        case Fix::keep_original_size:
            studio()->edit("Keep original size",
                           [&](Project& edited) { keep_original_size(edited, source); });
            break;
        case Fix::edit_rig:
            studio()->select({source});
            break;
        case Fix::use_built_in_clips:
            studio()->edit("Use the built-in clips", restore_built_in_clips);
            break;
        case Fix::none:
            break;
    }
}

void Problems::dismissImportErrors() {
    studio()->workspace().dismiss_import_errors();
    studio()->poll();
}

}  // namespace throng
