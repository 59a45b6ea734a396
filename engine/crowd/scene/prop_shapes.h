// The triangles of props, for drawing, walking, physics and export alike.
//
// A built-in shape fills the unit box that stands on the origin (x and z in [-0.5, 0.5], y in [0, 1]), and is
// scaled by its prop's size, as a model is. A ramp and stairs rise towards +Z. One who sits on a bench
// faces +Z.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "engine/animation/model.h"
#include "engine/crowd/scene/scene.h"
#include "engine/navigation/nav_mesh_data.h"

namespace throng {

inline constexpr float kSeatHeight = 0.45F;  ///< Of a bench of the usual size.

/// The models of imported props, in metres, by their source's id.
using PropModels = std::map<Id, std::shared_ptr<const Model>>;

/// In metres, for a prop that has just been placed.
Vec3 usual_size(Shape shape);
/// Linear RGB.
Vec3 usual_colour(Shape shape);

/// How many steps stairs of a height have, so that each rises about 17 cm.
int stair_steps(float height_m);

/// One mesh for each material. Material 0 is white and `varied`, and takes the prop's colour; the others
/// (a trunk, posts, legs) keep their own. Only stairs heed `steps`. Shape::model gives an empty model.
Model prop_model(Shape shape, int steps = 6);
/// The prop's model, whether built in or imported; null if its source is not among the models.
std::shared_ptr<const Model> prop_model(const Prop& prop, const PropModels& models);

/// The same shape as the corners of convex pieces, for physics.
std::vector<std::vector<Vec3>> prop_hulls(Shape shape, int steps = 6);

/// Appends the finest triangles of a model, as they lie in the world.
void append_triangles(const Model& model, const PropPlace& place, std::vector<Triangle>& triangles);

/// Whether it is part of the navigation mesh: solid, with no mass, and with no keys that move it.
bool is_fixed_obstacle(const Prop& prop);

}  // namespace throng
