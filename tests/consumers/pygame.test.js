import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { artFolder, assertLands, exported, FITS, FRAMES, HITBOX, inRing, MOVED, POINTS } from "./art.js";

/** For each text, its frames by name. Debian's pygame belongs to Debian's Python. */
function throughPygame(cwd, texts) {
    const paths = texts.map((_, i) => join(cwd, `hitboxes${i}.py`));
    texts.forEach((text, i) => writeFileSync(paths[i], text));
    const env = { ...process.env, SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };
    return JSON.parse(execFileSync("/usr/bin/python3", [resolve("tests/consumers/load_pygame.py"), ...paths], { cwd, env }));
}

test("the box that never misses is the Rect around pygame's own mask", (t) => {
    const cwd = artFolder(t);
    const [frames] = throughPygame(cwd, [exported(cwd, ["atlas.json", "--bias", "cover"], "box", "pygame").text]);
    assert.deepEqual(Object.keys(frames), FRAMES.map((frame) => frame.name));
    for (const { name, rect, solid } of Object.values(frames)) assert.deepEqual([name, rect], [HITBOX, solid]);
});

test("pygame imports every fit, mirrored about a pivot, each within its Rect", (t) => {
    const cwd = artFolder(t);
    const exports = FITS.map((fit) => exported(cwd, ["atlas.json"], fit, "pygame", MOVED.options));
    const points = POINTS.map(MOVED.place);
    throughPygame(cwd, exports.map(({ text }) => text)).forEach((frames, kind) => {
        FRAMES.forEach(({ name }, index) => {
            const { circles, polygons, rect, origin } = frames[name];
            const holds = ([x, y]) =>
                circles.some(([u, v, radius]) => Math.hypot(x - u, y - v) < radius) || polygons.some((ring) => inRing(ring, [x, y]));
            assert.deepEqual(origin, MOVED.origin);
            assertLands(points.map(holds), index, exports[kind].claims[index], FITS[kind]);
            const [left, top, width, height] = rect;
            assert(points.filter(holds).every(([x, y]) => x > left && y > top && x < left + width && y < top + height));
        });
    });
});
