#include "io/export/phaser.hpp"

#include "io/text/json_writer.hpp"

namespace hitlab::exporting {
namespace {

constexpr std::string_view functions = R"(
/** Adds the animations to a scene, for the texture with this key. */
export function createAnimations(scene, key, repeat = -1) {
  for (const [name, steps] of animations) {
    const frames = steps.map(([frame, duration]) => ({ key, frame, duration }));
    scene.anims.create({ key: name, frames, repeat, duration: steps.reduce((sum, step) => sum + step[1], 0) });
  }
}

/** A texture of one picture goes by its key. */
function shownBy(frames, sprite, frame = sprite.frame.name) {
  if (frame !== "__BASE") return frames.get(String(frame));
  const names = [...frames.keys()];
  return frames.get(names.find((name) => [name, name.replace(/\.\w+$/, "")].includes(sprite.texture.key)) ?? names[0]);
}

/** From the sprite's position to a point of its frame. Phaser flips about a frame's pivot, or else within the frame. */
function toSprite({ frame, flipX, flipY, displayOriginX, displayOriginY, scaleX, scaleY }, x, y) {
  if (flipX && !MIRRORED) x = (frame.customPivot ? 2 * displayOriginX : frame.realWidth) - x;
  if (flipY) y = (frame.customPivot ? 2 * displayOriginY : frame.realHeight) - y;
  return { x: (x - displayOriginX) * scaleX, y: (y - displayOriginY) * scaleY };
}

/** Calls `update` now, and whenever the sprite may have changed, for as long as it lasts. */
function keepUp(sprite, update) {
  const { events } = sprite.scene;
  const names = ["preupdate", "postupdate"];
  for (const name of names) events.on(name, update);
  sprite.on("animationstart", update).on("animationupdate", update);
  sprite.once("destroy", () => names.forEach((name) => events.off(name, update)));
  update();
}
)";

}  // namespace

std::string phaser_common(const ExportData& data) {
    std::string text =
        "\n/** Each tag's frames as they play, with their milliseconds. */\nexport const animations = new Map([\n";
    for (const auto& [name, frames, direction] : data.animations) {
        const auto step = [](const auto* frame) {
            return fmt::format("[{}, {}]", json_string(frame->name), frame->milliseconds());
        };
        text += fmt::format("  [{}, [{}]],\n", json_string(name), listed(frames, step));
    }
    text += "]);\n\n/** Hitboxes that are mirrored already do not follow flipX. */\n";
    return text.append(fmt::format("const MIRRORED = {};\n", data.options.mirror)).append(functions);
}

}  // namespace hitlab::exporting
