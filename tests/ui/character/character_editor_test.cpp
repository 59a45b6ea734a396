#include <QtTest/qtestmouse.h>

#include <QQuickWindow>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/core/files.h"
#include "engine/document/library.h"
#include "tests/ui/studio_test.h"
#include "ui/viewport/preview_view.h"
#include "ui/viewport/tints.h"

namespace throng::test {
namespace {

/// A triangle on a joint, or on none.
Mesh flag(const std::string& part, Vec3 at, int joint) {
    Mesh mesh{.part = part, .levels = {{0, 1, 2}}};
    for (const Vec3 corner : {Vec3{}, Vec3{0.2F, 0, 0}, Vec3{0, 0.2F, 0}}) {
        mesh.vertices.push_back({at + corner,
                                 kForward,
                                 {},
                                 {static_cast<std::uint16_t>(std::max(joint, 0))},
                                 {joint == kNoJoint ? 0.0F : 1.0F}});
    }
    return mesh;
}

class CharacterEditor : public StudioTest {
protected:
    Id add(Asset asset) {
        const std::filesystem::path path = scratch_ / (asset.name + ".glb");
        Source source{.path = to_utf8(path),
                      .data = std::make_shared<AnalysedAsset>(analyse(std::move(asset)))};
        studio().edit("Import", [&](Project& edited) { add_source(edited, source); });
        return project().sources.back().id;
    }

    /// The mannequin as an imported character with two things in one hand, open on a page of the editor.
    void open_hero(const QString& page) {
        const Rig rig = mannequin_rig();
        const int hand = index_of(Role::right_hand);
        Asset asset{
            .name = "Hero", .skeleton = rig.skeleton, .model = fit_mannequin(rig), .declared_unit_m = 1.0F};
        for (const char* part : {"Sword", "Axe"}) {
            asset.model.meshes.push_back(
                flag(part, model_pose(rig.skeleton, rig.skeleton.rest)[hand].position, hand));
        }
        add(std::move(asset));
        workspace().simulation().set_playing(false);
        studio().select({hero().id});
        click(page);
    }

    const CharacterEntry& hero() { return project().characters.back(); }
    const Source& hero_source() { return *find_by_id(project().sources, hero().source); }

    /// Waits for the preview to have that many actors.
    const std::vector<PreviewActor>& actors(int count) {
        const auto* view = qobject_cast<PreviewView*>(find("characterPreview"));
        EXPECT_TRUE(eventually([&] { return std::ssize(view->scene()->actors()) == count; }));
        return view->scene()->actors();
    }

    /// Where a role of the last actor is.
    Vec3 shown_position(int count, Role role) {
        const PreviewActor& actor = actors(count).at(count - 1);
        const Rig& rig = actor.character.rig;
        return model_pose(rig.skeleton, actor.pose.empty() ? rig.reference_pose : actor.pose)[index_of(role)]
            .position;
    }

    void slide(const QString& name, qreal from, qreal to, qreal down = 0.5) {
        const QQuickItem* slider = find(name);
        drag(point_in(slider, from, down), point_in(slider, to, down));
        settle();
    }

    void undo() {
        workspace().undo();
        settle();
    }

