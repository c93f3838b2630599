#include "io/export/phaser.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::exporting {
namespace {

constexpr std::string_view head = R"(// Hitboxes for Phaser's Matter physics, in pixels from each frame's top left.
//   followHitboxes(this.matter.add.sprite(x, y, "hero").setFixedRotation());
// In a collision, each part's label is the name of its hitbox.
export const hitboxes = new Map([
)";

// setBody would make a new body about its centre of mass, which moves with every frame. So the body stays, with the
// sprite's origin for its centre, and only its parts are replaced.
constexpr std::string_view functions = R"(
function partsOf(sprite, { name, sensor, circles, polygons }) {
  const { body: Body, bodies: Bodies, vertices: Vertices, vector: Vector } = sprite.scene.matter;
  const place = ([x, y]) => Vector.rotate(toSprite(sprite, x, y), sprite.body.angle);
  const options = () => ({ label: name, isSensor: sensor || sprite.body.isSensor, gameObject: sprite });
  const scale = Math.max(Math.abs(sprite.scaleX), Math.abs(sprite.scaleY));
  return [
    ...circles.map((circle) => Bodies.circle(place(circle).x, place(circle).y, circle[2] * scale, options())),
    ...polygons.map((ring) => {
      const vertices = Vertices.clockwiseSort(ring.map(place));
      return Body.create({ ...options(), position: Vertices.centre(vertices), vertices });
    }),
  ];
}

/** Keeps the sprite's body on its hitboxes from now on. It keeps its place, speed, mass and settings. */
export function followHitboxes(sprite) {
  const { body: Body, bodies: Bodies } = sprite.scene.matter;
  let shown, filter;
  keepUp(sprite, () => {
    const { body } = sprite;
    const wanted = shownBy(hitboxes, sprite) ?? [];
    const key = JSON.stringify([wanted, toSprite(sprite, 0, 0), toSprite(sprite, 1, 1)]);
    if (key === shown || !sprite.scaleX || !sprite.scaleY) return;
    shown = key;

    const parts = wanted.flatMap((hitbox) => partsOf(sprite, hitbox));
    // A body needs a part, so on a blank frame it has a speck that meets nothing.
    if (filter) body.collisionFilter = filter;
    filter = parts.length === 0 && body.collisionFilter;
    if (filter) body.collisionFilter = { group: 0, category: 0, mask: 0 };
    if (filter) parts.push(Bodies.rectangle(0, 0, 0.01, 0.01, { gameObject: sprite }));

    const { mass, inverseMass, inertia, inverseInertia, density } = body;
    const [position, positionPrev] = [{ ...body.position }, { ...body.positionPrev }];
    Object.assign(body.position, { x: 0, y: 0 });
    Body.setParts(body, parts);
    Object.assign(body.position, { x: 0, y: 0 });
    Body.setPosition(body, position);
    Object.assign(body, { positionPrev, mass, inverseMass, inertia, inverseInertia, density, circleRadius: 0 });
  });
  return sprite;
}
)";

std::string write(ExportData& data) {
    std::string text(head);
    for (const ExportedFrame& frame : data.frames) {
        text += "  [" + json_string(frame.name) + ", [\n";
        for (const NamedFit& hitbox : frame.hitboxes) {
            const Pieces pieces = pieces_of(data, frame, hitbox.fit.part, {max_fit_vertices});
            const auto circle = [](const Disc& disc) {
                return fmt::format("[{}, {}]", coordinates({&disc.center, 1}), decimal(disc.radius));
            };
            const auto polygon = [](const Ring& ring) { return fmt::format("[{}]", coordinates(ring, "[", "]")); };
            text += fmt::format("    {{ name: {}, sensor: {}, circles: [{}], polygons: [{}] }},\n",
                                json_string(hitbox.name), data.is_sensor(hitbox), listed(pieces.circles, circle),
                                listed(pieces.polygons, polygon));
        }
        text += "  ]],\n";
    }
    return (text + "]);\n" + phaser_common(data)).append(functions);
}

}  // namespace

extern const Exporter matter_module_exporter{
    .name = "phaser-matter-js",
    .title = "Phaser (Matter)",
    .extension = ".js",
    .summary = "A module: followHitboxes(sprite) keeps a Matter sprite's body in step with its picture.",
    .takes = Exporter::scale | Exporter::pieces,
    .write = write,
};

}  // namespace hitlab::exporting
