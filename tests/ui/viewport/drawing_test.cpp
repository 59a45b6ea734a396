// What the 3D views work out without a window.
#include <gtest/gtest.h>

#include <map>

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/level_of_detail.h"
#include "engine/analysis/mannequin/mannequin.h"
#include "engine/import/import.h"
#include "tests/support/folders.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/thumbnail.h"
#include "ui/viewport/trail.h"

namespace throng {
namespace {

constexpr float kWidth = 800;
constexpr float kHeight = 600;

const Character& mannequin() {
    static const Character character{.rig = mannequin_rig(),
                                     .model = std::make_shared<Model>(fit_mannequin(mannequin_rig()))};
    return character;
}

/// Mannequins in T-poses, facing a camera that is at the height of their hips and looks along -Z from z = 5.
class Figures : public testing::Test {
protected:
    void stand_at(Vec2 place) {
        figures_.push_back({&body_, {place}, pose_, static_cast<int>(figures_.size())});
    }

    std::map<int, int> levels(const Quality& quality = kQualities[2]) {
        std::map<int, int> by_figure;
        for (const Sighting& sighting : chooser_.choose(figures_, projection_, quality)) {
            by_figure[sighting.figure] = sighting.level;
        }
        return by_figure;
    }

    int pick(Vec3 point) const { return pick_figure(figures_, projection_, projection_.pixel_of(point)); }

    DrawnBody body_ = make_body(mannequin());
    Pose pose_ = model_pose(mannequin().rig.skeleton, mannequin().rig.reference_pose);
    Projection projection_{{{0, 1, 0}, kPi, 0, 5}, kWidth, kHeight};
    std::vector<SceneFigure> figures_;
    DetailChooser chooser_;
};

TEST_F(Figures, OutOfViewAreCulledAndThoseThatReachIntoItAreNot) {
    stand_at({0, 0});
    stand_at({0, 9});
    stand_at({-8, 0});
    stand_at({2.8F, 0});
    ASSERT_GT(projection_.pixel_of({2.8F, 1, 0}).x, kWidth);
    ASSERT_LT(projection_.pixel_of({2.1F, 1.4F, 0}).x, kWidth) << "its hand is in view";
    const auto seen = levels();
    EXPECT_TRUE(seen.contains(0));
    EXPECT_FALSE(seen.contains(1));
    EXPECT_FALSE(seen.contains(2));
    EXPECT_TRUE(seen.contains(3));
}

TEST_F(Figures, AreAllDrawnAtTheirFinestWhenNothingIsReduced) {
    stand_at({0, 9});
    stand_at({0, -400});
    EXPECT_EQ(levels({.reduces = false}), (std::map<int, int>{{0, 0}, {1, 0}}));
}

TEST_F(Figures, GetCoarserWithDistanceAndEndAsSpecks) {
    for (const float z : {2.0F, -35.0F, -100.0F, -400.0F}) {
        stand_at({0, z});
    }
    auto seen = levels();
    EXPECT_EQ(seen[0], 0);
    EXPECT_GT(seen[1], seen[0]);
    EXPECT_GT(seen[2], seen[1]);
    EXPECT_LT(seen[2], body_.level_count());
    EXPECT_EQ(seen[3], kSpeck);
}

TEST_F(Figures, KeepTheirLevelWhileTheySwayAcrossABorder) {
    stand_at({0, 2});
    while (levels()[0] == 0) {
        figures_[0].placement.position.z -= 0.05F;
    }
    for (int sway = 0; sway < 6; ++sway) {
        figures_[0].placement.position.z += sway % 2 == 0 ? 0.2F : -0.2F;
        EXPECT_EQ(levels()[0], 1);
    }
}

TEST_F(Figures, TenThousandFitTheTrianglesOfTheQuality) {
    for (int row = 0; row < 100; ++row) {
        for (int column = -50; column < 50; ++column) {
            stand_at({3.0F * column, -3.0F * row});
        }
    }
    int triangles = 0;
    for (const auto& [figure, level] : levels()) {
        triangles += level == kSpeck ? 0 : body_.triangles[level];
    }
    EXPECT_LE(triangles, kQualities[2].triangles);
    EXPECT_GT(triangles, kQualities[2].triangles / 2);
}

TEST_F(Figures, ArePickedByTheirSurfacesNearestFirst) {
    stand_at({0, -4});
    stand_at({0, 0});
    stand_at({0.9F, -4});
    EXPECT_EQ(pick({0, 1, 0}), 1);
    EXPECT_EQ(pick(pose_[index_of(Role::right_lower_arm)].position), 1);
    EXPECT_EQ(pick({0.9F, 1, -4}), 2) << "it is seen under the nearer one's arm";
    EXPECT_EQ(pick({-2, 1, 0}), -1);
}

TEST_F(Figures, TooSmallToHitArePickedFromJustBeside) {
    stand_at({0, -300});
    const Pixel hips = projection_.pixel_of({0, 1, -300});
    EXPECT_EQ(pick_figure(figures_, projection_, {hips.x + 5, hips.y}), 0);
    EXPECT_EQ(pick_figure(figures_, projection_, {hips.x + 20, hips.y}), -1);
}

TEST(DrawnBodies, KeepOptionalPartsApartAndMergeTheRest) {
    Model model = *mannequin().model;
    model.meshes.push_back(model.meshes.front());
    model.meshes.back().part = "Cape";
    Character character = mannequin();
    character.model = std::make_shared<Model>(model);
    const DrawnBody merged = make_body(character);
    EXPECT_EQ(std::ssize(merged.pieces), merged.level_count());

    character.part_choices = {{"Cape"}};
    EXPECT_FALSE(same_body(merged.character, character));
    EXPECT_EQ(std::ssize(make_body(character).pieces), 2 * merged.level_count());
}

void expect_cheap_from_afar(const DrawnBody& body) {
    EXPECT_LE(body.triangles.back(), 72);
    EXPECT_LT(body.bones_needed.back(), body.bones_needed.front());
    for (const BodyPiece& piece : body.pieces) {
        for (const BodyVertex& vertex : piece.vertices) {
            ASSERT_LT(*std::max_element(vertex.bones.begin(), vertex.bones.end()),
                      body.bones_needed[piece.level]);
        }
    }
}

TEST(DrawnBodies, EndAtAFewDozenTrianglesThatNeedFewerBones) {
    expect_cheap_from_afar(make_body(mannequin()));
}

TEST(DrawnBodies, OfDroppedCharactersDoSoToo) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* name :
         {"CesiumMan.glb", "Fox.glb", "Knight.glb", "Male_Casual.fbx", "RobotExpressive.glb"}) {
        SCOPED_TRACE(name);
        Result<Asset> asset = import_file(*test::real_data_folder() / "characters" / name);
        ASSERT_TRUE(asset);
        add_levels_of_detail(asset->model);
        const Rig rig{.skeleton = asset->skeleton, .reference_pose = asset->skeleton.rest};
        expect_cheap_from_afar(make_body({.rig = rig, .model = std::make_shared<Model>(asset->model)}));
    }
}

