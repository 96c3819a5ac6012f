#version 330 core
#pragma include instance.glsl
#pragma include light.glsl

#ifdef FACETED
flat
#endif
out vec4 surface;

void main() {
    vec3 view = positionInView();
    surface = vec4(lit(color.rgb * tint, normalInView(), eyeFrom(view)), 1.0);
    gl_Position = clipFromView * vec4(view, 1.0);
}
