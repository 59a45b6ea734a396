// Apart from prop.frag, as a software renderer works through both sides of every branch.
#include "prop_light.glsl"
VARYING vec2 coordinate;

void MAIN()
{
    vec4 texel = texture(baseColor, coordinate);
    if (texel.a < 0.3) {
        discard;
    }
    FRAGCOLOR = litProp(texel.rgb);
}
