#include "engine/document/scene/scene_edits.h"

#include <gtest/gtest.h>

#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "engine/document/scene/levels.h"
#include "engine/document/scene/scene_file.h"
#include "engine/document/scene/scene_items.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

class SceneEdits : public testing::Test {
protected:
    SceneEdits() { project_.crowd.agents = 40; }

    Id add(const std::function<Id(Project&)>& change) {
        Id added;
        edit([&](Project& project) { added = change(project); });
        return added;
    }
    void edit(const std::function<void(Project&)>& change) { edit_in_step(project_, change); }
    Id add_bench(Vec3 position) {
        return add([&](Project& project) { return place_prop(project, Shape::bench, position, 0); });
    }
    void move(Id item, const ItemMotion& motion) {
        edit([&](Project& project) { move_items(project.graph, std::span(&item, 1), motion); });
    }
    Scene scene() const { return read_scene(project_.graph); }

    /// An imported box.
    Id import_box(const std::string& name, const PropPlace& place) {
        Model model = prop_model(Shape::box);
        for (Vertex& vertex : model.meshes[0].vertices) {
            const Vec3 at = vertex.position;
            vertex.position =
                place.position + Vec3{at.x * place.size.x, at.y * place.size.y, at.z * place.size.z};
        }
        AnalysedAsset data{std::make_shared<Asset>(Asset{.name = name, .model = model})};
        return add_source(project_, {.path = to_utf8(scratch_ / "levels" / (name + ".glb")),
                                     .data = std::make_shared<AnalysedAsset>(data)});
    }

    Project project_ = new_project();
    ScratchFolder scratch_;
};

TEST_F(SceneEdits, TheFirstItemMakesASceneInWhichTheCrowdStrolls) {
    add([](Project& project) { return place_interest_point(project, {40, 0, 0}, 0); });
    EXPECT_EQ(project_.crowd.scenario, Scenario::scene);
    EXPECT_EQ(project_.crowd.agents, 40);
    ASSERT_EQ(scene().populations.size(), 1);
    EXPECT_EQ(name_of_item(project_, scene().populations[0].recruits.behaviour), "Stroll");
    EXPECT_GT(scene().floor_size.x, 80) << "the floor reaches the item";
    EXPECT_LT(scene().floor_size.z, 80);
}

TEST_F(SceneEdits, TheCrowdGrowsAndShrinksWithItsAgentsAndPopulations) {
    const Id agent = add([](Project& project) { return place_agent(project, {}, 0); });
    EXPECT_EQ(project_.crowd.agents, 41);
    const Id more = add([](Project& project) { return populate_area(project, {{}, 0, {10, 5}}, 0.2F); });
    EXPECT_EQ(project_.crowd.agents, 51);

    edit([](Project& project) { project.crowd.agents = 101; });
    move(more, {{1, 0, 0}});
    EXPECT_EQ(project_.crowd.agents, 101) << "the toolbar's number stands";
    edit([&](Project& project) { delete_from_graph(project.graph, std::array{agent, more}); });
    EXPECT_EQ(project_.crowd.agents, 80) << "and so does the share that it gave";
}

TEST_F(SceneEdits, ABenchsSeatsMoveTurnGrowAndGoWithIt) {
    const Id bench = add_bench({2, 0, 0});
    ASSERT_EQ(scene().points.size(), 1);
    ASSERT_EQ(scene().points[0].slots.size(), 2);
    EXPECT_EQ(name_of_item(project_, scene().points[0].slots[0].loop), "Sit");

    move(bench, {{0, 1, 5}, yaw(kPi / 2), {2, 0, 0}});
    const InterestPoint turned = scene().points[0];
    for (const Slot& slot : turned.slots) {
        EXPECT_NEAR(slot.heading, kPi / 2, 1e-3);
        EXPECT_NEAR(slot.position.x, 2.4F, 0.05F);
        EXPECT_NEAR(slot.position.y, 1, 1e-3);
        EXPECT_NEAR(std::abs(slot.position.z - 5), 0.45F, 0.01F);
    }
    edit([&](Project& project) { set_property(project.graph, bench, "size", Numbers{4, 0.85F, 0.55F}); });
    ASSERT_EQ(scene().points[0].slots.size(), 5);
    EXPECT_EQ(name_of_item(project_, scene().points[0].slots[4].enter), "Sit down");

    edit([&](Project& project) { delete_from_graph(project.graph, std::span(&bench, 1)); });
    EXPECT_TRUE(scene().points.empty());
}

