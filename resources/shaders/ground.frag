// What a ray from the eye meets: the sky, the ground with its grid of 1 m and 10 m, or a scene's paved floor.
// Figures' shadows are drawn by this too, as `shadow`, so that they need no blending and do not add up.
VARYING vec3 ray;

// Lines about a pixel wide, which fade out before they crowd together. `blur` is a pixel, in cells.
float grid(vec2 cell, vec2 blur)
{
    vec2 line = clamp(1.0 - abs(fract(cell - 0.5) - 0.5) / blur, 0.0, 1.0);
    line *= clamp(1.0 - 4.0 * blur, 0.0, 1.0);
    return max(line.x, line.y);
}

// Slabs of a metre, each of its own shade.
vec3 paved(vec2 point, vec2 blur, float lines)
{
    vec2 slab = floor(point);
    vec2 mixed = fract(slab * vec2(0.3183, 0.3679) + slab.yx * 0.1137) * 17.0;
    float own = fract(mixed.x * mixed.y * (mixed.x + mixed.y + 0.7)) - 0.5;
    return paving * (1.0 + 0.05 * own * clamp(1.0 - 2.0 * max(blur.x, blur.y), 0.0, 1.0) - 0.15 * lines);
}

void MAIN()
{
    float rise = ray.y * inversesqrt(dot(ray, ray));
    vec2 point = eye.xz + ray.xz * (eye.y / max(-ray.y, 1e-5));
    vec2 blur = fwidth(point) + 1e-5;
    float lines = max(0.55 * grid(point, blur), grid(0.1 * point, 0.13 * blur));
    vec3 below = mix(ground, gridLine, lines);
    if (floorSize.x * floorSize.y > 0.0) {
        vec2 inside = clamp((0.5 * floorSize - abs(point)) / blur + 0.5, 0.0, 1.0);
        below = mix(below, paved(point, blur, lines), inside.x * inside.y);
    }
    float dark = shadow;
    if (shadeScale.x > -9000.0) {
        dark = max(dark, textureLod(shade, (point - shadeFrame.xy) * shadeFrame.zw, 0.0).r);
    }
    below *= mix(vec3(1.0), shadeTint, mix(dark, 0.6 + 0.3 * dark, rain));

    float clear = hazeDistance * min(rise, 0.0);
    float haze = eye.y * eye.y / (eye.y * eye.y + clear * clear);
    float up = max(rise, 0.0);
    vec3 above = mix(horizon, sky, up / (up + 0.12));
    FRAGCOLOR = vec4(mix(below, above, haze), 1.0);
}
