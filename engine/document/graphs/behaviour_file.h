// A behaviour as JSON that a person can read and write: see docs/behaviour-editor.md. Clips, properties,
// subtrees and scene items are written as their names.
#pragma once

#include "engine/document/graphs/graph_file.h"

namespace throng {

inline constexpr const char* kBehaviourFormatName = "throng-behaviour";
inline constexpr int kBehaviourFormatVersion = 1;
inline constexpr const char* kBehaviourFileEnding = ".throng-behaviour.json";
inline constexpr std::size_t kMaxBehaviourFileBytes = std::size_t{2} << 20;

/// With the properties that it names, and the subtrees that it runs.
std::string behaviour_to_text(const Project& project, Id behaviour);
Result<> save_behaviour(const Project& project, Id behaviour, const std::filesystem::path& path);

/// Adds it under a name that is not taken, with the properties and subtrees that the project lacks. After
/// a failure the project is as it was.
Result<AddedRoot> add_behaviour_from_text(Project& project, const std::string& text);

/// What a library shows of a behaviour.
struct BehaviourEntry {
    std::string name;
    std::string description;
    std::vector<std::string> tags;
    std::string text;
};

/// Checks all of the text, as adding it would.
Result<BehaviourEntry> read_behaviour_entry(std::string text);
Result<BehaviourEntry> read_behaviour_file(const std::filesystem::path& path);

/// Those of resources/behaviours.
const std::vector<BehaviourEntry>& shipped_behaviours();

/// If the project has a behaviour of this name already, that is the answer.
Result<AddedRoot> add_shipped_behaviour(Project& project, const std::string& name);

}  // namespace throng
