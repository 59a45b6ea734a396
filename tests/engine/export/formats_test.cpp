// The glTF and BVH files, as other readers see them.
#include "engine/document/library.h"
#include "engine/document/templates/set_builder.h"
#include "engine/export/kit/kit.h"
#include "engine/import/bvh/bvh_reader.h"
#include "tests/engine/export/exporting.h"

namespace throng::test {
namespace {

constexpr float kMillimetre = 0.001F;

Vec3 to_point(const Json& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

Pose world_pose(const Skeleton& skeleton, const Motion& motion, int frame) {
    Pose pose = model_pose(skeleton, motion.poses.frame(frame));
    for (Transform& joint : pose) {
        joint = to_transform(motion.root[frame]) * joint;
    }
    return pose;
}

/// The farthest that three.js has a joint from ours. The skin's first joint is the root.
float worst_joint(const Json& skin, const Pose& ours) {
    float worst = 0;
    for (std::size_t joint = 0; joint < ours.size(); ++joint) {
        worst = std::max(worst, distance(to_point(skin["joints"].at(joint + 1)), ours[joint].position));
    }
    return worst;
}

/// The same for the corners of the box round the skinned vertices.
float worst_corner(const Json& skin, const Character& character, const Pose& ours) {
    const Pose rest = model_pose(character.rig.skeleton, character.rig.skeleton.rest);
    Vec3 low{1e9, 1e9, 1e9};
    Vec3 high = -low;
    for (const Mesh& mesh : character.model->meshes) {
        for (const std::uint32_t index : mesh.levels[0]) {
            const Vertex& vertex = mesh.vertices[index];
            Vec3 at;
            for (std::size_t place = 0; place < 4; ++place) {
                const int joint = vertex.joints[place];
                at += ours[joint] * (inverse(rest[joint]) * vertex.position) * vertex.weights[place];
            }
            low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
        }
    }
    return std::max(distance(low, to_point(skin["low"])), distance(high, to_point(skin["high"])));
}

class Formats : public Exporting {
protected:
    void make_kit(const Project& project) {
        Export report;
        const Parallel parallel;
        const Cancellation cancellation;
        bundle_ = bake(project);
        kit_ = make_kits({project, "", {}, bundle_, parallel, cancellation}, {clip_file_name}, report).at(0);
    }

    void check_gltf(const Project& project) {
        export_to(project, {"gltf"});
        const Json described = Json::parse(text_of("manifest.json"))["characters"][0];
        const std::size_t step = kit_.clips.size() / 12 + 1;
        const auto frame_of = [](const KitClip& clip) { return clip.motion.frame_count() * 2 / 3; };
        Json questions;
        for (std::size_t index = 0; index < kit_.clips.size(); index += step) {
            questions.push_back({{"animation", described["clips"].at(index)["name"]},
                                 {"time_s", frame_of(kit_.clips[index]) / 60.0}});
        }
        const Json read = read_glb(described["file"], questions);
        EXPECT_EQ(read["faults"], Json::array());
        const Skeleton& skeleton = kit_.character->rig.skeleton;
        EXPECT_TRUE(
            std::equal(skeleton.names.begin(), skeleton.names.end(), read["nodes"].begin() + 1,
                       [](const std::string& ours, const Json& theirs) { return theirs == Json(ours); }));
        ASSERT_EQ(read["animations"].size(), kit_.clips.size());
        for (std::size_t index = 0; index < kit_.clips.size(); ++index) {
            const KitClip& clip = kit_.clips[index];
            EXPECT_EQ(read["animations"][index]["start_s"], 0);
            EXPECT_NEAR(read["animations"][index]["duration_s"], described["clips"][index]["duration_s"],
                        1e-4);
            if (index % step == 0) {
                const Json& skin = read["answers"][index / step][0];
                const Pose ours = world_pose(skeleton, clip.motion, frame_of(clip));
                EXPECT_LT(worst_joint(skin, ours), kMillimetre) << clip.name;
                EXPECT_LT(worst_corner(skin, *kit_.character, ours), kMillimetre) << clip.name;
                EXPECT_LT(distance(to_point(skin["joints"][0]),
                                   at_height(clip.motion.root[frame_of(clip)].position)),
                          kMillimetre);
            }
        }
    }

    void check_bvh(const Project& project) {
        export_to(project, {"bvh"});
        const Skeleton& skeleton = kit_.character->rig.skeleton;
        for (const KitClip& clip : kit_.clips) {
            if (!clip.clip) {
                break;
            }
            const Asset asset = read_bvh(text_of(kit_.stem + '/' + clip.name + ".bvh"), "read").value();
            ASSERT_EQ(asset.clips.at(0).frame_count(), clip.motion.frame_count());
            float worst = 0;
            for (int frame = 0; frame < clip.motion.frame_count(); frame += 5) {
                const Pose ours = world_pose(skeleton, clip.motion, frame);
                const Pose theirs = model_pose(asset.skeleton, asset.clips[0].frame(frame));
                for (int joint = 0; joint < skeleton.size(); ++joint) {
                    const Vec3 read = theirs.at(asset.skeleton.find(skeleton.names[joint])).position / 100;
                    worst = std::max(worst, distance(read, ours[joint].position));
                }
            }
            EXPECT_LT(worst, kMillimetre) << clip.name;
        }
    }

    std::shared_ptr<const Bundle> bundle_;
    Kit kit_;
};

TEST_F(Formats, TheMannequinsClipsReadBackWithTheirLoopsAndMarkers) {
    Project project = small_project();
    project.characters[0].name = clip_named(project, "Run").name = kHostileName;
    clip_named(project, "Walk").corrections.events = {{"ring \"it\"", 0.5F}};
    make_kit(project);
    check_bvh(project);
    check_gltf(project);
    const Json clips = Json::parse(text_of("manifest.json"))["characters"][0]["clips"];
    const Json& walk =
        *std::find_if(clips.begin(), clips.end(), [](const Json& clip) { return clip["name"] == "Walk"; });
    EXPECT_EQ(walk["loop"], true);
    EXPECT_NEAR(walk["speed_m_s"], take_of(project, clip_named(project, "Walk")).measures.travel.speed_m_s,
                0.05);
    const std::vector<float>& phase = kit_.clips.at(&walk - &clips[0]).motion.phase;
    EXPECT_EQ(std::ssize(walk["markers"]), 4 * std::lround(phase.back() - phase.front()))
        << "Four in each stride.";
    EXPECT_EQ(walk["events"].at(0)["name"], "ring \"it\"");
}

class RealFormats : public Formats, public testing::WithParamInterface<const char*> {};

TEST_P(RealFormats, ReadBackWithinAMillimetre) {
    THRONG_NEEDS_REAL_DATA();
    const std::string file = GetParam();
    const Project project = file == "CesiumMan.glb" ? real_project({"characters/" + file, "locomotion/accad"})
                                                    : real_project({"characters/" + file});
    make_kit(project);
    check_gltf(project);
    check_bvh(project);
}

INSTANTIATE_TEST_SUITE_P(Characters, RealFormats,
                         testing::Values("AnimationLibrary_Godot_Standard.gltf", "Knight.glb",
                                         "CesiumMan.glb", "Fox.glb", "RobotExpressive.glb",
                                         "Male_Casual.fbx"));

/// Agents come in at one end and leave at the other, past a box that moves.
Project passage(Project project) {
    SetBuilder set(project);
    set.floor({12, 12});
    set.camera("Wide", {6, 4, 6}, {});
    set.key(set.trim(kHostileName, Shape::box, {4, 0, 0}, {1, 1, 1}, 0x884422), 0, {4, 0, 0});
    const Id leave = set.behaviour("Leave", "Goes out.", R"("properties": [], "tree": {"node": "move_to",
        "inputs": {"goal": {"node": "nearest_interest_point", "settings": {"type": "exit", "range": 100}}}})");
    set.entrance("In", {0, 0, -2}, {1, 1}, 0, 60, 3, leave);
    set.exit("Out", {0, 0, 1}, {3, 2});
    set.agent("First", {-3, 0, 0}, 0, {});
    project.crowd = {.scenario = Scenario::scene, .agents = 1, .manner = {.variation = 1}};
    return project;
}

TEST_F(Formats, ABakedCrowdIsTheSimulatedOneWithThoseWhoEnterAndLeave) {
    const Project project = passage(new_project());
    constexpr int kSeconds = 12;
    export_to(project, {"gltf", kSeconds, 20});
    Json questions;
    for (int second = 1; second <= kSeconds; ++second) {
        questions.push_back({{"animation", "Crowd"}, {"time_s", second}});
    }
    const Json read = read_glb("crowd.glb", questions);
    EXPECT_EQ(read["faults"], Json::array());
    Runtime runtime(bake(project));
    std::set<std::string> seen;
    for (const Json& skins : read["answers"]) {
        run_for(runtime, 1);
        const Crowd& crowd = runtime.crowd();
        std::map<std::string, Pose> present;
        for (int row = 0; row < crowd.agents().size(); ++row) {
            for (const Transform& joint : crowd.is_present(row) ? crowd.pose(row) : PoseView()) {
                present["Agent_" + std::to_string(crowd.agents().serial[row])].push_back(
                    Transform{yaw(crowd.agents().placement[row].heading), crowd.agents().position(row)} *
                    joint);
            }
        }
        for (const Json& skin : skins) {
            const auto ours = present.find(skin["name"]);
            ASSERT_EQ(skin["scale"] > 0, ours != present.end()) << skin["name"];
            if (ours != present.end()) {
                EXPECT_LT(worst_joint(skin, ours->second), kMillimetre);
                seen.insert(ours->first);
            }
        }
    }
    EXPECT_GT(std::ssize(seen), runtime.crowd().agents().count_present()) << "Some must have left.";
    EXPECT_NE(std::find(read["nodes"].begin(), read["nodes"].end(), "Wide"), read["nodes"].end());

    export_to(passage(small_project()), {"gltf"});
    EXPECT_EQ(read_glb("scene.glb")["faults"], Json::array());
}

}  // namespace
}  // namespace throng::test
