// What a ray from the eye meets: the sky, the ground with its grid of 1 m and 10 m, or a scene's paved floor.
// Figures' shadows are drawn by this too, so that they need no blending and do not add up.
VARYING vec3 ray;

#define WAY in
#include "constants.glsl"

// Lines about a pixel wide, which fade out before they crowd together. `sharp` is the pixels in a cell.
float grid(vec2 cell, vec2 blur, vec2 sharp)
{
    vec2 line = max(1.0 - abs(fract(cell - 0.5) - 0.5) * sharp, 0.0) * max(1.0 - 4.0 * blur, 0.0);
    return max(line.x, line.y);
}

// Slabs of a metre, each of its own shade.
vec3 paved(vec2 point, vec2 blur, float lines)
{
    vec2 slab = floor(point);
    vec2 mixed = fract(slab * vec2(0.3183, 0.3679) + slab.yx * 0.1137) * 17.0;
    float own = fract(mixed.x * mixed.y * (mixed.x + mixed.y + 0.7)) - 0.5;
    return slabColor * (1.0 + 0.05 * own * max(1.0 - 2.0 * max(blur.x, blur.y), 0.0) - 0.15 * lines);
}

void MAIN()
{
    float height = eyeAndHaze.y;
    float rise = ray.y * inversesqrt(dot(ray, ray));
    vec2 point = eyeAndHaze.xz + ray.xz * (height / max(-ray.y, 1e-5));
    vec2 blur = fwidth(point) + 1e-5;  // A pixel, in metres.
    vec2 sharp = 1.0 / blur;
    float lines = max(0.55 * grid(point, blur, sharp), grid(0.1 * point, 0.13 * blur, sharp / 0.13));

    vec2 size = vec2(groundAndWidth.w, lineAndDepth.w);
    vec2 inside = clamp((0.5 * size - abs(point)) * sharp + 0.5, 0.0, 1.0);
    float onFloor = size.x * size.y > 0.0 ? inside.x * inside.y : 0.0;
    vec3 below = mix(mix(groundAndWidth.rgb, lineAndDepth.rgb, lines), paved(point, blur, lines), onFloor);
    float dark = max(skyAndShadow.w, textureLod(shade, (point - mapFrame.xy) * mapFrame.zw, 0.0).r);
    below *= mix(vec3(1.0), shadeColor, mix(dark, 0.6 + 0.3 * dark, horizonAndRain.w));

    float clear = eyeAndHaze.w * min(rise, 0.0);
    float haze = height * height / (height * height + clear * clear);
    float up = max(rise, 0.0);
    vec3 above = mix(horizonAndRain.rgb, skyAndShadow.rgb, up / (up + 0.12));
    FRAGCOLOR = vec4(mix(below, above, haze), 1.0);
}
