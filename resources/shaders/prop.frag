#include "prop_light.glsl"

void MAIN()
{
    FRAGCOLOR = litProp(vec3(1.0));
}
