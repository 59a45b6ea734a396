// Triangulation, the choice of samples, their edits, and the advice on them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "engine/bake/blend_space/triangulation.h"
#include "tests/engine/graph/blend_space/space_project.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

using Point = SimplexMesh::Point;

/// On a coarse grid, so that duplicates, lines, planes and ties are common. The grid is then sheared, so
/// that a flat set does not lie along the axes.
std::vector<Point> any_points(int dimensions) {
    const int spanned = *rc::gen::inRange(0, dimensions + 1).as("dimensions spanned");
    const double shear = *rc::gen::element(0.0, 0.3);
    std::vector<Point> points(*rc::gen::inRange(1, 16));
    for (Point& point : points) {
        for (int axis = 0; axis < dimensions; ++axis) {
            point[axis] = (axis < spanned ? *rc::gen::resize(100, rc::gen::inRange(0, 4)) / 3.0 : 0.5) +
                          (axis > 0 ? shear * point[axis - 1] : 0);
        }
    }
    return points;
}

Point any_place(int dimensions) {
    Point point{};
    for (int axis = 0; axis < dimensions; ++axis) {
        point[axis] = *rc::gen::resize(100, rc::gen::inRange(-50, 170)) / 100.0;
    }
    return point;
}

std::vector<double> all_weights(const SimplexMesh& mesh, std::size_t count, const Point& point) {
    const SimplexMesh::Weights found = mesh.weights_at(point);
    std::vector<double> weights(count);
    for (int corner = 0; corner < found.count; ++corner) {
        weights[found.points[corner]] += found.shares[corner];
    }
    return weights;
}

double largest_change(const std::vector<double>& a, const std::vector<double>& b) {
    return std::transform_reduce(
        a.begin(), a.end(), b.begin(), 0.0, [](double x, double y) { return std::max(x, y); },
        [](double x, double y) { return std::abs(x - y); });
}

RC_GTEST_PROP(Triangulation, WeightsAreNotNegativeSumToOneAndAreContinuous, ()) {
    constexpr int kSteps = 40;
    const int dimensions = *rc::gen::resize(100, rc::gen::inRange(1, kMaxBlendAxes + 1));
    const std::vector<Point> points = any_points(dimensions);
    const SimplexMesh mesh = triangulate(points);
    const Point from = any_place(dimensions);
    const Point way = add_scaled(any_place(dimensions), from, -1);
    const auto at = [&](double share) {
        return all_weights(mesh, points.size(), add_scaled(from, way, share));
    };
    for (int step = 0; step < kSteps; ++step) {
        double low = static_cast<double>(step) / kSteps;
        double high = low + 1.0 / kSteps;
        const std::vector<double> weights = at(low);
        RC_ASSERT(*std::min_element(weights.begin(), weights.end()) >= 0.0);
        RC_ASSERT(std::abs(std::accumulate(weights.begin(), weights.end(), 0.0) - 1) < 1e-5);
        // A leap would stay however closely it is hemmed in.
        for (int halving = 0; halving < 14; ++halving) {
            const double middle = (low + high) / 2;
            const std::vector<double> between = at(middle);
            (largest_change(at(low), between) > largest_change(between, at(high)) ? high : low) = middle;
        }
        RC_ASSERT(largest_change(at(low), at(high)) < 2e-3);
    }
}

RC_GTEST_PROP(Triangulation, EachPointHasAllTheWeightWhereItLiesUnlessItIsADuplicate, ()) {
    const std::vector<Point> points =
        any_points(*rc::gen::resize(100, rc::gen::inRange(1, kMaxBlendAxes + 1)));
    const SimplexMesh mesh = triangulate(points);
    for (const Point& point : points) {
        const auto first = std::find(points.begin(), points.end(), point) - points.begin();
        RC_ASSERT(all_weights(mesh, points.size(), point)[first] > 0.9999);
    }
}

TEST(Triangulation, JoinsTheShortDiagonal) {
    const std::vector<Point> kite{{-1, 0}, {1, 0}, {0, 0.3}, {0, -0.3}};
    const std::vector<double> weights = all_weights(triangulate(kite), kite.size(), {0, 0});
    EXPECT_LT(largest_change(weights, {0, 0, 0.5, 0.5}), 1e-9);
}