    void save_and_reopen() {
        ASSERT_TRUE(workspace().save(project_path()));
        restart();
    }
};

TEST_F(CharacterEditor, ABoneDraggedOntoARoleIsOneUndoStepAndIsSaved) {
    open_hero("Body map");
    ASSERT_EQ(hero_source().data->body.roles[Role::chest], index_of(Role::chest));
    fill("Search bones", "upperchest");
    EXPECT_EQ(find_now("bone hips"), nullptr);

    drag(point_in(find("bone upperChest")), point_in(find("role Chest")));
    settle();
    EXPECT_EQ(hero_source().data->body.roles[Role::chest], index_of(Role::upper_chest));
    undo();
    EXPECT_TRUE(hero_source().rig_corrections.roles.empty());

    drag(point_in(find("bone upperChest")), point_in(find("characterPreview")));
    settle();
    EXPECT_TRUE(hero_source().rig_corrections.roles.empty()) << "dropped on no role";

    workspace().redo();
    save_and_reopen();
    EXPECT_EQ(hero_source().rig_corrections.roles.at(Role::chest), "upperChest");
}

TEST_F(CharacterEditor, ClearingARequiredRoleMakesTheRigGenericUntilItIsReset) {
    open_hero("Body map");
    click("role Left shin");
    EXPECT_EQ(actors(1).front().highlighted_joint, index_of(Role::left_lower_leg));
    click("clearRole");
    EXPECT_TRUE(find("rigSummary")->property("text").toString().contains("plays its own clips"));
    EXPECT_FALSE(hero_source().data->body.rig.humanoid);
    EXPECT_NE(find_now("rigWarnings"), nullptr);
    for (const char* page : {"Retargeting", "Muscles", "Body map"}) {
        click(page);
        EXPECT_FALSE(actors(1).at(0).character.rig.humanoid);
    }
    click("resetRole");
    settle();
    EXPECT_TRUE(hero_source().data->body.rig.humanoid);
}

TEST_F(CharacterEditor, ArmSpacingMovesThePlayingResultAndADragIsOneUndoStep) {
    open_hero("Retargeting");
    const Pose first = actors(2).back().pose;
    ASSERT_TRUE(eventually([&] { return actors(2).back().pose != first; }));
    click("playComparison");
    const float before = shown_position(2, Role::left_hand).x;
    slide("armSpacing", 0.35, 0.9, 0.8);
    EXPECT_GT(hero().retarget.arm_spacing, radians(30));
    EXPECT_GT(shown_position(2, Role::left_hand).x, before + 0.1F);
    undo();
    EXPECT_EQ(hero().retarget.arm_spacing, 0);
}

TEST_F(CharacterEditor, TheCharacterIsStillDrawnAfterSharingThePreviewWithAnother) {
    open_hero("Muscles");
    for (const auto& [page, count] : {std::pair{"Muscles", 1}, {"Retargeting", 2}, {"Muscles", 1}}) {
        click(page);
        actors(count);
    }
    const auto* view = qobject_cast<PreviewView*>(find("characterPreview"));
    ASSERT_TRUE(eventually([&] { return view->up_to_date(); }));
    const Pixel chest = view->projection().pixel_of(shown_position(1, Role::chest));
    const QColor shirt = picture_of(view).pixelColor(qRound(chest.x), qRound(chest.y));
    EXPECT_NEAR(shirt.hue(), QColor(tints_of(0).front()).hue(), 10);
    EXPECT_GT(shirt.saturation(), 100);
}

TEST_F(CharacterEditor, TheRestPoseFollowsADragAndIsMirroredAndReset) {
    open_hero("Retargeting");
    click("showRestPose");
    const float level = shown_position(2, Role::left_hand).y;
    const QQuickItem* slider = find("restTurn2");
    QTest::mousePress(&window(), Qt::LeftButton, {}, point_in(slider, 0.5, 0.8));
    QTest::mouseMove(&window(), point_in(slider, 0.6, 0.8));
    QTest::mouseMove(&window(), point_in(slider, 0.7, 0.8));
    const float raised = shown_position(2, Role::left_hand).y;
    EXPECT_GT(raised, level + 0.2F);
    EXPECT_TRUE(hero_source().rig_corrections.rest_rotations.empty());
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, point_in(slider, 0.7, 0.8));

