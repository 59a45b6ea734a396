// GltfWriter's meshes, materials and textures.
#include "engine/animation/agent_colours.h"
#include "engine/export/gltf/gltf_writer.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr double kAlphaCutOff = 0.3;  ///< As in the viewport.

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

/// By the colour type in its header, or by a chunk that makes some colours clear.
bool has_alpha(std::string_view bytes) {
    constexpr std::size_t kColourType = 25;
    return is_png(bytes) && bytes.size() > kColourType &&
           ((bytes[kColourType] & 4) != 0 || bytes.find("tRNS") < bytes.find("IDAT"));
}

struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};
};

/// glTF wants each joint once, joint 0 in the unused places, and a sum of 1 to the last bit or so.
SkinWeights skin_weights(const Vertex& vertex) {
    SkinWeights skin;
    for (std::size_t from = 0; from < 4; ++from) {
        const auto joint = static_cast<std::uint16_t>(vertex.joints[from] + 1);  // After the root.
        std::size_t to = 0;
        while (skin.weights[to] > 0 && skin.joints[to] != joint) {
            ++to;
        }
        if (vertex.weights[from] > 0) {
            skin.joints[to] = joint;
            skin.weights[to] += vertex.weights[from];
        }
    }
    const float sum = skin.weights[0] + skin.weights[1] + skin.weights[2] + skin.weights[3];
    for (float& weight : skin.weights) {
        weight = sum > 0 ? weight / sum : 0;
    }
    skin.weights[0] += sum > 0 ? 0 : 1;
    return skin;
}

/// Only the vertices of the finest level, since coarser ones may have their own.
Mesh finest_level(const Mesh& mesh) {
    Mesh finest{.levels = {mesh.levels.front()}};
    std::vector<std::uint32_t> places(mesh.vertices.size());  // From 1; 0 for one not yet met.
    for (std::uint32_t& index : finest.levels.front()) {
        if (places[index] == 0) {
            finest.vertices.push_back(mesh.vertices[index]);
            places[index] = static_cast<std::uint32_t>(finest.vertices.size());
        }
        index = places[index] - 1;
    }
    return finest;
}

void set_bounds(std::span<const Vertex> vertices, tinygltf::Accessor& accessor) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const auto [low, high] = std::minmax_element(
            vertices.begin(), vertices.end(),
            [axis](const Vertex& a, const Vertex& b) { return a.position.*axis < b.position.*axis; });
        accessor.minValues.push_back(low->position.*axis);
        accessor.maxValues.push_back(high->position.*axis);
    }
}

}  // namespace

std::vector<GltfPart> GltfWriter::add_model(const Model& model, bool skinned) {
    std::vector<GltfPart> parts;
    std::map<int, int> textures;
    std::map<int, int> materials;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.levels.front().empty()) {
            continue;
        }
        const Material& material = model.materials[mesh.material];
        const bool textured = material.texture >= 0;
        if (textured && !textures.contains(material.texture)) {
            textures[material.texture] = add_texture(model.textures[material.texture]);
        }
        if (!materials.contains(mesh.material)) {
            materials[mesh.material] =
                add_material(material, textured ? textures[material.texture] : -1,
                             textured && has_alpha(model.textures[material.texture].encoded));
            if (material.varied) {
                const auto earlier =
                    std::count_if(model.materials.begin(), model.materials.begin() + mesh.material,
                                  [](const Material& other) { return other.varied; });
                varied_materials_[materials[mesh.material]] = static_cast<int>(earlier % kAgentColours);
            }
        }
        auto part = std::find_if(parts.begin(), parts.end(),
                                 [&](const GltfPart& known) { return known.name == mesh.part; });
        if (part == parts.end()) {
            part = parts.insert(parts.end(), {mesh.part, static_cast<int>(model_.meshes.size())});
            model_.meshes.emplace_back().name = printable(mesh.part);
        }
        tinygltf::Primitive primitive = add_primitive(finest_level(mesh), skinned, textured);
        primitive.material = materials[mesh.material];
        model_.meshes[part->mesh].primitives.push_back(std::move(primitive));
    }
    return parts;
}

