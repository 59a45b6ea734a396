// What a ray from the eye meets: the sky, or the ground with its grid of 1 m and 10 m. Cast shadows are
// drawn by this too, with less `light`, so that they need no blending and do not add up.
VARYING vec3 ray;

// Lines about a pixel wide, which fade out before they crowd together. `blur` is a pixel, in cells.
float grid(vec2 cell, vec2 blur)
{
    vec2 line = clamp(1.0 - abs(fract(cell - 0.5) - 0.5) / blur, 0.0, 1.0);
    line *= clamp(1.0 - 4.0 * blur, 0.0, 1.0);
    return max(line.x, line.y);
}

void MAIN()
{
    float rise = ray.y * inversesqrt(dot(ray, ray));
    vec2 point = eye.xz + ray.xz * (eye.y / max(-ray.y, 1e-5));
    vec2 blur = fwidth(point) + 1e-5;
    float lines = max(0.55 * grid(point, blur), grid(0.1 * point, 0.13 * blur));
    vec3 below = mix(ground, gridLine, lines) * light;

    float clear = hazeDistance * min(rise, 0.0);
    float haze = eye.y * eye.y / (eye.y * eye.y + clear * clear);
    float up = max(rise, 0.0);
    vec3 above = mix(horizon, sky, up / (up + 0.12));
    FRAGCOLOR = vec4(mix(below, above, haze), 1.0);
}
