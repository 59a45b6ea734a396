#include <CLI/CLI.hpp>

#include "app/cli/export_command.h"
#include "app/cli/output.h"
#include "app/cli/relink_command.h"
#include "app/cli/style_command.h"
#include "engine/animation/humanoid.h"
#include "engine/core/locked_file.h"
#include "engine/crowd/crowd_settings.h"
#include "engine/document/packs/pack_loader.h"
#include "engine/document/templates/templates.h"
#include "engine/export/export.h"

namespace {

using namespace throng::cli;

constexpr int kWrongUsage = 2;
constexpr double kMostSeconds = 24 * 3600;

/// Unlike CLI11's own range check, this refuses `nan`.
CLI::Validator between(double low, double high) {
    const std::string bounds = CLI::detail::to_string(low) + " to " + CLI::detail::to_string(high);
    const auto test = [=](const std::string& text) {
        double value = 0;
        const bool fits = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
        return fits ? std::string() : text + " is not a number from " + bounds;
    };
    return {test, bounds};
}

void add_run_options(CLI::App& command, RunOptions& options) {
    command.add_option("PROJECT", options.project, "A .throng file")->required();
    command.add_option("--seconds", options.seconds, "Simulated time")
        ->check(between(0.01, kMostSeconds))
        ->capture_default_str();
    command
        .add_option("--animate", options.animate, "How the agents are animated; as in the project by default")
        ->check(CLI::IsMember({"matching", "graph"}));
    command
        .add_option("--device", options.device, "What searches and poses; auto takes the fastest for each")
        ->check(CLI::IsMember({"auto", "opencl", "native"}))
        ->capture_default_str();
    command
        .add_option("--pose-device", options.pose_device,
                    "What makes the drawn poses; as --device by default")
        ->check(CLI::IsMember({"auto", "opencl", "native"}));
    command.add_option("--opencl-index", options.opencl_index, "Which of those that `throng devices` lists")
        ->check(between(0, 255));
    command.add_option("--trace", options.trace, "Write each tick to this JSON Lines file");
    command.add_option("--trace-joints", options.trace_joints, "Whether the trace has joint positions")
        ->check(CLI::IsMember({"all", "none"}))
        ->capture_default_str();
    command
        .add_option("--style", options.styles,
                    "A style for everyone, with a weight from 0 to 2; repeat it to mix several")
        ->allow_extra_args(false)
        ->check(CLI::Validator(style_option_fault, "NAME[=WEIGHT]"));
    command
        .add_option("--variation", options.variation,
                    "How much the agents differ; as in the project by default")
        ->check(between(0, 1));
}

void add_simulate_options(CLI::App& command, SimulateOptions& options) {
    add_run_options(command, options.run);
    command
        .add_option("--scenario", options.scenario,
                    "Where the agents go: the project's scene, or an open plane; as it was saved by default")
        ->check(CLI::IsMember({"project", "wander", "crossing", "circle"}));
    command.add_option("--agents", options.agents, "How many; the project's number by default")
        ->check(between(1, throng::kMaxAgents));
    command.add_option("--seed", options.seed, "The same seed gives the same run; the project's by default")
        ->check(between(0, 0x1p64));
    command.add_option("--threads", options.threads, "At most so many; one for each core by default")
        ->check(between(1, 1024));
    CLI::Option* const stream =
        command.add_option("--stream", options.stream.port, "Send each tick to TCP clients of this port")
            ->check(between(1, 65535));
    command
        .add_option("--stream-address", options.stream.address,
                    "Where to listen; 0.0.0.0 lets other machines in")
        ->needs(stream)
        ->capture_default_str();
    command
        .add_flag("--wait-for-client", options.stream.wait_for_client, "Start once a client has connected")
        ->needs(stream);
    command.add_flag("--real-time", options.stream.real_time, "Run no faster than the clock");
}

void add_drive_options(CLI::App& command, DriveOptions& options) {
    add_run_options(command, options.run);
    command.add_option("--speed", options.speed_m_s, "Metres a second")->required()->check(between(0, 20));
    command.add_option("--turn", options.turn_deg_s, "Degrees a second; positive is to the left")
        ->check(between(-720, 720));
    command
        .add_option("--strafe", options.strafe_deg,
                    "Degrees from the facing to the travel; 90 is to the left")
        ->check(between(-360, 360));
}

void add_new_options(CLI::App& command, NewOptions& options) {
    command.add_option("PROJECT", options.project, "The .throng file to write")->required();
    command.add_option("FILES", options.files,
                       "Clips, characters or folders; with none, the built-in clips are used");
    command
        .add_option("--character", options.characters, "Who the crowd is made of; repeat it to mix several")
        ->allow_extra_args(false);
    std::vector<std::string> templates;
    for (const throng::SceneTemplate& entry : throng::scene_templates()) {
        templates.emplace_back(entry.name);
    }
    command.add_option("--template", options.scene_template, "A scene, with its behaviours, to start from")
        ->check(CLI::IsMember(templates));
    command.add_flag("--strict", options.strict, "Write nothing if any file is bad");
}

void add_style_options(CLI::App& command, StyleArguments& options) {
    std::vector<std::string> roles(throng::kRoleCount);
    for (int role = 0; role < throng::kRoleCount; ++role) {
        roles[role] = throng::role_info(throng::role_at(role)).name;
    }
    command.add_option("PROJECT", options.project, "A .throng file")->required();
    command.add_option("--name", options.name, "The style's name; one that the project has is replaced");
    CLI::Option* neutral = command.add_option("--neutral", options.neutral,
                                              "A file, or a clip of the project, without the style");
    command.add_option("--styled", options.styled, "The same action with the style")->needs(neutral);
    neutral->needs("--styled");
    command.add_option("--neutral-clip", options.neutral_clip, "Which clip, if the file has several")
        ->needs(neutral);
    command.add_option("--styled-clip", options.styled_clip, "Which clip, if the file has several")
        ->needs(neutral);
    command.add_option("--mask", options.mask, "The roles that take the style, with commas between them")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(roles).description("ROLE"));
    command.add_option("--from", options.from, "Add this .throng-style.json file instead")->excludes(neutral);
    command.add_option("--out", options.out, "Save the style as this .throng-style.json file");
    command.parse_complete_callback([&options] {
        if (options.name.empty() && options.from.empty()) {
            throw CLI::RequiredError("--name");
        }
    });
}

