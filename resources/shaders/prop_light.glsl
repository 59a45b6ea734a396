// A prop's faces are large, so their shade and haze are found for each pixel.
VARYING vec3 sunny;
VARYING vec3 shady;
VARYING vec3 onMap;    // The place on the shade map, and the height over the map's lowest.
VARYING vec2 footing;  // The height over the ground, and how much of a wall it is.

layout(location = 8) flat in vec4 horizonAndHaze;
layout(location = 9) flat in float mapRange;

vec4 litProp(vec3 color)
{
    vec2 shaded = textureLod(shade, onMap.xy, 0.0).rg;
    float dark = abs(footing.x) < 0.07 ? shaded.r : smoothstep(0.02, 0.5, mapRange * shaded.g - onMap.z);
    // Walls darken towards their foot, which ties them to the ground.
    float foot = 1.0 - 0.16 * footing.y * max(1.0 - 1.6 * abs(footing.x), 0.0);
    float clear = horizonAndHaze.w * gl_FragCoord.w;  // The haze's distance over the pixel's.
    return vec4(mix(color * mix(sunny, shady, dark) * foot, horizonAndHaze.rgb, 1.0 / (1.0 + clear * clear)), 1.0);
}
