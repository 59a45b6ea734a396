// Fills in constants.glsl. `shadow` is 1 where the ground is drawn as a figure's shadow.
void handDown(float shadow)
{
    eyeAndHaze = vec4(eye, hazeDistance);
    horizonAndRain = vec4(horizon, rain);
    skyAndShadow = vec4(sky, shadow);
    groundAndWidth = vec4(ground, floorSize.x);
    lineAndDepth = vec4(gridLine, floorSize.y);
    slabColor = paving;
    shadeColor = shadeTint;
    mapFrame = shadeFrame;
}
