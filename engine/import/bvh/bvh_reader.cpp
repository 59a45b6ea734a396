#include "engine/import/bvh/bvh_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/import/bvh/hierarchy.h"
#include "engine/import/import.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng {
namespace {

using bvh::Channel;
using bvh::Hierarchy;
using bvh::Scanner;

constexpr std::array kComponents{&Vec3::x, &Vec3::y, &Vec3::z};
constexpr std::array kAxes{kLeft, kUp, kForward};

Result<float> read_fps(Scanner& scanner, bool has_frames) {
    const bool has_frame = scanner.take("frame");
    scanner.take("_");
    if (!has_frame || !scanner.take("time")) {
        return scanner.unexpected(scanner.word(), "\"Frame Time:\"");
    }
    const std::string_view word = scanner.word();
    const int line = scanner.line();
    const Result<float> seconds = scanner.number(word);
    if (!seconds) {
        return fail(seconds.error());
    }
    if (*seconds == 0 && !has_frames && scanner.at_end()) {
        return 1;
    }
    if (*seconds < 1 / kMaxFps || *seconds > 1 / kMinFps) {
        return fail(fmt::format("The frame time is {}, but must be from {} to {} seconds.", excerpt(word),
                                1 / kMaxFps, 1 / kMinFps),
                    "Write the time between frames, such as 0.033333 for 30 frames a second.", {}, line);
    }
    // 0.008333 means 120 Hz, but 0.033367 means 29.97.
    const float fps = 1 / *seconds;
    return std::abs(fps - std::round(fps)) < 5e-4F * fps ? std::round(fps) : fps;
}

Result<> read_row(Scanner& scanner, std::size_t width, std::vector<float>& row) {
    row.clear();
    std::size_t count = 0;
    for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word_on_line()) {
        const Result<float> value = scanner.number(word);
        if (!value) {
            return fail(value.error());
        }
        if (++count <= width) {
            row.push_back(*value);
        }
    }
    if (count == width) {
        return {};
    }
    const int line = scanner.line();
    const std::string counts = fmt::format("{} values, but the skeleton has {} channels.", count, width);
    if (count < width && scanner.at_end()) {
        return fail("The file is cut short: its last row has " + counts,
                    "Copy or export it again, or delete that row.", {}, line);
    }
    return fail("This row has " + counts, "Mend the row, or export the file again.", {}, line);
}

/// Appends the row's pose, and says whether the row scales a joint.
bool append_frame(const Hierarchy& hierarchy, std::span<const float> row, Clip& clip) {
    clip.keys.insert(clip.keys.end(), hierarchy.skeleton.rest.begin(), hierarchy.skeleton.rest.end());
    const PoseSpan pose = clip.frame(clip.frame_count() - 1);
    bool scales = false;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const Channel& channel = hierarchy.channels[column];
        Transform& key = pose[channel.joint];
        if (channel.kind == Channel::Kind::position) {
            key.position.*kComponents[channel.axis] = row[column];
        } else if (channel.kind == Channel::Kind::rotation) {
            key.rotation = key.rotation * axis_angle(kAxes[channel.axis], radians(row[column]));
        } else {
            scales = scales || std::abs(row[column] - 1) > 0.01F;
        }
    }
    return scales;
}

/// Looks ahead, so that a clip past the limit is refused before its keys take any time or memory.
Result<std::size_t> count_rows(Scanner ahead, const Clip& clip) {
    const std::size_t most =
        std::min(kMaxKeys / clip.joint_count, static_cast<std::size_t>(kMaxClipSeconds * clip.fps));
    std::size_t rows = 0;
    for (; !ahead.at_end(); ahead.skip_line()) {
        if (++rows > most) {
            return fail(
                fmt::format("The clip is longer than the limit of {} frames for this skeleton and rate.",
                            most),
                "Split it into shorter files.", {}, ahead.line());
        }
    }
    return rows;
}

