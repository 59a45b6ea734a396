// `check`: what the studio's problems panel and blend-space plot would show.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "engine/bake/blend_space/blend_space_view.h"
#include "engine/core/files.h"
#include "engine/document/project_file.h"
#include "engine/graph/compiled_graph.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"

namespace throng::cli {
namespace {

/// Of the sources and of both ways to animate, errors first.
std::vector<Diagnostic> find_problems(Project project, Baker& baker) {
    std::vector<Diagnostic> problems = source_warnings(project);
    for (const Source& source : project.sources) {
        if (const SourceState state = check_source(source); state != SourceState::current) {
            problems.push_back(stale_source_problem(source, state));
        }
    }
    const ThreadPool pool;
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        project.crowd.animate = animate;
        for (const Diagnostic& problem : baker.bake(project, pool).problems) {
            if (std::find(problems.begin(), problems.end(), problem) == problems.end()) {
                problems.push_back(problem);
            }
        }
    }
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.severity > b.severity; });
    return problems;
}

std::vector<double> values_of(const BlendSpace& space, const BlendPoint& point) {
    std::vector<double> values(space.axes().size());
    std::transform(point.begin(), point.begin() + std::ssize(values), values.begin(), rounded);
    return values;
}

std::string columns_of(const BlendSpace& space, const BlendPoint& point) {
    return fmt::format("{:>16.2f}", fmt::join(values_of(space, point), ""));
}

Json describe_space(const std::string& name, const BlendSpace& space, std::string& text) {
    Json json{{"name", name}};
    for (const char* list : {"axes", "units", "samples", "gaps", "remarks"}) {
        json[list] = Json::array();
    }
    text += fmt::format("\nBlend space \"{}\"\n", name);
    for (const BlendAxis& axis : space.axes()) {
        json["axes"].push_back(axis.kind == AxisKind::free ? axis.label : axis.key);
        json["units"].push_back(axis.unit);
        text += fmt::format("{:>16}", axis.unit.empty() ? axis.label : axis.label + ", " + axis.unit);
    }
    text += '\n';
    for (const BlendSample& sample : space.samples()) {
        json["samples"].push_back({{"clip", sample.clip_name},
                                   {"position", values_of(space, sample.position)},
                                   {"mirrored", sample.key.mirrored},
                                   {"start_s", rounded(sample.key.start_s)},
                                   {"end_s", rounded(sample.key.end_s)},
                                   {"moved", sample.moved()}});
        text += fmt::format("{}  {}\n", columns_of(space, sample.position), sample.label());
    }
    for (const BlendGap& gap : find_gaps(space)) {
        json["gaps"].push_back({{"message", gap.message},
                                {"position", values_of(space, gap.position)},
                                {"mirror_fills", gap.fill.has_value()}});
        text += fmt::format("  Gap: {}{}.\n", gap.message, gap.fill ? "; a mirror image would fill it" : "");
    }
    for (const SampleRemark& remark : find_remarks(space)) {
        const bool is_outlier = remark.kind == SampleRemark::Kind::outlier;
        json["remarks"].push_back({{"kind", is_outlier ? "outlier" : "redundant"},
                                   {"sample", remark.sample},
                                   {"message", remark.message}});
        text += fmt::format("  {}: {}\n", is_outlier ? "Outlier" : "Redundant", remark.message);
    }
    return json;
}

}  // namespace

Result<Output> check(const std::string& file) {
    const Result<Project> project = open_project(from_utf8(file));
    if (!project) {
        return fail(project.error());
    }
    Baker baker;
    std::vector<Diagnostic> problems = find_problems(*project, baker);
    std::string spaces_text;
    Json spaces = Json::array();
    for (const Node& node : project->graph.nodes) {
        if (node.type == node_key::kBlendSpace) {
            const std::string name = node.name.empty() ? "Blend space" : node.name;
            if (const Result<BakedBlendSpace> baked = bake_blend_space(baker, *project, node.id)) {
                spaces.push_back(describe_space(name, *baked->space, spaces_text));
            } else if (!has_error(problems)) {
                // It does not play, so it stops nothing.
                problems.push_back({Severity::warning, name + ": " + baked.error().cause});
            }
        }
    }
    std::string text = problems.empty() ? "No problems.\n" : "";
    Json listed = Json::array();
    for (const Diagnostic& problem : problems) {
        listed.push_back({{"severity", severity_name(problem.severity)}, {"message", problem.message}});
        text += fmt::format("{}: {}\n", severity_name(problem.severity), problem.message);
    }
    Output output = make_output(text + spaces_text, {{"problems", listed}, {"blend_spaces", spaces}});
    output.passed = !has_error(problems);
    return output;
}

}  // namespace throng::cli
