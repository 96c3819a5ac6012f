#version 330 core
#pragma include instance.glsl
#pragma include light.glsl

#ifdef FACETED
flat
#endif
out vec4 surface;
out float depth;

void main() {
    vec3 view = positionInView();
    surface = vec4(lit(color.rgb * tint.rgb, vec3(0.0), normalInView(), eyeFrom(view)), 1.0);
    depth = -view.z;
    gl_Position = clipFromView * vec4(view, 1.0);
}
