#include "engine/core/random.h"
#include "engine/import/asset_check.h"
#include "engine/import/bvh/bvh_reader.h"
#include "engine/import/text.h"
#include "tests/engine/import/importing.h"

namespace throng::test {
namespace {

using Bvh = Importing;

const std::string kSkeleton = R"(HIERARCHY
ROOT Hips
{
  OFFSET 5.0 5.0 5.0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Head
  {
    OFFSET 0.0 10.0 0.0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 0.0 2.0 0.0
    }
  }
}
)";
const std::string kWalk = kSkeleton + R"(MOTION
Frames: 2
Frame Time: 0.008333
1.5 90.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0
2.5 90.0 0.0 90.0 0.0 0.0 90.0 90.0 0.0
)";

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += {big_endian ? '\0' : letter, big_endian ? letter : '\0'};
    }
    return bytes;
}

/// The walk, with position channels on the head.
std::string with_head_at(const std::string& first, const std::string& second) {
    const std::string header = replaced(kSkeleton, "CHANNELS 3", "CHANNELS 6 Xposition Yposition Zposition");
    return header + "MOTION\nFrames: 2\nFrame Time: 0.1\n0 0 0 0 0 0 " + first + " 0 0 0\n0 0 0 0 0 0 " +
           second + " 0 0 0\n";
}

