#version 330 core
#pragma include depth.glsl

flat in vec4 surface;
in float depth;

out vec4 fragment;

void main() {
    writeDepth(depth);
    fragment = surface;
}
