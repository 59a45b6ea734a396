#include "engine/document/styles/style_file.h"

#include <gtest/gtest.h>

#include "engine/animation/style/built_in_styles.h"
#include "engine/animation/style/stylist.h"
#include "engine/core/files.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/document/styles/style_edits.h"
#include "tests/engine/style/styled_clips.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

std::filesystem::path sample_style_file() {
    return tests_folder() / "engine/document/samples/version-1.throng-style.json";
}

TEST(StyleFile, AStyleComesBackExactlyFromItsFileAndFromAProject) {
    const ScratchFolder folder;
    const NamedStyle made{"быстро \"fast\"",
                          extract_style(built_in_sample("Walk start"), built_in_sample("Jog start")).value()};
    const std::filesystem::path path = folder / from_utf8("мой стиль.throng-style.json");
    ASSERT_TRUE(save_style(made, path));
    const NamedStyle loaded = load_style(path).value();
    EXPECT_EQ(loaded.name, made.name);
    EXPECT_TRUE(loaded.style == made.style);

    Project project = new_project();
    put_style(project, made.name, made.style);
    project.crowd.manner = {{{made.name, 0.5F}}, {0.25F, -0.5F}, 0.75F, 1};
    ASSERT_TRUE(save_project(project, folder / "p.throng"));
    const Project opened = open_project(folder / "p.throng").value();
    EXPECT_TRUE(*style_named(opened, made.name) == made.style);
    EXPECT_EQ(opened.crowd.manner, project.crowd.manner);
}

TEST(StyleFile, TheSampleOfVersionOneStillOpensAndPlays) {
    const NamedStyle sample = load_style(sample_style_file()).value();
    EXPECT_EQ(sample.name, "jogging");
    EXPECT_FALSE(sample.style.cycle.empty() || sample.style.octaves.empty() || sample.style.signal.empty());
    StyleSample walk = built_in_sample("Walk");
    const float hanging = mean_place(walk, Role::left_hand).y;
    walk.motion = styled_motion(walk.motion, walk.rig, sample.style, 1);
    EXPECT_GT(mean_place(walk, Role::left_hand).y, hanging + 0.1F);
}

TEST(StyleFile, BadFilesAreRefusedByNameAndOrdinaryOnesAreRead) {
    const ScratchFolder folder;
    const std::string text = read_file(sample_style_file(), kMaxStyleFileBytes).value();
    const auto load = [&](const std::string& bytes) {
        EXPECT_TRUE(write_file_atomically(folder / "s.throng-style.json", bytes));
        return load_style(folder / "s.throng-style.json");
    };
    const auto changed = [&](const std::string& from, const std::string& to) {
        return std::string(text).replace(text.find(from), from.size(), to);
    };
    EXPECT_TRUE(load("\xEF\xBB\xBF" + text));
    EXPECT_EQ(load(changed("\"jogging\"", "\"\"")).value().name, "s");
    EXPECT_NE(load(changed("\"version\": 1", "\"version\": 2")).error().cause.find("newer"),
              std::string::npos);
    for (const std::string& bad :
         {std::string(), text.substr(0, text.size() / 2), changed("\"mask\": [", "\"mask\": [1, "),
          changed("\"tempo\": 1.0", "\"tempo\": 0"),
          changed("\"octaves\": [", "\"octaves\": [[69, 0, 0, 2], "),
          changed("\"octaves\": [", "\"octaves\": [[0, 0, 4294967295, 2], "),
          changed("\"knots\"", "\"other\""), changed("throng-style", "throng-graph")}) {
        const Result<NamedStyle> loaded = load(bad);
        ASSERT_FALSE(loaded);
        EXPECT_TRUE(loaded.error().file.ends_with("s.throng-style.json"));
    }
}

TEST(StyleEdits, WhatNamesAStyleFollowsItsNewNameAndLetsGoWhenItIsDeleted) {
    Project project = new_project();
    const Id style = put_style(project, "limp", *built_in_style("injured"));
    set_crowd_style(project.crowd.manner, "limp", 0.5F);
    const Id property = add_mood_property(project, "limp").value();
    project.graph.nodes.push_back({project.new_id(), "style", {{"style", std::string("limp")}}});

    EXPECT_EQ(rename_style(project, style, "hobble"), "hobble");
    EXPECT_EQ(project.crowd.manner.styles, (std::vector<StyleWeight>{{"hobble", 0.5F}}));
    EXPECT_EQ(project.graph.nodes.back().properties["style"], Value(std::string("hobble")));
    EXPECT_EQ(find_by_id(project.graph.parameters, property)->name, "Hobble");

    remove_items(project, std::span(&style, 1));
    EXPECT_TRUE(project.styles.empty() && project.crowd.manner.styles.empty());
}

TEST(StyleEdits, AProjectsOwnStyleTakesABuiltInOnesPlaceUntilItIsDeleted) {
    Project project = new_project();
    set_crowd_style(project.crowd.manner, "sad", 1);
    const Id own = put_style(project, "sad", *built_in_style("happy"));
    EXPECT_TRUE(*style_named(project, "sad") == *built_in_style("happy"));
    EXPECT_EQ(style_names(project).size(), kBuiltInStyleNames.size());
    remove_style(project, own);
    EXPECT_EQ(style_named(project, "sad"), built_in_style("sad"));
    EXPECT_EQ(project.crowd.manner.styles.size(), 1);
}

}  // namespace
}  // namespace throng::test
