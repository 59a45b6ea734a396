// A rectangle around a stroke with round ends. The instance's x and y axes reach its edges, and its data
// are the outline, the softness and whether it shows through bodies.
VARYING vec3 place;
VARYING vec2 edge;
VARYING vec4 paint;

void MAIN()
{
    float halfLength = length(INSTANCE_MODEL_MATRIX[0].xyz) / length(INSTANCE_MODEL_MATRIX[1].xyz);
    vec2 corner = sign(VERTEX.xy) * vec2(1.0 + 0.3 / halfLength, 1.3);  // With room for a smooth edge.
    place = vec3(corner.x * halfLength, corner.y, halfLength - 1.0);  // In radii.
    edge = INSTANCE_DATA.xy;
    vec4 world = INSTANCE_MODEL_MATRIX * vec4(corner, 0.0, 1.0);
    POSITION = VIEWPROJECTION_MATRIX * world;
    paint = INSTANCE_COLOR;
    if (INSTANCE_DATA.z > 0.5) {
        POSITION.z = 0.0;
    } else {
        vec3 ray = world.xyz - CAMERA_POSITION;
        paint.a *= hazeDistance * hazeDistance / (dot(ray, ray) + hazeDistance * hazeDistance);
    }
}