TEST_F(SceneEdits, ACopyOfABenchHasSeatsOfItsOwn) {
    const Id bench = add_bench({});
    const Id copy =
        add([&](Project& project) { return duplicate_items(project, std::span(&bench, 1)).at(0); });
    EXPECT_EQ(name_of_item(project_, copy), "Bench 2");
    move(copy, {{9, 0, -1}});
    ASSERT_EQ(scene().points.size(), 2);
    EXPECT_EQ(scene().points[0].position, Vec3());
    EXPECT_EQ(scene().points[1].position, (Vec3{10, 0, 0}));
}

TEST_F(SceneEdits, TalkersFaceTheMiddleAndASlotMovesInTheWorld) {
    const Id spot = add([](Project& project) { return place_chat_spot(project, {3, 0, 3}, 4); });
    move(spot, {{}, yaw(1), {3, 0, 3}});
    const InterestPoint point = scene().points[0];
    ASSERT_EQ(point.slots.size(), 4);
    for (const Slot& slot : point.slots) {
        EXPECT_NEAR(wrap_angle(heading_of(on_ground(point.position - slot.position)) - slot.heading), 0,
                    0.01F);
    }
    move_row(project_.graph, {spot, "slots", 1}, {{1, 0, 0}, yaw(0.5F), point.slots[1].position});
    EXPECT_LT(distance(scene().points[0].slots[1].position, point.slots[1].position + kLeft), 0.01F);
    EXPECT_NEAR(wrap_angle(scene().points[0].slots[1].heading - point.slots[1].heading), 0.5F, 0.01F);
}

TEST_F(SceneEdits, PaintingAddsAgentsForNewGroundOnlyAndErasingTakesThem) {
    Id painted;
    for (int pass = 0; pass < 2; ++pass) {
        for (int step = 0; step <= 40; ++step) {
            const Dab dab{{0.5F * static_cast<float>(step), 0, 0}, 2};
            painted = add([&](Project& project) { return paint_population(project, painted, dab, 0.5F); });
        }
    }
    const int count = scene().populations[1].count;
    EXPECT_NEAR(count, 0.5F * (20 * 4 + kPi * 4), 4);
    EXPECT_EQ(project_.crowd.agents, 40 + count);
    edit([](Project& project) { erase_paint(project.graph, {{}, 10}); });
    EXPECT_NEAR(scene().populations[1].count, count / 2.0, 4);
    edit([](Project& project) { erase_paint(project.graph, {{}, 100}); });
    EXPECT_EQ(scene().populations.size(), 1);
    EXPECT_EQ(project_.crowd.agents, 40);
}

TEST_F(SceneEdits, CuesSwitchAFlagInTurnAndKeysGoWithTheirProp) {
    add([](Project& project) { return add_cue(project, 20); });
    add([](Project& project) { return add_cue(project, 40); });
    ASSERT_EQ(scene().cues.size(), 2);
    EXPECT_EQ(name_of_item(project_, scene().cues[0].assignment.parameter), "Rain");
    EXPECT_EQ(scene().cues[0].assignment.value[0], 1);
    EXPECT_EQ(scene().cues[1].assignment.value[0], 0);

    const Id box = add([](Project& project) { return place_prop(project, Shape::box, {}, 0); });
    const Scene still = scene();
    const int key = add_prop_key(project_.graph, box, 10);
    move_row(project_.graph, {box, "keys", key}, {{4, 0, 0}});
    move(box, {{0, 0, 1}});
    EXPECT_EQ(place_at(scene().props[0], 5).position, (Vec3{2, 0, 1}));
    EXPECT_FALSE(same_ground(still, scene())) << "a prop that moves is no part of the mesh";
}

TEST_F(SceneEdits, EulerAnglesComeBackAsTheSameRotation) {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const float pitch = trial < 20 ? (trial % 2 == 0 ? 90.0F : -90.0F) : random.uniform(-180, 180);
        const Quat rotation =
            from_euler_degrees({pitch, random.uniform(-180, 180), random.uniform(-180, 180)});
        EXPECT_LT(angle_between(rotation, from_euler_degrees(to_euler_degrees(rotation))), 0.005F) << trial;
    }
}

