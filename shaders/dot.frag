in vec2 local;
flat in float radius;
flat in vec4 fill;

uniform float pixel_ratio;

out vec4 color;

void main() { color = fill * clamp(0.5 + (radius - length(local)) * pixel_ratio, 0.0, 1.0); }
