// The art that every consumer is given, and the check that its shapes land where the sprite is.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { folderWith, native } from "../cli/program.js";

export const [WIDTH, HEIGHT] = [48, 40];

const within = (x, y, left, top, right, bottom) => x >= left && x < right && y >= top && y < bottom;

/** Each is lopsided and off centre, so that a mirror, a turn or a lost offset shows. */
export const FRAMES = [
    {
        name: `a "key" <b>&amp;' \\ ]]> --[[ */ ??/ %s {0}`,
        solid: (x, y) => (within(x, y, 3, 4, 25, 26) && !within(x, y, 9, 10, 18, 19)) || within(x, y, 25, 17, 43, 26),
    },
    {
        name: "歩く/ходьба 🚀\n2.png",
        solid: (x, y) => Math.abs(x - 0.8 * y - 12) < 8 && Math.abs(0.8 * x + y - 42) < 20,
    },
    { name: "constructor", solid: (x, y) => Math.hypot(x - 31, y - 25) < 12 || within(x, y, 4, 3, 13, 11) },
];

/** The name of a hitbox must stay text too. */
export const HITBOX = `h"u\\rt<é>`;
export const FITS = ["box", "turned_box", "circle", "capsule", "circles", "hull", "polygon"];

const isSolid = (frame, x, y) => within(x, y, 0, 0, WIDTH, HEIGHT) && frame.solid(Math.floor(x), Math.floor(y));

function picture(width, height, solid) {
    const image = new PNG({ width, height });
    for (let i = 0; i < width * height; ++i) {
        if (solid(i % width, Math.floor(i / width))) image.data.set([240, 120, 60, 255], 4 * i);
    }
    return PNG.sync.write(image);
}

/** The frames side by side, untrimmed. */
export const gridImage = () => picture(WIDTH * FRAMES.length, HEIGHT, (x, y) => isSolid(FRAMES[Math.floor(x / WIDTH)], x % WIDTH, y));

/** What the atlas keeps of each frame. It stores the second a quarter turn clockwise. */
export const TRIM = { x: 2, y: 1, w: 44, h: 38 };
export const isRotated = (index) => index === 1;

/** A folder with grid.png, and with atlas.json and its image. */
export function artFolder(t, rotates = isRotated) {
    const frames = FRAMES.map(({ name }, i) => ({
        filename: name,
        frame: { x: i * WIDTH, y: 0, w: TRIM.w, h: TRIM.h },
        rotated: rotates(i),
        trimmed: true,
        spriteSourceSize: TRIM,
        sourceSize: { w: WIDTH, h: HEIGHT },
    }));
    const packed = picture(WIDTH * FRAMES.length, WIDTH, (x, y) => {
        const i = Math.floor(x / WIDTH);
        const [u, v] = rotates(i) ? [y, TRIM.h - 1 - (x % WIDTH)] : [x % WIDTH, y];
        return isSolid(FRAMES[i], u + TRIM.x, v + TRIM.y);
    });
    const atlas = JSON.stringify({ frames, meta: { image: "atlas.png" } });
    return folderWith(t, { "grid.png": gridImage(), "atlas.png": packed, "atlas.json": atlas });
}

/** The export of one kind of fit, and the errors that hitlab claims for each frame. */
export function exported(cwd, source, fit, format, options = []) {
    const words = ["fit", ...source, "--vertices", "16", "--fit", `${HITBOX}=${fit}`];
    const { status, stdout, stderr } = native.attempt([...words, "--format", format, ...options], { cwd });
    assert.equal(status, 0, stderr);
    return { text: stdout, warnings: stderr, claims: native.objects(words, { cwd }).map((frame) => frame.fits[HITBOX]) };
}

/** Four points in each pixel, in and around the frame. No two of them share a column or a row. */
export const POINTS = [];
for (let y = -8; y < HEIGHT + 8; ++y) {
    for (let x = -8; x < WIDTH + 8; ++x) {
        for (const [u, v] of [[1, 3], [3, 7], [5, 1], [7, 5]]) POINTS.push([x + u / 8 + 0.001, y + v / 8 + 0.002]);
    }
}

/** `covered` says for each of the points whether the consumer's shapes hold it. A shift of one pixel fails this. */
export function assertLands(covered, index, claim, what) {
    assert.equal(covered.length, POINTS.length);
    const areas = { false_area: 0, missed_area: 0 };
    POINTS.forEach(([x, y], i) => {
        const solid = isSolid(FRAMES[index], x, y);
        if (covered[i] !== solid) areas[solid ? "missed_area" : "false_area"] += 0.25;
    });
    for (const [key, area] of Object.entries(areas)) {
        assert(Math.abs(area - claim[key]) < 7, `${what}, frame ${index}: ${key} is ${area}, claimed ${claim[key]}`);
    }
}

export function inRing(ring, [x, y]) {
    let inside = false;
    ring.forEach(([ax, ay], i) => {
        const [bx, by] = ring[(i + 1) % ring.length];
        if (ay <= y !== by <= y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
    });
    return inside;
}

/** A point as a shape sees it that lies at `origin`, turned clockwise by `radians`. */
export function seenFrom(origin, radians, [x, y]) {
    const [u, v] = [x - origin[0], y - origin[1]];
    return [u * Math.cos(radians) + v * Math.sin(radians), v * Math.cos(radians) - u * Math.sin(radians)];
}

/** Options that move everything, and where they take a point of the frame. */
export const MOVED = {
    options: ["--mirror", "--scale", "2", "--pivot", "0.25,1"],
    origin: [2 * 0.75 * WIDTH, 2 * HEIGHT],
    place: ([x, y]) => [-2 * (x - 0.25 * WIDTH), 2 * (y - HEIGHT)],
};
export const CENTRED = { options: [], origin: [WIDTH / 2, HEIGHT / 2], place: ([x, y]) => [x - WIDTH / 2, y - HEIGHT / 2] };