/// Feeds frames whose time depends on the level, and returns how often the level changed.
int run_governor(QualityGovernor& governor, const std::array<float, kQualities.size()>& frame_s,
                 float seconds) {
    int changes = 0;
    while (seconds > 0) {
        const int before = governor.level();
        governor.add_frame(frame_s[before]);
        seconds -= frame_s[before];
        changes += governor.level() == before ? 0 : 1;
    }
    return changes;
}

TEST(Quality, StepsDownUntilFramesAreQuickEnough) {
    QualityGovernor governor(false);
    run_governor(governor, {0.01F, 0.02F, 0.04F, 0.08F, 0.3F, 0.9F}, 15);
    EXPECT_EQ(governor.level(), 1);
}

TEST(Quality, IgnoresAHitch) {
    QualityGovernor governor(false);
    governor.add_frame(2);
    EXPECT_EQ(run_governor(governor, {0.016F, 0.016F, 0.016F, 0.016F, 0.016F, 0.016F}, 5), 0);
}

TEST(Quality, RisesOnQuickFramesAndSeldomRetriesALevelThatWasTooSlow) {
    QualityGovernor governor(true);
    const int changes = run_governor(governor, {0.005F, 0.008F, 0.01F, 0.014F, 0.09F, 0.3F}, 600);
    EXPECT_EQ(governor.level(), 3);
    EXPECT_LE(changes, 9);
}

TEST(Quality, OnlyASoftwareRendererRestsBetweenFramesAndLongestForAnEditor) {
    EXPECT_EQ(QualityGovernor(false).rest_s(0.005F, true), 0);
    const QualityGovernor software(true);
    EXPECT_NEAR(software.rest_s(0.005F, false) + 0.005F, 1.0F / 40, 1e-4F);
    EXPECT_EQ(software.rest_s(0.05F, false), 0);
    EXPECT_NEAR(software.rest_s(0.05F, true), 0.1F, 1e-4F);
}

const GeneratedClip& straight_walk() {
    static const std::vector<GeneratedClip> clips = generate_built_in_clips();
    const auto unlikeness = [](const GeneratedClip& clip) {
        return std::abs(clip.travel.speed_m_s - 1.3F) + std::abs(clip.travel.turn_rad_s) +
               std::abs(clip.travel.direction);
    };
    return *std::min_element(clips.begin(), clips.end(),
                             [&](const auto& a, const auto& b) { return unlikeness(a) < unlikeness(b); });
}

TEST(Footprints, OfAWalkLieEitherSideOfItsPathAndPointAlongIt) {
    const Rig& rig = mannequin().rig;
    const Clip& clip = straight_walk().clip;
    const std::vector<FootMark> prints =
        find_footprints(rig, build_motion(rig, clip, measure_clip(rig, clip)));
    ASSERT_GE(prints.size(), 2U);
    for (const FootMark& print : prints) {
        EXPECT_EQ(print.placement.position.x > 0, print.leg == kLeftFoot);
        EXPECT_LT(std::abs(print.placement.heading), radians(20));
    }
}

int pixels_of(const QImage& image, QColor color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixelColor(x, y) == color ? 1 : 0;
        }
    }
    return count;
}

TEST(Thumbnails, OfAClipShowEachLegInItsColour) {
    const Clip& clip = straight_walk().clip;
    const QImage image = clip_thumbnail(mannequin().rig, clip, {.usable = {0, clip.duration_s()}}, 64,
                                        {Qt::white, Qt::blue, Qt::red});
    for (const QColor color : {Qt::white, Qt::blue, Qt::red}) {
        EXPECT_GT(pixels_of(image, color), 30);
    }
    EXPECT_EQ(image.pixelColor(0, 0).alpha(), 0);
}

TEST(Thumbnails, OfAModelShowItAndThoseOfAnEmptyOneAreBlank) {
    EXPECT_LT(pixels_of(model_thumbnail(*mannequin().model, 64), Qt::transparent), 64 * 64 - 400);
    EXPECT_EQ(pixels_of(model_thumbnail({}, 64), Qt::transparent), 64 * 64);
}

}  // namespace
}  // namespace throng
