// A project's styles, and the properties that stand for moods.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/analysis/style/extract_style.h"
#include "engine/document/project.h"

namespace throng {

/// The project's own styles, then the built-in ones that they do not replace.
std::vector<std::string> style_names(const Project& project);

/// Null where there is none.
const StyleEntry* own_style(const Project& project, std::string_view name);
/// The project's own, or else the built-in one, or else null.
std::shared_ptr<const Style> style_named(const Project& project, std::string_view name);

/// Adds a style, or replaces the project's own of that name, which is not empty.
Id put_style(Project& project, const std::string& name, Style style);
/// `wanted`, with a number if a style, built-in or not, has that name already.
std::string unused_style_name(const Project& project, const std::string& wanted);
/// The crowd, the nodes and the property that name it follow. Returns the name that it got.
std::string rename_style(Project& project, Id style, const std::string& wanted);
/// Also takes it off the crowd, unless a built-in style of that name comes back.
void remove_style(Project& project, Id style);

/// How strongly the whole crowd has a style. A weight below 0 takes it off.
void set_crowd_style(Manner& manner, const std::string& name, float weight);
/// The share of the agents that have a style. One that the crowd lacks is put on at full weight.
void share_crowd_style(Manner& manner, const std::string& name, float share);

/// A library clip, as it is corrected.
StyleSample style_sample(const Project& project, const ClipEntry& clip);
/// A file's clip of that name, or its only one.
Result<StyleSample> style_sample(const Source& source, const std::string& take = {});

inline constexpr const char* kEmotionProperty = "Emotion";
inline constexpr const char* kEnergyProperty = "Energy";

/// The property of that name in any case, if its type suits: a vector of 2 for the emotion, and a number or a
/// flag for the energy and for a style's weight.
const Parameter* mood_property(const Graph& graph, std::string_view name);
/// Finds or adds it. Fails where the name is taken by a property of another type.
Result<Id> add_mood_property(Project& project, const std::string& name);

}  // namespace throng
