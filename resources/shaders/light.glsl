uniform vec3 towardLight;

vec3 lit(vec3 base, vec3 glow, vec3 viewNormal, vec3 towardEye) {
    vec3 eye = normalize(towardEye);
    vec3 normal = viewNormal * inversesqrt(max(dot(viewNormal, viewNormal), 1e-36));
    // The back of a plane is lit too. Reflecting the normal, unlike negating it, leaves no seam along a silhouette.
    float facing = dot(normal, eye);
    normal -= 2.0 * min(facing, 0.0) * eye;

    float light = 0.16 + 0.07 * normal.y + 0.16 * abs(facing) + 0.72 * max(dot(normal, towardLight), 0.0);
    float gloss = pow(max(dot(normal, normalize(towardLight + eye)), 0.0), 48.0);
    // No real surface is quite black. Its sheen, strongest at the rim, shows its form against a dark background.
    float darkness = 1.0 - max(base.r, max(base.g, base.b));
    float slant = 1.0 - abs(facing);
    float sheen = darkness * darkness * darkness * (0.018 + 0.05 * light + 0.06 * slant * slant);
    // Squaring stands in for the sRGB curve.
    return sqrt(base * base * light + glow * glow + sheen + 0.16 * gloss);
}