float weight_of(const BlendSpace& space, const BlendPoint& point, const std::string& clip) {
    float weight = 0;
    for (const SampleWeight& part : space.weights_at(point)) {
        weight += space.samples()[part.sample].clip_name == clip ? part.weight : 0;
    }
    return weight;
}

const BlendSample& sample_of(const BlendSpace& space, const std::string& clip) {
    const auto found = std::find_if(space.samples().begin(), space.samples().end(),
                                    [&](const BlendSample& sample) { return sample.clip_name == clip; });
    return space.samples().at(found - space.samples().begin());
}

std::optional<BlendGap> gap_named(const BlendSpace& space, const std::string& message) {
    for (const BlendGap& gap : find_gaps(space)) {
        if (gap.message == message) {
            return gap;
        }
    }
    return std::nullopt;
}

TEST(BlendSpaceBake, PlacesCyclesByWhatTheyDoAndMirrorsOnlyIntoGaps) {
    SpaceProject made(built_in_project({"Idle", "Walk", "Walk curve left", "Walk backwards"}));
    const auto space = made.space();
    ASSERT_EQ(space->samples().size(), 5U);
    EXPECT_EQ(sample_of(*space, "Idle").position, BlendPoint{});
    EXPECT_NEAR(sample_of(*space, "Walk").position[0], 1.35, 0.02);
    EXPECT_NEAR(sample_of(*space, "Walk curve left").position[1], degrees(0.45F), 1);
    EXPECT_EQ(sample_of(*space, "Walk backwards").position[2], 180);
    EXPECT_TRUE(space->samples().back().key.mirrored);
    EXPECT_NEAR(space->samples().back().position[1], -degrees(0.45F), 1);
}

TEST(BlendSpaceBake, NeverBlendsARunWithAWalkOrATurnOnTheSpot) {
    for (const Project& clips :
         {five_built_in_clips(), built_in_project({"Idle", "Run", "Turn on the spot left 90"})}) {
        SpaceProject made(clips);
        const auto space = made.space();
        EXPECT_GT(weight_of(*space, {0, 200}, "Turn on the spot left 90"), 0.99);
        for (int cell = 0; cell < 50 * 21; ++cell) {
            const int row = cell / 21;
            const BlendPoint point{static_cast<float>(row) / 10, static_cast<float>(cell % 21 - 10) * 20};
            if (const float run = weight_of(*space, point, "Run"); run > 0) {
                ASSERT_NEAR(run + weight_of(*space, point, "Idle"), 1, 1e-5) << point[0] << ", " << point[1];
            }
        }
    }
}

TEST(BlendSpaceBake, DirectionWrapsRound) {
    SpaceProject made(built_in_project({"Walk", "Walk backwards", "Sidestep left"}), hand_made("direction"));
    for (const SampleKey& key : {made.key("Walk"), made.key("Walk backwards"), made.key("Sidestep left"),
                                 made.key("Sidestep left", true)}) {
        add_sample(made.node(), key);
    }
    const auto space = made.space();
    for (const float direction : {135.0F, -135.0F, 225.0F}) {
        EXPECT_NEAR(weight_of(*space, {direction}, "Walk backwards"), 0.5, 1e-4);
        EXPECT_NEAR(weight_of(*space, {direction}, "Sidestep left"), 0.5, 1e-4);
    }
}

TEST(BlendSpaceBake, AWalkAheadHasNoSidestepInItHoweverSlow) {
    SpaceProject made(built_in_project({"Idle", "Walk", "Walk backwards", "Sidestep left"}));
    const auto space = made.space();
    for (const float speed : {0.1F, 0.5F, 0.9F}) {
        EXPECT_EQ(weight_of(*space, {speed}, "Sidestep left"), 0);
    }
    EXPECT_GT(weight_of(*space, {0.6F, 0, 45}, "Sidestep left"), 0.3);
}

TEST(BlendSpaceBake, ATurnBetweenTwoStandsGivesOnlyItsSteps) {
    SpaceProject made(five_built_in_clips());
    EXPECT_GT(sample_of(*made.space(), "Turn on the spot left 90").position[1], 50);
}

