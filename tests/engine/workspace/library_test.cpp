// Library edits, undo, and what the bake makes of them.
#include "engine/document/library.h"

#include <gtest/gtest.h>

#include <set>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/animation/parts.h"
#include "engine/bake/bake_character.h"
#include "engine/bake/baker.h"
#include "engine/document/history.h"
#include "engine/document/locomotion.h"
#include "engine/graph/compiled_graph.h"
#include "engine/matching/matching_node.h"
#include "engine/workspace/source_files.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

using Names = std::set<std::string>;

/// A file of built-in clips under new names, with or without a body.
Source make_source(const std::string& file, const std::map<std::string, std::string>& clips,
                   bool with_mesh = false, const std::string& prefix = "") {
    const AnalysedAsset& built_in = *built_in_asset();
    Asset asset{.name = file, .skeleton = built_in.asset->skeleton};
    for (std::string& joint : asset.skeleton.names) {
        joint.insert(0, prefix);
    }
    for (const auto& [name, original] : clips) {
        asset.clips.emplace_back(built_in.asset->clips.at(built_in.find_take(original))).name = name;
    }
    asset.model = with_mesh ? fit_mannequin(mannequin_rig()) : Model{};
    return {.path = "/" + file, .data = std::make_shared<const AnalysedAsset>(analyse(std::move(asset)))};
}

Source make_prop() {
    Asset asset{.name = "Stick", .declared_unit_m = 1.0F};
    asset.model.materials.emplace_back();
    asset.model.meshes.push_back({"mesh", 0, {{{0, 0, 0}}, {{0, 0.5F, 0}}, {{0.1F, 0, 0}}}, {{0, 1, 2}}});
    return {.path = "/stick", .data = std::make_shared<const AnalysedAsset>(analyse(std::move(asset)))};
}

Names locomotion_of(const Project& project) {
    Names names;
    for (const auto& [id, use] : locomotion_uses(project)) {
        if (use.used) {
            names.insert(find_by_id(project.clips, id)->name);
        }
    }
    return names;
}

Names cast_names(const Project& project) {
    Names names;
    const auto bundle = bake(project);
    for (const CastMember& member : bundle->cast.members) {
        names.insert(member.character.name);
    }
    return names;
}

TEST(Locomotion, TheBestMaterialThatTravelsTakesOver) {
    Project project = new_project();
    const std::size_t built_in = locomotion_of(project).size();
    add_source(project, make_source("hero", {{"hero walk", "Walk"}}, true, "hero:"));
    EXPECT_EQ(locomotion_of(project), (Names{"hero walk", "Idle"}))
        << "It cannot stand, and borrows the idle.";
    add_source(project, make_source("takes", {{"go", "Jog"}, {"wait", "Idle"}}));
    EXPECT_EQ(locomotion_of(project), (Names{"go", "wait"}));
    clip_named(project, "hero walk").corrections.locomotion = true;
    clip_named(project, "go").corrections.locomotion = false;
    EXPECT_EQ(locomotion_of(project), (Names{"hero walk", "wait"}));

    project = new_project();
    add_source(project, make_source("idle", {{"wait", "Idle"}}));
    EXPECT_EQ(locomotion_of(project).size(), built_in + 1) << "An idle alone moves no crowd.";
}

TEST(Library, CharactersReplaceTheMannequinOnceAndTheSameBodyComesOnce) {
    Project project = new_project();
    add_source(project, make_source("takes", {{"go", "Walk"}}));
    EXPECT_EQ(cast_names(project), Names{"Mannequin"});
    add_source(project, make_source("Ann", {{"a", "Walk"}}, true));
    add_source(project, make_source("Ann jogging", {{"b", "Jog"}}, true));
    const Id bo = add_source(project, make_source("Bo", {{"c", "Walk"}}, false, "bo:"), ImportAs::character);
    EXPECT_EQ(cast_names(project), (Names{"Ann", "Bo"}));
    EXPECT_FALSE(locomotion_of(project).contains("c"));
    cast_only(project, std::span(&bo, 1));
    EXPECT_EQ(cast_names(project), Names{"Bo"});
    remove_items(project,
                 std::vector{project.characters[0].id, project.characters[1].id, project.characters[2].id});
    EXPECT_EQ(cast_names(project), Names{"Mannequin"});
}

TEST(Library, AReimportKeepsEntriesAddsNewTakesAndNamesLostOnes) {
    Project project = built_in_project({});
    const Id source = add_source(project, make_source("takes", {{"a", "Walk"}, {"b", "Jog"}}));
    clip_named(project, "a").corrections.mirror = true;
    clip_named(project, "a").name = "mine";
    EXPECT_EQ(replace_source(project, source, make_source("takes", {{"a", "Run"}, {"c", "Idle"}})),
              std::vector<std::string>{"b"});
    EXPECT_EQ(locomotion_of(project), (Names{"mine", "c"}));
    EXPECT_TRUE(clip_named(project, "mine").corrections.mirror);
    EXPECT_EQ(add_source(project, make_source("takes", {{"a", "Run"}, {"c", "Idle"}})), source);
    EXPECT_EQ(project.clips.size(), 2U);
}

