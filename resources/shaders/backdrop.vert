// A box around the eye, as far away as can be, on which ground.frag draws the sky and the ground.
VARYING vec3 ray;

#define WAY out
#include "constants.glsl"
#include "hand_down.glsl"

void MAIN()
{
    handDown(0.0);
    ray = VERTEX;
    POSITION = VIEWPROJECTION_MATRIX * vec4(VERTEX, 0.0);
    POSITION.z = 0.99999 * POSITION.w;
}
