#version 330 core
#pragma include instance.glsl

in vec2 uv;
in vec2 emissiveUv;

out vec3 viewNormal;
out vec3 towardEye;
// Its alpha is the material's to use, unlike the shape's own opacity.
out vec4 surface;
flat out float shapeOpacity;
out vec4 places;
out float depth;

void main() {
    vec3 view = positionInView();
    viewNormal = normalInView();
    towardEye = eyeFrom(view);
    surface = vec4(color.rgb, 1.0) * tint;
    shapeOpacity = color.a;
    places = vec4(uv, emissiveUv);
    depth = -view.z;
    gl_Position = clipFromView * vec4(view, 1.0);
#ifdef BEHIND
    gl_Position.z = 0.99999 * gl_Position.w;
#endif
}
