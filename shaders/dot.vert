// One circle of a crowd, in the world's pixels, as the simulation packs it. A large one is an instance of a quad.
// A small one is a point, which costs a fraction of that, above all without a graphics card.

layout(location = 0) in vec3 in_circle;  // centre and radius
layout(location = 1) in uint in_tag;     // twice the spawner's index, plus one while it hits

uniform vec2 window_size;
uniform float pixel_ratio;
uniform vec4 view;  // where the world's origin is in the window, the zoom, and 1 for quads or 0 for points
uniform vec4 palette[16];

flat out vec3 circle;  // in screen pixels from the bottom left
flat out vec4 fill;

void main() {
    // A circle smaller than a screen pixel would flicker, so it is drawn that large and fainter.
    float true_radius = in_circle.z * view.z * pixel_ratio;
    vec2 center = view.xy + in_circle.xy * view.z;
    circle = vec3(vec2(center.x, window_size.y - center.y) * pixel_ratio, max(true_radius, 0.6));
    vec4 paint = palette[in_tag & 15u];
    fill = vec4(paint.rgb, 1.0) * paint.a * max(true_radius / circle.z, 0.35);

    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * view.w;
    gl_Position = vec4((circle.xy + corner * (circle.z + 0.5)) / (window_size * pixel_ratio) * 2.0 - 1.0, 0.0, 1.0);
    gl_PointSize = 2.0 * circle.z + 1.0;
}
