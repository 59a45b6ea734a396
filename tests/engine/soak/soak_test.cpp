// The plaza under a stream of edits, undos, rewinds and shoves, checked on every tick.
#include <gtest/gtest.h>

#include <iostream>

#include "engine/bake/baker.h"
#include "engine/crowd/physics/push.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/history.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/physics/bullet_physics.h"
#include "engine/workspace/recorded_run.h"
#include "engine/workspace/thread_pool.h"
#include "tests/engine/soak/random_edits.h"

#if defined(__GLIBC__) && !defined(THRONG_SANITIZED)
#include <malloc.h>
#define THRONG_KNOWS_HEAP
#endif

namespace throng::test {
namespace {

constexpr float kMeshToleranceMetres = 0.01F;
/// A seat is off the mesh, which keeps clear of its bench.
constexpr float kSeatReachMetres = 1.2F;

/// 0 where it cannot be asked. The sanitizer then looks for leaks instead.
double heap_mib() {
#ifdef THRONG_KNOWS_HEAP
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

bool is_finite(const Crowd& crowd, int agent) {
    const Agents& agents = crowd.agents();
    float sum =
        length(agents.position(agent)) + agents.placement[agent].heading + length(agents.velocity[agent]);
    for (const Transform& joint : crowd.pose(agent)) {
        sum += dot(joint.position, joint.position) + dot(joint.rotation, joint.rotation);
    }
    return std::isfinite(sum);
}

bool is_on_the_mesh(const Venue& venue, Vec3 position) {
    if (venue.mesh->locate(position).on_mesh()) {
        return true;
    }
    // An agent's height eases after the ground's, so on a step the edge that it is on may be above or below.
    const auto is_at_an_edge = [&](float rise) {
        const NavPoint edge = venue.mesh->nearest(position + kUp * rise, 1);
        return edge.on_mesh() && length(on_ground(edge.position - position)) < kMeshToleranceMetres;
    };
    const auto is_near = [&](const Slot& slot) {
        return distance(slot.position, position) < kSeatReachMetres;
    };
    return is_at_an_edge(0) || is_at_an_edge(kMostStep) || is_at_an_edge(-kMostStep) ||
           std::any_of(venue.scene.points.begin(), venue.scene.points.end(), [&](const InterestPoint& point) {
               return std::any_of(point.slots.begin(), point.slots.end(), is_near);
           });
}

class Soak {
public:
    explicit Soak(int agents)
        : agents_(agents),
          history_(plaza_of(agents)),
          run_(Runtime(baker_.bake(history_.project(), pool_).bundle, native_search_device(),
                       {.physics = {make_bullet_world}})) {}

    /// Each round ends on the first project, with no history and a quiet record, so the heap should be the
    /// same.
    void run(int rounds, int busy_seconds, float seconds_between_changes) {
        double first_mib = 0;
        for (int round = 1; round <= rounds; ++round) {
            const std::int64_t end = run_.latest() + busy_seconds * kTickHz;
            while (run_.latest() < end && !testing::Test::HasFailure()) {
                change();
                tick_for(random_.uniform(0, 2 * seconds_between_changes));
            }
            go_back_to_the_plaza();
            tick_for(kRewindSeconds + 10);

            if (testing::Test::HasFailure()) {
                return;
            }
            const double mib = heap_mib();
            first_mib = round == 1 ? mib : first_mib;
            std::cout << "After " << run_.latest() / kTickHz << " s and " << swaps_ << " bundles: " << mib
                      << " MiB, " << run_.crowd().agents().count_present() << " agents" << '\n'
                      << std::flush;
            EXPECT_LE(mib, first_mib * 1.02 + 0.25);
        }
        EXPECT_GT(swaps_, rounds * busy_seconds / seconds_between_changes / 3);
        EXPECT_GT(checked_, run_.latest() * agents_ * 8 / 10);
    }

private:
    void change() {
        const int choice = random_.below(20);
        if (choice < 12) {
            history_.edit("Edit", [&](Project& project) { edit_at_random(project, agents_, random_); });
        } else if (choice < 16) {
            history_.undo();
        } else if (choice < 18) {
            history_.redo();
        } else if (choice < 19) {
            run_.seek(run_.latest() - random_.below(2 * kTickHz), pool_);
        } else {
            const Place target{Place::Kind::agent, random_.below(agents_)};
            const Push push{
                {.target = target, .amount = {random_.uniform(-400, 400), 0, random_.uniform(-400, 400)}}};
            run_.change([push](Crowd& crowd) { crowd.push(push); });
        }
        while (!swap_bundle() && history_.undo()) {
        }
    }

    /// With as many rows as at first. The half of the crowd in the lowest rows lives on.
    void go_back_to_the_plaza() {
        run_.change([kept = agents_ / 2](Crowd& crowd) {
            const std::vector<Id> origins = crowd.scene_report()->origins;
            for (int agent = 0; agent < crowd.agents().size(); ++agent) {
                if (find_by_id(crowd.cast().venue->scene.populations, origins[agent]) == nullptr &&
                    agent >= kept) {
                    crowd.remove_agent(agent);
                }
            }
        });
        for (const int agents : {agents_ / 2, agents_}) {
            history_ = History(plaza_of(agents));
            swap_bundle();
        }
    }

    bool swap_bundle() {
        const std::shared_ptr<const Bundle> bundle = baker_.bake(history_.project(), pool_).bundle;
        if (bundle) {
            run_.swap(bundle);
            ++swaps_;
        }
        return bundle != nullptr;
    }

    void tick_for(float seconds) {
        const Crowd& crowd = run_.crowd();
        for (long ticks = std::lround(seconds * kTickHz); ticks > 0 && !testing::Test::HasFailure();
             --ticks) {
            run_.tick(pool_);
            for (int agent = 0; agent < crowd.agents().size(); ++agent) {
                if (crowd.is_present(agent)) {
                    const Vec3 at = crowd.agents().position(agent);
                    ASSERT_TRUE(is_finite(crowd, agent)) << "agent " << agent << ", tick " << crowd.ticks();
                    // A ragdoll falls where it will, and its agent is put back when it gets up.
                    ASSERT_TRUE(crowd.is_down(agent) || is_on_the_mesh(*crowd.cast().venue, at))
                        << "agent " << agent << " at " << at.x << ", " << at.y << ", " << at.z << ", tick "
                        << crowd.ticks();
                    ++checked_;
                }
            }
        }
    }

    int agents_;
    Random random_{static_cast<std::uint64_t>(1 + GTEST_FLAG_GET(random_seed))};
    ThreadPool pool_;
    Baker baker_;
    History history_;
    RecordedRun run_;
    int swaps_ = 0;
    std::int64_t checked_ = 0;
};

TEST(Plaza, StaysSoundThroughEditsAndDoesNotGrow) {
    Soak(40).run(2, 20, 0.5F);
}

/// `./dev soak` runs this.
TEST(Plaza, DISABLED_StaysSoundForAnHourWithAThousandAgents) {
    Soak(1000).run(6, 550, 4);
}

}  // namespace
}  // namespace throng::test
