uniform vec3 towardLight;
uniform float blackLevel;

vec3 lit(vec3 base, vec3 glow, vec3 viewNormal, vec3 towardEye) {
    vec3 eye = normalize(towardEye);
    vec3 normal = viewNormal * inversesqrt(max(dot(viewNormal, viewNormal), 1e-36));
    // The back of a plane is lit too. Reflecting the normal, unlike negating it, leaves no seam along a silhouette.
    float facing = dot(normal, eye);
    normal -= 2.0 * min(facing, 0.0) * eye;

    float light = 0.16 + 0.07 * normal.y + 0.16 * abs(facing) + 0.72 * max(dot(normal, towardLight), 0.0);
    // The 48th power. A software renderer takes much longer over pow.
    float gloss = max(dot(normal, normalize(towardLight + eye)), 0.0);
    gloss *= gloss * gloss;
    for (int squarings = 0; squarings < 4; ++squarings) {
        gloss *= gloss;
    }
    // No real surface is quite black. With that, and a sheen at its rim, a black shape shows its form.
    float darkness = 1.0 - max(base.r, max(base.g, base.b));
    float lift = blackLevel * darkness * darkness * darkness;
    float rim = 1.3 * lift * (1.0 - abs(facing));
#ifdef TEXTURED
    // A picture keeps more of its contrast.
    lift /= 2.0;
#endif
    base += lift;
    // Squaring stands in for the sRGB curve.
    return sqrt(base * base * light + glow * glow + rim * rim + 0.16 * gloss);
}
