#include "engine/core/files.h"
#include "engine/crowd/scene/venue.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/runtime/bundle_file.h"
#include "engine/runtime/graph_source.h"
#include "engine/runtime/plugins/node_packs.h"
#include "engine/sdk/boundary.h"
#include "plugins/shipped_packs.h"

namespace throng::c_api {
namespace {

static_assert(sizeof(ThrongVertex) == sizeof(Vertex) &&
              offsetof(ThrongVertex, joints) == offsetof(Vertex, joints));

const LoadedBundle::Named* listed(const ThrongBundle* bundle, int list, int index) {
    const auto* items = bundle != nullptr ? item_at(bundle->loaded->lists, list) : nullptr;
    return items != nullptr ? item_at(*items, index) : nullptr;
}

const Skeleton* skeleton_of(const ThrongBundle* bundle, int character) {
    return listed(bundle, THRONG_CHARACTERS, character) != nullptr
               ? &bundle->loaded->bundle->cast.members[character].character.rig.skeleton
               : nullptr;
}

const Model* model_of(const ThrongBundle* bundle, int list, int index) {
    if (listed(bundle, list, index) == nullptr) {
        return nullptr;
    }
    return list == THRONG_CHARACTERS ? bundle->loaded->bundle->cast.members[index].character.model.get()
           : list == THRONG_PROPS    ? bundle->loaded->prop_models[index].get()
                                     : nullptr;
}

ThrongStatus load(std::string_view bytes, const std::string& file, ThrongBundle** bundle) {
    add_shipped_packs();
    const NodeRegistry& registry = built_in_nodes();
    auto read = read_bundle(bytes, registry);
    if (!read) {
        read.error().file = file;
        return failure(packs_missing_for(bytes, registry).empty() ? THRONG_BAD_FILE : THRONG_MISSING_PACK,
                       read.error().message());
    }
    *bundle = new ThrongBundle{std::make_shared<const LoadedBundle>(std::move(*read))};
    return THRONG_OK;
}

}  // namespace

LoadedBundle::LoadedBundle(std::shared_ptr<const Bundle> loaded) : bundle(std::move(loaded)) {
    const Cast& cast = bundle->cast;
    for (const CastMember& member : cast.members) {
        const Skeleton& skeleton = member.character.rig.skeleton;
        lists[THRONG_CHARACTERS].push_back({member.character.id, member.character.name});
        for (Transform& joint : inverse_binds.emplace_back(model_pose(skeleton, skeleton.rest))) {
            joint = inverse(joint);
        }
    }
    for (const Repertoire& repertoire : cast.repertoires) {
        for (const CutMotion& cut : repertoire.source->motions) {
            names[cut.cut.clip] = cut.motion->poses.name;
        }
    }
    for (const Parameter& parameter : graph().parameters) {
        lists[THRONG_PROPERTIES].push_back({parameter.id, parameter.name});
    }
    if (!cast.venue) {
        return;
    }
    for (const Node& node : graph().nodes) {
        names[node.id] = node.name;
        if (node.type == node_key::kBehaviour) {
            lists[THRONG_BEHAVIOURS].push_back({node.id, node.name});
        }
    }
    for (const Prop& prop : cast.venue->scene.props) {
        lists[THRONG_PROPS].push_back({prop.id, names[prop.id]});
        prop_models.push_back(prop_model(prop, cast.venue->models));
    }
}

const Graph& LoadedBundle::graph() const {
    return bundle->cast.venue ? bundle->cast.venue->graph : bundle->cast.repertoires.front().source->graph;
}

}  // namespace throng::c_api

namespace api = throng::c_api;

ThrongStatus throng_register_pack(const ThrongPack* pack) {
    return api::guarded([&]() -> ThrongStatus {
        const throng::Result<> added = throng::add_node_pack(pack);
        return added ? THRONG_OK : api::failure(THRONG_BAD_ARGUMENT, added.error().message());
    });
}

ThrongStatus throng_bundle_load(const void* bytes, size_t size, ThrongBundle** bundle) {
    if (bytes == nullptr || bundle == nullptr) {
        return api::bad_argument("the bytes or the bundle");
    }
    *bundle = nullptr;
    return api::guarded([&] { return api::load({static_cast<const char*>(bytes), size}, {}, bundle); });
}

ThrongStatus throng_bundle_load_file(const char* path, ThrongBundle** bundle) {
    if (path == nullptr || bundle == nullptr) {
        return api::bad_argument("the path or the bundle");
    }
    *bundle = nullptr;
    return api::guarded([&] {
        const auto bytes = throng::read_file(throng::from_utf8(path), throng::kMaxBundleBytes);
        return bytes ? api::load(*bytes, path, bundle)
                     : api::failure(THRONG_BAD_FILE, bytes.error().message());
    });
}