void add_relink_options(CLI::App& command, RelinkArguments& options) {
    command.add_option("PROJECT", options.project, "A .throng file")->required();
    command.add_option("FOLDERS", options.folders, "Where to look, with the folders inside them");
    command.add_flag("--reimport", options.reimport, "Read the files that have changed again");
    command.add_flag("--keep-copies", options.keep_copies,
                     "Go on with the project's own copies of the files that are not found");
}

void add_export_options(CLI::App& command, ExportArguments& options) {
    std::vector<std::string> targets;
    for (const throng::ExportTarget& target : throng::export_targets()) {
        targets.push_back(target.key);
    }
    command.add_option("PROJECT", options.project, "A .throng file")->required();
    command.add_option("--to", options.target, "The engine or format")->check(CLI::IsMember(targets));
    command.add_option("--out", options.folder, "The folder to write; it is made if need be");
    command.add_option("--bake-crowd", options.crowd_seconds, "With gltf: so many seconds of the crowd")
        ->check(between(0.01, throng::kMaxCrowdSeconds));
    command.add_option("--fps", options.crowd_fps, "Keys a second of a baked crowd; 60 by default")
        ->check(between(1, throng::kTickHz));
    command.add_option("--agents", options.agents, "How many; the project's number by default")
        ->check(between(1, throng::kMaxAgents));
    command.add_option("--preset", options.preset, "Take what is not given here from this saved preset");
    command.add_option("--save-preset", options.save_preset,
                       "Save these settings in the project, by this name");
    command.add_flag("--force", options.force,
                     "Replace files that no export wrote, or that were edited since");
    command.add_flag("--keep-edits", options.keep_edits, "Keep such files, and write the others")
        ->excludes("--force");
    command.parse_complete_callback([&options] {
        if (options.preset.empty() && (options.target.empty() || options.folder.empty())) {
            throw CLI::RequiredError("--to with --out, or --preset,");
        }
    });
}

}  // namespace

int main(int argc, char** argv) {
    CLI::App app("Throng: from animation clips to a live crowd.", "throng");
    app.set_version_flag("--version", "throng " THRONG_VERSION);
    app.require_subcommand(1);

    bool as_json = false;
    std::function<throng::Result<Output>()> chosen;
    const auto add_command = [&](const char* name, const char* help,
                                 const decltype(chosen)& run) -> CLI::App& {
        CLI::App* command = app.add_subcommand(name, help)->callback([&chosen, run] { chosen = run; });
        command->add_flag("--json", as_json, "Print the result as one JSON object");
        return *command;
    };
    std::string file;
    NewOptions new_options;
    SimulateOptions simulate_options;
    DriveOptions drive_options;
    add_command("inspect", "Report a file's skeleton and clips", [&] { return inspect(file); })
        .add_option("FILE", file, "A BVH, FBX, glTF or Collada file")
        ->required();
    add_new_options(
        add_command("new", "Import files and write a project", [&] { return make_project(new_options); }),
        new_options);
    add_command("check", "List a project's problems, and its blend spaces' samples and gaps",
                [&] { return check(file); })
        .add_option("PROJECT", file, "A .throng file")
        ->required();
    std::string salvaged;
    CLI::App& salvage_command =
        add_command("salvage", "Write what is left of a damaged project to a new file",
                    [&] { return salvage(file, salvaged); });
    salvage_command.add_option("PROJECT", file, "A .throng file; it is left as it is")->required();
    salvage_command.add_option("--out", salvaged, "The .throng file to write, which must not exist")
        ->required();
    add_simulate_options(add_command("simulate", "Run a project's crowd as fast as it goes",
                                     [&] { return simulate(simulate_options); }),
                         simulate_options);
    add_drive_options(
        add_command("drive", "Ask one agent for a steady motion", [&] { return drive(drive_options); }),
        drive_options);
    StyleArguments style_arguments;
    add_style_options(add_command("style", "Extract a style from two clips into a project",
                                  [&] { return make_style(style_arguments); }),
                      style_arguments);
    RelinkArguments relink_arguments;
    add_relink_options(add_command("relink", "Find a project's source files where they have moved to",
                                   [&] { return relink_project(relink_arguments); }),
                       relink_arguments);
    ExportArguments export_arguments;
    add_export_options(add_command("export", "Write a folder for an engine or a format",
                                   [&] { return export_project(export_arguments); }),
                       export_arguments);
    add_command("devices", "List the compute devices, and which of them auto takes", [&] {
        return list_devices(file);
    }).add_option("PROJECT", file, "A .throng file to try them on; a new project by default");
    add_command("nodes", "Describe every type of graph node", list_nodes);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kWrongUsage;
    }
    throng::survive_file_size_limit();
    throng::load_installed_packs();
    try {
        return finish(chosen(), as_json);
    } catch (const std::bad_alloc&) {
        return finish(
            throng::fail("There is not enough memory.", "Use fewer or smaller files, or fewer agents."),
            as_json);
    }
}
