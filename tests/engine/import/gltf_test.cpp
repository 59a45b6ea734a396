#include "tests/engine/import/importing.h"

namespace throng::test {
namespace {

constexpr float kHalfRoot = 0.70710678F;

/// A TGA file of one red pixel.
const std::string kTga("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\0\0\xFF", 21);

/// Writes glTF files around the accessors that it has been given.
class Gltf : public Importing {
protected:
    /// Returns the accessor's index.
    template <typename T = float>
    std::string data(const std::string& type, const std::vector<T>& numbers, const std::string& more = "") {
        const std::size_t width = type == "SCALAR" ? 1 : (type == "MAT4" ? 16 : type[3] - '0');
        const std::string comma = count_ == 0 ? "" : ",";
        views_ += comma + R"({"buffer":0,"byteOffset":)" + std::to_string(buffer_.size()) +
                  R"(,"byteLength":)" + std::to_string(numbers.size() * sizeof(T)) + "}";
        accessors_ += comma + R"({"bufferView":)" + std::to_string(count_) + R"(,"type":")" + type +
                      R"(","componentType":)" + (sizeof(T) == 2 ? "5123" : "5126") + R"(,"count":)" +
                      std::to_string(numbers.size() / width) + more + "}";
        buffer_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
        return std::to_string(count_++);
    }

    std::string text(const std::string& members, const std::string& uri = "a%20b.bin") {
        write("a b.bin", buffer_);
        return R"({"asset":{"version":"2.0"},"buffers":[{"uri":")" + uri + R"(","byteLength":)" +
               std::to_string(buffer_.size()) + R"(}],"bufferViews":[)" + views_ + R"(],"accessors":[)" +
               accessors_ + "]," + members + "}";
    }

    Asset read(const std::string& members) { return imported("hero.gltf", text(members)); }

    std::string animation(const std::string& name, int node, const std::string& path,
                          const std::vector<float>& times, const std::vector<float>& values,
                          const std::string& interpolation = "LINEAR") {
        const std::string input = data("SCALAR", times);
        return R"({"name":")" + name + R"(","channels":[{"sampler":0,"target":{"node":)" +
               std::to_string(node) + R"(,"path":")" + path + R"("}}],"samplers":[{"interpolation":")" +
               interpolation + R"(","input":)" + input + R"(,"output":)" +
               data(path == "rotation" ? "VEC4" : "VEC3", values) + "}]}";
    }

    /// A triangle that faces +Z, from the origin to x = 1 and y = 1.
    std::string triangle(const std::string& attributes = "", const std::string& more = "") {
        return R"({"primitives":[{"attributes":{"POSITION":)" + data("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}) +
               attributes + "}" + more + "}]}";
    }

    /// The same, on a skin's two joints by the weights 1.5 and 0.5.
    std::string skinned_triangle() {
        const std::string joints = data<std::uint16_t>("VEC4", {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0});
        return triangle(R"(,"JOINTS_0":)" + joints + R"(,"WEIGHTS_0":)" +
                        data("VEC4", {1.5F, 0.5F, 0, 0, 1.5F, 0.5F, 0, 0, 1.5F, 0.5F, 0, 0}));
    }

    /// Of nodes 1 and 2, which were bound at these heights.
    std::string skin(float hips_y, float head_y) {
        std::vector<float> matrices;
        for (const float y : {hips_y, head_y}) {
            matrices.insert(matrices.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1});
        }
        return R"({"joints":[1,2],"inverseBindMatrices":)" + data("MAT4", matrices) + "}";
    }

    /// Nodes 0 to 2 and more: an armature, hips at y = 1 and a head at y = 2.
    static std::string nodes(const std::string& armature = "", const std::string& head = "",
                             const std::string& more = "") {
        return R"("nodes":[{"name":"Armature","children":[1])" + armature +
               R"(},{"name":"Hips","translation":[0,1,0],"children":[2]},{"name":"Head","translation":[0,1,0])" +
               head + "}" + more + "],";
    }

    Asset read_clips(const std::string& animations, const std::string& armature = "") {
        return read(nodes(armature) + R"("skins":[{"joints":[1,2]}],"animations":[)" + animations + "]");
    }

    std::string textured(const std::string& uri) {
        const std::string uv =
            data<std::uint16_t>("VEC2", {0, 0, 65535, 0, 0, 65535}, R"(,"normalized":true)");
        return R"("nodes":[{"mesh":0}],"meshes":[)" + triangle(R"(,"TEXCOORD_0":)" + uv, R"(,"material":0)") +
               R"(],"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[0.5,1,1,1],"baseColorTexture":{"index":0}}}],)"
               R"("textures":[{"source":0}],"images":[{"uri":")" +
               uri + R"("}])";
    }

private:
    std::string buffer_;
    std::string views_;
    std::string accessors_;
    int count_ = 0;
};

