#include <thread>

#include "engine/compute/devices.h"
#include "engine/document/graphs/graph_edits.h"
#include "tests/engine/sdk/sdk_test.h"

namespace throng::test {
namespace {

const sdk::Bundle& open_plane() {
    static const sdk::Bundle bundle = [] {
        Project project = new_project();
        project.crowd.agents = 3;
        add_parameter(project, "Hunger", DataType::whole);
        return exported(project);
    }();
    return bundle;
}

ThrongCrowdOptions hosts_own_agents() {
    ThrongCrowdOptions options = open_plane().options();
    options.agents = 0;
    options.spare_rows = 2;
    return options;
}

void on_two_threads(void* calls, int32_t count, int32_t /*grain*/, ThrongJob job, void* work) {
    ++*static_cast<int*>(calls);
    std::thread other(job, work, count / 2, count);
    job(work, 0, count / 2);
    other.join();
}

TEST(CrowdApi, RunsEachTemplateAsThePreviewDoesOnAHostsThreads) {
    for (const char* name : {"plaza", "station", "evacuation"}) {
        const Project project = template_project(name, 70);
        Runtime preview(bake(project));
        run_for(preview, 3);
        const sdk::Bundle bundle = exported(project);
        int calls = 0;
        ThrongCrowdOptions options = bundle.options();
        options.parallel_for = on_two_threads;
        options.parallel_user = &calls;
        options.search = list_opencl_devices().empty() ? nullptr : throng_opencl();
        sdk::Crowd crowd(bundle, options);
        tick_for(crowd, 3);
        EXPECT_EQ(crowd.state_hash(), preview.crowd().state_hash()) << name;
        EXPECT_GT(calls, 0);
    }
}

TEST(CrowdApi, ASpawnedAgentWalksToItsGoalWithFootfallsAndIsRemoved) {
    sdk::Crowd crowd(open_plane(), hosts_own_agents());
    const int agent = crowd.spawn({1, 0, 1});
    crowd.set_goal(agent, {1, 0, 7});
    std::map<int, int> counts;
    for (int tick = 0; tick < 9 * THRONG_TICK_HZ; ++tick) {
        crowd.tick();
        for (const ThrongEvent& event : crowd.events()) {
            ++counts[event.kind];
        }
    }
    EXPECT_LT(ground_distance(crowd.agent(agent).position, {1, 0, 7}), 1);
    EXPECT_NEAR(counts[THRONG_FOOTFALL], 11, 5);
    EXPECT_EQ(counts[THRONG_ARRIVED], 1);
    crowd.spawn({5, 0, 0});
    EXPECT_THROW(crowd.spawn({9, 0, 0}), sdk::Failure);
    crowd.remove(agent);
    EXPECT_FALSE(crowd.agent(agent).present);
    EXPECT_EQ(crowd.spawn({9, 0, 0}), agent);
}

TEST(CrowdApi, AgentsFollowAHostsGroundAndPaths) {
    ThrongWorld world{sizeof(ThrongWorld)};
    world.ground_height = [](void*, const ThrongPoint* at, float* height) {
        *height = 2 + 0.1F * at->z;
        return 1;
    };
    // Round the end of a wall, at (3, 3).
    world.next_corner = [](void*, int32_t, const ThrongPoint* from, const ThrongPoint* goal,
                           ThrongPoint* corner) {
        *corner = from->z < 2.5F ? ThrongPoint{3, 0, 3} : *goal;
        return 1;
    };
    ThrongCrowdOptions options = hosts_own_agents();
    options.world = &world;
    sdk::Crowd crowd(open_plane(), options);
    const int agent = crowd.spawn({0, 2, 0});
    crowd.set_goal(agent, {0, 2.6F, 6});
    float widest = 0;
    for (int second = 0; second < 11; ++second) {
        tick_for(crowd, 1);
        widest = std::max(widest, crowd.agent(agent).position.x);
    }
    const ThrongPoint end = crowd.agent(agent).position;
    EXPECT_GT(widest, 2);
    EXPECT_LT(ground_distance(end, {0, 0, 6}), 1);
    EXPECT_NEAR(end.y, 2 + 0.1F * end.z, 0.02F);
}

TEST(CrowdApi, PosesAgreeInAllSpacesAndWithTheSkin) {
    sdk::Crowd crowd(open_plane());
    tick_for(crowd, 1);
    const auto transform = [](const ThrongJoint& joint) {
        const auto& [turn, at] = joint;
        return Transform{{turn.x, turn.y, turn.z, turn.w}, {at.x, at.y, at.z}};
    };
    const ThrongAgent agent = crowd.agent(2);
    const std::vector<ThrongJoint> world = crowd.pose(2, THRONG_WORLD_SPACE);
    const std::vector<ThrongJoint> local = crowd.pose(2);
    std::vector<float> skin(12 * world.size());
    sdk::check(throng_crowd_skin(crowd.get(), 2, skin.data(), static_cast<int>(world.size())));
    const Skeleton skeleton = bake(new_project())->cast.members[0].character.rig.skeleton;
    const Pose bound = model_pose(skeleton, skeleton.rest);
    for (int joint = 0; joint < std::ssize(world); ++joint) {
        const int parent = throng_joint_parent(open_plane().get(), 0, joint);
        const Transform above =
            parent >= 0
                ? transform(world[parent])
                : Transform{yaw(agent.heading), {agent.position.x, agent.position.y, agent.position.z}};
        const Vec3 expected = transform(world[joint]).position;
        EXPECT_LT(distance((above * transform(local[joint])).position, expected), 1e-4F);
        const auto row = [&](int first) {
            const float* numbers = &skin[12 * joint + first];
            return dot({numbers[0], numbers[1], numbers[2]}, bound[joint].position) + numbers[3];
        };
        EXPECT_LT(distance({row(0), row(4), row(8)}, expected), 1e-4F);
    }
}

TEST(CrowdApi, APropertyIsSetForOneAgentAndKeepsItsType) {
    sdk::Crowd crowd(open_plane());
    const int hunger = open_plane().property("Hunger");
    crowd.set_property(1, hunger, {3.2F});
    ThrongValue value{};
    sdk::check(throng_crowd_get_property(crowd.get(), 1, hunger, &value));
    EXPECT_EQ(value.x, 3);
    sdk::check(throng_crowd_get_property(crowd.get(), 0, hunger, &value));
    EXPECT_EQ(value.x, 0);
}

TEST(CrowdApi, AShoveFellsAnAgentOnlyWithPhysics) {
    for (const ThrongExtension* physics : {throng_bullet(), static_cast<const ThrongExtension*>(nullptr)}) {
        ThrongCrowdOptions options = open_plane().options();
        options.physics = physics;
        sdk::Crowd crowd(open_plane(), options);
        tick_for(crowd, 1);
        const ThrongPoint impulse{350, 0, 0};
        sdk::check(throng_crowd_shove(crowd.get(), 0, &impulse));
        tick_for(crowd, 1);
        EXPECT_EQ(crowd.pose(0, THRONG_WORLD_SPACE)[0].position.y < 0.5F, physics != nullptr);
    }
}

TEST(CrowdApi, MistakesGiveAStatusAndAMessage) {
    ThrongBundle* none = nullptr;
    EXPECT_EQ(throng_bundle_load_file("no such.throng-bundle", &none), THRONG_BAD_FILE);
    EXPECT_NE(std::string(throng_last_error()).find("no such.throng-bundle"), std::string::npos);
    EXPECT_EQ(throng_bundle_load("text", 4, &none), THRONG_BAD_FILE);
    EXPECT_EQ(throng_crowd_tick(nullptr), THRONG_BAD_ARGUMENT);
    EXPECT_EQ(throng_bundle_name(open_plane().get(), 17, 0), nullptr);

    const sdk::Crowd crowd(open_plane());
    const ThrongPoint nowhere{NAN, 0, 0};
    ThrongJoint joint{};
    EXPECT_EQ(throng_crowd_set_goal(crowd.get(), 0, &nowhere, 1), THRONG_BAD_ARGUMENT);
    EXPECT_EQ(throng_crowd_remove(crowd.get(), 3), THRONG_BAD_ARGUMENT);
    EXPECT_EQ(throng_crowd_pose(crowd.get(), 0, THRONG_MODEL_SPACE, &joint, 1), THRONG_NO_ROOM);
}

TEST(CrowdApi, AnExceptionOfTheHostsDoesNotCrossTheApi) {
    ThrongCrowdOptions options = open_plane().options();
    options.agents = 200;
    options.parallel_for = [](void*, int32_t, int32_t, ThrongJob, void*) {
        throw std::runtime_error("No threads.");
    };
    const sdk::Crowd crowd(open_plane(), options);
    EXPECT_EQ(throng_crowd_tick(crowd.get()), THRONG_INTERNAL_ERROR);
    EXPECT_STREQ(throng_last_error(), "No threads.");
}

}  // namespace
}  // namespace throng::test
