// An animation that every engine plays, and the check that it then hits where hitlab says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { folderWith, native } from "../cli/program.js";

export const SIDE = 32;
export const NAMES = ["stand", "jab", "blink", "hook"];

/** Blocks as [left, top, right, bottom]: a trunk off the middle, and an arm. The third frame is blank. */
const BLOCKS = [[[6, 6, 16, 30]], [[6, 6, 16, 30], [16, 10, 30, 16]], [], [[6, 8, 16, 30], [16, 20, 26, 26]]];

export function fighterImage(blocks = BLOCKS) {
    const image = new PNG({ width: SIDE * blocks.length, height: SIDE });
    blocks.forEach((frame, index) => {
        for (const [left, top, right, bottom] of frame) {
            for (let y = top; y < bottom; ++y) {
                const row = y * image.width + index * SIDE;
                image.data.fill(Buffer.from([240, 120, 60, 255]), 4 * (row + left), 4 * (row + right));
            }
        }
    });
    return PNG.sync.write(image);
}

const atlas = (extra) => ({
    frames: NAMES.map((filename, i) => ({ filename, frame: { x: i * SIDE, y: 0, w: SIDE, h: SIDE }, duration: 100 + 50 * (i % 2), ...extra })),
    meta: { image: "fighter.png", frameTags: [{ name: "combo", from: 0, to: 3 }] },
});
const trimmed = (name, i) => `<SubTexture name="${name}" x="${i * SIDE + 4}" y="3" width="27" height="28" frameX="-4" frameY="-3" frameWidth="32" frameHeight="32"/>`;

export const ATLASES = {
    "plain.json": JSON.stringify(atlas({})),
    "pivots.json": JSON.stringify(atlas({ pivot: { x: 0.25, y: 1 } })),
    "trimmed.xml": `<TextureAtlas imagePath="fighter.png">${NAMES.map(trimmed).join("")}</TextureAtlas>`,
};

const box = (width, height, position) => ({ shape: { type: "box", width, height }, position });

/** `fits` are those of the body and the hurt box. */
export function built(t, format, path, { art = "plain.json", fits = ["capsule", "polygon"] } = {}) {
    const hitboxes = [
        { name: "body", purpose: "body", fit: fits[0] },
        { name: "hurt", fit: fits[1] },
        { name: "fist", purpose: "attack", frames: ["jab", "hook"], shape: box(10, 8, [26, 13]), drawn: { hook: box(8, 10, [23, 23]) } },
    ];
    const project = { hitlab_project: 1, art: [art], hitboxes, exports: [{ format, path }, { format: "json", path: "truth.json" }] };
    const cwd = folderWith(t, { ...ATLASES, "fighter.png": fighterImage(), "project.json": JSON.stringify(project) });
    const { status, stderr } = native.attempt(["build", "project.json"], { cwd });
    assert.equal(status, 0, stderr);
    return { cwd, truth: JSON.parse(readFileSync(join(cwd, "truth.json"))).frames };
}

/** Each engine has a target of 1 x 1 pixels at each of these, and starts the sprite at START. */
export const START = [100, 100];
export const TARGETS = [];
for (let y = 37.5; y < 150; y += 6) {
    for (let x = 40.5; x < 160; x += 6) TARGETS.push([x, y]);
}

/** Speeds are in pixels a second. */
export const WAYS = [
    { speed: 0, flip: false, scale: 1 },
    { speed: 0, flip: true, scale: 2 },
    { speed: 15, flip: false, scale: 2 },
    { speed: 15, flip: true, scale: 1 },
];

/**
 * Each of `seen` is {frame, position, origin, hits}: the point of the frame that the sprite has at its position, and by
 * hitbox the targets that the engine says it meets. A target that is nearly on a hitbox's edge may go either way.
 */
export function assertFollows(seen, truth, { flip, scale, speed }, what, { shapeOf = (name) => name } = {}) {
    assert.deepEqual(seen.slice(0, 5).map(({ frame }) => frame), [...NAMES, NAMES[0]], what);
    const moved = seen.at(-1).position[0] - seen[0].position[0];
    assert(speed ? moved > 5 && moved < 12 : Math.abs(moved) < 0.01, `${what}: it moved by ${moved}`);
    for (const { frame, position, origin, hits } of seen) {
        assert(Math.abs(position[1] - START[1]) < 0.01, `${what}, ${frame}: it is at ${position}`);
        const inFrame = ([x, y]) => [origin[0] + ((x - position[0]) * (flip ? -1 : 1)) / scale, origin[1] + (y - position[1]) / scale];
        for (const [name, met] of Object.entries(hits)) {
            const hitbox = truth.find((each) => each.frame === frame).hitboxes.find((each) => each.name === shapeOf(name));
            const place = `${what}, ${name} on ${frame}`;
            if (!hitbox) {
                assert.deepEqual(met, [], place);
                continue;
            }
            // Arcade rounds a radius to whole pixels of the frame.
            const slack = hitbox.shape.type === "circle" ? 1.5 + scale : 1.5;
            const a = { shape: hitbox.shape, position: hitbox.position };
            const ask = (target) => JSON.stringify({ a, b: { shape: { type: "circle", radius: 1e-3 }, position: inFrame(target) } });
            const answers = native.objects(["query"], { input: TARGETS.map(ask).join("\n") });
            const where = (holds) => answers.flatMap((answer, i) => (holds(answer) ? [i] : []));
            const inside = where(({ hit, depth }) => hit && depth * scale > slack - 1);
            assert(inside.length > 0, `${place}: no target is in it`);
            assert.deepEqual(inside.filter((i) => !met.includes(i)), [], `${place}: missed`);
            assert.deepEqual(where(({ distance }) => distance * scale > slack).filter((i) => met.includes(i)), [], `${place}: hit falsely`);
        }
    }
}
