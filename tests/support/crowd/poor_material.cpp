#include "tests/support/crowd/poor_material.h"

#include "engine/core/random.h"
#include "engine/document/library.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

constexpr float kSecondsBetweenGlitches = 2;
constexpr float kLongestGlitchS = 0.15F;

enum class Glitch : std::uint8_t { flick, freeze, leap, lost_pose, count };

void add_glitch(const Skeleton& skeleton, Random& random, Clip& take) {
    const int frames = 1 + static_cast<int>(random.uniform(0, kLongestGlitchS) * take.fps);
    const int first = 1 + random.below(take.frame_count() - frames - 1);
    const int joint = random.below(take.joint_count);
    const Vec3 error{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
    switch (static_cast<Glitch>(random.below(static_cast<int>(Glitch::count)))) {
        case Glitch::flick:
            for (int frame = first; frame < first + frames; ++frame) {
                Quat& rotation = take.frame(frame)[joint].rotation;
                rotation = rotation * from_rotation_vector(error);
            }
            break;
        case Glitch::freeze:
            for (int frame = first; frame < first + frames; ++frame) {
                std::ranges::copy(take.frame(first - 1), take.frame(frame).begin());
            }
            break;
        case Glitch::leap:
            take.frame(first)[0].position += error * 0.25F;
            break;
        default:
            std::copy(skeleton.rest.begin() + 1, skeleton.rest.end(), take.frame(first).begin() + 1);
    }
}

using Names = std::vector<std::string>;

/// The first of the project's clips whose name holds this.
Take take_like(const Project& project, const std::string& part) {
    const auto found = std::ranges::find_if(
        project.clips, [&](const ClipEntry& clip) { return clip.name.find(part) != std::string::npos; });
    return take_of(project, project.clips.at(found - project.clips.begin()));
}

Project files_of(const Project& library, const Names& clips) {
    Project project = new_project();
    for (const std::string& clip : clips) {
        add_source(project, take_like(library, clip).source);
    }
    return project;
}

Project damaged_takes_of(const Project& library, const std::vector<Names>& takes) {
    Project project = new_project();
    for (const Names& names : takes) {
        std::vector<Clip> clips;
        for (const std::string& name : names) {
            clips.push_back(take_like(library, name).clip);
        }
        const Skeleton& skeleton = take_like(library, names.front()).rig.skeleton;
        add_source(project, damaged_take(skeleton, clips, project.sources.size()));
    }
    return project;
}

Names draw_five(const Project& accad, std::uint64_t seed) {
    const Names walks{"_B1_", "_B2_", "_B3_", "_B9_", "_B10_", "_B11_", "_B12_", "_B13_", "_B14_", "_B15_"};
    Random random(seed);
    Names names{take_like(accad, walks[random.below(static_cast<int>(walks.size()))]).clip.name};
    while (names.size() < 5) {
        const Take take = take_of(accad, accad.clips[random.below(static_cast<int>(accad.clips.size()))]);
        if (!take.source.built_in() && std::ranges::find(names, take.clip.name) == names.end()) {
            names.push_back(take.clip.name);
        }
    }
    return names;
}

}  // namespace

Source damaged_take(const Skeleton& skeleton, const std::vector<Clip>& clips, std::uint64_t seed) {
    Clip take{"Take " + std::to_string(seed), clips.front().fps, skeleton.size()};
    for (const Clip& clip : clips) {
        take.keys.insert(take.keys.end(), clip.keys.begin(), clip.keys.end());
    }
    Random random(seed);
    for (int left = static_cast<int>(take.duration_s() / kSecondsBetweenGlitches); left >= 0; --left) {
        add_glitch(skeleton, random, take);
    }
    Asset asset{.name = take.name, .skeleton = skeleton, .clips = {take}};
    return {.path = "/" + take.name + ".bvh",
            .data = std::make_shared<const AnalysedAsset>(analyse(std::move(asset)))};
}

std::vector<Material> poor_built_in_material() {
    return {{"no turn", built_in_project({"Idle", "Walk", "Jog"})},
            {"uncut, with glitches", damaged_takes_of(new_project(), {{"Walk start", "Walk stop"},
                                                                      {"Walk stop", "Idle", "Walk start"}})}};
}

std::vector<Material> poor_capture(int draws) {
    const Project accad = real_project({"locomotion/accad"});
    const Project cmu = real_project({"locomotion/cmu16"});
    std::vector<Material> sets{
        {"ACCAD, no turn", files_of(accad, {"_A1_", "_B1_", "_B2_", "_B3_", "_C03_"})},
        {"ACCAD, one walk", files_of(accad, {"_B3_"})},
        {"ACCAD, uncut, with glitches",
         damaged_takes_of(accad, {{"_B1_", "_B9_", "_B2_"}, {"_A1_", "_B3_", "_B15_", "_C05_"}})},
        {"CMU, no turn", files_of(cmu, {"16_21", "16_31", "16_35"})},
        {"CMU, uncut, with glitches",
         damaged_takes_of(cmu, {{"16_21", "16_17", "16_33"}, {"16_19", "16_31"}})},
        {"100STYLE, one take", real_project({"styles/100style/elated_reference.bvh"})},
    };
    for (int draw = 1; draw <= draws; ++draw) {
        sets.push_back(
            {"ACCAD, five clips, draw " + std::to_string(draw), files_of(accad, draw_five(accad, draw))});
    }
    return sets;
}

}  // namespace throng::test
