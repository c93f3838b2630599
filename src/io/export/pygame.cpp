#include "core/fitting/measure.hpp"
#include "io/export/hitboxes.hpp"

namespace hitlab::exporting {
namespace {

constexpr const char* head =
    R"("""Hitboxes for pygame: HITBOXES[frame][name], in pixels from the point ORIGINS[frame] of the frame.

"rect" is the hitbox if that is an upright box, and its bounds if not. "circles" (x, y, radius) and "polygons" are the
shape itself. `rects` places them for a sprite that is flipped or scaled.
"""
import pygame
from pygame import Rect

# With this, pygame.mask.from_surface keeps the pixels that were fitted.
MASK_THRESHOLD = {}
# The colour that is background, and how far each channel may be from it.
COLOR_KEY = {}
KEY_TOLERANCE = {}

)";

constexpr std::string_view functions = R"(}


def frame_at(animation, seconds):
    """The frame that an animation shows after so many seconds. For None, all the frames play in turn."""
    frames = list(HITBOXES) if animation is None else ANIMATIONS[animation]
    left = seconds * 1000 % sum(MILLISECONDS[frame] for frame in frames)
    for frame in frames:
        left -= MILLISECONDS[frame]
        if left < 0:
            return frame
    return frames[0]


def rects(frame, topleft, flip=False, scale=1):
    """The Rects of a frame by name, when its picture is drawn with this top left. A blank frame has none."""
    frame, placed = str(frame), {}
    for name, hitbox in HITBOXES.get(frame, {}).items():
        rect = hitbox["rect"]
        x, y = rect.x + ORIGINS[frame][0], rect.y + ORIGINS[frame][1]
        if flip:
            x = SIZES[frame][0] - x - rect.w
        left, top = round(topleft[0] + x * scale), round(topleft[1] + y * scale)
        placed[name] = Rect(left, top, round(rect.w * scale), round(rect.h * scale))
    return placed


def mask_of(surface):
    """The pixels of a frame's picture that were fitted."""
    mask = pygame.mask.from_surface(surface, MASK_THRESHOLD)
    if COLOR_KEY is not None:
        mask.erase(pygame.mask.from_threshold(surface, COLOR_KEY, (min(KEY_TOLERANCE + 1, 255),) * 3), (0, 0))
    return mask
)";

std::string python_string(std::string_view text) { return quoted(text, "\\x{:02x}"); }

/// A Rect holds whole numbers. A box without false hits rounds inwards, to stay so; all else rounds outwards.
std::string rect_of(const Fit& fit) {
    const Aabb box = extent(fit.part);
    const bool inwards =
        is_upright_box(fit.part) && fit.error.false_area == 0 && std::min(box.size().x, box.size().y) >= 2;
    const auto down = [&](double value) { return inwards ? std::ceil(value - 1e-9) : std::floor(value + 1e-9); };
    const Vec2 corner{down(box.min.x), down(box.min.y)};
    const Vec2 opposite{-down(-box.max.x), -down(-box.max.y)};
    return "Rect(" + coordinates(std::array{corner, opposite - corner}) + ")";
}

std::string write(ExportData& data) {
    std::string origins = "ORIGINS = {\n";
    std::string sizes = "SIZES = {\n";
    std::string durations = "MILLISECONDS = {\n";
    std::string text = "HITBOXES = {\n";
    for (const ExportedFrame& frame : data.frames) {
        sizes += fmt::format("    {}: {},\n", python_string(frame.name), coordinates({&frame.size, 1}, "(", ")"));
        durations += fmt::format("    {}: {},\n", python_string(frame.name), frame.milliseconds());
        origins += "    " + python_string(frame.name) + ": " + coordinates({&frame.origin, 1}, "(", ")") + ",\n";
        text += "    " + python_string(frame.name) + ": {\n";
        for (const NamedFit& hitbox : frame.hitboxes) {
            const Pieces pieces = pieces_of(data, frame, hitbox.fit.part, {});
            text +=
                "        " + python_string(hitbox.name) + ": {\n            \"rect\": " + rect_of(hitbox.fit) + ",\n";
            text += "            \"circles\": [";
            for (const Disc& circle : pieces.circles)
                text += "(" + coordinates({&circle.center, 1}) + ", " + decimal(circle.radius) + "),";
            text += "],\n            \"polygons\": [\n";
            for (const Ring& ring : pieces.polygons) text += "                [" + coordinates(ring, "(", ")") + "],\n";
            text += "            ],\n        },\n";
        }
        text += "    },\n";
    }
    text += "}\n\nANIMATIONS = {\n";
    for (const auto& [name, frames, direction] : data.animations) {
        text += fmt::format("    {}: [{}],\n", python_string(name),
                            listed(frames, [](const auto* frame) { return python_string(frame->name); }));
    }
    const auto& [alpha, key] = data.cutout.solidity;
    return fmt::format(head, alpha - 1, key ? fmt::format("({}, {}, {})", key->r, key->g, key->b) : "None",
                       data.cutout.tolerance) +
           origins + "}\n\n" + sizes + "}\n\n" + durations + "}\n\n" + text.append(functions);
}

}  // namespace

extern const Exporter pygame_exporter{
    .name = "pygame",
    .title = "pygame",
    .extension = ".py",
    .summary = "A module: rects(frame, topleft, flip, scale) gives the frame's Rects by name.",
    .takes = Exporter::pivot | Exporter::mirror | Exporter::scale | Exporter::pieces,
    .usual_fit = FitKind::box,
    .write = write,
};

}  // namespace hitlab::exporting
