#version 330 core
#pragma include instance.glsl

flat out vec4 surface;
out float depth;

// It has no colour, and is nearer than anything.
void main() {
    surface = vec4(0.0);
    depth = 0.0;
    gl_Position = clipFromView * vec4(positionInView(), 1.0);
    gl_Position.z = -0.99999 * gl_Position.w;
}
