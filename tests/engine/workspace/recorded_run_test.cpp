#include "engine/workspace/recorded_run.h"

#include <gtest/gtest.h>

#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

class Rewind : public testing::Test {
protected:
    static std::shared_ptr<const Bundle> walkers(int agents) {
        static const auto baked = bake(built_in_project({"Walk", "Walk curve left", "Idle"}));
        return std::make_shared<const Bundle>(Bundle{baked->cast, {.agents = agents}});
    }

    void play(int ticks) {
        for (; ticks > 0; --ticks) {
            run_.tick();
            hashes_[run_.crowd().ticks()] = run_.crowd().state_hash();
        }
    }

    void expect_shows(std::int64_t tick) {
        run_.seek(tick);
        EXPECT_EQ(run_.crowd().ticks(), tick);
        EXPECT_EQ(run_.crowd().state_hash(), hashes_.at(tick)) << tick;
    }

    RecordedRun run_{Runtime(walkers(5))};
    std::map<std::int64_t, std::string> hashes_;
};

TEST_F(Rewind, ShowsEveryMomentAsItWasThroughEditsAndDrives) {
    play(60);
    run_.change([](Crowd& crowd) { crowd.drive(1, Drive{1, 0.5F}); });
    play(45);
    run_.swap(walkers(8));
    play(100);
    for (const int tick : {1, 205, 60, 61, 62, 130, 105, 106, 30, 31, 204}) {
        expect_shows(tick);
        EXPECT_EQ(run_.bundle()->crowd.agents, tick > 105 ? 8 : 5) << tick;
    }
    EXPECT_EQ(run_.latest(), 205);
}

TEST_F(Rewind, KeepsAtLeastThirtySecondsAndDropsTheRest) {
    for (int second = 0; second < 90; ++second) {
        run_.change([second](Crowd& crowd) { crowd.drive(0, Drive{1, second % 2 == 0 ? 0.4F : -0.4F}); });
        play(kTickHz);
    }
    EXPECT_LE(run_.earliest(), 60 * kTickHz);
    EXPECT_GT(run_.earliest(), 45 * kTickHz);
    expect_shows(run_.earliest());
    expect_shows(run_.latest());
}

TEST_F(Rewind, PlayingOnReplaysTheRecordAndThenAddsToIt) {
    play(50);
    run_.swap(walkers(7));
    play(50);
    const std::string present = hashes_.at(100);
    run_.seek(20);
    play(90);
    EXPECT_EQ(hashes_.at(100), present);
    EXPECT_EQ(run_.latest(), 110);
}

TEST_F(Rewind, AChangeInThePastGoesOnFromThereWithTheLatestEdits) {
    play(50);
    run_.swap(walkers(7));
    play(50);
    run_.seek(20);
    run_.change([](Crowd& crowd) { crowd.drive(0, Drive{}); });
    EXPECT_EQ(run_.latest(), 20);
    play(40);
    EXPECT_EQ(run_.crowd().agents().count_present(), 7);
    expect_shows(10);
    expect_shows(55);
}

}  // namespace
}  // namespace throng::test
