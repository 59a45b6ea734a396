#include "engine/document/project_file.h"

#include <gtest/gtest.h>

#include <bit>
#include <clocale>

#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/library.h"
#include "engine/import/import.h"
#include "tests/engine/document/file/full_project.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

namespace fs = std::filesystem;

/// Projects compare their imported data by address, and this compares it by value.
testing::AssertionResult holds(const Result<Project>& opened, const Project& expected) {
    if (!opened) {
        return testing::AssertionFailure() << opened.error().message();
    }
    Project project = *opened;
    for (std::size_t index = 0; index < project.sources.size(); ++index) {
        const AnalysedAsset& a = *project.sources[index].data;
        const AnalysedAsset& b = *expected.sources.at(index).data;
        if (*a.asset == *b.asset && a.normalisation == b.normalisation && a.body == b.body &&
            a.measures == b.measures) {
            project.sources[index].data = expected.sources[index].data;
        }
    }
    return testing::AssertionResult(project == expected);
}

class ProjectFile : public testing::Test {
protected:
    std::string saved(const Project& project) const {
        const Result<> result = save_project(project, path_);
        EXPECT_TRUE(result) << result.error().message();
        return read_file(path_, 1 << 30).value();
    }

    Result<Project> opened(const std::string& bytes) const {
        EXPECT_TRUE(write_file_atomically(path_, bytes));
        return open_project(path_);
    }

    std::string entry(const std::string& name) const {
        return project_file::ZipReader(full_).read(name, 1 << 20).value();
    }

    Result<Project> opened_with(const std::string& json) const {
        const std::vector<project_file::ZipEntry> entries{{"project.json", json, true},
                                                          {"assets/1.bin", entry("assets/1.bin"), true},
                                                          {"assets/2.bin", entry("assets/2.bin"), true}};
        return opened(project_file::write_zip(entries).value());
    }

    Result<Project> edited(const std::string& from, const std::string& to) const {
        std::string json = entry("project.json");
        return opened_with(json.replace(json.find(from), from.size(), to));
    }

    testing::AssertionResult refused(const Result<Project>& project, std::string_view words) const {
        if (project) {
            return testing::AssertionFailure() << "it opened";
        }
        const Error& error = project.error();
        return testing::AssertionResult(error.file == to_utf8(path_) && !error.remedy.empty() &&
                                        error.cause.find(words) != std::string::npos)
               << error.message();
    }

    ScratchFolder folder_;
    fs::path path_ = folder_ / "a.throng";
    std::string full_ = saved(full_project());
};

TEST_F(ProjectFile, EveryFieldComesBackAndSavesToTheSameBytes) {
    const Result<Project> project = opened(full_);
    ASSERT_TRUE(holds(project, full_project()));
    EXPECT_EQ(saved(*project), full_);
}

TEST_F(ProjectFile, AFileOfVersion1StillOpens) {
    EXPECT_TRUE(
        holds(open_project(tests_folder() / "engine/document/samples/version-1.throng"), full_project()));
}

TEST_F(ProjectFile, AnyNumberAndAnyTextComeBackExactly) {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        Project project = full_project();
        project.crowd.seed = random.next();
        project.sources[0].stamp.modified_ns = static_cast<std::int64_t>(random.next());
        for (int count = 0; count < 200; ++count) {
            const std::string key{static_cast<char>(random.below(128)), static_cast<char>(random.below(128))};
            const auto bits = static_cast<std::uint32_t>(random.next());
            const auto number = std::bit_cast<float>(bits);
            const std::array<Value, 4> values{std::isfinite(number) ? number : 0, std::bit_cast<int>(bits),
                                              key + "歩", bits % 2 == 0};
            project.matching.nodes[0].properties[key] = values[random.below(4)];
        }
        EXPECT_TRUE(holds(opened(saved(project)), project)) << trial;
    }
}

TEST_F(ProjectFile, TheJsonIsShortAndReadable) {
    const std::string json = entry("project.json");
    EXPECT_TRUE(json.starts_with("{\n  \"format\": \"throng-project\",\n  \"version\": 1,\n"));
    for (const char* piece : {R"("trim": [0.2, 0.8])", R"("scenario": "circle")", R"("Hat": "random")"}) {
        EXPECT_NE(json.find(piece), std::string::npos) << piece;
    }
}

