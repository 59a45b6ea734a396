// What project.json holds. Each struct lists its fields once, for both reading and writing: to store a
// new field, add its line. Files that lack it give it its default.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "engine/document/project.h"
#include "engine/document/styles/style_file.h"
#include "engine/graph/data_types.h"

namespace throng::project_file {

/// A source as it is stored. Its asset is an entry of its own, and `data` is not used.
struct StoredSource : Source {
    std::string relative_path;  ///< From the project's folder, with forward slashes.
    AnalysedAsset measured;
};

struct StoredProject : Project {
    std::vector<StoredSource> stored_sources;
};

struct ClipName {
    Id id;
    std::string name;
};

/// A model or a node that lies outside a stored graph.
struct OuterName {
    Id id;
    std::string kind;  ///< "model", or a node's type.
    std::string name;
    int namesakes_before = 0;
};

/// A graph in a file of its own, with the names of the clips that it uses.
struct StoredGraph : Graph {
    std::vector<ClipName> clips;
    std::optional<std::vector<OuterName>> outer;
};

template <typename T>
using Of = std::type_identity<T>;

void describe(Of<StoredProject>, auto field) {
    field("last_id", &Project::last_id);
    field("crowd", &Project::crowd);
    field("matching", &Project::matching);
    field("graph", &Project::graph);
    field("export_presets", &Project::export_presets);
    field("clip_tolerance_m", &Project::clip_tolerance_m);
    field("characters", &Project::characters);
    field("clips", &Project::clips);
    field("sources", &StoredProject::stored_sources);
    field("styles", &Project::styles);
}

void describe(Of<StyleEntry>, auto field) {
    field("id", &StyleEntry::id);
    field("name", &StyleEntry::name);
    field("style", &StyleEntry::style);
}

void describe(Of<NamedStyle>, auto field) {
    field("name", &NamedStyle::name);
    field("style", &NamedStyle::style);
}

void describe(Of<Style>, auto field) {
    field("settings", &Style::settings);
    field("mask", &Style::mask);
    field("hold", &Style::hold);
    field("held_pose", &Style::held_pose);
    field("posture", &Style::posture);
    field("cycle", &Style::cycle);
    field("gains", &Style::gains);
    field("octaves", &Style::octaves);
    field("knots", &Style::knots);
    field("signal", &Style::signal);
}

void describe(Of<StyleSettings>, auto field) {
    field("weight", &StyleSettings::weight);
    field("amplitude", &StyleSettings::amplitude);
    field("tempo", &StyleSettings::tempo);
    field("pace", &StyleSettings::pace);
    field("noise_s", &StyleSettings::noise_s);
}

void describe(Of<CrowdSettings>, auto field) {
    field("scenario", &CrowdSettings::scenario);
    field("agents", &CrowdSettings::agents);
    field("seed", &CrowdSettings::seed);
    field("animate", &CrowdSettings::animate);
    field("manner", &CrowdSettings::manner);
}

void describe(Of<Manner>, auto field) {
    field("styles", &Manner::styles);
    field("emotion", &Manner::emotion);
    field("energy", &Manner::energy);
    field("variation", &Manner::variation);
}

void describe(Of<StyleWeight>, auto field) {
    field("name", &StyleWeight::name);
    field("weight", &StyleWeight::weight);
    field("share", &StyleWeight::share);
}

void describe(Of<ExportPreset>, auto field) {
    field("name", &ExportPreset::name);
    field("target", &ExportPreset::target);
    field("folder", &ExportPreset::folder);
    field("options", &ExportPreset::options);
}

void describe(Of<Graph>, auto field) {
    field("output", &Graph::output);
    field("nodes", &Graph::nodes);
    field("links", &Graph::links);
    field("parameters", &Graph::parameters);
}

void describe(Of<StoredGraph>, auto field) {
    describe(Of<Graph>(), field);
    field("clips", &StoredGraph::clips);
    field("outer", &StoredGraph::outer);
}

void describe(Of<OuterName>, auto field) {
    field("id", &OuterName::id);
    field("kind", &OuterName::kind);
    field("name", &OuterName::name);
    field("namesakes_before", &OuterName::namesakes_before);
}

void describe(Of<ClipName>, auto field) {
    field("id", &ClipName::id);
    field("name", &ClipName::name);
}

void describe(Of<Node>, auto field) {
    field("id", &Node::id);
    field("type", &Node::type);
    field("properties", &Node::properties);
    field("tables", &Node::tables);
    field("name", &Node::name);
    field("parent", &Node::parent);
    field("position", &Node::position);
}

void describe(Of<CanvasPoint>, auto field) {
    field("x", &CanvasPoint::x);
    field("y", &CanvasPoint::y);
}

void describe(Of<Link>, auto field) {
    field("id", &Link::id);
    field("type", &Link::type);
    field("from", &Link::from);
    field("output", &Link::output);
    field("to", &Link::to);
    field("input", &Link::input);
    field("properties", &Link::properties);
    field("tables", &Link::tables);
}

void describe(Of<Parameter>, auto field) {
    field("id", &Parameter::id);
    field("name", &Parameter::name);
    field("type", &Parameter::type);
    field("initial", &Parameter::initial);
    field("source", &Parameter::source);
    field("scope", &Parameter::scope);
}

void describe(Of<CharacterEntry>, auto field) {
    field("id", &CharacterEntry::id);
    field("source", &CharacterEntry::source);
    field("name", &CharacterEntry::name);
    field("in_crowd", &CharacterEntry::in_crowd);
    field("keep_original_size", &CharacterEntry::keep_original_size);
    field("retarget", &CharacterEntry::retarget);
    field("parts", &CharacterEntry::parts);
    field("attachments", &CharacterEntry::attachments);
}

void describe(Of<RetargetSettings>, auto field) {
    field("arm_spacing", &RetargetSettings::arm_spacing);
    field("muscle_limits", &RetargetSettings::muscle_limits);
}

void describe(Of<MuscleRange>, auto field) {
    field("low", &MuscleRange::low);
    field("high", &MuscleRange::high);
}

void describe(Of<Attachment>, auto field) {
    field("prop", &Attachment::prop);
    field("joint", &Attachment::joint);
    field("offset", &Attachment::offset);
    field("rotation", &Attachment::rotation);
    field("scale", &Attachment::scale);
}

void describe(Of<ClipEntry>, auto field) {
    field("id", &ClipEntry::id);
    field("source", &ClipEntry::source);
    field("take", &ClipEntry::take);
    field("name", &ClipEntry::name);
    field("corrections", &ClipEntry::corrections);
}

void describe(Of<ClipCorrections>, auto field) {
    field("contacts", &ClipCorrections::contacts);
    field("trim", &ClipCorrections::trim);
    field("loop", &ClipCorrections::loop);
    field("locomotion", &ClipCorrections::locomotion);
    field("mirror", &ClipCorrections::mirror);
    field("lock_feet", &ClipCorrections::lock_feet);
    field("clean", &ClipCorrections::clean);
    field("straighten", &ClipCorrections::straighten);
    field("speed_curve", &ClipCorrections::speed_curve);
    field("events", &ClipCorrections::events);
    field("tags", &ClipCorrections::tags);
    field("exclusions", &ClipCorrections::exclusions);
}

void describe(Of<SpeedKey>, auto field) {
    field("time_s", &SpeedKey::time_s);
    field("speed_m_s", &SpeedKey::speed_m_s);
}

void describe(Of<Event>, auto field) {
    field("name", &Event::name);
    field("time_s", &Event::time_s);
}

void describe(Of<TagRange>, auto field) {
    field("name", &TagRange::name);
    field("time", &TagRange::time);
}

void describe(Of<StoredSource>, auto field) {
    field("id", &Source::id);
    field("path", &Source::path);
    field("relative_path", &StoredSource::relative_path);
    field("stamp", &Source::stamp);
    field("followed", &Source::followed);
    field("accepted_warnings", &Source::accepted_warnings);
    field("corrections", &Source::rig_corrections);
    field("credit", &Source::credit);
    field("measured", &StoredSource::measured);
}

void describe(Of<FileStamp>, auto field) {
    field("bytes", &FileStamp::bytes);
    field("modified_ns", &FileStamp::modified_ns);
    field("hash", &FileStamp::hash);
}

void describe(Of<RigCorrections>, auto field) {
    field("roles", &RigCorrections::roles);
    field("rest_rotations", &RigCorrections::rest_rotations);
}

void describe(Of<AnalysedAsset>, auto field) {
    field("normalisation", &AnalysedAsset::normalisation);
    field("body", &AnalysedAsset::body);
    field("clips", &AnalysedAsset::measures);
}

void describe(Of<Normalisation>, auto field) {
    field("unit_m", &Normalisation::unit_m);
    field("resized_by", &Normalisation::resized_by);
    field("turned_by", &Normalisation::turned_by);
}

void describe(Of<FoundRig>, auto field) {
    field("rig", &FoundRig::rig);
    field("roles", &FoundRig::roles);
    field("warnings", &FoundRig::warnings);
}

/// Its skeleton is the asset's.
void describe(Of<Rig>, auto field) {
    field("humanoid", &Rig::humanoid);
    field("reference_pose", &Rig::reference_pose);
    field("legs", &Rig::legs);
    field("opposites", &Rig::opposites);
    field("pelvis", &Rig::pelvis);
    field("height_m", &Rig::height_m);
    field("leg_length_m", &Rig::leg_length_m);
    field("arm_clearance", &Rig::arm_clearance);
}

void describe(Of<Transform>, auto field) {
    field("rotation", &Transform::rotation);
    field("position", &Transform::position);
}

void describe(Of<Leg>, auto field) {
    field("label", &Leg::label);
    field("hip", &Leg::hip);
    field("knee", &Leg::knee);
    field("ankle", &Leg::ankle);
    field("toe", &Leg::toe);
}

void describe(Of<ClipMeasures>, auto field) {
    field("usable", &ClipMeasures::usable);
    field("contacts", &ClipMeasures::contacts);
    field("in_place", &ClipMeasures::in_place);
    field("travel", &ClipMeasures::travel);
    field("slide_m_s", &ClipMeasures::slide_m_s);
    field("locomotion", &ClipMeasures::locomotion);
    field("why_not_locomotion", &ClipMeasures::why_not_locomotion);
    field("segments", &ClipMeasures::segments);
    field("best_loop", &ClipMeasures::best_loop);
    field("is_cycle", &ClipMeasures::is_cycle);
    field("glitches", &ClipMeasures::glitches);
}

void describe(Of<Travel>, auto field) {
    field("speed_m_s", &Travel::speed_m_s);
    field("turn_rad_s", &Travel::turn_rad_s);
    field("direction", &Travel::direction);
}

void describe(Of<Segment>, auto field) {
    field("time", &Segment::time);
    field("activity", &Segment::activity);
    field("travel", &Segment::travel);
}

void describe(Of<Loop>, auto field) {
    field("time", &Loop::time);
    field("quality", &Loop::quality);
}

void describe(Of<LoopQuality>, auto field) {
    field("pose", &LoopQuality::pose);
    field("rotation", &LoopQuality::rotation);
    field("position", &LoopQuality::position);
}

// These are stored as lists of numbers.

constexpr auto parts_of(Of<Interval>) {
    return std::array{&Interval::start_s, &Interval::end_s};
}

constexpr auto parts_of(Of<NoiseKnot>) {
    return std::array{&NoiseKnot::value, &NoiseKnot::slope};
}

constexpr auto parts_of(Of<NoiseOctave>) {
    return std::array{&NoiseOctave::channel, &NoiseOctave::level, &NoiseOctave::first_knot,
                      &NoiseOctave::knot_count};
}

constexpr auto parts_of(Of<Vec3>) {
    return std::array{&Vec3::x, &Vec3::y, &Vec3::z};
}

constexpr auto parts_of(Of<Quat>) {
    return std::array{&Quat::x, &Quat::y, &Quat::z, &Quat::w};
}

template <typename T>
concept NumberList = requires {
    parts_of(Of<T>());
};

// These are stored by name.

inline std::vector<std::string_view> names_of(Of<PartRule>) {
    return {"shown", "hidden", "random"};
}

inline std::vector<std::string_view> names_of(Of<Activity>) {
    return {"idle", "cycle", "start", "stop", "turn", "other"};
}

inline std::vector<std::string_view> names_of(Of<Scenario>) {
    return {scenario_name(Scenario::wander), scenario_name(Scenario::crossing),
            scenario_name(Scenario::circle), scenario_name(Scenario::scene)};
}

inline std::vector<std::string_view> names_of(Of<Animate>) {
    return {"matching", "graph"};
}

inline std::vector<std::string_view> names_of(Of<DataType>) {
    std::vector<std::string_view> names(kDataTypes.size());
    for (std::size_t type = 0; type < names.size(); ++type) {
        names[type] = kDataTypes[type].key;
    }
    return names;
}

inline std::vector<std::string_view> names_of(Of<ParameterSource>) {
    return {"none", "speed", "turn", "direction"};
}

inline std::vector<std::string_view> names_of(Of<ParameterScope>) {
    return {"agent", "scene"};
}

inline std::vector<std::string_view> names_of(Of<Role>) {
    std::vector<std::string_view> names(kRoleCount);
    for (int role = 0; role < kRoleCount; ++role) {
        names[role] = role_info(role_at(role)).name;
    }
    return names;
}

}  // namespace throng::project_file
