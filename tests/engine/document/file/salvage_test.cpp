#include <gtest/gtest.h>

#include <fstream>

#include "engine/core/files.h"
#include "engine/document/file/project_archive.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/import/import.h"
#include "tests/engine/document/file/full_project.h"
#include "tests/support/bvh_text.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

class Salvage : public testing::Test {
protected:
    std::string packed(const Project& project) const {
        return project_file::pack_project(project, folder_.path()).value();
    }

    /// Whatever comes of it can be saved, and the damaged file stays as it is.
    Result<SalvagedProject> salvaged(const std::string& bytes) const {
        std::ofstream(folder_ / "a.throng", std::ios::binary) << bytes;
        Result<SalvagedProject> left = salvage_project(folder_ / "a.throng");
        EXPECT_TRUE(read_file(folder_ / "a.throng", 1 << 30).value() == bytes);
        EXPECT_TRUE(!left || project_file::pack_project(left->project, {}));
        return left;
    }

    Result<SalvagedProject> edited(const std::string& from, const std::string& to) const {
        std::vector<project_file::ZipEntry> entries;
        for (const char* name : {"project.json", "assets/1.bin", "assets/2.bin"}) {
            entries.push_back({name, project_file::ZipReader(bytes_).read(name, 1 << 20).value()});
        }
        entries[0].bytes.replace(entries[0].bytes.find(from), from.size(), to);
        return salvaged(project_file::write_zip(entries).value());
    }

    static testing::AssertionResult tells(const SalvagedProject& left, const std::string& words) {
        std::string all;
        for (const std::string& loss : left.lost) {
            all += loss + '\n';
        }
        return testing::AssertionResult(all.find(words) != std::string::npos) << all;
    }

    bool keeps_the_work(const Project& project) const {
        return project.clips == full_.clips && project.characters == full_.characters &&
               project.graph == full_.graph && project.matching == full_.matching;
    }

    ScratchFolder folder_;
    Project full_ = full_project();
    std::string bytes_ = packed(full_);
};

TEST_F(Salvage, LosesNothingWhereOnlyTheArchivesDirectoryOrACommaIsGone) {
    for (const auto& left :
         {salvaged(bytes_), salvaged(bytes_.substr(0, bytes_.find("PK\1\2"))),
          edited(R"("last_id": 12,)", R"("last_id": 12)"), edited(R"("last_id": 12)", R"("last_id": 1)")}) {
        EXPECT_EQ(left.value().lost, std::vector<std::string>());
        EXPECT_TRUE(keeps_the_work(left->project));
        EXPECT_GE(left->project.last_id, 10);
    }
}

TEST_F(Salvage, ABadLineOrValueCostsOnlyItself) {
    full_.clips[0].corrections.trim.reset();
    for (const char* trim : {"[0.2, @#", "[0.2]"}) {
        const SalvagedProject left = edited("[0.2, 0.8]", trim).value();
        EXPECT_TRUE(keeps_the_work(left.project)) << trim;
        EXPECT_TRUE(tells(left, "clips"));
    }
}

TEST_F(Salvage, WhatIsOutOfRangeIsResetOrDroppedByName) {
    const std::vector<std::array<std::string, 3>> edits{
        {R"("agents": 123)", R"("agents": 0)", "number of agents"},
        {"[0.2, 0.8]", "[0.2, 1e30]", "corrections of the clip \"Gehen"},
        {R"("take": "Walk")", R"("take": "Run")", "The clip \"Gehen"},
        {R"("pelvis": 1)", R"("pelvis": 22)", "\"walker.fbx\" is lost, so it was measured again"},
        {R"("parent": 7)", R"("parent": 8)", "Nodes: 1. Links: 1."},
        {R"("vector3")", R"("pose")", "The property \"Aim\" is lost"}};
    for (const auto& [from, to, words] : edits) {
        const SalvagedProject left = edited(from, to).value();
        EXPECT_TRUE(tells(left, words));
        EXPECT_EQ(left.project.characters, full_.characters) << from;
    }
}

TEST_F(Salvage, ACutFileKeepsTheAssetsBeforeTheCut) {
    const SalvagedProject left = salvaged(bytes_.substr(0, bytes_.find("assets/2.bin") + 40)).value();
    EXPECT_TRUE(tells(left, "\"hat.glb\" is lost"));
    full_.characters[0].attachments.clear();
    EXPECT_TRUE(keeps_the_work(left.project));
}

TEST_F(Salvage, ALostAssetIsImportedAgainAndKeepsItsCorrections) {
    const AnalysedAsset& built_in = *built_in_asset();
    const std::filesystem::path file = folder_ / "take.bvh";
    std::ofstream(file) << bvh_text(built_in.asset->skeleton,
                                    built_in.asset->clips[built_in.find_take("Walk")]);
    Project project = new_project();
    add_source(project, {.path = to_utf8(file),
                         .data = std::make_shared<const AnalysedAsset>(analyse(import_file(file).value()))});
    project.clips.back().corrections.tags = {{"mine"}};
    const std::string bytes = packed(project);
    const std::string cut = bytes.substr(0, bytes.find("assets/") + 100);

    const SalvagedProject left = salvaged(cut).value();
    EXPECT_EQ(left.project.clips, project.clips);
    EXPECT_EQ(left.project.graph, project.graph);
    EXPECT_TRUE(tells(left, "imported again"));

    std::filesystem::remove(file);
    EXPECT_TRUE(tells(salvaged(cut).value(), "The clip \"take\" is lost"));
}

TEST_F(Salvage, WithNoJsonTheAssetsStillGiveTheirClipsAndCharacters) {
    const SalvagedProject left = salvaged(bytes_.replace(0, 200, 200, '\0')).value();
    ASSERT_EQ(left.project.clips.size(), 1);
    EXPECT_EQ(take_of(left.project, left.project.clips[0]).clip, take_of(full_, full_.clips[0]).clip);
    EXPECT_EQ(left.project.characters.back().name, "walker");
    EXPECT_TRUE(tells(left, "without their corrections"));
}

TEST_F(Salvage, DamageAnywhereIsMendedOrTold) {
    for (std::size_t at = 0; at < bytes_.size(); at += 53) {
        std::string garbled = bytes_;
        garbled[at] = static_cast<char>(~garbled[at]);
        const SalvagedProject left = salvaged(garbled).value();
        EXPECT_TRUE(!left.lost.empty() || packed(left.project) == bytes_) << at;
        const Result<SalvagedProject> cut = salvaged(bytes_.substr(0, at));
        EXPECT_TRUE(cut ? !cut->lost.empty() || packed(cut->project) == bytes_ : at < bytes_.find("assets/"))
            << at;
    }
}

TEST_F(Salvage, ANewerVersionAndAnotherKindOfFileAreRefused) {
    for (const char* version : {R"("version": 7,)", R"("version": 7)"}) {
        EXPECT_NE(edited(R"("version": 1,)", version).error().cause.find("format version 7"),
                  std::string::npos);
    }
    EXPECT_FALSE(salvaged("HIERARCHY"));
}

}  // namespace
}  // namespace throng::test