TEST(Library, ClipsAreSplitReplacedAndRemovedWithTheirSource) {
    Project project = built_in_project({"Walk start", "Jog"});
    const Id first = clip_named(project, "Walk start").id;
    EXPECT_FALSE(split_clip(project, first, 0));
    const Id second = split_clip(project, first, 1);
    EXPECT_EQ(find_by_id(project.clips, first)->corrections.trim, (Interval{0, 1}));
    EXPECT_EQ(find_by_id(project.clips, second)->corrections.trim.value_or(Interval{}).start_s, 1);

    clip_named(project, "Walk start").corrections.tags = {{"whole"}, {"part", Interval{0, 0.5F}}};
    replace_clip(project, first, clip_named(project, "Jog").id);
    EXPECT_EQ(clip_named(project, "Walk start").take, "Jog");
    EXPECT_EQ(clip_named(project, "Walk start").corrections, (ClipCorrections{.tags = {{"whole"}}}));

    remove_items(project, std::vector{first, second});
    EXPECT_TRUE(project.sources.empty());
    EXPECT_EQ(Baker().bake(project).bundle, nullptr);
    restore_built_in_clips(project);
    EXPECT_EQ(locomotion_of(project), locomotion_of(new_project()));
}

TEST(History, ADragIsOneStepAndUndoKnowsTheSavedState) {
    History history(new_project());
    const auto set_agents = [&](int count, const char* gesture) {
        return history.edit(
            "Agents", [=](Project& project) { project.crowd.agents = count; }, gesture);
    };
    EXPECT_FALSE(set_agents(500, ""));
    set_agents(1, "drag");
    set_agents(500, "drag");
    EXPECT_FALSE(history.modified() || history.undo()) << "The drag came back to its start.";
    set_agents(1, "drag");
    set_agents(2, "drag");
    history.mark_saved();
    set_agents(3, "drag");
    EXPECT_TRUE(history.modified());
    EXPECT_TRUE(history.undo());
    EXPECT_FALSE(history.modified());
    EXPECT_TRUE(history.undo());
    EXPECT_EQ(history.project().crowd.agents, 500);
    EXPECT_EQ(history.redo_label(), "Agents");
    set_agents(4, "");
    EXPECT_FALSE(history.redo());
}

TEST(Bake, MakesAgainOnlyWhatAnEditTouched) {
    Project project = built_in_project({"Idle", "Walk"});
    Baker baker;
    const auto database_of = [](const Repertoire& repertoire) {
        return &matching_nodes(*repertoire.graph).front()->database();
    };
    const Cast first = baker.bake(project).bundle->cast;
    project.matching.nodes.front().properties["keep_playing"] = 0.5F;
    const Cast second = baker.bake(project).bundle->cast;
    EXPECT_EQ(second.members[0].character.model, first.members[0].character.model);
    EXPECT_EQ(database_of(second.repertoires[0]), database_of(first.repertoires[0]));

    clip_named(project, "Walk").corrections.straighten = true;
    const Cast third = baker.bake(project).bundle->cast;
    EXPECT_EQ(third.repertoires[0].motions->entries.front().motion,
              first.repertoires[0].motions->entries.front().motion);
    EXPECT_NE(third.repertoires[0].motions->entries.back().motion,
              first.repertoires[0].motions->entries.back().motion);
    EXPECT_EQ(third.repertoires[0].motions->entries.size(), 4U) << "Each clip and its mirror image.";
}

TEST(Bake, APropBecomesAPartOnItsJointUntilItIsRemoved) {
    Project project = new_project();
    const Id prop = add_source(project, make_prop());
    CharacterEntry& entry = project.characters.front();
    entry.attachments.push_back({prop, "rightHand", {0, 0, 0.1F}, {}, 2});
    const Character character = bake_character(project, entry);
    const int hand = character.rig.skeleton.find("rightHand");
    EXPECT_EQ(list_parts(*character.model).back().joint, hand);
    const Vec3 grip = model_pose(character.rig.skeleton, character.rig.skeleton.rest)[hand].position;
    EXPECT_LT(distance(character.model->meshes.back().vertices[1].position, grip + Vec3{0, 1, 0.1F}), 1e-4F);
    entry.parts["Stick"] = PartRule::hidden;
    EXPECT_NE(list_parts(*bake_character(project, entry).model).back().name, "Stick");
    remove_items(project, std::span(&prop, 1));
    EXPECT_TRUE(project.characters.front().attachments.empty());
}

TEST(Bake, EachKnightHoldsOneThingInEachHand) {
    THRONG_NEEDS_REAL_DATA();
    const Project project = real_project({"characters/Knight.glb"});
    const Character knight = bake_character(project, project.characters.back());
    ASSERT_EQ(knight.part_choices.size(), 2U);
    Names seen;
    for (int agent = 0; agent < 100; ++agent) {
        for (const PartChoice& choice : knight.part_choices) {
            Names held;
            std::copy_if(choice.begin(), choice.end(), std::inserter(held, held.end()),
                         [&](const std::string& part) { return shows_part(knight, part, agent); });
            EXPECT_EQ(held.size(), 1U);
            seen.merge(held);
        }
    }
    EXPECT_EQ(seen.size(), 7U);
}

TEST(Bake, AGiantIsScaledToAPersonUntilTheUserSaysOtherwise) {
    THRONG_NEEDS_REAL_DATA();
    Project project = real_project({"characters/RobotExpressive.glb"});
    const auto offers_size = [&] {
        const std::vector<Diagnostic> warnings = source_warnings(project);
        return std::any_of(warnings.begin(), warnings.end(),
                           [](const Diagnostic& warning) { return warning.fix == Fix::keep_original_size; });
    };
    EXPECT_NEAR(character_rig(project, project.characters.back()).height_m, 1.75F, 0.1F);
    EXPECT_TRUE(offers_size());
    project.characters.back().keep_original_size = true;
    EXPECT_NEAR(character_rig(project, project.characters.back()).height_m, 4.5F, 0.3F);
    EXPECT_FALSE(offers_size());
}

}  // namespace
}  // namespace throng::test
