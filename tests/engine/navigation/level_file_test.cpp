#include "engine/analysis/analysis.h"
#include "engine/navigation/router.h"
#include "tests/engine/import/importing.h"
#include "tests/support/crowd/levels.h"

namespace throng::test {
namespace {

/// A yard of 40 by 30 m whose middle is at (100, 2, -50), with a deck and stairs, in metres.
std::vector<Triangle> yard_triangles() {
    Scene scene = two_storeys();
    scene.floor_size = {40, 30};
    std::vector<Triangle> triangles = level_triangles(scene, {});
    for (Triangle& triangle : triangles) {
        const Vec3 middle{100, 2, -50};
        triangle = {triangle.a + middle, triangle.b + middle, triangle.c + middle};
    }
    return triangles;
}

class LevelFile : public Importing {
protected:
    static void expect_the_yard(Asset asset) {
        const AnalysedAsset analysed = analyse(std::move(asset));
        ASSERT_TRUE(analysed.is_prop());
        Scene scene = floor_of({});
        scene.props.push_back({.shape = Shape::model, .model = Id{1}});
        const PropModels models{{Id{1}, std::make_shared<const Model>(analysed.asset->model)}};
        const NavMesh mesh(bake_navigation(level_triangles(scene, models)).value());
        const NavPoint corner = mesh.locate({119, 2, -64});
        const NavPoint deck = mesh.locate({100, 5, -47});
        EXPECT_NEAR(corner.position.y, 2, 1e-3F);
        EXPECT_NEAR(deck.position.y, 5, 1e-3F);
        EXPECT_FALSE(mesh.locate({120.5F, 2, -50}).on_mesh());
        EXPECT_EQ(find_path(mesh, corner, deck).state, RouteState::found);
    }
};

TEST_F(LevelFile, AGltfLevelWithMovingPartsKeepsItsSizeAndPlace) {
    const std::vector<Triangle> triangles = yard_triangles();
    const std::array<float, 8> keys{0, 1, 0, 0, 0, 0, 0.01F, 0};
    std::string bytes(reinterpret_cast<const char*>(keys.data()), sizeof keys);
    bytes.append(reinterpret_cast<const char*>(triangles.data()), triangles.size() * sizeof(Triangle));
    write("yard.bin", bytes);
    const std::string text = R"({"asset":{"version":"2.0"},"buffers":[{"uri":"yard.bin","byteLength":BYTES}],
        "bufferViews":[{"buffer":0,"byteLength":BYTES}],
        "accessors":[{"bufferView":0,"componentType":5126,"type":"SCALAR","count":2},
            {"bufferView":0,"byteOffset":8,"componentType":5126,"type":"VEC3","count":2},
            {"bufferView":0,"byteOffset":32,"componentType":5126,"type":"VEC3","count":CORNERS}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":2}}]}],
        "nodes":[{"name":"Yard","mesh":0},{"name":"a"},{"name":"b"},{"name":"c"},{"name":"d"}],
        "animations":[{"samplers":[{"input":0,"output":1}],"channels":[
            {"sampler":0,"target":{"node":1,"path":"translation"}},{"sampler":0,"target":{"node":2,"path":"translation"}},
            {"sampler":0,"target":{"node":3,"path":"translation"}},{"sampler":0,"target":{"node":4,"path":"translation"}}]}]})";
    expect_the_yard(imported("yard.gltf", replaced(replaced(text, "BYTES", std::to_string(bytes.size())),
                                                   "CORNERS", std::to_string(3 * triangles.size()))));
}

TEST_F(LevelFile, AnFbxLevelInCentimetresWithZUpStandsUprightInMetres) {
    std::string numbers;
    std::string indices;
    int corners = 0;
    for (const Triangle& triangle : yard_triangles()) {
        for (const Vec3 at : {triangle.a, triangle.b, triangle.c}) {
            for (const float metres : {at.x, -at.z, at.y}) {
                numbers += (numbers.empty() ? "" : ",") + std::to_string(std::lround(metres * 100));
            }
            indices += (corners == 0 ? "" : ",") + std::to_string(corners % 3 == 2 ? ~corners : corners);
            ++corners;
        }
    }
    expect_the_yard(imported("yard.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
GlobalSettings: {
    Properties70: {
        P: "UpAxis", "int", "Integer", "",2
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects: {
    Model: 1, "Model::Yard", "Mesh" {
        Version: 232
    }
    Geometry: 2, "Geometry::", "Mesh" {
        Vertices: *)" + std::to_string(3 * corners) +
                                             " {\na: " + numbers + "\n}\nPolygonVertexIndex: *" +
                                             std::to_string(corners) + " {\na: " + indices + R"(
        }
    }
}
Connections: {
    C: "OO",1,0
    C: "OO",2,1
}
)"));
}

}  // namespace
}  // namespace throng::test
