#include "app/cli/style_command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "engine/core/files.h"
#include "engine/document/project_file.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/styles/style_file.h"
#include "engine/import/text.h"
#include "engine/workspace/file_version.h"
#include "engine/workspace/source_files.h"

namespace throng::cli {
namespace {

std::optional<StyleWeight> parse_style_option(const std::string& text) {
    const std::size_t sign = text.rfind('=');
    const std::optional<double> weight = sign == std::string::npos ? 1 : parse_decimal(text.substr(sign + 1));
    if (sign == 0 || text.empty() || !weight || *weight < 0 || *weight > kMostStyleWeight) {
        return std::nullopt;
    }
    return StyleWeight{text.substr(0, sign), static_cast<float>(*weight)};
}

tl::unexpected<Error> no_such_style(const Project& project, const std::string& name,
                                    const std::string& file) {
    return fail(fmt::format("There is no style named {}.", excerpt(name)),
                printable(fmt::format("Choose one of {}, or make it with `throng style`.",
                                      fmt::join(style_names(project), ", "))),
                file);
}

Result<StyleSample> sample_named(const Project& project, const std::string& name, const std::string& take) {
    std::error_code ignored;
    const auto clip = std::find_if(project.clips.begin(), project.clips.end(),
                                   [&](const ClipEntry& one) { return one.name == name; });
    if (clip != project.clips.end() && !std::filesystem::exists(from_utf8(name), ignored)) {
        return style_sample(project, *clip);
    }
    // A file that the project has keeps the bone map that the user gave it.
    const auto known = std::find_if(project.sources.begin(), project.sources.end(), [&](const Source& one) {
        return one.path == source_path(from_utf8(name));
    });
    return load_source(from_utf8(name),
                       known != project.sources.end() ? known->rig_corrections : RigCorrections())
        .and_then([&](const Source& source) { return style_sample(source, take); });
}

Result<NamedStyle> style_asked_for(const Project& project, const StyleArguments& arguments) {
    if (!arguments.from.empty()) {
        return load_style(from_utf8(arguments.from));
    }
    if (arguments.neutral.empty()) {
        const std::shared_ptr<const Style> style = style_named(project, arguments.name);
        if (!style) {
            return no_such_style(project, arguments.name, arguments.project);
        }
        return NamedStyle{arguments.name, *style};
    }
    const Result<StyleSample> neutral = sample_named(project, arguments.neutral, arguments.neutral_clip);
    const Result<StyleSample> styled =
        neutral ? sample_named(project, arguments.styled, arguments.styled_clip) : neutral;
    if (!styled) {
        return fail(styled.error());
    }
    return extract_style(*neutral, *styled).map([&](Style style) {
        return NamedStyle{arguments.name, std::move(style)};
    });
}

Output describe_style(const NamedStyle& named, const StyleArguments& arguments) {
    const Style& style = named.style;
    std::vector<std::string> mask;
    Json posture = Json::object();
    for (int role = 0; role < kRoleCount; ++role) {
        if (style.mask[role] > 0) {
            mask.emplace_back(role_info(role_at(role)).name);
            posture[mask.back()] = rounded(degrees(length(style.posture[role])));
        }
    }
    std::uint32_t levels = 0;
    for (const NoiseOctave& octave : style.octaves) {
        levels = std::max(levels, octave.level + 1);
    }
    std::string text = fmt::format("{}: a posture, {}, and {:.1f} s of noise in up to {} octaves\nMask: {}\n",
                                   excerpt(named.name),
                                   style.cycle.empty() ? "no stride" : "a part that repeats with the stride",
                                   style.settings.noise_s, levels, fmt::join(mask, ", "));
    if (!arguments.out.empty()) {
        text += fmt::format("Saved as {}\n", arguments.out);
    }
    return make_output(text, {{"project", arguments.project},
                              {"name", named.name},
                              {"mask", mask},
                              {"posture_deg", posture},
                              {"periodic", !style.cycle.empty()},
                              {"noise_s", rounded(style.settings.noise_s)},
                              {"octaves", levels}});
}

}  // namespace

Result<Output> make_style(const StyleArguments& arguments) {
    const std::filesystem::path path = from_utf8(arguments.project);
    const FileVersion opened = version_of(path);
    Result<Project> project = open_project(path);
    if (!project) {
        return fail(project.error());
    }
    if (!arguments.out.empty() && !is_style_file(from_utf8(arguments.out))) {
        return fail("This is not the name of a style file.", fmt::format("End it in {}.", kStyleFileEnding),
                    arguments.out);
    }
    Result<NamedStyle> named = style_asked_for(*project, arguments);
    if (!named) {
        return fail(named.error());
    }
    named->name = printable(arguments.name.empty() ? named->name : arguments.name);
    for (int role = 0; !arguments.mask.empty() && role < kRoleCount; ++role) {
        const auto listed =
            std::count(arguments.mask.begin(), arguments.mask.end(), role_info(role_at(role)).name);
        named->style.mask[role] = listed > 0 ? 1 : 0;
    }
    Result<> saved = arguments.out.empty() ? Result<>() : save_style(*named, from_utf8(arguments.out));
    if (saved && (!arguments.neutral.empty() || !arguments.from.empty() || !arguments.mask.empty())) {
        if (style_named(*project, named->name)) {
            tell(Diagnostic{Severity::note,
                            fmt::format("This takes the place of the style {}.", excerpt(named->name))});
        }
        put_style(*project, named->name, named->style);
        saved = save_unless_changed(*project, path, opened);
    }
    return saved.map([&] { return describe_style(*named, arguments); });
}

std::string style_option_fault(const std::string& text) {
    return parse_style_option(text) ? ""
                                    : fmt::format("{} is not a name, or a name, = and a weight from 0 to {}",
                                                  excerpt(text), kMostStyleWeight);
}

Result<> set_manner(Project& project, const RunOptions& options) {
    Manner& manner = project.crowd.manner;
    for (const std::string& text : options.styles) {
        const StyleWeight wanted = parse_style_option(text).value_or(StyleWeight{text});
        if (!style_named(project, wanted.name)) {
            return no_such_style(project, wanted.name, options.project);
        }
        share_crowd_style(manner, wanted.name, 1);
        set_crowd_style(manner, wanted.name, wanted.weight > 0 ? wanted.weight : -1);
    }
    manner.variation = options.variation.value_or(manner.variation);
    return {};
}

}  // namespace throng::cli
