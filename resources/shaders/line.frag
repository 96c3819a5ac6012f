#version 330 core
#pragma include depth.glsl

in vec2 offset;
in vec3 inDisc;
in float depthOverW;
flat in vec4 ink;
flat in vec2 widthAndDash;

out vec4 fragment;

void main() {
    writeDepth(depthOverW / inDisc.z);
    float edge = clamp((widthAndDash.x + 1.0) / 2.0 - abs(offset.y), 0.0, 1.0);
    float dash = widthAndDash.y > 0.0 ? step(fract(offset.x / (2.0 * widthAndDash.y)), 0.55) : 1.0;
    fragment = vec4(ink.rgb, ink.a * edge * dash * (1.0 - smoothstep(0.25, 1.0, length(inDisc.xy) / inDisc.z)));
#ifdef DEPTH_ONLY
    if (fragment.a < 0.6) {
        discard;
    }
    fragment.a = 0.0;
#endif
}
