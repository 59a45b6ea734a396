// What is the same for every pixel. The vertex shader hands it down, since a software renderer takes seven
// times as long over a pixel's uniform as over a flat input. Define WAY as `out` or `in` before this.
layout(location = 8) flat WAY vec4 eyeAndHaze;
layout(location = 9) flat WAY vec4 horizonAndRain;
layout(location = 10) flat WAY vec4 skyAndShadow;
layout(location = 11) flat WAY vec4 groundAndWidth;
layout(location = 12) flat WAY vec4 lineAndDepth;
layout(location = 13) flat WAY vec3 slabColor;
layout(location = 14) flat WAY vec3 shadeColor;
layout(location = 15) flat WAY vec4 mapFrame;
