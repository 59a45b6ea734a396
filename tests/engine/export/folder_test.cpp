#include "engine/core/files.h"
#include "engine/document/project_file.h"
#include "engine/export/names.h"
#include "tests/engine/export/exporting.h"

namespace throng::test {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

class ExportFolder : public Exporting {
protected:
    void put(const std::string& path, const std::string& bytes) const {
        fs::create_directories((out() / path).parent_path());
        EXPECT_TRUE(write_file_atomically(out() / path, bytes));
    }

    std::map<std::string, std::string> everything() const {
        std::map<std::string, std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(out())) {
            const std::string path = to_utf8(entry.path().lexically_relative(out()));
            files[path] = text_of(path);
        }
        return files;
    }

    const Export first_{"kind", {{"a", "1"}, {"deep/b", "2"}, {"c", "3"}}};
};

TEST_F(ExportFolder, ExportingAgainTouchesOnlyWhatChangedAndRemovesOnlyItsOwnKind) {
    ASSERT_TRUE(write_export(first_, out()));
    ASSERT_TRUE(write_export({"other", {{"d", "4"}}}, out()));
    put("mine", "5");
    const FolderChanges changes = write_export({"kind", {{"a", "1"}, {"c", "new"}}}, out()).value();
    EXPECT_EQ(changes.written, Paths{"c"});
    EXPECT_EQ(changes.removed, Paths{"deep/b"});
    EXPECT_FALSE(fs::exists(out() / "deep"));
    EXPECT_EQ(text_of("a") + text_of("c") + text_of("d") + text_of("mine"), "1new45");
}

TEST_F(ExportFolder, FilesThatAreNotItsOwnAreReplacedOnlyWhenAsked) {
    ASSERT_TRUE(write_export(first_, out()));
    put("a", "edited");
    put("c", "edited, and no longer exported");
    put("e", "the user's");
    const Export second{"kind", {{"a", "6"}, {"deep/b", "7"}, {"e", "8"}}};
    const auto before = everything();
    const Result<FolderChanges> refused = write_export(second, out());
    ASSERT_FALSE(refused);
    EXPECT_NE(refused.error().cause.find("\"a\" was edited"), std::string::npos);
    EXPECT_NE(refused.error().cause.find("\"e\" is in the way"), std::string::npos);
    EXPECT_EQ(everything(), before);

    EXPECT_EQ(write_export(second, out(), OnConflict::keep).value().kept, (Paths{"a", "e", "c"}));
    EXPECT_EQ(text_of("a") + text_of("deep/b"), "edited7");
    EXPECT_FALSE(write_export(second, out())) << "Keeping them once is no leave to replace them later.";
    ASSERT_TRUE(write_export(second, out(), OnConflict::replace));
    EXPECT_EQ(text_of("a") + text_of("e") + text_of("c"), "68edited, and no longer exported");
}

TEST_F(ExportFolder, AFileThatTheEngineKeepsUpIsLeftToIt) {
    const Export made{"kind", {{"settings", "first", true}}};
    put("settings", "another project's");
    EXPECT_FALSE(write_export(made, out()));
    ASSERT_TRUE(write_export(made, out(), OnConflict::replace));
    put("settings", "rewritten");
    ASSERT_TRUE(write_export(made, out()));
    EXPECT_EQ(text_of("settings"), "rewritten");
}

TEST_F(ExportFolder, AFailureHalfWayLeavesTheEarlierExportWhole) {
    ASSERT_TRUE(write_export(first_, out()));
    put("blocked", "a file where a folder is needed");
    const auto before = everything();
    EXPECT_FALSE(write_export({"kind", {{"a", "new"}, {"made/x", "new"}, {"blocked/y", "new"}}}, out()));
    EXPECT_EQ(everything(), before);

    Cancellation cancellation;
    cancellation.request();
    EXPECT_FALSE(write_export({"kind", {{"a", "new"}}}, out(), OnConflict::refuse, cancellation));
    EXPECT_EQ(everything(), before);
    EXPECT_FALSE(write_export(first_, scratch_ / "new/deeper", OnConflict::refuse, cancellation));
    EXPECT_FALSE(fs::exists(scratch_ / "new"));
}

TEST_F(ExportFolder, NothingOutsideTheFolderIsTouched) {
    ASSERT_TRUE(write_export({"kind", {{"outside", "1"}}}, out()));
    fs::rename(out() / "outside", scratch_ / "outside");
    std::string record = text_of(kExportRecord);
    put(kExportRecord, record.replace(record.find("outside"), 0, "../"));
    ASSERT_TRUE(write_export(first_, out()));
    EXPECT_TRUE(fs::exists(scratch_ / "outside"));

    EXPECT_FALSE(write_export({"kind", {{"../x", ""}}}, out(), OnConflict::replace));
    fs::create_directory_symlink(scratch_.path(), out() / "link");
    EXPECT_FALSE(write_export({"kind", {{"link/outside", "2"}}}, out(), OnConflict::replace));
    EXPECT_EQ(text_of("../outside"), "1");
}

