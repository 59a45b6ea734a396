// A prop, lit at its corners both in the sun and in the shade, with figure.vert's light.
// INSTANCE_DATA is its colour, which multiplies the vertices whose alpha is 1.
VARYING vec3 sunny;
VARYING vec3 shady;
VARYING vec3 onMap;
VARYING vec2 footing;
VARYING vec2 coordinate;

layout(location = 8) flat out vec4 horizonAndHaze;  // Flat for the reason in constants.glsl.
layout(location = 9) flat out float mapRange;

void MAIN()
{
    mat3 axes = mat3(INSTANCE_MODEL_MATRIX);
    vec3 world = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 normal = normalize(axes * (NORMAL / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]))));
    // The rim of paving is thinner than a pixel, and would sparkle if it were lit as a wall.
    if (!twoSided && dot(axes[1], axes[1]) < 0.0025) {
        normal = normalize(axes[1]);
    }
    // The margin keeps the corners of a smooth surface from turning over at its outline.
    if (twoSided && dot(normal, world - CAMERA_POSITION) > 0.3) {
        normal = -normal;
    }
    vec3 paint = COLOR.rgb * mix(vec3(1.0), INSTANCE_DATA.rgb, COLOR.a);
    vec3 ambient = mix(vec3(0.26, 0.24, 0.22), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * normal.y);
    vec3 direct = vec3(0.74, 0.67, 0.55) * max(dot(normal, sun), 0.0);
    sunny = paint * sqrt(ambient + direct * mix(1.0, 0.35, rain));
    shady = paint * sqrt(ambient + direct * (0.25 * rain));

    // The look-up is a little off the face, which would otherwise shade itself.
    vec3 point = world + normal * (2.0 * shadeScale.z);
    onMap = vec3((point.xz - sun.xz * (point.y / sun.y) - shadeFrame.xy) * shadeFrame.zw, point.y - shadeScale.x);
    footing = vec2(world.y, 1.0 - abs(normal.y));
    coordinate = UV0;
    horizonAndHaze = vec4(horizon, hazeDistance);
    mapRange = shadeScale.y;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
}
