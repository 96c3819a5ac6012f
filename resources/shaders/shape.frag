#version 330 core
#pragma include light.glsl

in vec3 viewNormal;
in vec3 towardEye;
in vec4 surface;
in vec2 place;

#ifdef TEXTURED
uniform sampler2D picture;
#endif

out vec4 fragment;

void main() {
    vec3 base = surface.rgb;
#ifdef TEXTURED
    base *= texture(picture, place).rgb;
#endif
    fragment = vec4(lit(base, viewNormal, towardEye), surface.a);
}
