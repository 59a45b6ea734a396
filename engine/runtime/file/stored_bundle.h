// What a bundle's file holds, field by field. Any change here needs a new kBundleVersion, and a way to read
// the old one.
#pragma once

#include <array>

#include "engine/animation/compression.h"
#include "engine/animation/model_layout.h"
#include "engine/animation/style/style.h"
#include "engine/core/hash.h"
#include "engine/graph/blend_space/blend_space.h"
#include "engine/matching/search/search_index.h"
#include "engine/navigation/nav_mesh_data.h"
#include "engine/runtime/bundle_file.h"
#include "engine/runtime/graph_source.h"

namespace throng::bundle_file {

struct Header {
    std::array<char, 8> signature{'T', 'H', 'R', 'O', 'N', 'G', 'B', '\n'};
    std::uint32_t version = kBundleVersion;
    std::uint32_t unused = 0;
    std::uint64_t size = 0;  ///< Of the contents that follow.
    std::uint64_t checksum = 0;
};

inline std::uint64_t checksum_of(std::string_view contents) {
    return Hash().add_bytes(std::as_bytes(std::span(contents.data(), contents.size()))).value();
}

/// A place in StoredBundle's list of motions or of models.
using Shared = std::uint32_t;

struct StoredEntry {
    Id clip;
    std::string name;
    bool mirrored = false;
    Shared motion = 0;
    std::vector<std::uint32_t> tags;
};

struct StoredCut {
    MotionCut cut;
    Shared motion = 0;
};

struct StoredSample {
    BlendSample sample;  ///< Its cycle is measured again from the motion.
    Shared motion = 0;
};

struct StoredIsland {
    BlendIsland island;  ///< Its mesh is made again from the next two.
    std::vector<SimplexMesh::Point> points;
    std::vector<std::vector<int>> simplices;
};

struct StoredSpace {
    std::vector<BlendAxis> axes;
    BlendOptions options;
    std::vector<StoredSample> samples;
    std::vector<StoredIsland> islands;
};

struct StoredRepertoire {
    Rig rig;
    std::vector<StoredEntry> entries;
    std::vector<std::string> tag_names;
    std::vector<float> steady_speeds;
    Graph graph;
    std::vector<StoredCut> cuts;
    std::map<Id, StoredSpace> blend_spaces;
    std::map<std::string, Style> styles;
    std::map<std::string, SearchIndex> indices;
};

struct StoredMember {
    Character character;
    Shared model = 0;
    int repertoire = 0;
};

struct StoredVenue {
    Graph graph;
    std::optional<NavMeshData> mesh;
    std::map<Id, Shared> models;
};

struct StoredBundle {
    std::vector<std::string> packs;
    CrowdSettings crowd;
    std::vector<Motion> motions;
    std::vector<Model> models;
    std::vector<StoredRepertoire> repertoires;
    std::vector<StoredMember> members;
    std::optional<StoredVenue> venue;
};

static_assert(sizeof(Header) == 32 && sizeof(TreeNode) == 640 && sizeof(TreeLeaf) == 128 &&
              sizeof(StyleSettings) == 20 && sizeof(NavEdge) == 16 && sizeof(NavPolygon) == 16);

struct BundleLayout {
    static void fields(auto& stream, Like<StoredBundle> auto& bundle) {
        stream(bundle.packs, bundle.crowd, bundle.motions, bundle.models, bundle.repertoires, bundle.members,
               bundle.venue);
    }
    static void fields(auto& stream, Like<CrowdSettings> auto& crowd) {
        stream.choice(crowd.scenario, Scenario::scene);
        stream.choice(crowd.animate, Animate::graph);
        stream(crowd.agents, crowd.seed, crowd.manner.styles, crowd.manner.emotion, crowd.manner.energy,
               crowd.manner.variation);
    }
    static void fields(auto& stream, Like<StyleWeight> auto& style) { stream(style.name, style.weight); }

    static void fields(auto& stream, Like<Motion> auto& motion) {
        stream(motion.root, motion.contacts, motion.phase, motion.events, motion.loops, motion.locks_feet,
               motion.source_start_s, motion.source_step_s, motion.poses.name, motion.poses.fps,
               motion.poses.joint_count);
        if constexpr (std::remove_reference_t<decltype(stream)>::kReads) {
            std::uint32_t size = 0;
            stream(size);
            const std::string_view packed = stream.raw(size);
            const int joints = motion.poses.joint_count;
            if (stream.require(joints > 0 && joints <= kMaxJoints) &&
                stream.spend(std::uint64_t{motion.root.size()} * joints)) {
                motion.poses.keys.resize(motion.root.size() * joints);
                stream.require(unpack_keys(packed, motion.poses));
            }
        } else {
            stream(pack_keys(motion.poses));
        }
    }
    static void fields(auto& stream, Like<Event> auto& event) { stream(event.name, event.time_s); }
    static void fields(auto& stream, ModelPart auto& part) { ModelLayout::fields(stream, part); }

