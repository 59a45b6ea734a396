// A figure, skinned and lit.
VARYING vec3 paint;
VARYING vec3 veil;
VARYING vec3 solid;
VARYING vec2 coordinate;

#include "skinning.glsl"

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
    int first = int(INSTANCE_DATA.x);
    vec4 traits = poseTexel(first);
    vec3 position = VERTEX;
    vec3 normal = NORMAL;
    skin(first, traits, TANGENT, ivec4(JOINTS), WEIGHTS, position, normal);
    vec3 world = (INSTANCE_MODEL_MATRIX * vec4(position, 1.0)).xyz;
    float tint = COLOR.a > 2.5 ? INSTANCE_DATA.w : COLOR.a > 1.5 ? INSTANCE_DATA.z : INSTANCE_DATA.y;
    vec3 color = COLOR.a > 0.5 ? unpackColor(tint) : COLOR.rgb;
    color *= 1.0 + traits.w * vec3(0.2, 0.15, 0.07);
    shine(color, normalize(mat3(INSTANCE_MODEL_MATRIX) * normal), world - CAMERA_POSITION, traits.z, paint, veil);
    solid = paint + veil;
    coordinate = UV0;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
}