int GltfWriter::dress(int mesh, int agent) {
    tinygltf::Mesh dressed = model_.meshes[mesh];
    for (tinygltf::Primitive& primitive : dressed.primitives) {
        const auto slot = varied_materials_.find(primitive.material);
        if (slot == varied_materials_.end()) {
            continue;
        }
        const std::uint32_t colour = agent_colours(agent)[slot->second];
        const auto [known, is_new] = dyed_materials_.try_emplace({primitive.material, colour},
                                                                 static_cast<int>(model_.materials.size()));
        if (is_new) {
            tinygltf::Material dyed = model_.materials[primitive.material];
            dyed.name = material_names_.claim(dyed.name);
            for (int channel = 0; channel < 3; ++channel) {
                dyed.pbrMetallicRoughness.baseColorFactor[channel] =
                    std::pow((colour >> (16 - 8 * channel) & 0xFF) / 255.0, 2.2);
            }
            model_.materials.push_back(std::move(dyed));
        }
        primitive.material = known->second;
    }
    if (dressed == model_.meshes[mesh]) {
        return mesh;
    }
    model_.meshes.push_back(std::move(dressed));
    return static_cast<int>(model_.meshes.size()) - 1;
}

int GltfWriter::add_texture(const Texture& texture) {
    tinygltf::Image image;
    image.name = file_stem(texture.name, "texture");
    image.mimeType = is_png(texture.encoded) ? "image/png" : "image/jpeg";
    image.bufferView = add_view(std::as_bytes(std::span(texture.encoded)));
    model_.textures.emplace_back().source = static_cast<int>(model_.images.size());
    model_.images.push_back(std::move(image));
    return static_cast<int>(model_.textures.size()) - 1;
}

int GltfWriter::add_material(const Material& material, int texture, bool is_cut_out) {
    const int index = static_cast<int>(model_.materials.size());
    tinygltf::Material& made = model_.materials.emplace_back();
    // Engines name files after materials.
    made.name = material_names_.claim(file_stem(material.name, "material"));
    made.doubleSided = true;
    made.emissiveFactor = {0, 0, 0};
    tinygltf::PbrMetallicRoughness& surface = made.pbrMetallicRoughness;
    surface.baseColorFactor.clear();
    for (const float share : material.color) {
        surface.baseColorFactor.push_back(saturate(share));
    }
    surface.roughnessFactor = saturate(material.roughness);
    surface.metallicFactor = saturate(material.metallic);
    surface.baseColorTexture.index = texture;
    if (material.color[3] < 1) {
        made.alphaMode = "BLEND";
    } else if (is_cut_out) {
        made.alphaMode = "MASK";
        made.alphaCutoff = kAlphaCutOff;
    }
    return index;
}

tinygltf::Primitive GltfWriter::add_primitive(const Mesh& mesh, bool skinned, bool textured) {
    tinygltf::Primitive primitive;
    const auto attribute = [&](const char* name, int type, int component, const auto& value_of) {
        std::vector<decltype(value_of(Vertex()))> values(mesh.vertices.size());
        std::transform(mesh.vertices.begin(), mesh.vertices.end(), values.begin(), value_of);
        primitive.attributes[name] = add_accessor(std::as_bytes(std::span(values)), values.size(), type,
                                                  component, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    constexpr int kFloat = TINYGLTF_COMPONENT_TYPE_FLOAT;
    attribute("POSITION", TINYGLTF_TYPE_VEC3, kFloat, [](const Vertex& vertex) { return vertex.position; });
    set_bounds(mesh.vertices, model_.accessors.back());
    attribute("NORMAL", TINYGLTF_TYPE_VEC3, kFloat,
              [](const Vertex& vertex) { return normalized(vertex.normal); });
    if (textured) {
        attribute("TEXCOORD_0", TINYGLTF_TYPE_VEC2, kFloat, [](const Vertex& vertex) { return vertex.uv; });
    }
    if (skinned) {
        attribute("JOINTS_0", TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                  [](const Vertex& vertex) { return skin_weights(vertex).joints; });
        attribute("WEIGHTS_0", TINYGLTF_TYPE_VEC4, kFloat,
                  [](const Vertex& vertex) { return skin_weights(vertex).weights; });
    }
    const std::span indices(mesh.levels.front());
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices =
        add_accessor(std::as_bytes(indices), indices.size(), TINYGLTF_TYPE_SCALAR,
                     TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    return primitive;
}

}  // namespace throng