TEST(BlendSpaceBake, StoresOnlyWhatWasChanged) {
    SpaceProject made(five_built_in_clips());
    const Node untouched = made.node();
    const auto first = made.space();
    const BlendSample& pivot = sample_of(*first, "Turn on the spot left 90");

    move_sample(made.node(), pivot, {0, 250});
    const auto moved = made.space();
    EXPECT_EQ(moved->samples().size(), first->samples().size());
    EXPECT_EQ(moved->samples().front().position, (BlendPoint{0, 250}));
    reset_sample(made.node(), moved->samples().front());
    EXPECT_EQ(made.node(), untouched);

    remove_sample(made.node(), pivot);
    EXPECT_EQ(made.space()->samples().size(), first->samples().size() - 1);
    restore_removed_samples(made.node());
    EXPECT_EQ(made.node(), untouched);
}

TEST(BlendSpaceBake, AnUnrelatedEditKeepsTheSpace) {
    SpaceProject made(five_built_in_clips());
    const auto first = made.space();
    made.node().position = {5, 5};
    made.project.crowd.agents = 7;
    EXPECT_EQ(made.space(), first);
    clip_named(made.project, "Walk").corrections.mirror = true;
    EXPECT_NE(made.space(), first);
}

TEST(BlendSpaceBake, AnEmptySpaceSaysWhatToDoAndOneSamplePlaysEverywhere) {
    SpaceProject made(five_built_in_clips(), hand_made("speed", "turn"));
    const Result<BakedBlendSpace> empty = bake_blend_space(made.baker, made.project, made.node().id);
    ASSERT_FALSE(empty);
    EXPECT_NE(empty.error().cause.find("Drag clips"), std::string::npos);
    add_sample(made.node(), made.key("Walk"));
    EXPECT_EQ(weight_of(*made.space(), {9, -300}, "Walk"), 1);
}

TEST(BlendSpaceBake, NamesGapsAndFillsThemByMirroring) {
    SpaceProject made(built_in_project({"Idle", "Walk", "Jog", "Jog curve right"}), {{"mirrors", false}});
    EXPECT_TRUE(gap_named(*made.space(), "No steady gait between 1.3 and 2.6 m/s") ||
                gap_named(*made.space(), "No steady gait between 1.4 and 2.6 m/s"));
    EXPECT_FALSE(gap_named(*made.space(), "No left turn at walking speed").value().fill);
    EXPECT_FALSE(gap_named(*made.space(), "No right turn at running speed"));
    const BlendGap gap = gap_named(*made.space(), "No left turn at running speed").value();
    EXPECT_NEAR(gap.position[1], degrees(0.45F), 1);
    add_sample(made.node(), gap.fill.value());
    EXPECT_FALSE(gap_named(*made.space(), gap.message));
}

TEST(BlendSpaceBake, PointsOutRedundantSamplesAndOutliers) {
    SpaceProject made(five_built_in_clips());
    EXPECT_TRUE(find_remarks(*made.space()).empty());
    add_sample(made.node(), made.key("Walk", true));
    add_sample(made.node(), made.key("Run"), BlendPoint{1.5F});
    const std::vector<SampleRemark> remarks = find_remarks(*made.space());
    ASSERT_EQ(remarks.size(), 2U);
    EXPECT_EQ(remarks[0].kind, SampleRemark::Kind::redundant);
    EXPECT_EQ(remarks[1].message, "\"Run\" is placed far from what it does.");
}

TEST(BlendSpaceBake, TheHeatMapShowsTheHoleBetweenWalkAndRun) {
    SpaceProject made(five_built_in_clips());
    const std::vector<BlendQuality> cells =
        heat_map(*made.space(), {.low = {0.6875F}, .high = {4.6625F}, .columns = 3});
    ASSERT_EQ(cells.size(), 3U);
    EXPECT_LT(cells[0].control_error, 0.03);
    EXPECT_GT(cells[1].control_error, 0.3);
    EXPECT_LT(cells[2].control_error, 0.03);
}

TEST(BlendSpaceBake, RawTakesGiveSteadyAndTurningStrides) {
    THRONG_NEEDS_REAL_DATA();
    SpaceProject made(real_project({"locomotion/accad"}));
    const auto space = made.space();
    EXPECT_LT(space->samples().size(), 50U);
    for (const char* filled : {"No standing still", "No left turn at walking speed",
                               "No right turn at walking speed", "No walk backwards", "No run forwards"}) {
        EXPECT_FALSE(gap_named(*space, filled)) << filled;
    }
    EXPECT_TRUE(gap_named(*space, "No sidestep to the left at running speed"));
}

}  // namespace
}  // namespace throng::test
