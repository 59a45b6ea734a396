#include <fmt/core.h>

#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/document/templates/templates.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/source_files.h"
#include "tests/benchmarks/heap.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"
#include "tests/support/bvh_text.h"
#include "tests/support/folders.h"

namespace throng::bench {
namespace {

constexpr int kEditRounds = 5;
constexpr std::array kCaptureMinutes{6, 20, 60};

struct GraphEdit {
    const char* name;
    void (*make)(Project& project, int round);
};

Id first_of_type(const auto& items, const char* type) {
    return std::ranges::find(items, type, [](const auto& item) { return item.type; })->id;
}

float round_value(int round) {
    return 0.31F + 0.01F * static_cast<float>(round);
}

const std::array<GraphEdit, 5> kGraphEdits{
    {{"Move a node",
      [](Project& project, int) {
          move_nodes(project.graph, std::array{project.graph.nodes.back().id}, {8, 8});
      }},
     {"Change a transition",
      [](Project& project, int round) {
          set_property(project.graph, first_of_type(project.graph.links, node_key::kTransition), "duration_s",
                       round_value(round));
      }},
     {"Change a blend space's setting",
      [](Project& project, int round) {
          set_property(project.graph, first_of_type(project.graph.nodes, node_key::kBlendSpace),
                       "smoothing_s", round_value(round));
      }},
     {"Add a parameter", [](Project& project, int) { add_parameter(project, "Mood", DataType::number); }},
     {"Add a behaviour's node", [](Project& project, int) {
          add_node(project, first_of_type(project.graph.nodes, node_key::kBehaviour), "wait", {});
      }}}};

/// The empty template has the least to bake, and so is the harder case.
Result<> report_edits(Project project, const char* scene) {
    project.crowd.animate = Animate::graph;
    if (Result<> applied = apply_template(project, scene); !applied) {
        return applied;
    }
    add_behaviour(project, "Edited");
    Baker baker;
    bool all_baked = true;
    const auto time_bake = [&] {
        return milliseconds_of([&] { all_baked = baker.bake(project).bundle != nullptr && all_baked; });
    };
    const double full = time_bake();
    fmt::print("{:<42} {:>10} {:>9}\n{:<42} {:>10.1f}\n", fmt::format("Baking \"{}\" in graph mode", scene),
               "ms", "share", "In full", full);
    double dearest = 0;
    for (const GraphEdit& edit : kGraphEdits) {
        std::vector<double> times;
        for (int round = 0; round < kEditRounds; ++round) {
            edit.make(project, round);
            times.push_back(time_bake());
        }
        dearest = std::max(dearest, median(times));
        fmt::print("{:<42} {:>10.1f} {:>8.1f}%\n", edit.name, median(times), 100 * median(times) / full);
    }
    print_goal("The dearest edit, % of a full bake", 100 * dearest / full, Bound::at_most, 5);
    return all_baked ? Result<>() : fail("An edited project does not bake.", "Run the tests.");
}

/// Opening is set against importing the same files, on one thread.
Result<> report_opening(const Project& project, const std::filesystem::path& file) {
    Result<> done = save_project(project, file);
    const double importing = milliseconds_of([&] {
        for (const Source& source : project.sources) {
            done = source.built_in() || !done ? done
                                              : load_source(from_utf8(source.path)).map([](const Source&) {});
        }
    });
    const double opening =
        milliseconds_of([&] { done = done ? open_project(file).map([](const Project&) {}) : done; });
    fmt::print("\nImporting and analysing the clips takes {:.0f} ms, and opening their project {:.0f} ms.\n",
               importing, opening);
    return done;
}

/// The clips of the last one's skeleton, end to end over and over, as one uncut take.
std::string long_take(const Project& project, int minutes) {
    const Take model = take_of(project, project.clips.back());
    Clip take = model.clip;
    const auto keys =
        static_cast<std::size_t>(60.0F * static_cast<float>(minutes) * take.fps) * take.joint_count;
    for (std::size_t next = 0; take.keys.size() < keys; ++next) {
        const Take part = take_of(project, project.clips[next % project.clips.size()]);
        if (part.rig.skeleton.names == model.rig.skeleton.names) {
            take.keys.insert(take.keys.end(), part.clip.keys.begin(), part.clip.keys.end());
        }
    }
    take.keys.resize(keys);
    return test::bvh_text(model.rig.skeleton, take);
}

Result<> report_imports(const Project& project, const std::filesystem::path& file) {
    fmt::print("\n{:<42} {:>10} {:>9} {:>10} {:>9}\n", "One uncut take, for each minute of it", "import ms",
               "MiB", "bake ms", "MiB");
    std::vector<std::array<double, 4>> rows;
    for (const int minutes : kCaptureMinutes) {
        Result<> done = write_file_atomically(file, long_take(project, minutes));
        Project own = new_project();
        const auto measure = [&](const auto& work) {
            const std::int64_t before = heap_use().bytes;
            const double time = milliseconds_of(work);
            return std::pair(time / minutes,
                             static_cast<double>(heap_use().peak_bytes - before) / (1 << 20) / minutes);
        };
        const auto [import_ms, import_mib] = measure([&] {
            done = done.and_then([&] { return load_source(file); }).map([&](Source source) {
                add_source(own, std::move(source));
                own.clips.back().corrections.locomotion = true;
            });
        });
        const auto [bake_ms, bake_mib] = measure([&] {
            done =
                !done || Baker().bake(own).bundle ? done : fail("The take does not bake.", "Run the tests.");
        });
        if (!done) {
            return done;
        }
        rows.push_back({import_ms, import_mib, bake_ms, bake_mib});
        fmt::print("{:<42} {:>10.1f} {:>9.2f} {:>10.1f} {:>9.2f}\n", fmt::format("{} minutes", minutes),
                   import_ms, import_mib, bake_ms, bake_mib);
    }
    constexpr double kLinearWithin = 1.3;
    print_goal("A minute's import time in an hour, against 6 minutes", rows.back()[0] / rows[0][0],
               Bound::at_most, kLinearWithin);
    print_goal("The same for memory", rows.back()[1] / rows[0][1], Bound::at_most, kLinearWithin);
    return {};
}

}  // namespace

Result<> report_authoring(const Setup& setup) {
    const test::ScratchFolder scratch;
    return accad_project(setup).and_then([&](const Project& project) {
        return report_edits(project, "plaza")
            .and_then([&] { return report_edits(project, "empty"); })
            .and_then([&] { return report_opening(project, scratch / "crowd.throng"); })
            .and_then([&] { return report_imports(project, scratch / "take.bvh"); });
    });
}

}  // namespace throng::bench
