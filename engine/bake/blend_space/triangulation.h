#pragma once

#include <span>

#include "engine/graph/blend_space/simplex_mesh.h"

namespace throng {

/// Points nearer than this are one, and a set that is thinner than this is flat.
inline constexpr double kMeshTolerance = 0.01;

/// The Delaunay simplices of at least one point, in the line, plane or space that the points span. Of
/// duplicates, only the first is used.
SimplexMesh triangulate(std::span<const SimplexMesh::Point> points);

}  // namespace throng
