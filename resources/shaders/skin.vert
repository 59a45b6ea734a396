// Skins a figure from the pose texture, in which a bone is two texels: a quaternion and a position.
// INSTANCE_DATA holds the figure's first texel and its three tints. That texel holds its scale, its extra
// build (which moves a vertex along TANGENT), its sunlight, and the stray of its colours. With `flattened`,
// the figure is pressed onto the ground along the sunlight, for ground.frag to draw as its shadow.
VARYING vec3 ray;
VARYING vec3 paint;
VARYING vec3 veil;
VARYING vec3 solid;
VARYING vec2 coordinate;

vec3 turn(vec4 rotation, vec3 v)
{
    vec3 twice = 2.0 * cross(rotation.xyz, v);
    return v + rotation.w * twice + cross(rotation.xyz, twice);
}

vec3 unpackColor(float bits)
{
    int value = int(bits);
    return vec3(value >> 16, (value >> 8) & 255, value & 255) / 255.0;
}

// Sun, sky, a rim of light and haze. A figure's triangles are small, so they are lit at their corners.
// Colours are sRGB, with a gamma of 2 for the light.
void shine(vec3 color, vec3 normal, vec3 toVertex, float sunlight, out vec3 lit, out vec3 added)
{
    float away = length(toVertex);
    float edge = 1.0 - abs(dot(normal, toVertex)) / away;
    vec3 ambient = mix(vec3(0.24, 0.22, 0.21), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * normal.y);
    vec3 direct = vec3(0.86, 0.78, 0.66) * max(0.9 * dot(normal, sun) + 0.1, 0.0);
    direct *= mix(0.15 + 0.85 * sunlight, 0.35, rain);
    float haze = away * away / (away * away + hazeDistance * hazeDistance);
    lit = color * sqrt(ambient + direct) * (1.0 - haze);
    added = horizon * mix(0.11 * edge * edge * edge, 1.0, haze);
}

void MAIN()
{
    vec3 position = vec3(0.0);
    vec3 normal = vec3(0.0);
    int first = int(INSTANCE_DATA.x);
    vec4 traits = texelFetch(poses, ivec2(first & 2047, first >> 11), 0);  // Rows are 2048 texels wide.
    vec3 vertex = (VERTEX + TANGENT * traits.y) * traits.x;
    ivec4 bones = ivec4(JOINTS);
    for (vec4 weights = WEIGHTS; weights.x > 0.0; weights = vec4(weights.yzw, 0.0)) {
        int texel = first + 2 + 2 * bones.x;
        ivec2 at = ivec2(texel & 2047, texel >> 11);
        vec4 rotation = texelFetch(poses, at, 0);
        position += weights.x * (turn(rotation, vertex) + texelFetch(poses, at + ivec2(1, 0), 0).xyz);
        normal += weights.x * turn(rotation, NORMAL);
        bones = bones.yzwx;
    }
    vec3 world = (INSTANCE_MODEL_MATRIX * vec4(position, 1.0)).xyz;
    if (flattened) {
        world -= sun * (world.y / sun.y);
    }
    ray = world - CAMERA_POSITION;
    float tint = COLOR.a > 2.5 ? INSTANCE_DATA.w : COLOR.a > 1.5 ? INSTANCE_DATA.z : INSTANCE_DATA.y;
    vec3 color = COLOR.a > 0.5 ? unpackColor(tint) : COLOR.rgb;
    color *= 1.0 + traits.w * vec3(0.2, 0.15, 0.07);
    shine(color, normalize(mat3(INSTANCE_MODEL_MATRIX) * normal), ray, traits.z, paint, veil);
    solid = paint + veil;
    coordinate = UV0;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
    if (flattened) {
        POSITION.z = 0.99998 * POSITION.w;  // Just before the backdrop, so that it hides no foot.
    }
}
