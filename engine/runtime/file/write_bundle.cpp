#include <set>

#include "engine/crowd/scene/venue.h"
#include "engine/graph/pack_names.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/runtime/file/stored_bundle.h"

namespace throng {
namespace bundle_file {
namespace {

bool have_same_contents(const Model& a, const Model& b) {
    return a == b;
}

bool have_same_contents(const Motion& a, const Motion& b) {
    const auto labels = [](const Motion& motion) {
        return std::tie(motion.root, motion.contacts, motion.phase, motion.events, motion.loops,
                        motion.locks_feet, motion.source_start_s, motion.source_step_s, motion.poses);
    };
    return labels(a) == labels(b);
}

/// Equal things are stored once, whether or not the bake happened to share them.
template <typename T>
Shared share(const T& item, std::vector<T>& list) {
    const auto place = std::find_if(list.begin(), list.end(),
                                    [&](const T& known) { return have_same_contents(known, item); }) -
                       list.begin();
    if (place == std::ssize(list)) {
        list.push_back(item);
    }
    return static_cast<Shared>(place);
}

StoredSpace store_space(const BlendSpace& space, StoredBundle& bundle) {
    StoredSpace stored{space.axes(), space.options()};
    for (const BlendSample& sample : space.samples()) {
        stored.samples.push_back({sample, share(*sample.cycle.motion, bundle.motions)});
    }
    for (const BlendIsland& island : space.islands()) {
        stored.islands.push_back({island, island.mesh.points(), island.mesh.simplices()});
    }
    return stored;
}

StoredRepertoire store_repertoire(const Repertoire& repertoire, StoredBundle& bundle) {
    const MotionSet& set = *repertoire.motions;
    const GraphSource& source = *repertoire.source;
    StoredRepertoire stored{set.rig, {}, set.tag_names, set.steady_speeds, source.graph};
    for (const MotionEntry& entry : set.entries) {
        stored.entries.push_back(
            {entry.clip, entry.name, entry.mirrored, share(*entry.motion, bundle.motions), entry.tags});
    }
    for (const CutMotion& cut : source.motions) {
        stored.cuts.push_back({cut.cut, share(*cut.motion, bundle.motions)});
    }
    for (const auto& [node, space] : source.blend_spaces) {
        stored.blend_spaces[node] = store_space(*space, bundle);
    }
    for (const auto& [name, style] : source.styles) {
        stored.styles[name] = *style;
    }
    for (const auto& [key, index] : source.indices) {
        stored.indices[key] = *index;
    }
    return stored;
}

StoredVenue store_venue(const Venue& venue, StoredBundle& bundle) {
    StoredVenue stored{venue.graph};
    if (venue.mesh) {
        stored.mesh = venue.mesh->data();
    }
    for (const auto& [source, model] : venue.models) {
        stored.models[source] = share(*model, bundle.models);
    }
    return stored;
}

StoredBundle store_bundle(const Bundle& bundle) {
    StoredBundle stored{.crowd = bundle.crowd};
    std::set<std::string> packs;
    const auto list_packs = [&packs](const Graph& graph) {
        const std::vector<std::string> needed = packs_needed_by(graph);
        packs.insert(needed.begin(), needed.end());
    };
    for (const Repertoire& repertoire : bundle.cast.repertoires) {
        stored.repertoires.push_back(store_repertoire(repertoire, stored));
        list_packs(repertoire.source->graph);
    }
    for (const CastMember& member : bundle.cast.members) {
        stored.members.push_back(
            {member.character, share(*member.character.model, stored.models), member.repertoire});
    }
    if (bundle.cast.venue) {
        stored.venue = store_venue(*bundle.cast.venue, stored);
        list_packs(bundle.cast.venue->graph);
    }
    stored.packs.assign(packs.begin(), packs.end());
    return stored;
}

}  // namespace
}  // namespace bundle_file

std::string write_bundle(const Bundle& bundle) {
    BinaryWriter<bundle_file::BundleLayout> contents;
    contents(bundle_file::store_bundle(bundle));
    const std::string bytes = contents.take();
    const bundle_file::Header header{.size = bytes.size(), .checksum = bundle_file::checksum_of(bytes)};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + bytes;
}

}  // namespace throng
