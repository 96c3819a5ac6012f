#version 330 core

in vec3 viewNormal;
in vec3 towardEye;
in vec4 surface;
in vec2 place;

uniform vec3 towardLight;
#ifdef TEXTURED
uniform sampler2D picture;
#endif

out vec4 fragment;

void main() {
    vec3 eye = normalize(towardEye);
    vec3 normal = viewNormal * inversesqrt(max(dot(viewNormal, viewNormal), 1e-36));
    // The back of a plane is lit too. Reflecting the normal, unlike negating it, leaves no seam along a silhouette.
    float facing = dot(normal, eye);
    normal -= 2.0 * min(facing, 0.0) * eye;

    float light = 0.16 + 0.07 * normal.y + 0.16 * abs(facing) + 0.72 * max(dot(normal, towardLight), 0.0);
    float gloss = pow(max(dot(normal, normalize(towardLight + eye)), 0.0), 48.0);
    vec3 base = surface.rgb;
#ifdef TEXTURED
    base *= texture(picture, place).rgb;
#endif
    // Squaring stands in for the sRGB curve.
    fragment = vec4(sqrt(base * base * light + 0.16 * gloss), surface.a);
}
