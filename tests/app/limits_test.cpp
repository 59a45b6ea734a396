// docs/limits.md, checked on the real program under a cap on its address space.
#include "engine/document/file/project_archive.h"
#include "engine/document/file/zip_archive.h"
#include "tests/app/cli.h"
#include "tests/support/crowd/projects.h"

// Sanitizers reserve terabytes.
#if defined(__linux__) && !defined(THRONG_SANITIZED)

namespace throng::test {
namespace {

constexpr const char* kFourGiB = "ulimit -v 4194304 &&";

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    for (all.reserve(text.size() * count); count > 0; --count) {
        all += text;
    }
    return all;
}

class Limits : public Cli {
protected:
    testing::AssertionResult refuses(const std::string& arguments, const std::string& words,
                                     const char* cap = kFourGiB) const {
        const Outcome outcome = run(arguments, cap);
        return testing::AssertionResult(outcome.status == 1 && outcome.tells(words)) << outcome.err;
    }

    /// A chain of joints, of which only the first moves.
    void write_bvh(int joints, int frames, const std::string& frame_time = "0.01") const {
        std::ofstream(folder_ / "a.bvh")
            << "HIERARCHY\nROOT a {\nCHANNELS 1 Xposition\n"
            << repeated("JOINT b {\nOFFSET 0 1 0\n", joints - 1) << repeated("}\n", joints)
            << "MOTION\nFrames: 1\nFrame Time: " << frame_time << '\n'
            << repeated("1\n", frames);
    }

    void write_project(const std::string& members) const {
        const std::vector<project_file::ZipEntry> entries{
            {project_file::kJsonEntry, R"({"format":"throng-project","version":1,)" + members + "}"}};
        std::ofstream(folder_ / "a.throng", std::ios::binary) << project_file::write_zip(entries).value();
    }
};

TEST_F(Limits, AFileThatIsTooLargeIsNotRead) {
    for (const std::string name : {"a.bvh", "a.fbx", "a.glb", "a.throng"}) {
        std::ofstream(folder_ / name) << "PK";
        std::filesystem::resize_file(folder_ / name,
                                     std::uintmax_t{9} << 30);  // It takes no room on the disk.
        EXPECT_TRUE(refuses((name == "a.throng" ? "check " : "inspect ") + name, "larger than the limit"));
    }
}

TEST_F(Limits, AClipPastThemIsRefusedBeforeItsKeysAreMade) {
    write_bvh(1025, 1);
    EXPECT_TRUE(refuses("inspect a.bvh", "limit of 1024 joints"));
    write_bvh(1024, 65537);
    EXPECT_TRUE(refuses("inspect a.bvh", "limit of 65536 frames"));
    write_bvh(1, 4 * 3600 + 1, "1");
    EXPECT_TRUE(refuses("inspect a.bvh", "limit of 14400 frames"));
}

TEST_F(Limits, AFileWithinThemThatDoesNotFitInMemoryIsNamed) {
    write_bvh(1024, 65536);
    EXPECT_TRUE(refuses("inspect a.bvh", "a.bvh: There is not enough memory", "ulimit -v 1048576 &&"));
}

TEST_F(Limits, AProjectPastThemIsRefused) {
    write_project(R"("graph":)" + repeated("[", 101) + repeated("]", 101));
    EXPECT_TRUE(refuses("check a.throng", "nested more than 100"));
    write_project(R"("clips":[)" + repeated("{},", 5'000'001) + "{}]");
    EXPECT_TRUE(refuses("check a.throng", "10 million values"));
    write_project(R"("clips":[)" + repeated("{},", 65536) + "{}]");
    EXPECT_TRUE(refuses("check a.throng", "at most 65536 items"));
    std::string nodes = R"({"id":1})";
    for (int id = 2; id <= 5001; ++id) {
        nodes += R"(,{"id":)" + std::to_string(id) + "}";
    }
    write_project(R"("last_id":5001,"graph":{"nodes":[)" + nodes + "]}");
    EXPECT_TRUE(refuses("check a.throng", "at most 5000 nodes"));
}

TEST_F(Limits, AnArchiveThatWouldUnpackPastThemIsNotUnpacked) {
    const std::vector<project_file::ZipEntry> entries{
        {"project.json", "{}"}, {"assets/1.bin", "1"}, {"assets/2.bin", "2"}};
    std::string bytes = project_file::write_zip(entries).value();
    // The top byte of each entry's size in the directory: nearly 4 GiB.
    for (std::size_t at = bytes.find("PK\1\2"); at != std::string::npos; at = bytes.find("PK\1\2", at + 1)) {
        bytes[at + 27] = '\xF0';
    }
    std::ofstream(folder_ / "a.throng", std::ios::binary) << bytes;
    EXPECT_TRUE(refuses("check a.throng", "limit of 8 GiB"));
}

TEST_F(Limits, OrdinaryWorkFitsUnderTheCap) {
    write_built_in_clip("Walk", folder_ / "walk.bvh");
    std::filesystem::copy(tests_folder() / "engine/import/samples/nod.fbx", folder_.path());
    for (const char* arguments :
         {"new p.throng walk.bvh nod.fbx --template plaza --strict",
          "simulate p.throng --agents 1000 --seconds 0.2", "export p.throng --to bundle --out game"}) {
        const Outcome outcome = run(arguments, kFourGiB);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
}

}  // namespace
}  // namespace throng::test

#endif
