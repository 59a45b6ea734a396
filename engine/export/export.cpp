#include "engine/export/export.h"

#include "engine/bake/baker.h"
#include "engine/export/readme.h"

namespace throng {
namespace {

Error bake_failure(const Baked& baked) {
    std::string cause = "The project has errors.";
    for (const Diagnostic& problem : baked.problems) {
        cause += problem.severity == Severity::error ? ' ' + problem.message : "";
    }
    return {cause, "Mend them, and export again."};
}

Result<> check_export_options(const ExportTarget* target, const ExportOptions& options) {
    if (target == nullptr) {
        return fail("There is no export target \"" + options.target + "\".", "Choose another one.");
    }
    if (options.crowd_seconds > 0 && !target->bakes_crowd) {
        return fail("The target \"" + target->key + "\" cannot hold a baked crowd.", "Export it to gltf.");
    }
    return {};
}

}  // namespace

std::size_t Export::bytes() const {
    std::size_t total = 0;
    for (const ExportFile& file : files) {
        total += file.bytes.size();
    }
    return total;
}

void Export::report(std::string sentence) {
    if (std::find(left_out.begin(), left_out.end(), sentence) == left_out.end()) {
        left_out.push_back(std::move(sentence));
    }
}

const ExportTarget* find_export_target(std::string_view key) {
    for (const ExportTarget& target : export_targets()) {
        if (target.key == key) {
            return &target;
        }
    }
    return nullptr;
}

Result<Export> make_export(const Project& project, const std::string& name, const ExportOptions& options,
                           const Parallel& parallel, const Cancellation& cancellation,
                           const ExportProgress& progress) {
    const ExportTarget* target = find_export_target(options.target);
    if (const Result<> checked = check_export_options(target, options); !checked) {
        return fail(checked.error());
    }
    const Error cancelled{"The export was cancelled.", "Nothing was written."};
    Project chosen = project;
    chosen.crowd.agents = options.agents.value_or(project.crowd.agents);
    const Baked baked = Baker().bake(chosen, parallel, cancellation);
    if (!baked.bundle) {
        return fail(cancellation.requested() ? cancelled : bake_failure(baked));
    }
    ExportJob job{chosen, name, options, baked.bundle, parallel, cancellation};
    if (progress) {
        job.progress = progress;
    }
    Result<Export> made = target->make(job);
    if (cancellation.requested()) {
        return fail(cancelled);
    }
    if (made) {
        made->kind = made->kind.empty() ? target->key : made->kind;
        made->problems = baked.problems;
        report_absent_characters(job, *made);
        made->files.push_back({"README.md", write_readme(job, *target, *made)});
        job.progress(1);
    }
    return made;
}

}  // namespace throng
