// One instance is one circle of a crowd, in the world's pixels, as the simulation packs it.

layout(location = 0) in vec3 in_circle;  // centre and radius
layout(location = 1) in uint in_tag;     // twice the spawner's index, plus one while it hits

uniform vec2 window_size;
uniform float pixel_ratio;
uniform vec3 view;  // where the world's origin is in the window, and the zoom
uniform vec4 palette[16];

out vec2 local;
flat out float radius;
flat out vec4 fill;

void main() {
    // A circle smaller than a screen pixel would flicker, so it is drawn that large and fainter.
    float true_radius = in_circle.z * view.z;
    radius = max(true_radius, 0.6 / pixel_ratio);
    vec4 paint = palette[in_tag & 15u];
    fill = vec4(paint.rgb, 1.0) * paint.a * max(true_radius / radius, 0.35);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    local = corner * (radius + 0.5 / pixel_ratio);
    vec2 position = view.xy + in_circle.xy * view.z + local;
    gl_Position = vec4((position / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
