// Damaged and hostile files, given to the real program.
#include <map>

#include "engine/core/random.h"
#include "engine/document/file/project_archive.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "tests/app/cli.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

class BadInput : public Cli {
protected:
    void write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories((folder_ / from_utf8(name)).parent_path());
        std::ofstream(folder_ / from_utf8(name), std::ios::binary) << bytes;
    }

    /// Every file but the command's own output.
    std::map<std::filesystem::path, std::string> all_files() const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path())) {
            files[entry.path()] = read_file(entry.path(), 1 << 28).value_or("");
        }
        files.erase(folder_ / "out");
        files.erase(folder_ / "err");
        return files;
    }

    /// The entries of a small project's file.
    static std::vector<project_file::ZipEntry> entries_of(const Project& project) {
        const std::string bytes = project_file::pack_project(project, {}).value();
        std::vector<project_file::ZipEntry> entries;
        for (const std::string& name :
             {std::string(project_file::kJsonEntry), project_file::asset_entry(project.sources[0].id)}) {
            entries.push_back({name, project_file::ZipReader(bytes).read(name, 1 << 28).value()});
        }
        return entries;
    }

    /// Half of the copies are cut, and the others have some bytes changed.
    void write_damaged(const std::string& name, const std::string& bytes, int copies) {
        const int size = static_cast<int>(bytes.size());
        for (int copy = 0; copy < copies; ++copy) {
            std::string damaged = copy % 2 == 0 ? bytes.substr(0, random_.below(size)) : bytes;
            for (int changes = copy % 2 * copy; changes > 0; --changes) {
                damaged[random_.below(1 + random_.below(size))] = "\0\377\177-19"[random_.below(6)];
            }
            write("models/" + std::to_string(++damaged_) + name, damaged);
        }
    }

    void expect_each_imported_or_named() const {
        const json made = result_of("new p.throng models");
        EXPECT_EQ(made["files"].get<std::size_t>() + made["errors"].size(), damaged_);
        EXPECT_GE(made["errors"].size(), damaged_ / 3);
        for (const json& error : made["errors"]) {
            EXPECT_TRUE(error.get<std::string>().starts_with("models")) << error;
        }
        EXPECT_EQ(result_of("simulate p.throng --agents 20 --seconds 0.2 --device native")["ticks"], 12);
    }

    Random random_{1};
    std::size_t damaged_ = 0;
};

TEST_F(BadInput, CutAndCorruptedModelsAreNamedOrImported) {
    write_built_in_clip("Walk", folder_ / "walk.bvh");
    write_damaged("walk.bvh", text_of("walk.bvh"), 12);
    for (const char* name : {"nod.fbx", "nod.dae", "nod.gltf"}) {
        write_damaged(name, read_file(tests_folder() / "engine/import/samples" / name, 1 << 20).value(), 12);
    }
    ASSERT_TRUE(save_project(built_in_project({"Walk"}), folder_ / "walk.throng"));
    result_of("export walk.throng --to gltf --out gltf");
    write_damaged("walk.glb", text_of("gltf/Mannequin.glb"), 12);
    expect_each_imported_or_named();
}

TEST_F(BadInput, ADamagedProjectPointsToSalvageWhichReplacesNothing) {
    const std::string bytes = project_file::write_zip(entries_of(new_project())).value();
    write("Büro 広場/cut.throng", bytes.substr(0, bytes.size() - 5000));
    EXPECT_TRUE(run("check \"Büro 広場/cut.throng\"").tells("throng salvage"));
    const std::string salvage = "salvage \"Büro 広場/cut.throng\" --out \"Büro 広場/новый.throng\"";
    EXPECT_EQ(result_of(salvage)["clips"], new_project().clips.size());
    EXPECT_EQ(run("check \"Büro 広場/новый.throng\"").status, 0);
    EXPECT_TRUE(run(salvage).tells("exists already"));
}

TEST_F(BadInput, ANewerProjectIsRefusedByNameAndLeftUntouched) {
    std::vector<project_file::ZipEntry> entries = entries_of(new_project());
    entries[0].bytes.replace(entries[0].bytes.find("\"version\": 1"), 12, "\"version\": 2");
    write("newer.throng", project_file::write_zip(entries).value());
    const auto before = all_files();
    for (const char* arguments :
         {"check newer.throng", "simulate newer.throng", "salvage newer.throng --out left.throng",
          "style newer.throng --name a --neutral Walk --styled Jog",
          "export newer.throng --to bundle --out game --save-preset a"}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_TRUE(outcome.tells("newer.throng: A newer Throng saved this project, in format version 2"))
            << outcome.err;
    }
    EXPECT_TRUE(all_files() == before);
}

#ifdef __linux__
TEST_F(BadInput, OpeningAProjectLoadsNoCodeAndWritesNothing) {
    Project project = built_in_project({"Walk"});
    project.matching.nodes.front().type = "sample.relay";
    project.clips.front().name = "$(touch ran)";
    project.export_presets.push_back({"Game", "bundle", to_utf8(folder_ / "exported")});
    std::vector<project_file::ZipEntry> entries = entries_of(project);
    const std::string pack = read_file(THRONG_SAMPLE_PACK, 1 << 28).value();
    for (const std::string& name :
         {std::string("../escaped.so"), to_utf8(folder_ / "absolute.so"), std::string("plugins/sample.so")}) {
        entries.push_back({name, pack});
    }
    write("sent/p.throng", project_file::write_zip(entries).value());
    for (const char* place : {"sent/", "sent/plugins/", "", "plugins/", "elsewhere/throng/plugins/"}) {
        write(std::string(place) + "sample.so", pack);
    }
    const auto before = all_files();
    const std::string home = "HOME=$PWD TMPDIR=$PWD XDG_CACHE_HOME=$PWD XDG_DATA_HOME=$PWD";
    const std::string missing = "node pack \\\"sample\\\"";
    EXPECT_NE(run("check sent/p.throng --json", home).out.find(missing), std::string::npos) << text_of("out");
    EXPECT_TRUE(all_files() == before);
    // Installed by the user, the same pack is loaded.
    EXPECT_EQ(run("check sent/p.throng --json", home + "/elsewhere").out.find(missing), std::string::npos);
}
#endif

}  // namespace
}  // namespace throng::test