void throng_bundle_free(ThrongBundle* bundle) {
    delete bundle;
}

int32_t throng_bundle_count(const ThrongBundle* bundle, int32_t list) {
    return api::listed(bundle, list, 0) != nullptr ? static_cast<int32_t>(bundle->loaded->lists[list].size())
                                                   : 0;
}

const char* throng_bundle_name(const ThrongBundle* bundle, int32_t list, int32_t index) {
    const auto* item = api::listed(bundle, list, index);
    return item != nullptr ? item->name.c_str() : nullptr;
}

int32_t throng_bundle_find(const ThrongBundle* bundle, int32_t list, const char* name) {
    for (int index = 0; name != nullptr && index < throng_bundle_count(bundle, list); ++index) {
        if (bundle->loaded->lists[list][index].name == name) {
            return index;
        }
    }
    return -1;
}

ThrongStatus throng_bundle_property(const ThrongBundle* bundle, int32_t index, ThrongProperty* property) {
    const throng::Parameter* parameter = bundle != nullptr ? bundle->loaded->property(index) : nullptr;
    if (parameter == nullptr || property == nullptr) {
        return api::bad_argument("the property");
    }
    using throng::DataType;
    const DataType type = parameter->type;
    *property = {type == DataType::number                              ? THRONG_NUMBER
                 : type == DataType::whole                             ? THRONG_WHOLE
                 : type == DataType::flag || type == DataType::trigger ? THRONG_FLAG
                                                                       : THRONG_VECTOR,
                 parameter->scope == throng::ParameterScope::scene, api::to_value(parameter->initial)};
    return THRONG_OK;
}

ThrongStatus throng_bundle_floor(const ThrongBundle* bundle, float* width, float* depth) {
    if (bundle == nullptr || width == nullptr || depth == nullptr) {
        return api::bad_argument("the bundle or the size");
    }
    const auto& venue = bundle->loaded->bundle->cast.venue;
    *width = venue ? venue->scene.floor_size.x : -1;
    *depth = venue ? venue->scene.floor_size.z : -1;
    return THRONG_OK;
}

int32_t throng_joint_count(const ThrongBundle* bundle, int32_t character) {
    const throng::Skeleton* skeleton = api::skeleton_of(bundle, character);
    return skeleton != nullptr ? skeleton->size() : 0;
}

const char* throng_joint_name(const ThrongBundle* bundle, int32_t character, int32_t joint) {
    return joint >= 0 && joint < throng_joint_count(bundle, character)
               ? api::skeleton_of(bundle, character)->names[joint].c_str()
               : nullptr;
}

int32_t throng_joint_parent(const ThrongBundle* bundle, int32_t character, int32_t joint) {
    return joint >= 0 && joint < throng_joint_count(bundle, character)
               ? api::skeleton_of(bundle, character)->parents[joint]
               : -1;
}

int32_t throng_mesh_count(const ThrongBundle* bundle, int32_t list, int32_t index) {
    const throng::Model* model = api::model_of(bundle, list, index);
    return model != nullptr ? static_cast<int32_t>(model->meshes.size()) : 0;
}

ThrongStatus throng_mesh(const ThrongBundle* bundle, int32_t list, int32_t index, int32_t mesh, int32_t level,
                         ThrongMesh* result) {
    if (mesh < 0 || mesh >= throng_mesh_count(bundle, list, index) || level < 0 || result == nullptr) {
        return api::bad_argument("the mesh");
    }
    const throng::Model& model = *api::model_of(bundle, list, index);
    const throng::Mesh& found = model.meshes[mesh];
    const auto& indices = found.levels[std::min<std::size_t>(level, found.levels.size() - 1)];
    const throng::Material& material = model.materials[found.material];
    const throng::Texture* texture = throng::item_at(model.textures, material.texture);
    *result = {reinterpret_cast<const ThrongVertex*>(found.vertices.data()),
               indices.data(),
               texture != nullptr ? reinterpret_cast<const uint8_t*>(texture->encoded.data()) : nullptr,
               static_cast<uint32_t>(found.vertices.size()),
               static_cast<uint32_t>(indices.size()),
               static_cast<uint32_t>(texture != nullptr ? texture->encoded.size() : 0),
               api::to_value(material.color),
               material.varied};
    if (list == THRONG_PROPS && material.varied) {
        const throng::Vec3 colour = bundle->loaded->bundle->cast.venue->scene.props[index].colour;
        result->colour = {colour.x, colour.y, colour.z, 1};
        result->is_varied = 0;
    }
    return THRONG_OK;
}
