#include "engine/export/gltf/gltf_writer.h"

#include <bit>
#include <sstream>

#include "engine/export/gltf/glb.h"
#include "engine/import/text.h"

namespace throng {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's buffers are little-endian");

template <typename List>
int index_of_last(const List& list) {
    return static_cast<int>(list.size()) - 1;
}

std::array<float, 16> column_matrix(const Transform& transform) {
    const Quat rotation = normalized(transform.rotation);
    const Vec3 x = rotation * kLeft;
    const Vec3 y = rotation * kUp;
    const Vec3 z = rotation * kForward;
    const Vec3 at = transform.position;
    return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1};
}

}  // namespace

GltfWriter::GltfWriter(const std::string& scene_name) {
    model_.asset.version = "2.0";
    model_.asset.generator = "Throng";
    model_.scenes.emplace_back().name = printable(scene_name);
    model_.defaultScene = 0;
    model_.buffers.emplace_back();
}

int GltfWriter::add_node(const std::string& name, int parent, const Transform& local, Vec3 scale) {
    return add_named_node(node_names_.claim(name.empty() ? "Node" : printable(name)), parent, local, scale);
}

void GltfWriter::attach_camera(int node, float field_of_view) {
    model_.nodes[node].camera = static_cast<int>(model_.cameras.size());
    tinygltf::Camera& camera = model_.cameras.emplace_back();
    camera.name = model_.nodes[node].name;
    camera.type = "perspective";
    camera.perspective.yfov = field_of_view;
    camera.perspective.aspectRatio = 16.0 / 9;
    camera.perspective.znear = 0.1;
    camera.perspective.zfar = 2000;
}

int GltfWriter::add_named_node(const std::string& name, int parent, const Transform& local, Vec3 scale) {
    tinygltf::Node& node = model_.nodes.emplace_back();
    node.name = printable(name);
    if (const Vec3 at = local.position; at != Vec3{}) {
        node.translation = {at.x, at.y, at.z};
    }
    if (const Quat turn = normalized(local.rotation); turn != Quat{}) {
        node.rotation = {turn.x, turn.y, turn.z, turn.w};
    }
    if (scale != Vec3{1, 1, 1}) {
        node.scale = {scale.x, scale.y, scale.z};
    }
    const int index = index_of_last(model_.nodes);
    (parent == kInScene ? model_.scenes[0].nodes : model_.nodes[parent].children).push_back(index);
    return index;
}

GltfSkeleton GltfWriter::add_skeleton(const Skeleton& skeleton, int parent) {
    tinygltf::Skin skin;
    const int root = skin.skeleton = add_named_node(root_joint_name(skeleton), parent, {}, {1, 1, 1});
    skin.name = parent == kInScene ? "Skeleton" : model_.nodes[parent].name;
    skin.joints = {root};
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        skin.joints.push_back(add_named_node(skeleton.names[joint], root + 1 + skeleton.parents[joint],
                                             skeleton.rest[joint], {1, 1, 1}));
    }
    if (!bind_matrices_.contains(&skeleton)) {
        for (const int node : skin.joints) {
            node_names_.claim(model_.nodes[node].name);
        }
        std::vector matrices{column_matrix({})};
        for (const Transform& rest : model_pose(skeleton, skeleton.rest)) {
            matrices.push_back(column_matrix(inverse(rest)));
        }
        bind_matrices_[&skeleton] =
            add_accessor(std::as_bytes(std::span(matrices)), matrices.size(), TINYGLTF_TYPE_MAT4);
    }
    skin.inverseBindMatrices = bind_matrices_[&skeleton];
    model_.skins.push_back(std::move(skin));
    return {root, index_of_last(model_.skins)};
}

void GltfWriter::attach_mesh(int node, int mesh, int skin) {
    model_.nodes[node].mesh = mesh;
    model_.nodes[node].skin = skin;
}

void GltfWriter::begin_animation(const std::string& name) {
    model_.animations.emplace_back().name = printable(name);
}

int GltfWriter::add_times(std::span<const float> seconds) {
    const int index = add_accessor(std::as_bytes(seconds), seconds.size(), TINYGLTF_TYPE_SCALAR);
    model_.accessors[index].minValues = {seconds.front()};
    model_.accessors[index].maxValues = {seconds.back()};
    return index;
}

void GltfWriter::add_translations(int node, int times, std::span<const Vec3> keys) {
    add_channel(node, "translation", times,
                add_accessor(std::as_bytes(keys), keys.size(), TINYGLTF_TYPE_VEC3));
}

void GltfWriter::add_rotations(int node, int times, std::span<const Quat> keys) {
    // Some readers interpolate the numbers as they stand, and would go the long way round.
    std::vector<Quat> smooth;
    smooth.reserve(keys.size());
    for (const Quat key : keys) {
        smooth.push_back(nearest(normalized(key), smooth.empty() ? Quat{} : smooth.back()));
    }
    add_channel(node, "rotation", times,
                add_accessor(std::as_bytes(std::span(smooth)), keys.size(), TINYGLTF_TYPE_VEC4));
}

void GltfWriter::add_scales(int node, int times, std::span<const Vec3> keys, bool stepped) {
    add_channel(node, "scale", times, add_accessor(std::as_bytes(keys), keys.size(), TINYGLTF_TYPE_VEC3),
                stepped);
}

std::string GltfWriter::finish() {
    if (model_.nodes.empty()) {
        add_node("Empty", kInScene);  // A scene may not be empty, and nor may a buffer.
    }
    if (model_.buffers[0].data.empty()) {
        model_.buffers.clear();
    }
    std::erase_if(model_.animations,
                  [](const tinygltf::Animation& animation) { return animation.channels.empty(); });
    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, stream, false, true);
    return std::move(stream).str();
}

int GltfWriter::add_view(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = model_.buffers[0].data;
    tinygltf::BufferView& view = model_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    data.insert(data.end(), first, first + bytes.size());
    data.resize((data.size() + 3) / 4 * 4);
    return index_of_last(model_.bufferViews);
}

int GltfWriter::add_accessor(std::span<const std::byte> bytes, std::size_t count, int type, int component,
                             int target) {
    tinygltf::Accessor& accessor = model_.accessors.emplace_back();
    accessor.bufferView = add_view(bytes, target);
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = component;
    return index_of_last(model_.accessors);
}

void GltfWriter::add_channel(int node, const char* path, int times, int values, bool stepped) {
    tinygltf::Animation& animation = model_.animations.back();
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.input = times;
    sampler.output = values;
    sampler.interpolation = stepped ? "STEP" : "LINEAR";
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = index_of_last(animation.samplers);
    channel.target_node = node;
    channel.target_path = path;
}

}  // namespace throng
