#include "engine/crowd/scene/venue.h"
#include "engine/graph/compiled_graph.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/runtime/file/stored_bundle.h"

namespace throng {
namespace bundle_file {
namespace {

using Reader = BinaryReader<BundleLayout>;

tl::unexpected<Error> damaged(const std::string& how) {
    return fail("The bundle is damaged. " + how, "Copy it or export it again.");
}

Result<std::string_view> contents_of(std::string_view bytes) {
    Header header;
    if (!bytes.starts_with(std::string_view(header.signature.data(), header.signature.size()))) {
        return fail("This is not a Throng bundle.", "Export the project to the target \"bundle\".");
    }
    if (bytes.size() < sizeof header) {
        return damaged("It is cut short.");
    }
    std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
    bytes.remove_prefix(sizeof header);
    if (header.version > kBundleVersion) {
        return fail("The bundle is of version " + std::to_string(header.version) +
                        ", and this runtime reads up to " + std::to_string(kBundleVersion) + ".",
                    "Use a newer runtime.");
    }
    if (header.size != bytes.size()) {
        return damaged(header.size > bytes.size() ? "It is cut short." : "Something follows its end.");
    }
    if (header.version == 0 || header.unused != 0 || header.checksum != checksum_of(bytes)) {
        return damaged("Its checksum is wrong.");
    }
    return bytes;
}

template <typename T>
std::vector<std::shared_ptr<const T>> to_shared(std::vector<T>& items) {
    std::vector<std::shared_ptr<const T>> shared;
    shared.reserve(items.size());
    for (T& item : items) {
        shared.push_back(std::make_shared<const T>(std::move(item)));
    }
    return shared;
}

tl::unexpected<Error> cannot_run(const std::vector<Diagnostic>& problems) {
    const auto error = std::find_if(problems.begin(), problems.end(), [](const Diagnostic& problem) {
        return problem.severity == Severity::error;
    });
    return fail("The bundle cannot run" + (error != problems.end() ? ": " + error->message : "."),
                "Export it again, with the same version of Throng and of its node packs.");
}

/// Takes a checked StoredBundle apart.
class Loader {
public:
    Loader(StoredBundle& stored, const NodeRegistry& registry)
        : stored_(stored),
          registry_(registry),
          motions_(to_shared(stored.motions)),
          models_(to_shared(stored.models)) {}

    Result<std::shared_ptr<const Bundle>> load() {
        Bundle bundle{.crowd = stored_.crowd};
        for (StoredRepertoire& stored : stored_.repertoires) {
            Result<Repertoire> repertoire = load_repertoire(stored);
            if (!repertoire) {
                return fail(repertoire.error());
            }
            bundle.cast.repertoires.push_back(std::move(*repertoire));
        }
        for (StoredMember& member : stored_.members) {
            member.character.model = models_[member.model];
            bundle.cast.members.push_back({std::move(member.character), member.repertoire});
        }
        if (stored_.venue) {
            const MadeVenue made = load_venue(*stored_.venue);
            if (!made.venue) {
                return cannot_run(made.problems);
            }
            bundle.cast.venue = made.venue;
        }
        return std::make_shared<const Bundle>(std::move(bundle));
    }

private:
    std::shared_ptr<const BlendSpace> load_space(StoredSpace& stored, const Rig& rig) const {
        std::vector<BlendSample> samples;
        for (StoredSample& sample : stored.samples) {
            sample.sample.cycle = measure_cycle(motions_[sample.motion], rig);
            samples.push_back(std::move(sample.sample));
        }
        std::vector<BlendIsland> islands;
        for (StoredIsland& island : stored.islands) {
            island.island.mesh = SimplexMesh(island.points, std::move(island.simplices));
            islands.push_back(std::move(island.island));
        }
        return std::make_shared<const BlendSpace>(rig, std::move(stored.axes), std::move(samples),
                                                  std::move(islands), stored.options);
    }

    Result<Repertoire> load_repertoire(StoredRepertoire& stored) const {
        auto set =
            std::make_shared<MotionSet>(MotionSet{stored.rig, {}, stored.tag_names, stored.steady_speeds});
        for (StoredEntry& entry : stored.entries) {
            set->entries.push_back(
                {entry.clip, entry.name, entry.mirrored, motions_[entry.motion], std::move(entry.tags)});
        }
        auto source = std::make_shared<GraphSource>(GraphSource{std::move(stored.graph)});
        for (const StoredCut& cut : stored.cuts) {
            source->motions.push_back({cut.cut, motions_[cut.motion]});
        }
        for (auto& [node, space] : stored.blend_spaces) {
            source->blend_spaces[node] = load_space(space, stored.rig);
        }
        for (auto& [name, style] : stored.styles) {
            source->styles[name] = std::make_shared<const Style>(std::move(style));
        }
        for (auto& [key, index] : stored.indices) {
            source->indices[key] = std::make_shared<const SearchIndex>(std::move(index));
        }
        SourceResources resources(*source, set);
        const auto compiled = CompiledGraph::compile(source->graph, registry_, resources);
        if (!compiled.graph) {
            return cannot_run(compiled.problems);
        }
        return Repertoire{set, compiled.graph, source};
    }

    MadeVenue load_venue(StoredVenue& stored) const {
        PropModels models;
        for (const auto& [source, model] : stored.models) {
            models[source] = models_[model];
        }
        return make_venue(std::move(stored.graph),
                          stored.mesh ? std::make_shared<const NavMesh>(std::move(*stored.mesh)) : nullptr,
                          std::move(models), registry_);
    }

    StoredBundle& stored_;
    const NodeRegistry& registry_;
    std::vector<std::shared_ptr<const Motion>> motions_;
    std::vector<std::shared_ptr<const Model>> models_;
};

std::vector<std::string> not_registered(std::vector<std::string> packs, const NodeRegistry& registry) {
    for (const NodeType& type : registry.types()) {
        std::erase(packs, type.pack);
    }
    return packs;
}

}  // namespace
}  // namespace bundle_file

std::vector<std::string> packs_missing_for(std::string_view bytes, const NodeRegistry& registry) {
    std::vector<std::string> packs;
    bundle_file::Reader(bundle_file::contents_of(bytes).value_or(""))(packs);
    return bundle_file::not_registered(packs, registry);
}

Result<std::shared_ptr<const Bundle>> read_bundle(std::string_view bytes, const NodeRegistry& registry) {
    const Result<std::string_view> contents = bundle_file::contents_of(bytes);
    if (!contents) {
        return fail(contents.error());
    }
    bundle_file::StoredBundle stored;
    bundle_file::Reader reader(*contents, kMaxBundleKeys);
    reader(stored);
    if (!reader.read_all()) {
        return bundle_file::damaged("Its contents are garbled, or past a limit.");
    }
    std::string missing;
    for (const std::string& pack : bundle_file::not_registered(stored.packs, registry)) {
        missing += (missing.empty() ? "\"" : ", \"") + pack + "\"";
    }
    if (!missing.empty()) {
        return fail("The bundle needs node packs that are missing: " + missing + ".",
                    "Register them before loading it.");
    }
    if (const std::optional<std::string> fault = bundle_file::find_bundle_fault(stored)) {
        return bundle_file::damaged(*fault);
    }
    return bundle_file::Loader(stored, registry).load();
}

}  // namespace throng