TEST_F(Bvh, PositionsReplaceTheOffsetAndRotationsApplyInTheirOrder) {
    const Asset asset = imported("walk.bvh", kWalk);
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head", "Head_End"}));
    EXPECT_EQ(asset.end_sites, std::vector{2});
    EXPECT_TRUE(asset.warnings.empty());
    EXPECT_EQ(asset.clips.at(0).name, "walk");
    EXPECT_EQ(asset.clips[0].fps, 120);
    EXPECT_TRUE(is_near(place_of(asset, "Head_End"), {5, 17, 5}));
    EXPECT_TRUE(is_near(place_of(asset, "Head_End", 0), {1.5F, 102, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Head_End", 1), {-7.5F, 90, 2}));

    const Asset other =
        imported("walk.bvh", replaced(kWalk, "3 Zrotation Xrotation", "3 Xrotation Zrotation"));
    EXPECT_TRUE(is_near(place_of(other, "Head_End", 1), {-7.5F, 88, 0}));
}

TEST_F(Bvh, EveryWayOfWritingTheSameFileGivesTheSameAsset) {
    const Asset expected = imported("walk.bvh", kWalk);
    const std::vector<std::string> spellings{
        "\xEF\xBB\xBF" + kWalk,
        as_utf16(kWalk, false),
        as_utf16(kWalk, true),
        replaced(kWalk, "\n", "\r\n"),
        replaced(kWalk, "\n", "\r"),
        replaced(kWalk, "\n", " \n\n"),
        replaced(kWalk, " ", "\t"),
        replaced(kWalk, " ", "\xC2\xA0"),
        replaced(kWalk, ".", ","),
        replaced(kWalk, ".0 ", ".0, "),
        replaced(replaced(ascii_lower(kWalk), "hips", "Hips"), "head", "Head"),
        replaced(kWalk, ": ", ":"),
        replaced(kWalk, ": ", " : "),
        replaced(kWalk, "Hips\n{", "Hips {"),
        replaced(kWalk, "Head\n  {\n    ", "Head{"),
        replaced(kWalk, "\n", " # a note\n"),
        replaced(kWalk, "\n", "// a note\n"),
        "/* made\nby hand */\n; and kept\n" + kWalk,
        replaced(kWalk, "90.0", "+9.0E+01"),
        replaced(kWalk, "0.008333", ".8333e-2"),
        kWalk.substr(0, kWalk.size() - 1),
        kWalk + std::string("\x1A\0\0", 3),
    };
    for (const std::string& text : spellings) {
        EXPECT_TRUE(imported("walk.BVH", text) == expected) << text;
    }
}

TEST_F(Bvh, NamesKeepTheirSpacesAndAreMadeUnique) {
    const auto names_with = [&](std::string_view hips) {
        return imported("a.bvh", replaced(kWalk, "Hips", hips)).skeleton.names;
    };
    EXPECT_EQ(names_with("Bip01 L Thigh #2")[0], "Bip01 L Thigh #2");
    EXPECT_EQ(names_with("Bone#2")[0], "Bone#2");
    EXPECT_EQ(names_with("H\xFC"
                         "fte")[0],
              "Hüfte");
    EXPECT_EQ(names_with("Head"), (Names{"Head", "Head_2", "Head_2_End"}));
    EXPECT_EQ(names_with("Head_End"), (Names{"Head_End", "Head", "Head_End_2"}));
}

TEST_F(Bvh, PositionChannelsOfZerosLeaveTheOffsets) {
    const Asset zeros = imported("a.bvh", with_head_at("0 0 0", "0 0 0"));
    EXPECT_TRUE(is_near(place_of(zeros, "Head", 1), {5, 15, 5}));
    const Asset moved = imported("a.bvh", with_head_at("0 10 0", "3 12 0"));
    EXPECT_TRUE(is_near(place_of(moved, "Head", 1), {8, 17, 5}));
    const Asset longer = imported("a.bvh", with_head_at("0 20 0", "0 20 0"));
    EXPECT_TRUE(is_near(place_of(longer, "Head"), {5, 25, 5}));
}

TEST_F(Bvh, ReadsSeveralRootsAndPassesOverScale) {
    const std::string ball =
        "ROOT Ball { OFFSET 0 0 0 CHANNELS 2 Xscale Yposition }\nMOTION\nFrames: 1\nFrame Time: 1\n";
    const Asset asset = imported("a.bvh", kSkeleton + ball + "0 0 0 0 0 0 0 0 0 2 7\n");
    EXPECT_EQ(asset.skeleton.parents, (std::vector{-1, 0, 1, -1}));
    EXPECT_TRUE(is_near(place_of(asset, "Ball", 0), {0, 7, 0}));
    EXPECT_TRUE(warns(asset, "scale"));
}

TEST_F(Bvh, TrustsTheRowsOverTheFrameCount) {
    for (const std::string count : {"0", "1", "1000000000"}) {
        const Asset asset = imported("a.bvh", replaced(kWalk, "Frames: 2", "Frames: " + count));
        EXPECT_EQ(asset.clips.at(0).frame_count(), 2);
        EXPECT_TRUE(warns(asset, count + " frames, but there are 2"));
    }
}

TEST_F(Bvh, ASkeletonNeedsNoFrames) {
    for (const std::string motion :
         {"", "MOTION\nFrames: 0\nFrame Time: 0.1\n", "MOTION\nFrames: 0\nFrame Time: 0\n"}) {
        const Asset asset = imported("a.bvh", kSkeleton + motion);
        EXPECT_EQ(asset.skeleton.size(), 3);
        EXPECT_TRUE(asset.clips.empty());
        EXPECT_TRUE(warns(asset, "no motion"));
    }
}

TEST_F(Bvh, FaultsAreReportedWithTheirLines) {
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "2.5", "nan"), "\"nan\"", 20));
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "2.5", "-1.#IND"), "-1.#IND", 20));
    EXPECT_TRUE(refuses("a.bvh", replaced(replaced(kWalk, "2.5", "1e99"), "\n", "\r\n"), "at most", 20));
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "0.008333", "0.0"), "frame time", 18));
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "1.5", "1.5 7"), "10 values, but the skeleton has 9", 19));
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "1.5 ", ""), "This row has 8 values", 19));
    EXPECT_TRUE(refuses("a.bvh", replaced(kWalk, "3 Zrotation", "3 Wrotation"), "Wrotation", 9));
    EXPECT_TRUE(refuses("a.bvh", kWalk.substr(0, kWalk.size() - 10), "cut short", 20));
    EXPECT_TRUE(refuses("a.bvh", kWalk.substr(0, kWalk.find("1.5")), "cut short", 18));
    EXPECT_TRUE(refuses("a.bvh", kWalk.substr(0, kWalk.find("End")), "cut short", 10));
    EXPECT_TRUE(refuses("a.bvh", "<html>", "ROOT", 1));
    EXPECT_TRUE(refuses("a.bvh", "", "empty"));
}

TEST_F(Bvh, ASkeletonPastTheLimitIsRefusedAtAnyDepth) {
    std::string text;
    for (int joint = 0; joint < 100'000; ++joint) {
        text += "JOINT a {\n";
    }
    EXPECT_TRUE(refuses("a.bvh", text, "limit of 1024 joints", 1025));
}

TEST_F(Bvh, AnyDamageGivesAnErrorOrASoundAsset) {
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text = kWalk;
        const int size = static_cast<int>(text.size());
        const int at = random.below(size);
        text.replace(at, random.below(12), kWalk.substr(random.below(size), random.below(12)));
        const Result<Asset> asset = read_bvh(text, "a");
        EXPECT_TRUE(asset ? check_asset(*asset).has_value() : asset.error().line > 0) << text;
    }
}

}  // namespace
}  // namespace throng::test
