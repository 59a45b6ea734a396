#include <map>
#include <thread>

#include "engine/import/asset_check.h"
#include "engine/import/asset_codec.h"
#include "engine/import/model_process.h"
#include "tests/engine/import/importing.h"

namespace throng::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::string sample(const std::string& name) {
    return read_file(tests_folder() / "engine/import/samples" / name, 1 << 20).value();
}

TEST_F(Importing, TextFbxKeepsItsUnitRatePreRotationsAndSkin) {
    const Asset asset = imported("nod.fbx", sample("nod.fbx"));
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head", "Top"}));
    EXPECT_FLOAT_EQ(asset.declared_unit_m.value_or(0), 0.0254F);
    EXPECT_EQ(asset.clips.at(0).name, "nod");
    EXPECT_EQ(asset.clips[0].fps, 25);
    ASSERT_EQ(asset.clips[0].frame_count(), 26);
    EXPECT_TRUE(is_near(place_of(asset, "Top"), {10, 46, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Top", 25), {16, 40, 8}));
    const Vertex& top = asset.model.meshes.at(0).vertices.at(2);
    EXPECT_TRUE(is_near(top.position, {10, 40, 0}));
    EXPECT_EQ(top.joints[0], 1);
    EXPECT_NEAR(asset.model.materials.at(0).color[1], 0.214F, 0.001F);
}

TEST_F(Importing, AnFbxWithNoSkinRestsInItsPreRotationsAndNotInTheFrameThatWasShown) {
    std::string text = replaced(sample("nod.fbx"), R"("A",0,10,0)", R"("A",0,10,0
        P: "PreRotation", "Vector3D", "Vector", "",0,90,0
        P: "Lcl Rotation", "Lcl Rotation", "", "A",40,0,0)");
    text = replaced(replaced(text, R"(C: "OO",3,2)", ""), R"("A",5,0,0)", R"("A",0,0,0)");
    const Asset asset = imported("nod.fbx", text);
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head", "Top"}));
    EXPECT_TRUE(is_near(place_of(asset, "Top"), {0, 46, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Head", 0), {12.856F, 35.321F, 0}));
}

TEST_F(Importing, ColladasAnimationsOfSingleBonesMakeOneClip) {
    const Asset asset = imported("nod.dae", sample("nod.dae"));
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head", "Top"}));
    ASSERT_EQ(asset.clips.size(), 1);
    EXPECT_EQ(asset.clips[0].name, "nod");
    ASSERT_EQ(asset.clips[0].frame_count(), 31);
    EXPECT_TRUE(is_near(place_of(asset, "Top"), {0, 1.7F, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Top", 30), {0.4F, 1.5F, 0.2F}));
    EXPECT_TRUE(is_near(asset.model.meshes.at(0).vertices.at(2).position, {0, 1.5F, 0}));
    EXPECT_EQ(asset.model.meshes[0].vertices[2].joints[0], 1);
}

TEST_F(Importing, ModelsAreReadUnderAnyNameAndWithWindowsText) {
    for (const std::string extension : {".fbx", ".dae"}) {
        const std::string text = sample("nod" + extension);
        const Asset asset =
            imported("-a \"b\" $c/Läufer" + extension, "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"));
        EXPECT_EQ(asset.name, "Läufer");
        EXPECT_EQ(asset.skeleton, imported("nod" + extension, text).skeleton);
        EXPECT_TRUE(refuses("cut" + extension, text.substr(0, text.size() / 2), "cut short"));
    }
}

TEST_F(Importing, FilesOfTheWrongKindAreToldWhatTheyAre) {
    EXPECT_TRUE(refuses("hero.blend", "BLENDER", "cannot be imported"));
    EXPECT_TRUE(refuses("hero.glb", "version https://git-lfs.github.com/spec/v1\n", "Git LFS"));
    EXPECT_TRUE(refuses("hero.fbx", replaced(sample("nod.fbx"), "7400", "6100"), "older than FBX 7"));
    EXPECT_FALSE(import_file(folder_ / "absent.bvh"));
}

TEST_F(Importing, FoldersGiveTheirImportableFilesOnceAndInOrder) {
    const std::vector expected{write("in/a.GLB", "x"), write("in/b/c.bvh", "x"), write("in/d.fbx", "x")};
    for (const char* name : {"in/notes.txt", "in/._d.fbx", "in/.git/e.bvh", "empty/notes.txt"}) {
        write(name, "x");
    }
    const FoundFiles found = find_importable_files(
        std::vector{folder_ / "in", folder_ / "in/b/../d.fbx", folder_ / "empty", folder_ / "absent"});
    EXPECT_EQ(found.files, expected);
    ASSERT_EQ(found.errors.size(), 2);
    EXPECT_EQ(found.errors[0].file, to_utf8(folder_ / "empty"));
}

TEST_F(Importing, AnEncodedAssetComesBackWholeOrNotAtAll) {
    const Asset asset = imported("nod.fbx", sample("nod.fbx"));
    const std::string bytes = encode_asset(asset);
    EXPECT_TRUE(decode_asset(bytes) == asset);
    EXPECT_LT(bytes.size(),
              asset.clips.at(0).keys.size() * sizeof(Transform));  // still tracks are stored once
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        EXPECT_FALSE(decode_asset(bytes.substr(0, at)));
        std::string changed = bytes;
        changed[at] = static_cast<char>(changed[at] ^ 0x7F);
        EXPECT_FALSE(decode_asset(changed) == asset) << at;
    }
}

TEST_F(Importing, AnAssetThatBreaksItsPromisesIsNotDecoded) {
    const Asset good = imported("nod.fbx", sample("nod.fbx"));
    const std::vector<void (*)(Asset&)> faults{
        [](Asset& asset) { asset.skeleton.parents[1] = 1; },
        [](Asset& asset) { asset.skeleton.names[1] = "Hips"; },
        [](Asset& asset) { asset.skeleton.rest.pop_back(); },
        [](Asset& asset) { asset.end_sites = {3}; },
        [](Asset& asset) { asset.clips[0].fps = 0; },
        [](Asset& asset) { asset.clips[0].joint_count = 2; },
        [](Asset& asset) { asset.clips[0].keys[4].position.x = std::nanf(""); },
        [](Asset& asset) { asset.clips[0].keys[4].rotation.w = 5; },
        [](Asset& asset) { asset.clips.push_back(asset.clips[0]); },
        [](Asset& asset) { asset.model.meshes[0].levels[0][0] = 3; },
        [](Asset& asset) { asset.model.meshes[0].material = 1; },
        [](Asset& asset) { asset.model.meshes[0].vertices[0].joints[3] = 3; },
        [](Asset& asset) { asset.model.meshes[0].vertices[0].weights[1] = 1; },
        [](Asset& asset) { asset.model.materials[0].texture = 0; },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        Asset asset = good;
        faults[index](asset);
        EXPECT_FALSE(decode_asset(encode_asset(asset))) << index;
    }
}

class ModelProcess : public Importing {
protected:
    /// A stand-in for the model reader.
    ModelReader script(const std::string& commands) const {
        const fs::path path = write("reader", "#!/bin/sh\n" + commands + "\n");
        fs::permissions(path, fs::perms::owner_all);
        return {path};
    }

    static testing::AssertionResult says(const Result<Asset>& asset, std::string_view words) {
        const std::string message = asset ? "" : asset.error().message();
        return testing::AssertionResult(message.find(words) != std::string::npos) << message;
    }
};

TEST_F(ModelProcess, AMissingReaderIsNamed) {
    EXPECT_TRUE(says(read_model_in_child("a.glb", {folder_ / "absent"}), "absent, cannot be started"));
}

#ifdef __linux__
TEST_F(ModelProcess, ACrashOrAGarbledAnswerIsAnError) {
    EXPECT_TRUE(says(read_model_in_child("a.glb", script("kill -KILL $$")), "crash"));
    EXPECT_TRUE(says(read_model_in_child("a.glb", script("echo nonsense")), "not of a known kind"));
}

TEST_F(ModelProcess, AHangEndsAtTheTimeLimit) {
    for (const char* commands : {"exec sleep 1000", "exec sleep 1000 >&-"}) {
        ModelReader reader = script(commands);
        reader.time_limit = 50ms;
        EXPECT_TRUE(says(read_model_in_child("a.glb", reader), "took longer"));
    }
}

TEST_F(ModelProcess, CancellingEndsTheReader) {
    ModelReader reader = script("exec sleep 1000");
    reader.time_limit = 1000s;
    Cancellation cancellation;
    const std::jthread user([&] {
        std::this_thread::sleep_for(30ms);
        cancellation.request();
    });
    EXPECT_TRUE(says(read_model_in_child("a.glb", reader, cancellation), "cancelled"));
}

#ifndef THRONG_SANITIZED
TEST_F(ModelProcess, AFileThatAsksForTooMuchMemoryIsAnError) {
    const fs::path path = write("a.gltf", R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
        "accessors":[{"type":"VEC3","componentType":5126,"count":9000000}]})");
    ModelReader reader = model_reader_for(0);
    reader.memory_limit_mib = 128;
    EXPECT_TRUE(says(read_model_in_child(path, reader), "128 MiB of memory"));
}
#endif
#endif

TEST_F(Importing, EveryRealFileImportsWithItsOwnJointsClipsAndRate) {
    THRONG_NEEDS_REAL_DATA();
    struct Facts {
        std::size_t joints;
        std::size_t clips;
        float fps;
        std::size_t textures;
    };
    std::map<std::string, Facts> known{
        {"Male1_B3_Walk", {22, 1, 30, 0}}, {"16_21", {31, 1, 120, 0}},
        {"85_04", {22, 1, 30, 0}},         {"AnimationLibrary_Godot_Standard", {53, 46, 24, 0}},
        {"Knight", {41, 76, 30, 1}},       {"CesiumMan", {19, 1, 24, 1}},
        {"Fox", {24, 3, 24, 1}},           {"RobotExpressive", {43, 14, 24, 0}},
        {"Male_Casual", {42, 11, 24, 0}}};
    for (const fs::path& path : find_importable_files(std::vector{real_data_folder().value_or("")}).files) {
        SCOPED_TRACE(to_utf8(path));
        const Asset asset = imported(path);
        EXPECT_TRUE(check_asset(asset));
        EXPECT_EQ(asset.warnings, Names());
        if (const auto entry = known.extract(asset.name)) {
            const Facts& facts = entry.mapped();
            EXPECT_EQ(asset.skeleton.names.size() - asset.end_sites.size(), facts.joints);
            EXPECT_EQ(asset.clips.size(), facts.clips);
            EXPECT_EQ(asset.model.textures.size(), facts.textures);
            for (const Clip& clip : asset.clips) {
                EXPECT_NEAR(clip.fps, facts.fps, 0.5F) << clip.name;
            }
        }
    }
    EXPECT_TRUE(known.empty());
}

}  // namespace
}  // namespace throng::test
