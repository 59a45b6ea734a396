// A rectangle around a stroke with round ends. The instance's x and y axes reach its edges, and its data
// are the outline, the softness and whether it shows through bodies. A last 1 marks a patch,
// whose corners are the matrix's columns.
VARYING vec3 place;
VARYING vec2 edge;
VARYING vec4 paint;

void MAIN()
{
    float halfLength = length(INSTANCE_MODEL_MATRIX[0].xyz) / max(length(INSTANCE_MODEL_MATRIX[1].xyz), 1e-6);
    vec2 corner = sign(VERTEX.xy) * vec2(1.0 + 0.3 / max(halfLength, 1.0), 1.3);  // With room for a smooth edge.
    place = vec3(corner.x * halfLength, corner.y, halfLength - 1.0);  // In radii.
    edge = INSTANCE_DATA.xy;
    vec4 world = INSTANCE_MODEL_MATRIX * vec4(corner, 0.0, 1.0);
    if (INSTANCE_DATA.w > 0.5) {
        mat4 corners = INSTANCE_MODEL_MATRIX;
        world.xyz = (corner.y < 0.0 ? (corner.x < 0.0 ? corners[0] : corners[1]) : (corner.x < 0.0 ? corners[3] : corners[2])).xyz;
        place = vec3(0.0);
    }
    // A little nearer than it is, so that the prop on which it lies does not hide it.
    vec3 toEye = CAMERA_POSITION - world.xyz;
    float nearer = 0.004 + (world.y > 0.01 ? 0.1 : 0.02) / max(length(toEye), 1.0);
    POSITION = VIEWPROJECTION_MATRIX * vec4(world.xyz + toEye * nearer, 1.0);
    paint = INSTANCE_COLOR;
    if (INSTANCE_DATA.z > 0.5) {
        POSITION.z = 0.0;
    } else {
        paint.a *= hazeDistance * hazeDistance / (dot(toEye, toEye) + hazeDistance * hazeDistance);
    }
}