Result<> read_frames(Scanner& scanner, const Hierarchy& hierarchy, const Cancellation& cancellation,
                     Clip& clip, std::vector<std::string>& warnings) {
    std::vector<float> row;
    bool scales = false;
    while (!scanner.at_end()) {
        if (cancellation.requested()) {
            return fail(import_cancelled());
        }
        if (Result<> read = read_row(scanner, hierarchy.channels.size(), row); !read) {
            return read;
        }
        scales = append_frame(hierarchy, row, clip) || scales;
    }
    if (scales) {
        warnings.emplace_back("The scale channels are ignored: bones keep their lengths.");
    }
    return {};
}

/// Tools disagree on position channels, and the values tell which kind wrote them.
void settle_positions(int joint, Skeleton& skeleton, Clip& clip) {
    Vec3& offset = skeleton.rest[joint].position;
    const Vec3 first = clip.frame(0)[joint].position;
    float farthest = 0;
    float travel = 0;
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const Vec3 position = clip.frame(frame)[joint].position;
        farthest = std::max(farthest, length(position));
        travel = std::max(travel, distance(position, first));
    }
    const bool is_root = skeleton.parents[joint] == kNoJoint;
    if (farthest <= (is_root ? 0 : 0.1F * length(offset))) {  // zeros, or small moves from the OFFSET
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            clip.frame(frame)[joint].position += offset;
        }
    } else if (!is_root && travel < 0.01F * farthest) {  // the bone's true length is in the channels
        offset = first;
    }
}

Result<> read_motion(Scanner& scanner, Hierarchy& hierarchy, const Cancellation& cancellation, Asset& asset) {
    const Result<float> declared = scanner.take("frames") ? scanner.number(scanner.word()) : -1.0F;
    if (!declared) {
        return fail(declared.error());
    }
    if (*declared == 0 && scanner.at_end()) {
        return {};
    }
    const Result<float> fps = read_fps(scanner, *declared > 0);
    if (!fps) {
        return fail(fps.error());
    }
    if (*declared > 0 && scanner.at_end()) {
        return scanner.unexpected({}, "the first frame");
    }
    Clip clip{asset.name, *fps, hierarchy.skeleton.size(), {}};
    const std::size_t rows_that_fit =
        1 + scanner.bytes_left() / std::max<std::size_t>(2 * hierarchy.channels.size(), 1);
    const Result<std::size_t> rows = count_rows(scanner, clip);
    if (!rows) {
        return fail(rows.error());
    }
    clip.keys.reserve(std::min(*rows, rows_that_fit) * clip.joint_count);
    if (Result<> read = read_frames(scanner, hierarchy, cancellation, clip, asset.warnings);
        !read || clip.keys.empty()) {
        return read;
    }
    if (*declared >= 0 && static_cast<float>(clip.frame_count()) != *declared) {
        asset.warnings.push_back(
            fmt::format("The header counts {:.0f} frames, but there are {}. All of them are used.", *declared,
                        clip.frame_count()));
    }
    std::vector<bool> settled(clip.joint_count);
    for (const Channel& channel : hierarchy.channels) {
        if (channel.kind == Channel::Kind::position && !settled[channel.joint]) {
            settled[channel.joint] = true;
            settle_positions(channel.joint, hierarchy.skeleton, clip);
        }
    }
    asset.clips.push_back(std::move(clip));
    return {};
}

}  // namespace

Result<Asset> read_bvh(std::string bytes, const std::string& name, const Cancellation& cancellation) {
    const std::string text = decode_text(std::move(bytes));
    Scanner scanner(text);
    Result<Hierarchy> hierarchy = bvh::read_hierarchy(scanner);
    if (!hierarchy) {
        return fail(hierarchy.error());
    }
    Asset asset;
    asset.name = name;
    if (!scanner.at_end()) {
        if (const Result<> read = read_motion(scanner, *hierarchy, cancellation, asset); !read) {
            return fail(read.error());
        }
    }
    if (asset.clips.empty()) {
        asset.warnings.emplace_back(
            "There is a skeleton but no motion. If there should be, export it again.");
    }
    asset.skeleton = std::move(hierarchy->skeleton);
    asset.end_sites = std::move(hierarchy->end_sites);
    return asset;
}

}  // namespace throng