TEST(ExportNames, BecomeOnePlainPartOfAPath) {
    EXPECT_EQ(file_stem(kHostileName), "x_b_0_b_ü_歩く_s");
    EXPECT_EQ(file_stem(".."), "unnamed");
    EXPECT_EQ(file_stem("-rf"), "rf");
    EXPECT_EQ(file_stem("Nul"), "Nul_");
    EXPECT_LE(file_stem(std::string(500, 'a')).size(), 80U);
    ExportNames names;
    EXPECT_EQ(names.claim("Ход", Id{3}), "Ход");
    EXPECT_EQ(names.claim("ход", Id{9}), "ход_9");
    EXPECT_EQ(markdown_text("<b>[a](b)\n# c_d"), "&lt;b\\>\\[a\\](b) \\# c_d");
}

TEST_F(ExportFolder, EveryTargetGivesTheSameBytesAgainWithAReadmeAndTheCredits) {
    Project project = small_project();
    write_built_in_clip("Wave", scratch_ / "hello.bvh");
    ASSERT_TRUE(save_project(project, scratch_ / "p.throng"));
    ASSERT_EQ(shell("\"" THRONG_PROGRAM "\" new p.throng hello.bvh").status, 0);
    project.sources.push_back(open_project(scratch_ / "p.throng").value().sources.back());
    project.sources.back().id = project.new_id();
    project.sources.back().credit = "By *Ann* <https://example.org>";
    project.characters[0].name = project.clips[1].name = project.clips[2].name = kHostileName;
    for (const ExportTarget& target : export_targets()) {
        SCOPED_TRACE(target.key);
        if (target.key == "web") {
            continue;  // It needs the runtime's WebAssembly build, and has a test of its own.
        }
        const Export made = export_to(project, {target.key});
        EXPECT_EQ(
            write_export(make_export(project, kHostileName, {target.key}).value(), out()).value().written,
            Paths{});
        std::set<std::string> paths;
        for (const ExportFile& file : made.files) {
            EXPECT_TRUE(paths.insert(file.path).second) << file.path;
            EXPECT_TRUE(!file.path.ends_with(".json") || Json::accept(file.bytes)) << file.path;
        }
        EXPECT_NE(text_of("README.md").find("For hello:\n\n    By *Ann* <https://example.org>\n"),
                  std::string::npos);
        EXPECT_EQ(text_of("README.md").find("<b>"), std::string::npos);
        EXPECT_FALSE(made.left_out.empty());
    }
}

TEST_F(ExportFolder, TheCommandExportsRefusesAndRepeatsAPreset) {
    ASSERT_TRUE(save_project(small_project(), scratch_ / "p.throng"));
    const auto run = [&](const std::string& arguments) {
        return shell("\"" THRONG_PROGRAM "\" export p.throng " + arguments);
    };
    for (const char* wrong : {"--to gltf", "--to maya --out out", "--to gltf --out out --bake-crowd nan"}) {
        EXPECT_EQ(run(wrong).status, 2) << wrong;
    }
    EXPECT_EQ(run("--to bvh --out out --bake-crowd 1").status, 1);
    EXPECT_EQ(run("--preset film").status, 1);
    const ShellResult huge = run("--to gltf --out out --bake-crowd 3600 --agents 100");
    EXPECT_NE(huge.output.find("the limit is 1 GiB"), std::string::npos) << huge.output;
    EXPECT_FALSE(fs::exists(out()));

    const Json result = Json::parse(
        run("--to gltf --out out --bake-crowd 0.5 --agents 3 --save-preset film --json 2>notes").output);
    EXPECT_EQ(result["written"], (Json{"crowd.glb", "README.md"}));
    EXPECT_EQ(open_project(scratch_ / "p.throng").value().export_presets.at(0).folder, "out");
    const std::string crowd = text_of("crowd.glb");
    put("crowd.glb", "edited");
    EXPECT_EQ(run("--preset film").status, 1);
    EXPECT_EQ(run("--preset film --keep-edits").status, 0);
    EXPECT_EQ(text_of("crowd.glb"), "edited");
    EXPECT_EQ(run("--preset film --force").status, 0);
    EXPECT_TRUE(text_of("crowd.glb") == crowd);
}

}  // namespace
}  // namespace throng::test
