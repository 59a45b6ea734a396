// The smaller things that people do on the way, on the built-in clips.
#include "engine/core/files.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/scene/scene_items.h"
#include "tests/ui/jobs/job_test.h"
#include "ui/scene/scene_editor.h"
#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"

namespace throng::test {
namespace {

/// One upright triangle, a metre high.
constexpr const char* kSignGltf = R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,1,0]}],
"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36,
"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})";

class Errands : public JobTest {
protected:
    /// Away from the agents, who would take clicks.
    void look_at_bare_ground() {
        ASSERT_TRUE(eventually([&] { return !crowd_view().figures().empty(); }));
        crowd_view().look_from({{0, 0, 30}, kPi, radians(50), 20});
    }
    Scene scene() { return read_scene(project().graph); }
    Id selected_item() { return to_id(window().findChild<SceneEditor*>()->selected()); }
    float speed_of(const std::string& name) {
        return take_of(project(), clip(name)).measures.travel.speed_m_s;
    }
};

TEST_F(Errands, AModelIsDraggedIntoTheSceneAndSwappedForAnother) {
    for (const char* name : {"sign.gltf", "flag.gltf"}) {
        ASSERT_TRUE(write_file_atomically(scratch_ / name, kSignGltf));
    }
    drop({scratch_ / "sign.gltf", scratch_ / "flag.gltf"});
    look_at_bare_ground();
    drag(point_in(find("sign")), on_screen({2, 0, 30}));
    const auto model = [&] {
        return find_by_id(project().sources, scene().props.at(0).model)->data->asset->name;
    };
    EXPECT_EQ(model(), "sign");
    EXPECT_LT(distance(scene().props.at(0).place.position, {2, 0, 30}), 1);
    show_step("model");
    choose("Model", "flag");
    EXPECT_EQ(model(), "flag");
}

TEST_F(Errands, ASlotIsDraggedAndAnExitAndAStageArePlaced) {
    look_at_bare_ground();
    click("Place a chat spot");
    click_at(on_screen({0, 0, 30}));
    click("Done");
    click("Select");
    crowd_view().look_from({{0, 0, 30}, kPi, radians(50), 6});
    const Vec3 slot = scene().points.at(0).slots.at(1).position;
    drag(on_screen(slot), on_screen(slot + kLeft));
    EXPECT_LT(distance(scene().points[0].slots[1].position, slot + kLeft), 0.1F);
    EXPECT_LT(distance(scene().points[0].position, {0, 0, 30}), 0.1F);
    show_step("slot");

    look_at_bare_ground();
    click("Draw an exit");
    drag(on_screen({-6, 0, 28}), on_screen({-3, 0, 30}));
    EXPECT_EQ(find_by_id(project().graph.nodes, selected_item())->type, scene_key::kExit);

    click("Place an obstacle or furniture");
    choose("Shape to place", "Stage");
    click_at(on_screen({6, 0, 32}));
    click("Done");
    click("Library of behaviours");
    fill("Search behaviours", "concert");
    press(Qt::Key_Down);
    press(Qt::Key_Menu);
    click("Give to everyone");
    click("Close the graph editor");
    run_until(40);
    show_step("stage");
    for (const AgentView& agent : snapshot().agents) {
        EXPECT_LT(length(agent.placement.position - Vec2{6, 32}), 9);
    }
    EXPECT_TRUE(workspace().problems().empty());
}

TEST_F(Errands, AClickOnAProblemSelectsItsItem) {
    Id point;
    studio().edit("Put a point out of reach", [&](Project& edited) {
        point = place_interest_point(edited, {0, 30, 0}, 0);
    });
    click_at(point_in(find("problem 0"), 0.5, 0.2));
    EXPECT_EQ(selected_item(), point);
}

TEST_F(Errands, FilesAreImportedRelinkedAndReplacedThroughTheDialogs) {
    write_bvh("Walk", "takes/one.bvh");
    write_bvh("Walk backwards", "takes/two.bvh");
    click("Import a folder…");
    pick_folder(scratch_ / "takes");
    const float walking_m_s = speed_of("one");

    select("one");
    click("Pause the clip");
    fill("Credit, which every export repeats", "Ann");
    click("Relink…");
    pick_file(write_bvh("Jog", "other/fast.bvh"));
    EXPECT_GT(speed_of("one"), walking_m_s + 0.5F);
    EXPECT_EQ(take_of(project(), clip("one")).source.credit, "Ann");

    fill("Search names and tags", "o");
    click("one");
    click("two", Qt::ControlModifier);
    click("Replace the files…");
    pick_file(write_bvh("Jog", "other/two.bvh"));
    EXPECT_GT(speed_of("two"), walking_m_s + 0.5F);
    find("Some clips were not replaced");
}

TEST_F(Errands, TheFileDialogBrowsesPicksManyAndSaysWhatIsWrong) {
    for (const char* name : {"takes/one.bvh", "takes/two.BVH", "takes/three.bvh", "takes/notes.txt"}) {
        write_bvh("Walk", name);
    }
    const std::size_t clips = project().clips.size();
    click("Import files");
    pick_file(scratch_ / "none.bvh");
    find("There is no file " + path_text(scratch_ / "none.bvh") + ".");
    pick_file(scratch_.path());
    double_click_at(point_in(find("takes")));
    click("one.bvh");
    click("two.BVH", Qt::ControlModifier);
    EXPECT_EQ(find_now("notes.txt"), nullptr);
    show_step("picked");
    click("Open");
    settle();
    EXPECT_EQ(project().clips.size(), clips + 2);

    click("Import files");
    find("three.bvh");
    press(Qt::Key_A, Qt::ControlModifier);
    EXPECT_EQ(text_of("Name or path"), "3 files");
    press(Qt::Key_Escape);
    EXPECT_EQ(find_now("Name or path"), nullptr);

    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    fill("Folder that is shown", path_text(scratch_.path()));
    settle();
    type("kept");
    click("New folder");
    click("Save");
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(scratch_ / "kept/test.throng"); }));
}

TEST_F(Errands, MarkersAreReachedAndMovedByKeyboard) {
    select("Walk");
    const Interval before = take_of(project(), clip("Walk")).measures.contacts.at(0).at(0);
    press(Qt::Key_N);
    press(Qt::Key_Right, Qt::ControlModifier);
    EXPECT_GT(clip("Walk").corrections.contacts.value().at(0).at(0).start_s, before.start_s);
}

}  // namespace
}  // namespace throng::test
