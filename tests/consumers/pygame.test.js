import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { native } from "../cli/program.js";
import { artFolder, assertLands, exported, FITS, FRAMES, HITBOX, inRing, MOVED, POINTS } from "./art.js";
import { built, NAMES } from "./fighter.js";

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

function inPygame(cwd, code) {
    const env = { ...process.env, SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };
    return JSON.parse(execFileSync("/usr/bin/python3", ["-B", "-c", `import json, pygame; from boxes import *; print(json.dumps(${code}))`], { cwd, env }));
}

test("pygame's Rects follow the frame, the flip and the scale", (t) => {
    const { cwd } = built(t, "pygame", "boxes.py");
    assert.deepEqual(inPygame(cwd, '[frame_at("combo", ms / 1000) for ms in (0, 110, 260, 360, 510)]'), [...NAMES, NAMES[0]]);
    const [jab, blink] = inPygame(cwd, '[{k: list(r) for k, r in rects(f, (100, 50), True, 2).items()} for f in ("jab", "blink")]');
    assert.deepEqual(jab.fist, [102, 68, 20, 16]);
    assert.deepEqual(Object.keys(blink), ["body"]);
});

test("pygame's mask leaves out the colour key", (t) => {
    const cwd = artFolder(t);
    const solid = (key) => {
        writeFileSync(join(cwd, "boxes.py"), native.attempt(["fit", "grid.png", "--format", "pygame", "--key", "00ff00", "--tolerance", "9"], { cwd }).stdout);
        return inPygame(cwd, `(s := pygame.Surface((4, 4)), s.fill(${key}), s.set_at((1, 1), "red"), mask_of(s).count())[-1]`);
    };
    assert.deepEqual([solid("(9, 250, 0)"), solid("(10, 250, 0)")], [1, 16]);
});
