#include "engine/animation/compression.h"

#include <gtest/gtest.h>

#include <cstring>

#include "engine/analysis/analysis.h"
#include "engine/analysis/mannequin/mannequin.h"
#include "engine/core/random.h"
#include "engine/import/import.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

float worst_error_m(const Skeleton& skeleton, const Clip& before, const Clip& after) {
    float worst = 0;
    for (int frame = 0; frame < before.frame_count(); ++frame) {
        const Pose exact = model_pose(skeleton, before.frame(frame));
        const Pose rounded = model_pose(skeleton, after.frame(frame));
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            for (const Vec3 skin : {Vec3{}, kLeft * kSkinDistance, kUp * kSkinDistance}) {
                worst = std::max(worst, distance(exact[joint] * skin, rounded[joint] * skin));
            }
        }
    }
    return worst;
}

bool survives_packing(const Clip& clip) {
    Clip unpacked = clip;
    std::fill(unpacked.keys.begin(), unpacked.keys.end(), Transform{});
    return unpack_keys(pack_keys(clip), unpacked) &&
           std::memcmp(unpacked.keys.data(), clip.keys.data(), clip.keys.size() * sizeof(Transform)) == 0;
}

TEST(Compression, KeepsEveryJointOfRealFilesWithinTheTolerance) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* file :
         {"locomotion/cmu16/16_35.bvh", "characters/Fox.glb", "characters/Male_Casual.fbx"}) {
        const auto imported = import_file(*real_data_folder() / file);
        ASSERT_TRUE(imported) << imported.error().message();
        Asset asset = *imported;
        normalise(asset);
        for (const Clip& clip : asset.clips) {
            for (const float tolerance_m : {0.001F, 0.01F}) {
                Clip rounded = clip;
                round_keys(rounded, asset.skeleton, tolerance_m);
                EXPECT_LE(worst_error_m(asset.skeleton, clip, rounded), tolerance_m / 2) << clip.name;
                EXPECT_TRUE(survives_packing(rounded)) << clip.name;
            }
        }
    }
}

TEST(Compression, AWalkTakesUnderAQuarterOfItsSize) {
    Clip walk = generate_built_in_clips(kTickHz).at(3).clip;
    round_keys(walk, mannequin_rig().skeleton, 0.001F);
    EXPECT_LT(pack_keys(walk).size(), walk.keys.size() * sizeof(Transform) / 4);
}

TEST(Compression, AnyKeysSurvivePackingBitForBit) {
    Random random(1);
    for (const int frames : {1, 2, 3, 4, 50}) {
        Clip clip{.joint_count = 2};
        for (int key = 0; key < 2 * frames; ++key) {
            clip.keys.push_back({yaw(random.uniform(-3, 3)),
                                 {random.uniform(-1e9F, 1e9F), key % 3 == 0 ? -0.0F : 2.0F, 1e-30F}});
        }
        EXPECT_TRUE(survives_packing(clip)) << frames;
    }
}

TEST(Compression, CutBytesAreRefused) {
    Clip clip = generate_gestures().front();
    const std::string packed = pack_keys(clip);
    for (std::size_t size = 0; size < packed.size(); size += 97) {
        EXPECT_FALSE(unpack_keys(packed.substr(0, size), clip)) << size;
    }
}

}  // namespace
}  // namespace throng::test
