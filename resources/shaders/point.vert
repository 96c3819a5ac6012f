#version 330 core

// The rows of the matrix that makes a ball of radius 1 about as large as the shape.
// Qt 3D insists on a "vertexPosition", so the first row comes in two parts.
in vec3 vertexPosition;
in float x;
in vec4 row1;
in vec4 row2;
in vec4 color;

uniform mat4 clipFromView;
uniform vec2 pictureSize;
uniform float pixelRatio;

flat out vec4 surface;
out float depth;

void main() {
    depth = -row2.w;
    gl_Position = clipFromView * vec4(x, row1.w, row2.w, 1.0);
    float reach = (length(vertexPosition) + length(row1.xyz)) / 2.0;
    gl_PointSize = max(1.0, 1.1 * reach * clipFromView[1][1] / gl_Position.w * pictureSize.y * pixelRatio);
    // The shade follows the shape's turn, which keeps neighbours apart.
    surface = vec4(color.rgb * (0.62 + 0.36 * abs(row2.z) / max(length(row2.xyz), 1e-30)), 1.0);
}
