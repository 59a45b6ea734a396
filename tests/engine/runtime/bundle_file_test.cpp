#include "engine/runtime/bundle_file.h"

#include <gtest/gtest.h>

#include <cstring>

#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/runtime/file/stored_bundle.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

Project small_project(Animate animate) {
    Project project = built_in_project({"Walk", "Walk curve left", "Jog"});
    make_first_machine(project);
    project.crowd = {.agents = 6, .animate = animate};
    return project;
}

std::string hash_after(const std::shared_ptr<const Bundle>& bundle, float seconds) {
    Runtime runtime(bundle);
    run_for(runtime, seconds);
    return runtime.crowd().state_hash();
}

void expect_same_run_from_file(const Project& project, float seconds = 4) {
    const auto baked = bake(project);
    const std::string bytes = write_bundle(*baked);
    const auto read = read_bundle(bytes);
    ASSERT_TRUE(read) << read.error().message();
    EXPECT_EQ(hash_after(*read, seconds), hash_after(baked, seconds));
    EXPECT_TRUE(write_bundle(**read) == bytes);
}

std::string sample_of_version_one() {
    return read_file(tests_folder() / "engine/runtime/samples/version-1.throng-bundle", kMaxBundleBytes)
        .value();
}

/// As a tool that edits bundles would leave it: wrong inside, with a right size and checksum.
std::string resealed(std::string bytes) {
    const std::string_view contents = std::string_view(bytes).substr(sizeof(bundle_file::Header));
    const bundle_file::Header header{.size = contents.size(), .checksum = bundle_file::checksum_of(contents)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

TEST(BundleFile, RunsExactlyAsTheBakedBundle) {
    expect_same_run_from_file(small_project(Animate::matching));
    expect_same_run_from_file(small_project(Animate::graph));
}

TEST(BundleFile, RunsExactlyAsTheBakedBundleWithoutCompression) {
    Project project = small_project(Animate::graph);
    const std::size_t compressed = write_bundle(*bake(project)).size();
    project.clip_tolerance_m = 0;
    expect_same_run_from_file(project);
    EXPECT_GT(write_bundle(*bake(project)).size(), compressed);
}

TEST(BundleFile, HoldsRealCharactersOfSeveralKinds) {
    THRONG_NEEDS_REAL_DATA();
    Project project = real_project({"characters/Fox.glb", "characters/CesiumMan.glb", "locomotion/cmu16"});
    project.crowd.agents = 4;
    ASSERT_EQ(bake(project)->cast.repertoires.size(), 2);
    expect_same_run_from_file(project);
}

TEST(BundleFile, IsTheSameBytesWhateverWasBakedBefore) {
    const Project project = small_project(Animate::matching);
    Baker baker;
    baker.bake(small_project(Animate::graph));
    baker.bake(project);
    EXPECT_TRUE(write_bundle(*baker.bake(project).bundle) == write_bundle(*bake(project)));
}

TEST(BundleFile, ItsSearchIndexIsUsedAsItIs) {
    const auto read = read_bundle(write_bundle(*bake(small_project(Animate::matching))));
    ASSERT_TRUE(read);
    const auto& indices = (*read)->cast.repertoires.front().source->indices;
    ASSERT_EQ(indices.size(), 1);
    SearchIndex index = *indices.begin()->second;
    EXPECT_NE(adopt_search_index(index, index.table), nullptr);
    index.leaves.back().poses[0] = index.table.rows();
    EXPECT_EQ(adopt_search_index(index, index.table), nullptr);
}

TEST(BundleFile, TheSampleOfVersionOneStillRuns) {
    const auto read = read_bundle(sample_of_version_one());
    ASSERT_TRUE(read) << read.error().message();
    const Cast& cast = (*read)->cast;
    EXPECT_EQ(cast.members.front().character.name, "Mannequin");
    EXPECT_EQ(cast.venue->scene.props.size(), 1);
    const GraphSource& source = *cast.repertoires.front().source;
    EXPECT_FALSE(source.blend_spaces.empty() || source.styles.empty() || source.indices.empty());

    Runtime runtime(*read);
    const Vec3 start = runtime.crowd().agents().position(0);
    run_for(runtime, 6);
    EXPECT_GT(distance(runtime.crowd().agents().position(0), start), 1);
}

TEST(BundleFile, ANewerVersionIsRefusedByName) {
    std::string bytes = write_bundle(*bake(small_project(Animate::matching)));
    bytes[offsetof(bundle_file::Header, version)] = kBundleVersion + 1;
    EXPECT_EQ(read_bundle(bytes).error().cause,
              "The bundle is of version 2, and this runtime reads up to 1.");
}

TEST(BundleFile, CutOrCorruptedBytesAreRefused) {
    const std::string bytes = write_bundle(*bake(small_project(Animate::graph)));
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const std::size_t place = trial < 40 ? trial : random.below(static_cast<int>(bytes.size()));
        EXPECT_FALSE(read_bundle(bytes.substr(0, place))) << place;
        if (place >= sizeof(bundle_file::Header)) {
            EXPECT_FALSE(read_bundle(resealed(bytes.substr(0, place)))) << place;
        }
        std::string corrupted = bytes;
        corrupted[place] = static_cast<char>(corrupted[place] ^ (1 + random.below(255)));
        EXPECT_FALSE(read_bundle(corrupted)) << place;
    }
}

TEST(BundleFile, WrongContentsUnderARightChecksumAreRefusedOrRunSafely) {
    // The sample has a little of everything. Its graphs and scene, where most can go wrong, come last.
    const std::string bytes = sample_of_version_one();
    Random random(2);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const int whole = static_cast<int>(bytes.size() - sizeof(bundle_file::Header));
        std::string corrupted = bytes;
        corrupted[bytes.size() - 1 - random.below(trial % 2 == 0 ? whole : 8000)] =
            static_cast<char>(random.below(256));
        if (const auto read = read_bundle(resealed(corrupted))) {
            EXPECT_EQ(hash_after(*read, 0.3F).size(), 16);
        } else {
            EXPECT_FALSE(read.error().remedy.empty());
            ++refused;
        }
    }
    EXPECT_GT(refused, 40);
}

}  // namespace
}  // namespace throng::test
