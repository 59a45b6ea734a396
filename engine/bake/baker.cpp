#include "engine/bake/baker.h"

#include "engine/bake/bake_character.h"
#include "engine/bake/calm_upper_body.h"
#include "engine/bake/project_resources.h"
#include "engine/bake/runnable_graph.h"
#include "engine/bake/venue_baker.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/locomotion.h"
#include "engine/graph/compiled_graph.h"
#include "engine/runtime/graph_source.h"

namespace throng {

struct CharacterKey {
    CharacterEntry entry;
    Rig rig;
    std::vector<std::shared_ptr<const AnalysedAsset>> sources;
    bool operator==(const CharacterKey&) const = default;
};

namespace {

CharacterKey character_key(const Project& project, const CharacterEntry& entry) {
    CharacterKey key{entry, character_rig(project, entry)};
    for (const Source& source : project.sources) {
        const auto is_attached = [&](const Attachment& attachment) { return attachment.prop == source.id; };
        if (source.id == entry.source ||
            std::any_of(entry.attachments.begin(), entry.attachments.end(), is_attached)) {
            key.sources.push_back(source.data);
        }
    }
    return key;
}

/// The locomotion that a rig can play. A generic rig that has none makes do with its other clips.
std::vector<ClipEntry> clips_for(const Project& project, const std::map<Id, LocomotionUse>& uses,
                                 const Rig& rig) {
    std::vector<ClipEntry> locomotion;
    std::vector<ClipEntry> others;
    for (const ClipEntry& clip : project.clips) {
        if (can_play(rig, take_of(project, clip).rig)) {
            if (uses.at(clip.id).used) {
                locomotion.push_back(clip);
            } else if (!rig.humanoid && !clip.corrections.locomotion) {
                others.push_back(clip);
            }
        }
    }
    return locomotion.empty() ? others : locomotion;
}

Diagnostic nothing_to_play(const Character& character) {
    if (character.rig.humanoid) {
        return {Severity::warning,
                "\"" + character.name +
                    "\" has no locomotion to play. Import some clips, or put some into locomotion.",
                character.id, Fix::use_built_in_clips};
    }
    return {Severity::warning,
            "\"" + character.name +
                "\" is left out of the crowd: it is no humanoid, and has no clips of its own. Import clips "
                "made for its skeleton, or map its bones.",
            character.id, Fix::edit_rig};
}

void check_motions(const MotionSet& motions, std::span<const ClipEntry> clips, const Character& character,
                   std::vector<Diagnostic>& problems) {
    if (motions.steady_speeds.empty()) {
        problems.push_back({Severity::warning,
                            "No clip of \"" + character.name +
                                "\" travels, so its agents stay where they are. Import a walk, or give a "
                                "clip a speed curve.",
                            character.id});
    }
    if (const std::vector<std::string> tags = list_tags(clips); tags.size() > kMaxTags) {
        problems.push_back(
            {Severity::warning, "Motion matching tells at most " + std::to_string(kMaxTags) +
                                    " tags apart, and ignores \"" + tags[kMaxTags] +
                                    "\" and those after it. Remove tags that you do not need."});
    }
}

/// How many of the clips that the graph names a rig can play.
std::ptrdiff_t count_playable(const Project& project, const Rig& rig) {
    const std::vector<Id> named = clips_named_by(project.graph);
    return std::count_if(named.begin(), named.end(), [&](Id id) {
        const ClipEntry* clip = find_by_id(project.clips, id);
        return clip != nullptr && can_play(rig, take_of(project, *clip).rig);
    });
}

/// The graph is for those in the crowd who can play most of its clips. Other bodies are motion matched.
const Graph& graph_for(const Project& project, const Character& character,
                       std::vector<Diagnostic>& problems) {
    if (project.crowd.animate == Animate::matching) {
        return project.matching;
    }
    const std::ptrdiff_t playable = count_playable(project, character.rig);
    if (std::none_of(project.characters.begin(), project.characters.end(), [&](const CharacterEntry& other) {
            return other.in_crowd && count_playable(project, character_rig(project, other)) > playable;
        })) {
        return project.graph;
    }
    problems.push_back(
        {Severity::note,
         "\"" + character.name +
             "\" is motion matched instead: the graph has clips made for another kind of body.",
         character.id});
    return project.matching;
}

/// Several rigs can have the same problem with one graph.
void add_new(std::span<const Diagnostic> found, std::vector<Diagnostic>& problems) {
    for (Diagnostic problem : found) {
        problem.subject = is_finishing_node(problem.subject) ? Id() : problem.subject;
        if (std::find(problems.begin(), problems.end(), problem) == problems.end()) {
            problems.push_back(std::move(problem));
        }
    }
}

}  // namespace

struct Baker::Cache {
    MotionBaker motions;
    BlendSpaceBaker blend_spaces;
    VenueBaker venue;
    Memo<CharacterKey, Character> characters;
    std::map<const MotionSet*, std::shared_ptr<const CompiledGraph>> graphs;  ///< The last that compiled.
};

Baker::Baker() : cache_(std::make_unique<Cache>()) {}

Baker::~Baker() = default;

Baked Baker::bake(const Project& project, const Parallel& parallel, const Cancellation& cancellation) try {
    Baked baked;
    Bundle bundle{.crowd = project.crowd};
    std::vector<Repertoire>& repertoires = bundle.cast.repertoires;
    const std::map<Id, LocomotionUse> uses = locomotion_uses(project);
    const Rig standard = project_standard_rig(project);

    decltype(Cache::graphs) graphs;
    const auto cast = [&](const CharacterEntry& entry) {
        Character character = cache_->characters.find_or_make(character_key(project, entry),
                                                              [&] { return bake_character(project, entry); });
        const std::vector<ClipEntry> clips = clips_for(project, uses, character.rig);
        if (clips.empty()) {
            baked.problems.push_back(nothing_to_play(character));
            return;
        }
        const Rig& rig = character.rig.humanoid ? standard : character.rig;
        const auto motions = cache_->motions.bake(project, clips, rig, calming_frames(rig, character.rig),
                                                  parallel, cancellation);
        if (!motions) {
            return;
        }
        const auto index = std::find_if(repertoires.begin(), repertoires.end(),
                                        [&](const Repertoire& known) { return known.motions == motions; }) -
                           repertoires.begin();
        if (index == std::ssize(repertoires)) {
            ProjectResources from_project(project, motions, cache_->motions, cache_->blend_spaces);
            std::shared_ptr<const CompiledGraph>& last = graphs[motions.get()] =
                cache_->graphs[motions.get()];
            const auto source = std::make_shared<GraphSource>(
                GraphSource{runnable_graph(project, graph_for(project, character, baked.problems))});
            SourceResources resources(*source, motions, &from_project);
            const auto outcome =
                CompiledGraph::compile(source->graph, built_in_nodes(), resources, last.get());
            add_new(outcome.problems, baked.problems);
            check_motions(*motions, clips, character, baked.problems);
            last = outcome.graph ? outcome.graph : last;
            repertoires.push_back({motions, outcome.graph, source});
        }
        bundle.cast.members.push_back({std::move(character), static_cast<int>(index)});
    };
    for (const CharacterEntry& entry : project.characters) {
        if (entry.in_crowd) {
            cast(entry);
        }
    }
    // The mannequin stands in where nobody else can.
    for (const CharacterEntry& entry : project.characters) {
        if (bundle.cast.members.empty() && !entry.source && !entry.in_crowd) {
            cast(entry);
        }
    }
    if (project.crowd.scenario == Scenario::scene) {
        MadeVenue made = cache_->venue.bake(project, parallel, cancellation);
        bundle.cast.venue = std::move(made.venue);
        add_new(made.problems, baked.problems);
    }
    if (cancellation.requested()) {
        return {};
    }
    cache_->motions.end_bake();
    cache_->blend_spaces.end_bake();
    cache_->characters.end_bake();
    cache_->graphs = std::move(graphs);

    add_graph_problems(project, baked.problems);
    if (bundle.cast.members.empty()) {
        baked.problems.push_back(
            {Severity::error,
             "Nobody in the crowd has a clip to play. Import locomotion clips, or use the built-in ones.",
             {},
             Fix::use_built_in_clips});
    }
    if (!has_error(baked.problems)) {
        baked.bundle = std::make_shared<const Bundle>(std::move(bundle));
    }
    return baked;
} catch (const std::bad_alloc&) {
    cache_ = std::make_unique<Cache>();
    return {nullptr, {{Severity::error, "There is not enough memory for these clips. Remove or trim some."}}};
}

}  // namespace throng