    static void fields(auto& stream, Like<StoredRepertoire> auto& stored) {
        stream(stored.rig, stored.entries, stored.tag_names, stored.steady_speeds, stored.graph, stored.cuts,
               stored.blend_spaces, stored.styles, stored.indices);
    }
    static void fields(auto& stream, Like<Rig> auto& rig) {
        stream(rig.skeleton, rig.humanoid, rig.reference_pose, rig.legs, rig.opposites, rig.pelvis,
               rig.height_m, rig.leg_length_m, rig.arm_clearance);
    }
    static void fields(auto& stream, Like<Leg> auto& leg) {
        stream(leg.label, leg.hip, leg.knee, leg.ankle, leg.toe);
    }
    static void fields(auto& stream, Like<StoredEntry> auto& entry) {
        stream(entry.clip, entry.name, entry.mirrored, entry.motion, entry.tags);
    }
    static void fields(auto& stream, Like<StoredCut> auto& stored) {
        stream(stored.cut.clip, stored.cut.mirrored, stored.cut.loop, stored.cut.start_s, stored.cut.end_s,
               stored.motion);
    }

    static void fields(auto& stream, Like<Graph> auto& graph) {
        stream(graph.nodes, graph.links, graph.parameters, graph.output);
    }
    static void fields(auto& stream, Like<Node> auto& node) {
        stream(node.id, node.type, node.properties, node.tables, node.name, node.parent, node.position);
    }
    static void fields(auto& stream, Like<Link> auto& link) {
        stream(link.id, link.from, link.output, link.to, link.input, link.type, link.properties, link.tables);
    }
    static void fields(auto& stream, Like<Parameter> auto& parameter) {
        stream(parameter.id, parameter.name, parameter.initial);
        stream.choice(parameter.type, DataType::place);
        stream.choice(parameter.source, ParameterSource::direction);
        stream.choice(parameter.scope, ParameterScope::scene);
    }

    static void fields(auto& stream, Like<StoredSpace> auto& space) {
        stream(space.axes, space.options.sync, space.options.warp, space.options.lock_feet,
               space.options.smoothing_s, space.samples, space.islands);
    }
    static void fields(auto& stream, Like<BlendAxis> auto& axis) {
        stream.choice(axis.kind, AxisKind::free);
        stream(axis.key, axis.label, axis.unit, axis.low, axis.high);
    }
    static void fields(auto& stream, Like<StoredSample> auto& stored) {
        auto& sample = stored.sample;
        stream(sample.key.clip, sample.key.mirrored, sample.key.start_s, sample.key.end_s, sample.clip_name,
               sample.position, sample.measured, sample.automatic, stored.motion);
    }
    static void fields(auto& stream, Like<StoredIsland> auto& stored) {
        auto& island = stored.island;
        stream.choice(island.gait, GaitKind::running);
        stream(island.samples, island.places, island.direction, island.low, island.high, stored.points,
               stored.simplices);
    }

    static void fields(auto& stream, Like<Style> auto& style) {
        stream(style.settings, style.mask, style.hold, style.held_pose, style.posture, style.cycle,
               style.octaves, style.knots, style.gains);
    }
    static void fields(auto& stream, Like<SearchIndex> auto& index) {
        auto& grid = index.grid;
        stream(grid.tail_pairs, grid.centre, grid.axes, grid.scale, grid.margin, grid.shift_margin,
               index.nodes, index.leaves, index.heads, index.tails);
    }
    /// Its alignment leaves padding in memory.
    static void fields(auto& stream, Like<TreeNode> auto& node) {
        stream(node.boxes, node.any_tags, node.all_tags, node.first_child, node.child_count);
    }

    static void fields(auto& stream, Like<StoredMember> auto& member) {
        auto& character = member.character;
        stream(character.id, character.name, character.rig, character.part_choices,
               character.retarget.arm_spacing, character.retarget.muscle_limits, member.model,
               member.repertoire);
    }
    static void fields(auto& stream, Like<StoredVenue> auto& venue) {
        stream(venue.graph, venue.mesh, venue.models);
    }
    static void fields(auto& stream, Like<NavMeshData> auto& mesh) {
        stream(mesh.polygons, mesh.edges, mesh.surface, mesh.ground);
    }
};

/// A sentence on the first thing in it that other code could not safely use.
std::optional<std::string> find_bundle_fault(const StoredBundle& bundle);

}  // namespace throng::bundle_file
