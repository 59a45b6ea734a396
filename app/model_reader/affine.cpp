#include "app/model_reader/affine.h"

namespace throng::model_reader {

Affine rigid_part(const Affine& matrix) {
    // Reversing all three axes undoes a mirroring in the same way at every frame.
    const double sign = matrix.Determinant() < 0 ? -1 : 1;
    const Point y = (Point(matrix.a2, matrix.b2, matrix.c2) * sign).Normalize();
    const Point z = ((Point(matrix.a1, matrix.b1, matrix.c1) * sign) ^ y).Normalize();
    const Point x = y ^ z;
    if (x.SquareLength() < 0.5) {  // scaled to nothing
        return {Point(1, 1, 1), Rotation(), position_of(matrix)};
    }
    return {x.x, y.x, z.x, matrix.a4, x.y, y.y, z.y, matrix.b4, x.z, y.z, z.z, matrix.c4, 0, 0, 0, 1};
}

Transform relative_transform(const Affine& parent, const Affine& child) {
    const aiMatrix3x3t<double> back = aiMatrix3x3t<double>(parent).Transpose();
    const Rotation turn(back * aiMatrix3x3t<double>(child));
    const Vec3 axis = to_vec3({turn.x, turn.y, turn.z});
    return {normalized(Quat{axis.x, axis.y, axis.z, static_cast<float>(turn.w)}),
            to_vec3(back * (position_of(child) - position_of(parent)))};
}

}  // namespace throng::model_reader
