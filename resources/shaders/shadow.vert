// A figure pressed onto the ground along the sunlight, for ground.frag to draw as its shadow.
VARYING vec3 ray;

#define WAY out
#include "constants.glsl"
#include "hand_down.glsl"
#include "skinning.glsl"

void MAIN()
{
    handDown(1.0);
    int first = int(INSTANCE_DATA.x);
    vec3 position = VERTEX;
    vec3 normal = NORMAL;
    skin(first, poseTexel(first), TANGENT, ivec4(JOINTS), WEIGHTS, position, normal);
    vec3 world = (INSTANCE_MODEL_MATRIX * vec4(position, 1.0)).xyz;
    world -= sun * (world.y / sun.y);
    ray = world - CAMERA_POSITION;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
    POSITION.z = 0.99998 * POSITION.w;  // Just before the backdrop, so that it hides no foot.
}
