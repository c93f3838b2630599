"""Prints as JSON what pygame makes of each module that is named, and where it finds the frames of grid.png."""
import json
import runpy
import sys

import pygame


def describe(path: str) -> dict:
    module = runpy.run_path(path)
    image = pygame.image.load("grid.png")
    width = image.get_width() // len(module["HITBOXES"])
    frames = {}
    for index, (frame, hitboxes) in enumerate(module["HITBOXES"].items()):
        cell = image.subsurface((index * width, 0, width, image.get_height()))
        first, *others = pygame.mask.from_surface(cell, module["MASK_THRESHOLD"]).get_bounding_rects()
        [(name, hitbox)] = hitboxes.items()
        facts = {"name": name, "origin": module["ORIGINS"][frame], "solid": list(first.unionall(others))}
        frames[frame] = {**hitbox, **facts, "rect": list(hitbox["rect"].move(0, 0))}
    return frames


print(json.dumps([describe(path) for path in sys.argv[1:]]))
