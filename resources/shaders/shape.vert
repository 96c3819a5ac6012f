#version 330 core
#pragma include instance.glsl

in vec2 uv;

out vec3 viewNormal;
out vec3 towardEye;
out vec4 surface;
out vec2 place;

void main() {
    vec3 view = positionInView();
    viewNormal = normalInView();
    towardEye = eyeFrom(view);
    surface = color * vec4(tint, 1.0);
    place = uv;
    gl_Position = clipFromView * vec4(view, 1.0);
}
