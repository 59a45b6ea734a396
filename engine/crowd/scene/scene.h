// A place, as plain data. It is stored and edited as nodes inside the graph's scene root, one for each
// item, and an item's id is its node's. Positions are in the world.
#pragma once

#include <string>
#include <vector>

#include "engine/core/math.h"
#include "engine/graph/graph.h"

namespace throng {

/// The keys of the scene's node types.
namespace scene_key {
inline constexpr const char* kAgent = "placed_agent";
inline constexpr const char* kPopulation = "population";
inline constexpr const char* kPath = "path";
inline constexpr const char* kProp = "prop";
inline constexpr const char* kArea = "smart_area";
inline constexpr const char* kInterestPoint = "interest_point";
inline constexpr const char* kEntrance = "entrance";
inline constexpr const char* kExit = "exit";
inline constexpr const char* kCue = "cue";
inline constexpr const char* kCamera = "camera";
inline constexpr const char* kJoint = "joint";
}  // namespace scene_key

/// Sets a property of an agent, or of the scene.
struct Assignment {
    Id parameter;
    Numbers value{};
};

/// Each agent draws its value evenly from the range. For a flag, `high[0]` is the share that has it on.
struct PropertyRange {
    Id parameter;
    Numbers low{};
    Numbers high{};
};

/// Who those that an item adds are.
struct Recruits {
    Id behaviour;  ///< None to stand about.
    std::vector<PropertyRange> properties;
};

/// A rectangle on the ground. It holds those who stand within a storey's height of it.
struct Footprint {
    Vec3 position;
    float heading = 0;
    Vec2 size{4, 4};
};

struct PlacedAgent {
    Id id;
    Vec3 position;
    float heading = 0;
    Recruits recruits;
};

struct Dab {
    Vec3 position;
    float radius = 1;
};

/// Agents at the start. Populations share, by their counts, what the placed agents leave of the crowd.
struct Population {
    Id id;
    Footprint area;
    std::vector<Dab> dabs;  ///< If it was painted, these stand for the area.
    int count = 0;
    Recruits recruits;
};

struct Path {
    Id id;
    std::vector<Vec3> points;
    bool closed = false;
};

enum class Shape { box, cylinder, sphere, ramp, stairs, bench, shelter, tree, model };

/// Of a prop's origin, which for a built-in shape is the middle of its base.
struct PropPlace {
    Vec3 position;
    Quat rotation;
    Vec3 size{1, 1, 1};  ///< Metres for a built-in shape, and a scale for a model.

    bool operator==(const PropPlace&) const = default;
};

struct PropKey {
    float time_s = 0;
    PropPlace place;
};

/// An obstacle, a piece of furniture or a whole level.
struct Prop {
    Id id;
    Shape shape = Shape::box;
    Id model;  ///< A source, for Shape::model.
    PropPlace place;
    Vec3 colour;  ///< Linear RGB.
    /// It blocks walking and sight, and can be walked on where it is flat enough. One that never moves is
    /// part of the navigation mesh; agents steer round the others.
    bool solid = true;
    float mass_kg = 0;          ///< Above 0 it is a rigid body, which physics moves.
    std::vector<PropKey> keys;  ///< In order of time.
};

struct SmartArea {
    Id id;
    Footprint area;
    std::vector<Assignment> on_enter;
    std::vector<Assignment> on_leave;
};

/// Room for one agent. Any of the clips may be none.
struct Slot {
    Vec3 position;
    float heading = 0;
    Id enter;
    Id loop;
    Id exit;
};

struct InterestPoint {
    Id id;
    std::string type;  ///< The user's word: "bench", "shelter".
    Vec3 position;
    float heading = 0;
    float radius = 2;         ///< With no slots, any number of agents gather within it.
    std::vector<Slot> slots;  ///< Stored relative to the point.
    std::vector<Assignment> on_reach;
};

struct Entrance {
    Id id;
    Footprint area;
    float per_minute = 0;
    int most = 0;  ///< Of its agents in the scene at once.
    Recruits recruits;
};

/// Behaviours find it as an interest point of the type "exit". It removes those who are sent to it.
struct Exit {
    Id id;
    Footprint area;
};

struct SceneCue {
    Id id;
    float time_s = 0;
    Assignment assignment;
};

struct SavedCamera {
    Id id;
    Vec3 position;
    Vec3 target;
};

struct Scene {
    /// Of the level floor at y = 0, about the origin. With 0, only props are walked on.
    Vec2 floor_size{60, 60};
    float repeat_s = 0;  ///< Cues and keys start again after this; 0 for never.
    std::vector<PlacedAgent> agents;
    std::vector<Population> populations;
    std::vector<Path> paths;
    std::vector<Prop> props;
    std::vector<SmartArea> areas;
    std::vector<InterestPoint> points;
    std::vector<Entrance> entrances;
    std::vector<Exit> exits;
    std::vector<SceneCue> cues;  ///< In order of time.
    std::vector<SavedCamera> cameras;
};

}  // namespace throng
