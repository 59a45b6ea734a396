#include "engine/workspace/trace.h"

#include <fmt/format.h>

#include <charconv>

namespace throng {
namespace {

constexpr int kDecimals = 5;

void append_number(std::string& line, double value) {
    std::array<char, 64> digits{};
    line.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                             std::chars_format::fixed, kDecimals)
                                   .ptr);
}

/// The sum is taken in doubles, so that a pose far from the origin keeps its detail.
void append_point(std::string& line, Vec3 origin, Vec3 offset) {
    line += '[';
    append_number(line, static_cast<double>(origin.x) + offset.x);
    line += ',';
    append_number(line, static_cast<double>(origin.y) + offset.y);
    line += ',';
    append_number(line, static_cast<double>(origin.z) + offset.z);
    line += ']';
}

void append_rotations(std::string& line, Quat facing, PoseView pose) {
    line += R"(,"rotations":[)";
    for (const Transform& joint : pose) {
        const Quat rotation = facing * joint.rotation;
        line += '[';
        for (const float part : {rotation.x, rotation.y, rotation.z, rotation.w}) {
            append_number(line, part);
            line += ',';
        }
        line.back() = ']';
        line += ',';
    }
    line.back() = ']';
}

std::string quoted(const std::string& text) {
    std::string out = "\"";
    for (const char letter : text) {
        const bool is_plain = static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\';
        out += is_plain ? std::string(1, letter) : fmt::format("\\u{:04x}", static_cast<int>(letter));
    }
    return out + '"';
}

std::string describe_rig(const Character& character) {
    const Rig& rig = character.rig;
    std::vector<std::string> names(rig.skeleton.names.size());
    std::transform(rig.skeleton.names.begin(), rig.skeleton.names.end(), names.begin(), quoted);
    std::vector<std::string> roles;
    for (int role = 0; rig.humanoid && role < kRoleCount; ++role) {
        if (rig.humanoid->has(role_at(role))) {
            roles.push_back(
                fmt::format(R"("{}":{})", role_info(role_at(role)).name, (*rig.humanoid)[role_at(role)]));
        }
    }
    return fmt::format(R"({{"name":{},"joints":[{}],"parents":[{}],"humanoid":{}}})", quoted(character.name),
                       fmt::join(names, ","), fmt::join(rig.skeleton.parents, ","),
                       rig.humanoid ? fmt::format("{{{}}}", fmt::join(roles, ",")) : "null");
}

}  // namespace

std::string trace_header(const Cast& cast) {
    std::vector<std::string> rigs;
    rigs.reserve(cast.members.size());
    for (const CastMember& member : cast.members) {
        rigs.push_back(describe_rig(member.character));
    }
    return fmt::format(R"({{"format":"throng-trace","version":{},"tick_hz":{},"rigs":[{}]}})", kTraceVersion,
                       kTickHz, fmt::join(rigs, ",")) +
           '\n';
}

std::string trace_line(const Crowd& crowd, bool with_joints, bool with_rotations) {
    std::string line = R"({"t":)";
    append_number(line, static_cast<double>(crowd.ticks()) / kTickHz);
    line += R"(,"agents":[)";
    for (int agent = 0; agent < crowd.agents().size(); ++agent) {
        if (!crowd.is_present(agent)) {
            continue;
        }
        const Vec3 position = crowd.agents().position(agent);
        const Placement& placement = crowd.agents().placement[agent];
        line += fmt::format(R"({}{{"id":{},"rig":{},"position":)", line.back() == '[' ? "" : ",",
                            crowd.agents().serial[agent], crowd.member_of(agent));
        append_point(line, position, {});
        line += R"(,"heading":)";
        append_number(line, placement.heading);
        if (with_joints) {
            const Quat facing = yaw(placement.heading);
            line += R"(,"joints":[)";
            for (const Transform& joint : crowd.pose(agent)) {
                append_point(line, position, facing * joint.position);
                line += ',';
            }
            line.back() = ']';
        }
        if (with_rotations) {
            append_rotations(line, yaw(placement.heading), crowd.pose(agent));
        }
        line += '}';
    }
    return line + "]}\n";
}

}  // namespace throng
