// From the first start to a saved plaza of one's own people.
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/graph/style/manner_node.h"
#include "tests/ui/jobs/job_test.h"

namespace throng::test {
namespace {

class Designer : public JobTest {
protected:
    int agents_near(const std::string& type, float beyond_radius_m) {
        const Scene scene = read_scene(project().graph);
        const std::vector<AgentView>& agents = snapshot().agents;
        return static_cast<int>(std::count_if(agents.begin(), agents.end(), [&](const AgentView& agent) {
            return std::any_of(scene.points.begin(), scene.points.end(), [&](const InterestPoint& point) {
                return point.type == type && length(agent.placement.position - on_ground(point.position)) <
                                                 point.radius + beyond_radius_m;
            });
        }));
    }

    int agents_with_a_hand_up() {
        const Snapshot& now = snapshot();
        return static_cast<int>(
            std::count_if(now.agents.begin(), now.agents.end(), [&](const AgentView& agent) {
                const Rig& rig = now.bundle->cast.members[agent.member].character.rig;
                const auto height = [&](Role role) {
                    return now.joints[agent.first_joint + rig.humanoid.value()[role]].position.y;
                };
                return height(Role::right_hand) > height(Role::head);
            }));
    }

    int agents_with_the_first_style() {
        workspace().simulation().watch(kMannerNode);
        const std::vector<Numbers>& probes = snapshot().probes;
        return static_cast<int>(std::count_if(probes.begin(), probes.end(),
                                              [](const Numbers& probe) { return probe[2] > 0.9F; }));
    }
};

TEST_F(Designer, FillsThePlazaWithKnightsWhoCheerShelterAndAreAThirdSad) {
    THRONG_NEEDS_REAL_DATA();
    start_on_the_plaza();
    show_step("start");

    // One action leads to a crowd in one's own clips.
    drop({knight(), accad()});
    const Cast cast = snapshot().bundle->cast;
    ASSERT_EQ(cast.members.size(), 1);
    EXPECT_EQ(cast.members[0].character.name, "Knight");
    for (const MotionEntry& entry : cast.repertoires[0].motions->entries) {
        EXPECT_TRUE(entry.name.starts_with("Male1_")) << entry.name;
    }
    fill("Agents", "300");
    EXPECT_EQ(snapshot().scene->present, 300);
    show_step("populated");

    click("Library of styles");
    click("sad");
    fill("Share of the crowd, %", "33");
    show_step("sad");
    click("Close the editor");
    click("Restart the crowd");
    run_until(2);
    EXPECT_NEAR(agents_with_the_first_style(), 100, 3);

    click("Library of behaviours");
    fill("Search behaviours", "cheer rain");
    drag(point_in(find("Audience, In this project")), point_in(find("crowdViewport")));
    show_step("behaviour");
    click("Close the graph editor");
    run_until(29);
    show_step("cheering");
    EXPECT_GT(agents_near("audience", 10), 240);
    EXPECT_GT(agents_with_a_hand_up(), 30);
    EXPECT_LT(agents_near("shelter", 1), 30);
    run_until(55);
    show_step("sheltering");
    EXPECT_GT(agents_near("shelter", 3), 240);
    EXPECT_EQ(agents_near("stage", 0.5F), 3) << "the band plays on";

    press(Qt::Key_S, Qt::ControlModifier);
    pick_file(scratch_ / "festival");
    ASSERT_FALSE(workspace().modified());
    const Project saved = project();
    reopen(scratch_ / "festival.throng");
    EXPECT_EQ(project().crowd, saved.crowd);
    EXPECT_EQ(project().graph, saved.graph);
    EXPECT_EQ(project().clips, saved.clips);
    EXPECT_EQ(snapshot().scene->present, 300);
    EXPECT_NEAR(agents_with_the_first_style(), 100, 3);
    show_step("reopened");
}

}  // namespace
}  // namespace throng::test
