flat in vec3 circle;
flat in vec4 fill;

out vec4 color;

void main() { color = fill * clamp(0.5 + circle.z - distance(gl_FragCoord.xy, circle.xy), 0.0, 1.0); }
