VARYING vec3 paint;
VARYING vec3 veil;
VARYING vec2 coordinate;

void MAIN()
{
    vec4 texel = texture(baseColor, coordinate);
    if (texel.a < 0.3) {
        discard;
    }
    FRAGCOLOR = vec4(paint * texel.rgb + veil, 1.0);
}
