// Adding things to a project's scene, inside a history's edit. Each has the crowd run the scene, and returns
// no id if the graph is full.
#pragma once

#include "engine/crowd/scene/scene.h"
#include "engine/document/project.h"

namespace throng {

inline constexpr std::size_t kMostItemRows = 1000;  ///< Of a path's points, painted patches, slots or keys.
inline constexpr Vec3 kStageSize{8, 0.9F, 4};

/// Returns the scene's root. A project that had no scene keeps its crowd, as a population that strolls.
Id enter_scene(Project& project);

/// Any type that goes in a scene. The name gets a number if it is taken, and the floor grows to reach the
/// item.
Id add_scene_item(Project& project, const std::string& type, const std::string& name, Properties properties);

/// Agents, populations and entrances start with the behaviour that was given last, or else stroll.
Id place_agent(Project& project, Vec3 position, float heading);
/// A population, a smart area, an entrance or an exit.
Id place_footprint(Project& project, const std::string& type, const Footprint& area);
Id populate_area(Project& project, const Footprint& area, float agents_per_m2);

/// A box that stands on a footprint.
Id place_wall(Project& project, const Footprint& area, float height_m);
/// A bench comes with an interest point that has a slot for each seat, and a shelter with one to gather at.
Id place_prop(Project& project, Shape shape, Vec3 position, float heading);
/// A platform, with an interest point of the type "stage" at its front edge.
Id place_stage(Project& project, Vec3 position, float heading);
Id place_interest_point(Project& project, Vec3 position, float heading);
/// An interest point of the type "chat", whose slots face each other.
Id place_chat_spot(Project& project, Vec3 position, int talkers = 3);
/// Gives a bench's interest point as many seats as a bench of that size has.
void lay_out_seats(Project& project, Id point, Vec3 bench_size);

Id start_path(Project& project, Vec3 first_point);
/// Before the point of that index, or past the last at the end.
void insert_path_point(Graph& graph, Id path, std::size_t index, Vec3 position);

/// Adds a patch to a painted population, or with none starts one. It gains agents for the new ground.
Id paint_population(Project& project, Id population, const Dab& dab, float agents_per_m2);
/// Takes away the patches whose middles are within the dab, with their share of the agents.
void erase_paint(Graph& graph, const Dab& dab);

Id save_camera(Project& project, Vec3 position, Vec3 target);

/// It sets the scene's first flag to what it is not at that time. A scene that has no flag gets "Rain".
Id add_cue(Project& project, float time_s);
/// Keys a prop where it is at that time, and returns the key's row, or -1. The first key brings one at 0 s.
int add_prop_key(Graph& graph, Id prop, float time_s);

}  // namespace throng
