#version 330 core
#pragma include depth.glsl

in vec2 offset;
in vec3 inDisc;
in float depthOverW;
flat in vec4 ink;
flat in vec2 widthAndDash;

// A half, where the line is drawn twice.
uniform float lineShare;

out vec4 fragment;

void main() {
    writeDepth(depthOverW / inDisc.z);
    float edge = clamp((widthAndDash.x + 1.0) / 2.0 - abs(offset.y), 0.0, 1.0);
    float dash = widthAndDash.y > 0.0 ? step(fract(offset.x / (2.0 * widthAndDash.y)), 0.55) : 1.0;
    fragment = vec4(ink.rgb, ink.a * edge * dash * (1.0 - smoothstep(0.25, 1.0, length(inDisc.xy) / inDisc.z)));
#ifndef ON_TOP
    fragment.a = lineShare < 1.0 ? 1.0 - sqrt(max(1.0 - fragment.a, 0.0)) : fragment.a;
#endif
}