TEST_F(SceneEdits, ALevelKeepsItsCoordinatesAndTakesTheCrowdOntoItsGround) {
    const Id level = import_box("Deck", {{30, 4, 0}, {}, {12, 1, 10}});
    const Id crate = import_box("Crate", {{5, 5, 5}, {}, {1, 1, 1}});
    EXPECT_TRUE(is_level(*find_by_id(project_.sources, level)));
    EXPECT_FALSE(is_level(*find_by_id(project_.sources, crate)));

    const Id placed = add([&](Project& project) { return place_level(project, level); });
    EXPECT_EQ(add([&](Project& project) { return place_level(project, level); }), placed);
    EXPECT_EQ(scene().props[0].place.position, Vec3());
    EXPECT_EQ(scene().floor_size, Vec2());
    EXPECT_EQ(scene().populations[0].area.position, (Vec3{30, 5, 0}));
    EXPECT_EQ(project_.crowd.agents, 20);

    add([&](Project& project) { return place_model(project, crate, {30, 5, 0}); });
    EXPECT_EQ(scene().props[1].place.position, (Vec3{25, 0, -5}));
}

TEST_F(SceneEdits, ASavedSceneBringsItsBehavioursPropertiesAndModelsToAnotherProject) {
    add_bench({1, 0, 2});
    add([](Project& project) { return add_cue(project, 20); });
    place_model(project_, import_box("Kiosk ö", {}), {});
    const std::filesystem::path path = scratch_ / "square.json";
    ASSERT_TRUE(save_scene(project_, path));
    EXPECT_TRUE(is_scene_file(path));

    const Result<SceneFile> file = read_scene_file(path);
    ASSERT_TRUE(file);
    EXPECT_EQ(file->models, std::vector{scratch_ / "levels" / from_utf8("Kiosk ö.glb")});
    project_ = new_project();
    EXPECT_EQ(use_scene(project_, *file).value(), std::vector<std::string>{"Kiosk ö"});
    const Id kiosk = import_box("Kiosk ö", {});
    EXPECT_TRUE(use_scene(project_, *file).value().empty());
    EXPECT_EQ(project_.crowd, (CrowdSettings{Scenario::scene, 40}));
    ASSERT_EQ(scene().props.size(), 2);
    EXPECT_EQ(scene().props[1].model, kiosk);
    EXPECT_EQ(point_on(project_.graph, scene().props[0].id), scene().points[0].id);
    EXPECT_EQ(name_of_item(project_, scene().cues[0].assignment.parameter), "Rain");
    EXPECT_EQ(behaviours_of(project_.graph).size(), 1);
}

TEST_F(SceneEdits, TheSampleOfVersion1Opens) {
    const Result<SceneFile> file =
        read_scene_file(tests_folder() / "engine/document/samples/version-1.throng-scene.json");
    ASSERT_TRUE(file) << file.error().message();
    EXPECT_TRUE(use_scene(project_, *file).value().empty());
    ASSERT_EQ(scene().points.size(), 1);
    EXPECT_EQ(name_of_item(project_, scene().points[0].slots.at(1).loop), "Sit");
    EXPECT_EQ(name_of_item(project_, scene().populations.at(0).recruits.behaviour), "Stroll");
    EXPECT_EQ(scene().cues.at(0).time_s, 20);
}

TEST_F(SceneEdits, ABadSceneFileIsRefusedByNameAndChangesNothing) {
    const std::string head = R"({"format":"throng-scene","version":)";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not valid JSON"},
        {R"({"format":"throng-graph"})", "not a scene"},
        {head + "2}", "newer"},
        {head + R"(1,"agents":-1,"models":[]})", "damaged"},
        {head + R"(1,"agents":1,"models":[],"graph":)" + std::string(100000, '[') + std::string(100000, ']') +
             "}",
         "more than 100 deep"},
        {head + R"(1,"agents":1,"models":[],"graph":7})", "Choose a scene"}};
    const Project before = project_;
    const std::filesystem::path path = scratch_ / "bad.throng-scene.json";
    for (const auto& [text, words] : cases) {
        ASSERT_TRUE(write_file_atomically(path, text));
        const auto used =
            read_scene_file(path).and_then([&](const SceneFile& file) { return use_scene(project_, file); });
        ASSERT_FALSE(used) << words;
        EXPECT_NE(used.error().message().find(words), std::string::npos) << used.error().message();
        EXPECT_EQ(used.error().file, to_utf8(path));
    }
    EXPECT_EQ(project_, before);
}

}  // namespace
}  // namespace throng::test
