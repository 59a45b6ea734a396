#include "engine/document/graphs/graph_edits.h"
#include "engine/graph/ik/ik_nodes.h"
#include "tests/ui/studio_test.h"
#include "ui/viewport/crowd_view.h"

namespace throng::test {
namespace {

using AimTargetsTest = StudioTest;

TEST_F(AimTargetsTest, TheHandFollowsADraggedTargetAndUndoPutsItBack) {
    auto* view = qobject_cast<CrowdView*>(find("crowdViewport"));
    ASSERT_NE(view, nullptr);
    view->setProperty("quality", SceneView::Low);
    const Vec3 first{-0.25F, 1.3F, 0.3F};
    Id reach;
    studio().edit("Reach", [&](Project& edited) {
        edited.crowd = {.agents = 1, .animate = Animate::graph};
        const Id tree = add_node(edited, edited.graph.output, "blend_tree", {});
        set_default_state(edited.graph, tree);
        const Id idle = add_node_for(edited, tree, clip("Idle").id, {});
        reach = add_node(edited, tree, ik_key::kReach, {});
        add_link(edited, {idle, "pose"}, {reach, "pose"});
        set_property(edited.graph, reach, "target", Numbers{first.x, first.y, first.z});
    });
    const auto target = [&] {
        const auto numbers =
            std::get<Numbers>(find_by_id(project().graph.nodes, reach)->properties.at("target"));
        return Vec3{numbers[0], numbers[1], numbers[2]};
    };
    const auto hand_is_on_target = [&] {
        const std::shared_ptr<const Snapshot>& now = studio().snapshot();
        return now && now->agents.size() == 1 &&
               distance(now->joints[index_of(Role::right_hand)].position, target()) < 0.002F;
    };
    workspace().simulation().set_playing(true);
    ASSERT_TRUE(eventually(hand_is_on_target));
    workspace().simulation().set_playing(false);
    view->frameAll();
    settle();
    ASSERT_TRUE(eventually([&] { return view->up_to_date(); }));

    view->zoom(0.25F);
    settle();
    ASSERT_TRUE(eventually([&] { return view->up_to_date(); }));

    const auto on_screen = [&](Vec3 point) {
        const Pixel pixel = view->projection().pixel_of(view->figures()[0].to_world() * point);
        return view->mapToScene({pixel.x, pixel.y}).toPoint();
    };
    drag(on_screen(first), on_screen(first + kUp * 0.3F));
    ASSERT_GT(target().y, first.y + 0.15F);
    workspace().simulation().set_playing(true);
    EXPECT_TRUE(eventually(hand_is_on_target));

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(target(), first);
}

}  // namespace
}  // namespace throng::test
