VARYING vec3 place;
VARYING vec2 edge;
VARYING vec4 paint;

void MAIN()
{
    float radii = length(vec2(max(abs(place.x) - place.z, 0.0), place.y));
    float blur = clamp(0.6 * fwidth(radii), 1e-4, 0.5);
    float cover = 1.0 - smoothstep(1.0 - max(blur, edge.y), 1.0 + min(blur, 0.3), radii);
    if (edge.x > 0.0) {
        cover *= smoothstep(1.0 - edge.x - blur, 1.0 - edge.x + blur, radii);
    }
    FRAGCOLOR = vec4(paint.rgb, 1.0) * (paint.a * cover);
}
