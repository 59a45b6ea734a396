// Sun, sky and a rim of light on a figure. Colours are sRGB, with a gamma of 2 for the light.
VARYING vec3 ray;
VARYING vec3 facing;
VARYING vec3 paint;
VARYING vec2 coordinate;

void MAIN()
{
    vec4 texel = texture(baseColor, coordinate);
    if (texel.a < 0.3) {
        discard;
    }
    float away = length(ray);
    vec3 normal = normalize(facing);
    float edge = 1.0 - abs(dot(normal, ray)) / away;
    vec3 ambient = mix(vec3(0.24, 0.22, 0.21), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * normal.y);
    vec3 direct = vec3(0.86, 0.78, 0.66) * max(0.9 * dot(normal, sun) + 0.1, 0.0);
    vec3 color = paint * texel.rgb * sqrt(ambient + direct) + 0.13 * edge * edge * edge * horizon;
    float haze = away * away / (away * away + hazeDistance * hazeDistance);
    FRAGCOLOR = vec4(mix(color, horizon, haze), 1.0);
}
