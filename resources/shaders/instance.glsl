in vec3 vertexPosition;
in vec3 normal;
in vec4 tint;
// The rows of viewFromMesh.
in vec4 row0;
in vec4 row1;
in vec4 row2;
in vec4 color;

uniform mat4 clipFromView;

vec3 positionInView() {
    return vec4(vertexPosition, 1.0) * mat3x4(row0, row1, row2);
}

// The cofactors carry normals under any matrix, even one with no inverse. Under a mirror they point inward.
vec3 normalInView() {
    vec3 sizes = abs(row0.xyz) + abs(row1.xyz) + abs(row2.xyz);
    mat3 rows = mat3(row0.xyz, row1.xyz, row2.xyz) / max(sizes.x + sizes.y + sizes.z, 1e-30);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return normal * cofactors * (dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

vec3 eyeFrom(vec3 view) {
    bool orthographic = clipFromView[3][3] == 1.0;
    return orthographic ? vec3(0.0, 0.0, 1.0) : -view;
}
