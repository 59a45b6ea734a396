// Changing what is in a project's scene, inside a history's edit. Ids that are gone are passed over.
#pragma once

#include <functional>
#include <span>

#include "engine/crowd/scene/scene.h"
#include "engine/document/project.h"

namespace throng {

/// The property by which an interest point goes with a prop.
inline constexpr const char* kOnProp = "on_prop";
/// Of a shelter's shorter side, the radius within which people gather.
inline constexpr float kGatheringShare = 0.45F;

/// Makes any change to a project, and then what follows from it. An interest point moves and goes with its
/// prop, and a bench's seats fill its width. The crowd grows and shrinks with its agents and populations.
void edit_in_step(Project& project, const std::function<void(Project&)>& change);

/// A turn about a pivot, and then a shift.
struct ItemMotion {
    Vec3 by;
    Quat turn;
    Vec3 pivot;

    Vec3 operator()(Vec3 point) const { return pivot + turn * (point - pivot) + by; }
};

/// With their points, patches and keys. Only a prop can be tilted.
void move_items(Graph& graph, std::span<const Id> items, const ItemMotion& motion);

/// One row of an item's table: a path's point, a slot or a prop's key.
struct ItemRow {
    Id item;
    std::string table;
    int row = -1;
    bool operator==(const ItemRow&) const = default;
};

/// Null if it is gone. With no table, the item's own properties.
const Properties* find_row(const Graph& graph, const ItemRow& row);
Properties* find_row(Graph& graph, const ItemRow& row);

/// What a prop or one of its keys stores.
PropPlace stored_place(const Properties& stored);

/// The motion is in the world, even for a slot.
void move_row(Graph& graph, const ItemRow& row, const ItemMotion& motion);
/// A path goes with its last point.
void delete_row(Graph& graph, const ItemRow& row);

/// Of a prop, one of its keys, or a footprint, whose size is its width and depth. A prop's keys grow with it.
void resize_item(Graph& graph, const ItemRow& row, Vec3 position, Vec3 size);

/// Puts back items as they were, so that each move of a drag can start from the same place.
void restore_items(Graph& graph, std::span<const Node> items);

/// The interest point that goes with a prop, if any.
Id point_on(const Graph& graph, Id prop);

/// Copies them, with what goes with them, to beside themselves. Returns the copies of these.
std::vector<Id> duplicate_items(Project& project, std::span<const Id> items);

/// The inverse of `from_euler_degrees`.
Vec3 to_euler_degrees(Quat rotation);
/// Rounded to thousandths, as they are stored and shown.
Numbers tidy_numbers(Vec3 vector);
float tidy_degrees(float angle);

/// Whether two scenes have the same floor and fixed props, and so the same navigation mesh.
bool same_ground(const Scene& a, const Scene& b);

}  // namespace throng
