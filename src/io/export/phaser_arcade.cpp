#include "core/fitting/measure.hpp"
#include "io/export/phaser.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::exporting {
namespace {

constexpr std::string_view functions = R"(
/** Where a hitbox is in the world, as the sprite is flipped and scaled. */
function placed(sprite, name, frame) {
  const hitbox = shownBy(hitboxes, sprite, frame)?.find((each) => name === undefined || each.name === name);
  if (!hitbox) return undefined;
  const { x, y, radius, width = 2 * radius, height = 2 * radius } = hitbox;
  const [a, b] = [toSprite(sprite, x, y), toSprite(sprite, x + width, y + height)];
  const [scaleX, scaleY] = [Math.abs(sprite.scaleX), Math.abs(sprite.scaleY)];
  const [left, top] = [sprite.x + Math.min(a.x, b.x), sprite.y + Math.min(a.y, b.y)];
  return { left, top, width, height, radius, scaleX, scaleY };
}

function setShape(body, { width, height, radius }, scaleX, scaleY) {
  if (radius) body.setCircle(radius * scaleX);
  else body.setSize(width * scaleX, height * scaleY, false);
}

/** Gives an Arcade sprite the hitbox of the frame that it shows, or of the one named. False if there is none. */
export function applyHitbox(sprite, name, frame = sprite.frame.name) {
  const { body } = sprite;
  const box = placed(sprite, name, frame);
  if (!box) return false;
  // A static body is measured in the world, and a dynamic one in the frame.
  if (body.updateBounds) {
    setShape(body, box, 1, 1);
    const [x, y] = [(box.left - sprite.x) / sprite.scaleX, (box.top - sprite.y) / sprite.scaleY];
    body.setOffset(x + sprite.displayOriginX, y + sprite.displayOriginY);
  } else {
    setShape(body, box, box.scaleX, box.scaleY);
    body.setOffset(body.offset.x + box.left - body.x, body.offset.y + box.top - body.y);
  }
  return true;
}

/** Keeps the sprite's own body on that hitbox from now on. On a frame without it, the body meets nothing. */
export function followHitbox(sprite, name) {
  keepUp(sprite, () => (sprite.body.checkCollision.none = !applyHitbox(sprite, name)));
  return sprite;
}

/** A zone that follows another of the sprite's hitboxes, such as an attack, for physics.add.overlap. */
export function addHitbox(sprite, name) {
  const zone = sprite.scene.physics.add.existing(sprite.scene.add.zone(0, 0, 1, 1).setOrigin(0));
  const body = zone.body.setAllowGravity(false).setImmovable(true);
  sprite.once("destroy", () => zone.destroy());
  keepUp(sprite, () => {
    if (!zone.body) return;
    const box = placed(sprite, name);
    body.checkCollision.none = !box;
    if (!box) return;
    zone.setPosition(box.left, box.top);
    setShape(body, box, box.scaleX, box.scaleY);
    body.velocity.set(sprite.body?.velocity?.x ?? 0, sprite.body?.velocity?.y ?? 0);
  });
  return zone;
}
)";

/// Arcade drops the fraction of a radius, which also moves the centre. A circle that keeps a bias still does after
/// this.
Part with_whole_radius(const Fit& fit) {
    const auto* circle = std::get_if<Circle>(&fit.part.shape);
    if (circle == nullptr) return fit.part;
    const double radius = fit.error.missed_area == 0  ? std::ceil(circle->radius)
                          : fit.error.false_area == 0 ? std::floor(circle->radius)
                                                      : std::round(circle->radius);
    return {Circle{std::max(radius, 1.0)}, fit.part.pose};
}

std::string write(ExportData& data) {
    std::string text = R"(// Hitboxes for Phaser's Arcade physics, in pixels from each frame's top left.
//   followHitbox(sprite, "body");
//   this.physics.add.overlap(addHitbox(sprite, "attack"), enemies, onHit);
export const hitboxes = new Map([
)";
    for (const ExportedFrame& frame : data.frames) {
        JsonWriter out;
        out.begin_list().text(frame.name).begin_list();
        for (const NamedFit& hitbox : frame.hitboxes) {
            const Part part = with_whole_radius(hitbox.fit);
            const Aabb box = extent(part);
            out.begin_object()
                .key("name")
                .text(hitbox.name)
                .key("x")
                .raw(decimal(box.min.x))
                .key("y")
                .raw(decimal(box.min.y));
            if (const auto* circle = std::get_if<Circle>(&part.shape)) {
                out.key("radius").raw(decimal(circle->radius)).end_object();
                continue;
            }
            if (!is_upright_box(part)) {
                data.note(
                    "Arcade has only upright boxes and circles, so other shapes became their bounding boxes; choose "
                    "the box or circle fit",
                    frame);
            }
            out.key("width").raw(decimal(box.size().x)).key("height").raw(decimal(box.size().y)).end_object();
        }
        text += "  " + out.end_list().end_list().take() + ",\n";
    }
    return (text + "]);\n" + phaser_common(data)).append(functions);
}

}  // namespace

extern const Exporter arcade_exporter{
    .name = "phaser-arcade",
    .title = "Phaser (Arcade)",
    .extension = ".js",
    .summary =
        "A module: followHitbox(sprite, name), or addHitbox for a second one. Each is an upright box or a circle.",
    .takes = Exporter::mirror,
    .usual_fit = FitKind::box,
    .write = write,
};

}  // namespace hitlab::exporting
