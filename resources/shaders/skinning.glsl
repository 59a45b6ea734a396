// Skins a vertex from the pose texture, in which a bone is two texels: a quaternion and a position.
// INSTANCE_DATA holds the figure's first texel and its three tints.

vec4 poseTexel(int texel)
{
    return texelFetch(poses, ivec2(texel & 2047, texel >> 11), 0);  // Rows are 2048 texels wide.
}

vec3 turn(vec4 rotation, vec3 v)
{
    vec3 twice = 2.0 * cross(rotation.xyz, v);
    return v + rotation.w * twice + cross(rotation.xyz, twice);
}

// The first texel holds the figure's `traits`: its scale, its extra build (which moves a vertex along
// `girth`), its sunlight, and the stray of its colours.
void skin(int first, vec4 traits, vec3 girth, ivec4 bones, vec4 weights, inout vec3 position, inout vec3 normal)
{
    vec3 restPosition = (position + girth * traits.y) * traits.x;
    vec3 restNormal = normal;
    position = vec3(0.0);
    normal = vec3(0.0);
    for (; weights.x > 0.0; weights = vec4(weights.yzw, 0.0)) {
        int texel = first + 2 + 2 * bones.x;
        vec4 rotation = poseTexel(texel);
        position += weights.x * (turn(rotation, restPosition) + poseTexel(texel + 1).xyz);
        normal += weights.x * turn(rotation, restNormal);
        bones = bones.yzwx;
    }
}
