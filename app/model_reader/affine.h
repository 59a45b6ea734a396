// Transforms with scale, as files have them. They are doubles, so that long chains lose nothing.
#pragma once

#include <assimp/types.h>

#include "engine/core/math.h"

namespace throng::model_reader {

using Affine = aiMatrix4x4t<double>;
using Point = aiVector3t<double>;
using Rotation = aiQuaterniont<double>;

inline Affine inverted(Affine matrix) {
    return matrix.Inverse();
}

/// The mean scale, which is never negative.
inline double scale_of(const Affine& matrix) {
    return std::cbrt(std::abs(matrix.Determinant()));
}

inline Point position_of(const Affine& matrix) {
    return {matrix.a4, matrix.b4, matrix.c4};
}

inline Vec3 to_vec3(const Point& point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

/// The same place and axes, without scale, shear or mirroring.
Affine rigid_part(const Affine& matrix);

/// One rigid matrix as seen from another.
Transform relative_transform(const Affine& parent, const Affine& child);

}  // namespace throng::model_reader
