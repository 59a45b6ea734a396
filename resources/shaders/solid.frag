VARYING vec3 solid;

void MAIN()
{
    FRAGCOLOR = vec4(solid, 1.0);
}
