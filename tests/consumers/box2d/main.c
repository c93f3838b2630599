// Prints the shapes of each frame, then a zero byte before each name of a frame or hitbox.
#include "hitboxes.h"

int main(void) {
    const b2ShapeDef def = 0;
    for (int frame = 0; frame < 3; ++frame) hitlab_atlas_attach(frame, &def, frame);
    // On a fourth body, the frame that shows after a quarter of a second, flipped at twice the size.
    b2ShapeId made[hitlab_atlas_most_shapes];
    if (hitlab_atlas_show(3, &def, hitlab_atlas_frame_at(0, 0.25), 2, 1, made) > hitlab_atlas_most_shapes) return 1;
    for (const HitlabShape* shape = hitlab_atlas_shapes; shape->count > 0; ++shape) {
        printf("%c%s%c%s", 0, shape->frameName, 0, shape->name);
    }
    return 0;
}
