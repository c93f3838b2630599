// Writes Aseprite files, after the format's specification.
import { deflateSync } from "node:zlib";

function number(size, value) {
    const bytes = Buffer.alloc(size);
    bytes.writeUIntLE(value < 0 ? value + 2 ** (8 * size) : value, 0, size);
    return bytes;
}
const words = (...values) => Buffer.concat(values.map((value) => number(2, value)));
const longs = (...values) => Buffer.concat(values.map((value) => number(4, value)));
const zeros = (count) => Buffer.alloc(count);
const text = (name) => Buffer.concat([words(Buffer.byteLength(name)), Buffer.from(name)]);

function sized(...parts) {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([longs(body.length + 4), body]);
}
const chunk = (type, ...parts) => sized(words(type), ...parts);

/** Flags: 1 is visible, 8 the background and 64 a reference. Types: 1 is a group, and 2 has tiles. */
export const layer = (name, { flags = 1, type = 0, level = 0, opacity = 255 } = {}) =>
    chunk(0x2004, words(flags, type, level, 0, 0, 0), [opacity], zeros(3), text(name), type === 2 ? longs(0) : []);

const cel = (index, x, y, type, { opacity = 255, lift = 0 }, ...data) => chunk(0x2005, words(index, x, y), [opacity], words(type, lift), zeros(5), ...data);

/** A cel of one colour. */
export function block(index, [x, y, width, height], { pixel = [240, 120, 60, 255], raw = false, ...options } = {}) {
    const pixels = Buffer.alloc(width * height * pixel.length, Buffer.from(pixel));
    return cel(index, x, y, raw ? 0 : 2, options, words(width, height), raw ? pixels : deflateSync(pixels));
}
export const linked = (index, [x, y], frame) => cel(index, x, y, 1, {}, words(frame));
export const tilemap = (index, tiles) =>
    cel(index, 0, 0, 3, {}, words(tiles.length, 1, 32), longs(0x1fffffff, 2 ** 31, 2 ** 30, 2 ** 29), zeros(10), deflateSync(longs(...tiles)));

export function tileset(side, count, pixels) {
    const packed = deflateSync(Buffer.from(pixels));
    return chunk(0x2023, longs(0, 2, count), words(side, side, 1), zeros(14), text("tiles"), longs(packed.length), packed);
}
export const palette = (colors) => chunk(0x2019, longs(colors.length, 0, colors.length - 1), zeros(8), ...colors.flatMap((color) => [words(0), color]));
/** Each is [name, from, to, direction]. */
export const tags = (...list) =>
    chunk(0x2018, words(list.length), zeros(8), ...list.flatMap(([name, from, to, direction = 0]) => [words(from, to), [direction], zeros(12), text(name)]));
/** Each key is [frame, x, y, width, height], and then perhaps a pivot's x and y. */
export const slice = (name, ...keys) => chunk(0x2022, longs(keys.length, keys[0].length > 5 ? 2 : 0, 0), text(name), ...keys.map((key) => longs(...key)));

/** Each frame is a list of chunks, and lasts 10 ms longer than the one before. */
export function aseprite(frames, { width = 32, height = 32, depth = 32 } = {}) {
    const header = Buffer.concat([words(0xa5e0, frames.length, width, height, depth), longs(3), words(100)], 124);
    return sized(header, ...frames.map((chunks, i) => sized(words(0xf1fa, chunks.length, 100 + 10 * i, 0), longs(chunks.length), ...chunks)));
}

/** A trunk that stands for so many frames, and then punches in three with an arm of these lengths. */
export function hero({ idle = 2, arms = [5, 12, 8] } = {}) {
    const trunk = [block(0, [8, 6, 10, 24]), block(2, [10, 2, 7, 6], { pixel: [250, 214, 170, 255] })];
    const frames = [...Array.from({ length: idle }, () => [...trunk]), ...arms.map((arm) => [...trunk, block(1, [18, 11, arm, 4])])];
    frames[0].unshift(layer("trunk"), layer("arm"), layer("head"), tags(["idle", 0, idle - 1], ["punch", idle, idle + arms.length - 1]));
    return aseprite(frames);
}
