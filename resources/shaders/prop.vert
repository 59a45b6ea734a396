// A prop. INSTANCE_DATA is its colour, which multiplies the vertices whose alpha is 1.
VARYING vec3 ray;
VARYING vec3 facing;
VARYING vec3 paint;
VARYING vec2 coordinate;

void MAIN()
{
    mat3 axes = mat3(INSTANCE_MODEL_MATRIX);
    vec3 world = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    ray = world - CAMERA_POSITION;
    facing = normalize(axes * (NORMAL / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]))));
    // The rim of paving is thinner than a pixel, and would sparkle if it were lit as a wall.
    if (!twoSided && dot(axes[1], axes[1]) < 0.0025) {
        facing = normalize(axes[1]);
    }
    paint = COLOR.rgb * mix(vec3(1.0), INSTANCE_DATA.rgb, COLOR.a);
    coordinate = UV0;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
}
