#version 330 core

in vec3 vertexPosition;
in vec4 row0;
in vec4 row1;
in vec4 row2;
in vec4 color;

uniform mat4 clipFromView;
uniform vec2 pictureSize;

flat out vec4 surface;
out float depth;

void main() {
    // Starting on a diagonal, even four copies cover a shape's corners.
    float angle = radians(45.0 + 360.0 * float(gl_InstanceID % COPIES) / float(COPIES));
    vec3 view = vec4(vertexPosition, 1.0) * mat3x4(row0, row1, row2);
    depth = -view.z;
    gl_Position = clipFromView * vec4(view, 1.0);
    gl_Position.xy += vec2(cos(angle), sin(angle)) * 2.0 * PIXELS / pictureSize * gl_Position.w;
    surface = color;
}