    click("mirrorTurn");
    settle();
    const Rig& rig = hero_source().data->body.rig;
    EXPECT_NEAR(model_pose(rig.skeleton, rig.reference_pose)[index_of(Role::right_hand)].position.y, raised,
                0.005F);
    undo();
    EXPECT_EQ(hero_source().rig_corrections.rest_rotations.size(), 1U);
    click("resetRestPose");
    settle();
    EXPECT_TRUE(hero_source().rig_corrections.rest_rotations.empty());
}

TEST_F(CharacterEditor, AFileOfClipsAloneHasItsSkeletonMendedAndPlaysOnTheMannequin) {
    drop({write_bvh(project().clips.front().take, "Capture.bvh")});
    studio().select({project().sources.back().id});
    click("role Left toes");
    click("clearRole");
    settle();
    EXPECT_FALSE(project().sources.back().data->body.roles.has(Role::left_toes));
    click("Retargeting");
    EXPECT_EQ(actors(2).size(), 2U);
    EXPECT_EQ(find_now("armSpacing"), nullptr);
}

TEST_F(CharacterEditor, MuscleSlidersPreviewAndALimitIsOneUndoStepForBothSides) {
    open_hero("Muscles");
    const Project before = project();
    const Vec3 head = shown_position(1, Role::head);
    slide("group Left and right", 0.5, 0.95);
    EXPECT_GT(distance(shown_position(1, Role::head), head), 0.1F);
    EXPECT_TRUE(project() == before) << "a preview changes nothing";

    choose("muscleRegion", "Left leg");
    slide("high Left knee, straight to bent", 0.8, 0.25);
    ASSERT_EQ(hero().retarget.muscle_limits.size(), 2U);
    const MuscleRange range = hero().retarget.muscle_limits.at("rightLowerLeg.bend");
    EXPECT_NEAR(degrees(range.high), 40, 12);
    const Vec3 shin = shown_position(1, Role::left_foot) - shown_position(1, Role::left_lower_leg);
    EXPECT_NEAR(angle_between(shin, -kUp), range.high, radians(6));
    undo();
    EXPECT_TRUE(project() == before);

    workspace().redo();
    save_and_reopen();
    EXPECT_EQ(hero().retarget.muscle_limits.at("leftLowerLeg.bend"), range);
}

TEST_F(CharacterEditor, PartsAndPropsReachTheCrowd) {
    Asset torch{
        .name = "Torch", .model = {{flag("Flame", {}, kNoJoint)}, {Material{}}}, .declared_unit_m = 1.0F};
    const Id prop = add(std::move(torch));
    open_hero("Body map");
    const auto crowd_has = [&](const std::string& part) {
        const std::vector<Mesh>& meshes =
            studio().snapshot()->bundle->cast.members.back().character.model->meshes;
        return std::any_of(meshes.begin(), meshes.end(), [&](const Mesh& mesh) { return mesh.part == part; });
    };
    EXPECT_EQ(hero().parts.at("Axe"), PartRule::random);
    choose("part Axe", "Hidden");
    EXPECT_TRUE(eventually([&] { return crowd_has("Sword") && !crowd_has("Axe"); }));

    choose("attachProp", "Torch");
    slide("propOffset1", 0.5, 0.75, 0.8);
    slide("propAngle1", 0.5, 0.75, 0.8);
    ASSERT_EQ(hero().attachments.size(), 1U);
    const Attachment attached = hero().attachments.front();
    EXPECT_EQ(attached.prop, prop);
    EXPECT_EQ(attached.joint, "rightHand");
    EXPECT_NEAR(attached.offset.y, 0.5F, 0.05F);
    EXPECT_NEAR(degrees(attached.rotation.y), 90, 10);
    EXPECT_TRUE(eventually([&] { return crowd_has("Torch"); }));

    click("detach Torch");
    EXPECT_TRUE(hero().attachments.empty());
    undo();
    fill("characterName", "<b>Ann</b>");
    save_and_reopen();
    EXPECT_EQ(hero().name, "<b>Ann</b>");
    EXPECT_EQ(hero().attachments, std::vector{attached});
    EXPECT_EQ(hero().parts.at("Axe"), PartRule::hidden);
}

}  // namespace
}  // namespace throng::test
