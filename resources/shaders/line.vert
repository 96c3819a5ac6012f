#version 330 core

// OpenGL's core profile has no wide lines, so each line is a quad. x picks its end, and y its side.
in vec3 vertexPosition;
in vec3 from;
in vec3 to;
in vec4 color;
in vec4 fade;
in vec2 style;

uniform mat4 clipFromView;
uniform vec2 pictureSize;

// Pixels along the line and across it.
out vec2 offset;
// The place in the fading disc, and 1, both over the depth.
out vec3 inDisc;
out float depthOverW;
flat out vec4 ink;
flat out vec2 widthAndDash;

void main() {
    vec2 corner = vertexPosition.xy;
    vec4 start = clipFromView * vec4(from, 1.0);
    vec4 end = clipFromView * vec4(to, 1.0);
    vec2 pixels = (end.xy / end.w - start.xy / start.w) * pictureSize / 2.0;
    float span = max(length(pixels), 1e-6);
    offset = vec2(corner.x * span, corner.y * (style.x + 1.0) / 2.0);

    // Dividing by w here makes every output linear on the screen. Mesa's software renderer gets "noperspective"
    // wrong in a triangle that it has to clip.
    vec4 clip = mix(start, end, corner.x);
    gl_Position = clip / clip.w;
    gl_Position.xy += vec2(-pixels.y, pixels.x) / span * offset.y * 2.0 / pictureSize;
    // A line that lies on a surface wins over it.
    gl_Position.z -= 4e-7;

    inDisc = vec3(mix(fade.xy, fade.zw, corner.x), 1.0) / clip.w;
    depthOverW = -mix(from.z, to.z, corner.x) / clip.w;
    ink = color;
    widthAndDash = style;
}
