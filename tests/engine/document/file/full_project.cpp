#include "tests/engine/document/file/full_project.h"

namespace throng::test {
namespace {

constexpr Quat kTurn{0, 0.6F, 0, 0.8F};

Model triangle(float weight) {
    Mesh mesh{"Hat", 0, {}, {{0, 1, 2}, {}}};
    for (const Vec3 corner : {kLeft, kUp, kForward}) {
        mesh.vertices.push_back({corner, kUp, {0.25F, 0.5F}, {}, {weight, 0, 0, 0}});
    }
    return {
        {mesh}, {{"Felt", {0.1F, 0.2F, 0.3F, 1}, 0.4F, 0.5F, 0, true}}, {{"felt.png", "not looked into"}}};
}

Asset walker() {
    Asset asset{"walker", {}, triangle(1), {}, 0.01F, {"A warning."}, {kRoleCount - 1}};
    for (int joint = 0; joint < kRoleCount; ++joint) {
        asset.skeleton.add(role_info(role_at(joint)).name, joint - 1, {kTurn, {0, 0.1F, 0}});
    }
    Clip clip{"Walk", 2, kRoleCount, {}};
    for (const float z : {0.0F, 0.6F, 1.2F}) {
        clip.keys.insert(clip.keys.end(), asset.skeleton.rest.begin(), asset.skeleton.rest.end());
        clip.frame(clip.frame_count() - 1)[0].position.z = z;
    }
    asset.clips = {clip};
    return asset;
}

std::shared_ptr<const AnalysedAsset> analysed_walker() {
    AnalysedAsset data{std::make_shared<const Asset>(walker()), {0.01F, 0.5F, kTurn}, {}, {}};
    Rig& rig = data.body.rig;
    rig.skeleton = data.asset->skeleton;
    for (int joint = 0; joint < kRoleCount; ++joint) {
        data.body.roles[role_at(joint)] = joint;
        rig.opposites.push_back(index_of(role_info(role_at(joint)).opposite));
    }
    rig.humanoid = data.body.roles;
    rig.reference_pose = rig.skeleton.rest;
    rig.legs = {{"Left foot", 14, 15, 16, 17}, {"Right foot", 18, 19, 20, kNoJoint}};
    rig.pelvis = 1;
    rig.height_m = 1.75F;
    rig.leg_length_m = 0.85F;
    rig.arm_clearance = 0.15F;
    data.body.warnings = {"Another warning."};

    ClipMeasures& measures = data.measures.emplace_back();
    measures.usable = {0.1F, 1};
    measures.contacts = {{{0.1F, 0.6F}}, {{0, 0.2F}, {0.5F, 1}}};
    measures.in_place = measures.locomotion = measures.is_cycle = true;
    measures.travel = {1.2F, -0.3F, 0.05F};
    measures.slide_m_s = 0.02F;
    measures.why_not_locomotion = "a reason";
    measures.segments = {{{0, 0.5F}, Activity::start, {0.6F, 0.1F, 0.2F}}};
    measures.best_loop = Loop{{0.1F, 0.9F}, {0.9F, 0.8F, 0.7F}};
    measures.glitches = {{0.3F, 0.4F}};
    return std::make_shared<const AnalysedAsset>(data);
}

ClipCorrections corrections() {
    ClipCorrections all;
    all.contacts = Contacts{{{0.15F, 0.65F}}, {}};
    all.trim = Interval{0.2F, 0.8F};
    all.loop = true;
    all.locomotion = false;
    all.mirror = all.straighten = true;
    all.lock_feet = all.clean = false;
    all.speed_curve = {{0.25F, 1.5F}};
    all.events = {{"Clap", 0.5F}};
    all.tags = {{"tired", Interval{0, 0.5F}}, {"calm", std::nullopt}};
    all.exclusions = {{0.7F, 0.75F}};
    return all;
}

Graph graph() {
    const Tables rows{{"on_enter", {Properties{{"parameter", Id{10}}, {"value", 2.0F}}}}};
    const Properties properties{{"clip", Id{3}}, {"later", Numbers{1, 2, 3, 4}}};
    return {
        .nodes = {{Id{7}, "state_machine"}, {Id{8}, "clip", properties, rows, "Start", Id{7}, {-1.5F, 2}}},
        .links = {{Id{9}, Id{8}, "out", Id{8}, "in", "transition", {{"duration_s", 0.5F}}, rows}},
        .parameters = {{Id{10}, "Aim", DataType::vector3, {1, 2, 3}, ParameterSource::turn}},
        .output = Id{7}};
}

}  // namespace

Project full_project() {
    const RigCorrections rig{{{Role::left_toes, ""}, {Role::head, "head"}},
                             {{Role::left_upper_arm, {0, 0, 0.2F}}}};
    const AnalysedAsset hat{std::make_shared<const Asset>(Asset{"hat", {}, triangle(0)})};
    Project project;
    project.sources = {
        {Id{1}, "/made-up/walker.fbx", {1234, 1'700'000'000'123'456'789, "00ff"}, analysed_walker(), rig},
        {Id{2}, "/made-up/hat.glb", {}, std::make_shared<const AnalysedAsset>(hat), {}}};
    project.clips = {{Id{3}, Id{1}, "Walk", "Gehen \"müde\"\n", corrections()}};
    project.characters = {{Id{4},
                           Id{1},
                           "Walker",
                           false,
                           true,
                           {0.1F, {{"leftLowerLeg.bend", {-0.1F, 2}}}},
                           {{"Hat", PartRule::random}, {"Cape", PartRule::hidden}},
                           {{Id{2}, "head", {0, 0.2F, 0}, {0.3F, 0, 0}, 1.5F}}},
                          {Id{5}, {}, "Mannequin"}};
    const Properties properties{{"on", true}, {"count", 2}, {"weight", 2.0F}, {"tags", std::string("calm")}};
    project.matching.nodes.push_back({Id{6}, "a.later.plugin", properties});
    project.matching.output = Id{6};
    project.crowd = {Scenario::circle, 123, 18'446'744'073'709'551'615U, Animate::graph};
    project.graph = graph();
    project.last_id = 12;
    return project;
}

}  // namespace throng::test
