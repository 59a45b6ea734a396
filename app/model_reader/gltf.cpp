#include "app/model_reader/gltf.h"

#include <map>

#include "app/model_reader/gltf_document.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

using nlohmann::json;

Animation read_animation(const json& source, GltfDocument& document) {
    const std::map<std::string, Property> properties{
        {"translation", Property::position}, {"rotation", Property::rotation}, {"scale", Property::scale}};
    Animation animation{source.value("name", ""), {}};
    for (const json& channel : source.value("channels", json::array())) {
        const json& target = channel.at("target");
        const auto property = properties.find(target.at("path"));
        if (property == properties.end() || !target.contains("node")) {
            continue;
        }
        const json& sampler = source.at("samplers").at(channel.at("sampler").get<std::size_t>());
        const std::string kind = sampler.value("interpolation", "LINEAR");
        Track track{
            target["node"], property->second, Interpolation::linear, {}, document.read(sampler.at("output"))};
        if (kind != "LINEAR") {
            track.interpolation = kind == "STEP" ? Interpolation::step : Interpolation::cubic;
        }
        for (const Track::Value& time : document.read(sampler.at("input"))) {
            track.times.push_back(time[0]);
        }
        const std::size_t values_per_key = track.interpolation == Interpolation::cubic ? 3 : 1;
        if (track.times.empty() || track.values.size() != track.times.size() * values_per_key) {
            throw Refusal("The times and values of the clip " + excerpt(animation.name) + " do not match.");
        }
        animation.tracks.push_back(std::move(track));
    }
    return animation;
}

std::vector<Node> rename_nodes(GltfDocument& document) {
    std::vector<Node> nodes;
    for (json& source : document.list("nodes")) {
        Node& node = nodes.emplace_back();
        node.name = source.value("name", "");
        if (node.name.empty() && source.contains("mesh")) {
            node.name = document.list("meshes").at(source["mesh"].get<std::size_t>()).value("name", "");
        }
        if (source.contains("scale")) {
            const std::array<double, 3> scale = source["scale"];
            if (scale[0] * scale[1] * scale[2] != 0) {
                node.scale = Point(scale[0], scale[1], scale[2]);
            }
        }
        source["name"] = std::to_string(nodes.size() - 1);
        source.erase("extras");
    }
    for (const json& skin : document.list("skins")) {
        for (const std::size_t joint : skin.at("joints")) {
            nodes.at(joint).is_bone = true;
        }
    }
    return nodes;
}

/// Hangs the scene under one new node, with the trees of any bones that it leaves out.
void add_root(GltfDocument& document, const std::vector<Node>& nodes) {
    json& sources = document.list("nodes");
    std::vector<int> parents(nodes.size(), kNoNode);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const std::size_t child : sources[node].value("children", json::array())) {
            if (std::exchange(parents.at(child), static_cast<int>(node)) != kNoNode) {
                throw Refusal("The node " + excerpt(nodes[child].name) + " has two parents.");
            }
        }
    }
    const json& scenes = document.list("scenes");
    std::vector<bool> shown(nodes.size(), scenes.empty());
    if (!scenes.empty()) {
        const json& scene = scenes.at(document.root().value("scene", std::size_t{0}));
        for (const std::size_t node : scene.value("nodes", json::array())) {
            shown.at(node) = true;
        }
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t top = node;
        for (std::size_t depth = 0; parents[top] != kNoNode; ++depth) {
            top = parents[top];
            if (depth > nodes.size()) {
                throw Refusal("The node " + excerpt(nodes[top].name) + " is its own ancestor.");
            }
        }
        shown[top] = shown[top] || shown[node] || nodes[node].is_bone;
    }
    json root;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (shown[node] && parents[node] == kNoNode) {
            root["children"].push_back(node);
        }
    }
    root["name"] = "root";
    sources.push_back(root);
    document.root()["scene"] = 0;
    document.root()["scenes"] = json::array();
    document.root()["scenes"][0]["nodes"][0] = nodes.size();
}

void make_attributes_float(json& attributes, GltfDocument& document) {
    const std::map<std::string, std::size_t> widths{
        {"POSITION", 3}, {"NORMAL", 3}, {"TEXCOORD_0", 2}, {"TEXCOORD_1", 2}, {"COLOR_0", 3}};
    for (const auto& [name, width] : widths) {
        if (!attributes.contains(name)) {
            continue;
        }
        std::vector<float> numbers;
        for (const Track::Value& value : document.read(attributes[name])) {
            numbers.insert(numbers.end(), value.begin(), value.begin() + static_cast<std::ptrdiff_t>(width));
        }
        attributes[name] = document.add(numbers, width);
    }
}

void tidy_meshes(GltfDocument& document) {
    for (json& mesh : document.list("meshes")) {
        mesh.erase("weights");
        for (json& primitive : mesh.at("primitives")) {
            primitive.erase("targets");
            primitive.at("attributes").erase("TANGENT");
            if (!primitive.value("extensions", json::object()).contains("KHR_draco_mesh_compression")) {
                make_attributes_float(primitive["attributes"], document);
            }
        }
    }
    for (json& skin : document.list("skins")) {
        if (!skin.contains("inverseBindMatrices")) {
            std::vector<float> identities(16 * skin.at("joints").size());
            for (std::size_t at = 0; at < identities.size(); ++at) {
                identities[at] = at % 16 % 5 == 0 ? 1 : 0;
            }
            skin["inverseBindMatrices"] = document.add(identities, 16);
        }
    }
}

}  // namespace

TidiedGltf tidy_gltf(std::string bytes, const std::filesystem::path& path) {
    try {
        GltfDocument document(std::move(bytes), path);
        TidiedGltf gltf{{}, rename_nodes(document), {}};
        for (const json& animation : document.list("animations")) {
            gltf.animations.push_back(read_animation(animation, document));
        }
        document.root().erase("animations");
        add_root(document, gltf.nodes);
        tidy_meshes(document);
        gltf.glb = document.to_glb();
        return gltf;
    } catch (const json::exception& fault) {
        const std::string_view text = fault.what();
        throw Refusal("This is not valid glTF (" + std::string(text.substr(text.find(' ') + 1, 200)) + ").");
    }
}

void restore_gltf(TidiedGltf gltf, Scene& scene) {
    std::vector<int> places(gltf.nodes.size(), kNoNode);
    for (int place = 1; place < scene.node_count(); ++place) {
        Node& node = scene.nodes[place];
        const std::size_t index = std::stoul(node.name);
        places.at(index) = place;
        node.name = gltf.nodes[index].name;
        node.is_bone = gltf.nodes[index].is_bone;
        node.scale = gltf.nodes[index].scale;
    }
    for (Animation& animation : gltf.animations) {
        for (Track& track : animation.tracks) {
            track.node = places.at(track.node);
        }
        std::erase_if(animation.tracks, [](const Track& track) { return track.node == kNoNode; });
    }
    scene.animations = std::move(gltf.animations);
}

}  // namespace throng::model_reader
