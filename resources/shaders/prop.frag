// A prop's faces are large, so they are lit, shaded and hazed for each pixel. The light is skin.vert's.
VARYING vec3 ray;
VARYING vec3 facing;
VARYING vec3 paint;
VARYING vec2 coordinate;

void MAIN()
{
    vec3 color = paint;
    if (textured) {
        vec4 texel = texture(baseColor, coordinate);
        if (texel.a < 0.3) {
            discard;
        }
        color *= texel.rgb;
    }
    vec3 normal = normalize(facing);
    if (twoSided && dot(normal, ray) > 0.1 * length(ray)) {
        normal = -normal;
    }
    // The look-up is a little off the face, which would otherwise shade itself.
    vec3 point = eye + ray + normal * (2.0 * shadeScale.z);
    vec2 spot = (point.xz - sun.xz * (point.y / sun.y) - shadeFrame.xy) * shadeFrame.zw;
    vec2 shaded = texture(shade, spot).rg;
    float above = shadeScale.x + shadeScale.y * shaded.g - point.y;
    float sunlight = 1.0 - (abs(eye.y + ray.y) < 0.07 ? shaded.r : smoothstep(0.02, 0.5, above));

    vec3 ambient = mix(vec3(0.26, 0.24, 0.22), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * normal.y);
    float direct = max(dot(normal, sun), 0.0) * mix(sunlight, 0.25 + 0.1 * sunlight, rain);
    // Walls darken towards their foot, which ties them to the ground.
    float foot = 1.0 - 0.3 * (1.0 - abs(normal.y)) * clamp(1.0 - 1.6 * abs(eye.y + ray.y), 0.0, 1.0);
    vec3 lit = color * sqrt((ambient + vec3(0.74, 0.67, 0.55) * direct) * foot);
    float away = dot(ray, ray);
    FRAGCOLOR = vec4(mix(lit, horizon, away / (away + hazeDistance * hazeDistance)), 1.0);
}