TEST_F(Gltf, TimeCountsFromTheFirstKeyAtTheFilesRate) {
    const Asset asset =
        read_clips(animation("Walk", 1, "translation", {1, 1.04F, 1.08F}, {0, 1, 0, 0, 1, 1, 0, 1, 2}));
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head"}));
    EXPECT_EQ(asset.clips.at(0).fps, 25);
    ASSERT_EQ(asset.clips[0].frame_count(), 3);
    EXPECT_TRUE(is_near(place_of(asset, "Head", 1), {0, 2, 1}));
}

TEST_F(Gltf, StepKeysHold) {
    const Asset asset =
        read_clips(animation("", 1, "translation", {0, 0.5F, 1}, {0, 0, 0, 4, 0, 0, 8, 0, 0}, "STEP"));
    ASSERT_EQ(asset.clips.at(0).frame_count(), 31);
    EXPECT_TRUE(is_near(place_of(asset, "Hips", 14), {0, 0, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Hips", 15), {4, 0, 0}));
}

TEST_F(Gltf, CubicKeysFollowTheirTangents) {
    // x = t^3 over two seconds.
    const std::vector<float> keys{9, 9, 9, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9, 9, 9};
    const Asset asset = read_clips(animation("", 1, "translation", {0, 2}, keys, "CUBICSPLINE"));
    EXPECT_TRUE(is_near(place_of(asset, "Hips", 15), {0.125F, 0, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Hips", 45), {3.375F, 0, 0}));
}

TEST_F(Gltf, AScaledMirroredAndAnimatedParentIsBakedIntoTheJoints) {
    const Asset asset =
        read_clips(animation("", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, kHalfRoot, kHalfRoot}),
                   R"(,"scale":[3,-3,3],"translation":[1,0,0])");
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head"}));
    EXPECT_TRUE(is_near(place_of(asset, "Head"), {1, -6, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Head", 0), {1, -6, 0}));
    EXPECT_TRUE(is_near(place_of(asset, "Head", 30), {7, 0, 0}));
}

TEST_F(Gltf, ClipsWithNoNameOfTheirOwnTakeTheFiles) {
    std::string animations;
    for (const char* name :
         {"mixamo.com", "", "Armature|Take 001|BaseLayer", "Armature|Run", "Run", "02_01"}) {
        animations += (animations.empty() ? "" : ",") + animation(name, 2, "translation", {0}, {0, 1, 0});
    }
    Names names;
    for (const Clip& clip : read_clips(animations).clips) {
        names.push_back(clip.name);
    }
    EXPECT_EQ(names, (Names{"hero", "hero_2", "hero_3", "Run", "Run_2", "02_01"}));
}

TEST_F(Gltf, WithNoSkinTheTreeThatMovesIsTheSkeleton) {
    const Asset asset =
        read(nodes("", "", R"(,{"name":"Camera","camera":0},{"name":"Empty","translation":[1,0,0]})") +
             R"("cameras":[{"type":"perspective","perspective":{"yfov":1,"znear":1}}],"animations":[)" +
             animation("Nod", 2, "rotation", {0, 1}, {0, 0, 0, 1, 1, 0, 0, 0}) + "]");
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head"}));
    EXPECT_EQ(asset.clips.size(), 1);
}

TEST_F(Gltf, EverySkinAndRigidPartIsBroughtToTheBindPose) {
    // The nodes are posed with the head turned over, and the second skin was bound 10 higher.
    const std::string meshes = skinned_triangle() + "," + skinned_triangle() + "," + triangle();
    const Asset asset = read(
        nodes(R"(,"scale":[2,2,2])", R"(,"rotation":[1,0,0,0],"children":[5,6])",
              R"(,{"name":"Body","mesh":0,"skin":0},{"name":"Coat","mesh":1,"skin":1},)"
              R"({"name":"Head","mesh":2,"translation":[0,1,0]},{"name":"Head","translation":[0,3,0]})") +
        R"("meshes":[)" + meshes + R"(],"skins":[)" + skin(1, 2) + "," + skin(11, 12) + "]");
    EXPECT_EQ(asset.skeleton.names, (Names{"Hips", "Head", "Head_2"}));
    EXPECT_EQ(asset.end_sites, std::vector{2});
    EXPECT_TRUE(is_near(place_of(asset, "Head_2"), {0, 10, 0}));
    const auto top_of = [&](const std::string& part) {
        const auto& all = asset.model.meshes;
        const auto found =
            std::find_if(all.begin(), all.end(), [&](const Mesh& mesh) { return mesh.part == part; });
        return all.at(found - all.begin()).vertices.at(2);
    };
    EXPECT_TRUE(is_near(top_of("Body").position, {0, 2, 0}));
    EXPECT_EQ(top_of("Body").weights, (std::array<float, 4>{0.75F, 0.25F, 0, 0}));
    EXPECT_TRUE(is_near(top_of("Coat").position, {0, -18, 0}));
    EXPECT_TRUE(is_near(top_of("Head").position, {0, 8, 0}));
    EXPECT_EQ(top_of("Head").joints[0], 1);
    EXPECT_EQ(top_of("Head").weights[0], 1);
}

TEST_F(Gltf, AMirroredMeshWithNoRigIsAPropThatFacesOutwards) {
    const std::string colors = data("VEC3", {1, 0, 0, 1, 0, 0, 1, 0.75F, 0});
    const Asset asset = read(R"("nodes":[{"name":"Shield","mesh":0,"scale":[-1,1,1]}],"meshes":[)" +
                             triangle(R"(,"COLOR_0":)" + colors) + "]");
    EXPECT_EQ(asset.skeleton.size(), 0);
    EXPECT_TRUE(warns(asset, "rig it"));
    const Mesh& mesh = asset.model.meshes.at(0);
    EXPECT_EQ(mesh.part, "Shield");
    EXPECT_TRUE(is_near(mesh.vertices.at(0).normal, kForward));
    EXPECT_EQ(asset.model.materials.at(mesh.material).color, (std::array<float, 4>{1, 0.25F, 0, 1}));
}

TEST_F(Gltf, TexturesAreFoundWhereverTheyAreAndBecomePng) {
    write("Textures/Skin Tone.TGA", kTga);
    for (const char* uri : {"Textures/Skin%20Tone.TGA", R"(C:\\Users\\ann\\skin tone.tga)",
                            "/nowhere/Skin Tone.TGA", "data:image/png;base64,AAACAAAAAAAAAAAAAQABABgAAAD/"}) {
        const Model model = read(textured(uri)).model;
        ASSERT_EQ(model.textures.size(), 1) << uri;
        EXPECT_TRUE(model.textures[0].encoded.starts_with("\x89PNG"));
        EXPECT_EQ(model.materials.at(0).texture, 0);
        EXPECT_EQ(model.materials[0].color[0], 0.5F);
        EXPECT_EQ(model.meshes.at(0).vertices.at(2).uv, (std::array<float, 2>{0, 1}));
    }
}

TEST_F(Gltf, AMissingOrUnreadableTextureIsAWarning) {
    write("notes.png", "not an image");
    EXPECT_NE(read(textured("gone.png")).warnings.at(0).find("\"gone.png\" is missing"), std::string::npos);
    const Asset asset = read(textured("notes.png"));
    EXPECT_NE(asset.warnings.at(0).find("cannot be read"), std::string::npos);
    EXPECT_EQ(asset.model.materials.at(0).texture, -1);
}

TEST_F(Gltf, ABufferMayBeADataUriAndTheTextMayHaveAByteOrderMark) {
    const std::string members =
        nodes() + R"("animations":[)" + animation("", 1, "translation", {0}, {0, 0, 2}) + "]";
    const Asset asset = imported(
        "a.gltf",
        "\xEF\xBB\xBF" + text(members, "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAQA=="));
    EXPECT_TRUE(is_near(place_of(asset, "Head", 0), {0, 1, 2}));
}

TEST_F(Gltf, FaultsAreNamed) {
    const std::string members =
        nodes() + R"("animations":[)" + animation("Walk", 1, "translation", {0, 1}, {0, 0, 0, 1, 1, 1}) + "]";
    const std::string good = text(members);
    EXPECT_TRUE(refuses("a.gltf", text(members, "gone.bin"), "\"gone.bin\""));
    EXPECT_TRUE(refuses("a.gltf", good.substr(0, good.size() / 2), "line 1"));
    EXPECT_TRUE(refuses("a.gltf", replaced(good, "2.0", "1.0"), "not a glTF 2"));
    EXPECT_TRUE(refuses("a.gltf", replaced(good, R"("count":2)", R"("count":2000000000)"), "cut short"));
    EXPECT_TRUE(
        refuses("a.gltf", replaced(good, R"("children":[2])", R"("children":[2,0])"), "its own ancestor"));
    EXPECT_TRUE(refuses("a.gltf", replaced(good, R"("node":1)", R"("node":77)"), "does not hold"));
    EXPECT_TRUE(refuses("a.gltf", std::string(100'000, '['), "nested"));
    EXPECT_TRUE(refuses("a.glb", std::string("glTF\2\0\0\0", 8), "cut short"));
    const auto with_keys = [&](const std::vector<float>& times, float x) {
        return text(nodes() + R"("skins":[{"joints":[1]}],"animations":[)" +
                    animation("Walk", 1, "translation", times, {0, 0, 0, x, 0, 0}) + "]");
    };
    EXPECT_TRUE(refuses("a.gltf", with_keys({0, 1}, std::nanf("")), "\"Walk\" has numbers"));
    EXPECT_TRUE(refuses("a.gltf", with_keys({1, 0}, 1), "not in order"));
    EXPECT_TRUE(refuses("a.gltf", with_keys({0, 1e9F}, 1), "4 hours"));
}

}  // namespace
}  // namespace throng::test
