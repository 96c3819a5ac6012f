#version 330 core
#pragma include depth.glsl
#pragma include light.glsl

in vec3 viewNormal;
in vec3 towardEye;
in vec4 surface;
flat in float shapeOpacity;
in vec4 places;
in float depth;

uniform sampler2D picture;
uniform sampler2D emissivePicture;
uniform vec3 emissive;
uniform float opacity;
uniform float cutoff;

out vec4 fragment;

void main() {
    writeDepth(depth);
    vec4 base = surface * vec4(1.0, 1.0, 1.0, opacity);
#ifdef TEXTURED
    base *= texture(picture, places.xy);
#endif
    vec3 glow = emissive;
#ifdef EMISSIVE_TEXTURED
    glow *= texture(emissivePicture, places.zw).rgb;
#endif
#ifdef MASKED
    if (base.a < cutoff) {
        discard;
    }
#endif
#ifndef BLENDED
    base.a = 1.0;
#endif
#ifndef UNLIT
    base.rgb = lit(base.rgb, glow, viewNormal, towardEye);
#endif
    fragment = vec4(base.rgb, base.a * shapeOpacity);
}