TEST_F(ProjectFile, JsonThatWasEditedOnWindowsOpens) {
    std::string json = "\xEF\xBB\xBF";
    for (const char letter : entry("project.json")) {
        json += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    EXPECT_TRUE(holds(opened_with(json), full_project()));
}

#ifdef __GLIBC__
TEST_F(ProjectFile, ALocaleWithADecimalCommaChangesNothing) {
    ASSERT_TRUE(write_file_atomically(folder_ / "source",
                                      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\n"
                                      "grouping 3\nEND LC_NUMERIC\n"));
    // It warns of the categories that are left out.
    std::ignore =
        std::system(("cd '" + folder_.path().string() + "' && localedef -c -i source ./comma 2>log").c_str());
    setenv("LOCPATH", folder_.path().c_str(), 1);
    const bool has_locale = std::setlocale(LC_NUMERIC, "comma") != nullptr;
    unsetenv("LOCPATH");
    if (!has_locale) {
        GTEST_SKIP() << "Install the package \"locales\".";
    }
    EXPECT_EQ(std::to_string(0.5), "0,500000");
    EXPECT_TRUE(holds(opened(full_), full_project()));
    EXPECT_TRUE(saved(full_project()) == full_);
    std::setlocale(LC_NUMERIC, "C");
}
#endif

TEST_F(ProjectFile, MissingFieldsGetTheirDefaultsAndUnknownOnesArePassedOver) {
    Project expected = full_project();
    expected.crowd.agents = CrowdSettings().agents;
    EXPECT_TRUE(holds(edited("\"agents\"", "\"ducks\""), expected));
}

TEST_F(ProjectFile, SourcesAreFoundAfterTheirFolderOrTheProjectMoves) {
    fs::create_directories(folder_ / "old/clips");
    ASSERT_TRUE(write_file_atomically(folder_ / "old/clips/walker.fbx", "x"));
    Project project = full_project();
    project.sources[0].path = to_utf8(folder_ / "old/clips/walker.fbx");
    ASSERT_TRUE(save_project(project, folder_ / "old/a.throng"));

    fs::copy_file(folder_ / "old/a.throng", folder_ / "alone.throng");
    EXPECT_TRUE(holds(open_project(folder_ / "alone.throng"), project));
    fs::rename(folder_ / "old", folder_ / "new");
    project.sources[0].path = to_utf8((folder_ / "new/clips/walker.fbx").lexically_normal());
    EXPECT_TRUE(holds(open_project(folder_ / "new/a.throng"), project));
}

TEST_F(ProjectFile, ACutFileIsRefusedAndAGarbledOneIsNeverMisread) {
    for (std::size_t at = 0; at < full_.size(); at += 37) {
        EXPECT_TRUE(refused(opened(full_.substr(0, at)), "")) << at;
        std::string bytes = full_;
        bytes[at] = static_cast<char>(~bytes[at]);
        const Result<Project> project = opened(bytes);
        EXPECT_TRUE(project ? holds(project, full_project()) : refused(project, "")) << at;
    }
}

TEST_F(ProjectFile, WhatLaterCodeReliesOnIsChecked) {
    const std::vector<std::array<std::string, 3>> edits{
        {R"("version": 1)", R"("version": 7)", "format version 7"},
        {"throng-project", "other", "format"},
        {R"("last_id": 12,)", R"("last_id": 12)", "line 5"},
        {R"("last_id": 12)", R"("last_id": 5)", "last_id"},
        {R"("id": 3,)", R"("id": 4,)", "used twice"},
        {R"("id": 1,)", R"("id": 8,)", "assets/8.bin is missing"},
        {R"("agents": 123)", R"("agents": 0)", "0 agents"},
        {R"("agents": 123)", R"("agents": 4294967419)", "crowd/agents"},
        {R"("circle")", R"("square")", "wander, crossing, circle"},
        {R"("take": "Walk")", R"("take": "Run")", "source of the clip"},
        {R"("prop": 2)", R"("prop": 3)", "prop of the character"},
        {"[0.2, 0.8]", "[0.2]", "clips/0/corrections/trim"},
        {"[0.2, 0.8]", "[0.2, 1e30]", "out of range"},
        {"[0.2, 0.8]", "[0.2, 1e99]", "too large"},
        {"[0.2, 0.8]", std::string(100'000, '['), "nested"},
        {R"("pelvis": 1)", R"("pelvis": 22)", "rig"},
        {R"("knee": 15)", R"("knee": -1)", "rig"},
        {R"("hips": 0,)", "", "rig"},
        {R"("opposites": [0,)", R"("opposites": [)", "rig"},
        {R"("height_m": 1.75)", R"("height_m": 0)", "rig"},
        {R"("usable": [0.1, 1.0])", R"("usable": [0.1, 900])", "measures"},
        {"[[0.1, 0.6]], ", "", "measures"},
    };
    for (const auto& [from, to, words] : edits) {
        EXPECT_TRUE(refused(edited(from, to), words)) << from;
    }
    EXPECT_TRUE(refused(opened("HIERARCHY"), "not a Throng project"));
}

TEST_F(ProjectFile, AnEntryIsNotUnpackedPastItsLimit) {
    EXPECT_FALSE(project_file::ZipReader(full_).read("project.json", entry("project.json").size() - 1));
}

TEST_F(ProjectFile, AProjectThatCouldNotBeOpenedDoesNotReplaceTheOldFile) {
    Project project = full_project();
    project.sources.erase(project.sources.begin());
    EXPECT_FALSE(save_project(project, path_));
    EXPECT_TRUE(holds(open_project(path_), full_project()));
    EXPECT_FALSE(save_project(full_project(), folder_ / "absent/a.throng"));
}

TEST_F(ProjectFile, ANewProjectComesBackWhole) {
    const Project project = new_project();
    EXPECT_TRUE(holds(opened(saved(project)), project));
}

TEST_F(ProjectFile, EveryRealFileComesBackWithAllThatWasMeasured) {
    THRONG_NEEDS_REAL_DATA();
    Project project;
    for (const fs::path& file : find_importable_files(std::vector{real_data_folder().value_or("")}).files) {
        const auto data = std::make_shared<const AnalysedAsset>(analyse(import_file(file).value()));
        add_source(project, {{}, to_utf8(fs::absolute(file)), {}, data, {}});
    }
    EXPECT_FALSE(project.clips.empty());
    EXPECT_TRUE(holds(opened(saved(project)), project));
}

}  // namespace
}  // namespace throng::test
