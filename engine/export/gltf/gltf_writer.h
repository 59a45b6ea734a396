// The parts that every exported .glb is built from.
#pragma once

#include <tiny_gltf.h>

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/animation/model.h"
#include "engine/animation/skeleton.h"
#include "engine/export/names.h"

namespace throng {

/// The nodes of a skeleton, under a joint of their own that carries the root motion.
struct GltfSkeleton {
    int root = 0;  ///< Joint n is the node `root + 1 + n`.
    int skin = 0;
};

/// A model's meshes by part, in the model's order.
struct GltfPart {
    std::string name;
    int mesh = 0;
};

class GltfWriter {
public:
    static constexpr int kInScene = -1;

    explicit GltfWriter(const std::string& scene_name);

    /// A name that another node has gets a number.
    int add_node(const std::string& name, int parent, const Transform& local = {}, Vec3 scale = {1, 1, 1});
    /// Its finest level, with its materials and textures. A skinned one is for `add_skeleton`'s skins.
    std::vector<GltfPart> add_model(const Model& model, bool skinned);
    /// A mesh like one that was added, with an agent's colours on its varied materials.
    int dress(int mesh, int agent);
    /// Joints keep their names, even where others have them. The skeleton must outlive the writer.
    GltfSkeleton add_skeleton(const Skeleton& skeleton, int parent);
    /// `skin` is -1 for a rigid mesh.
    void attach_mesh(int node, int mesh, int skin = -1);
    /// It looks along the node's -Z. The angle is vertical.
    void attach_camera(int node, float field_of_view);

    /// Channels go to the animation that was begun last.
    void begin_animation(const std::string& name);
    /// An accessor of rising times, for channels to share.
    int add_times(std::span<const float> seconds);
    void add_translations(int node, int times, std::span<const Vec3> keys);
    void add_rotations(int node, int times, std::span<const Quat> keys);
    void add_scales(int node, int times, std::span<const Vec3> keys, bool stepped);

    /// The bytes of the .glb file.
    std::string finish();

private:
    int add_named_node(const std::string& name, int parent, const Transform& local, Vec3 scale);
    int add_view(std::span<const std::byte> bytes, int target = 0);
    int add_accessor(std::span<const std::byte> bytes, std::size_t count, int type,
                     int component = TINYGLTF_COMPONENT_TYPE_FLOAT, int target = 0);
    int add_texture(const Texture& texture);
    int add_material(const Material& material, int texture, bool is_cut_out);
    tinygltf::Primitive add_primitive(const Mesh& mesh, bool skinned, bool textured);
    void add_channel(int node, const char* path, int times, int values, bool stepped = false);

    tinygltf::Model model_;
    ExportNames node_names_;
    ExportNames material_names_;
    std::map<int, int> varied_materials_;  ///< Which of an agent's colours each takes.
    std::map<std::pair<int, std::uint32_t>, int> dyed_materials_;
    std::map<const Skeleton*, int> bind_matrices_;
};

}  // namespace throng
