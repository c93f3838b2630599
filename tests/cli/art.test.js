// Art as artists keep it, through `hitlab fit`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { fighterImage } from "../consumers/fighter.js";
import { aseprite, block, layer, linked, palette, slice, tags, tilemap, tileset } from "../support/aseprite.js";
import { folderWith, native, wasm } from "./program.js";

const sample = (name) => readFileSync(`tests/fuzz/inputs/image/${name}`);

/** The frames, the same in both builds, each with the box around its solid pixels as [left, top, width, height]. */
function framesOf(t, files, ...options) {
    const cwd = folderWith(t, { "fighter.png": fighterImage(), ...files });
    const words = ["fit", Object.keys(files)[0], "--fit", "box", "--bias", "cover", ...options];
    const { status, stdout, stderr } = native.attempt(words, { cwd });
    assert.equal(status, 0, stderr);
    assert.equal(wasm.attempt(words, { cwd }).stdout, stdout);
    const boxOf = ({ shape: { width, height }, position: [x, y] }) => [x - width / 2, y - height / 2, width, height];
    const frames = stdout.trim().split("\n").map((line) => JSON.parse(line));
    for (const frame of frames) {
        frame.box = frame.fits.box && boxOf(frame.fits.box);
        frame.boxes = Object.fromEntries(Object.entries(frame.slices ?? {}).map(([name, each]) => [name, boxOf(each)]));
    }
    const column = (key) => frames.map((frame) => frame[key]);
    return { column, warnings: stderr };
}

test("an Aseprite file shows its visible layers, or those that are asked for", (t) => {
    const layers = [layer("body"), layer("off", { flags: 0, type: 1 }), layer("in it", { level: 1 }), layer("sketch", { flags: 65 }), layer("glow", { opacity: 128 })];
    const others = [block(2, [20, 0, 2, 2]), block(3, [0, 20, 9, 9]), block(4, [30, 30, 9, 9], { opacity: 128 })];
    const file = { "a.aseprite": aseprite([[...layers, block(0, [-2, 3, 6, 5], { raw: true }), ...others], [linked(0, [-2, 3], 0)]]) };
    assert.deepEqual(framesOf(t, file).column("solid"), [24, 20]);
    assert.deepEqual(framesOf(t, file, "--alpha", "64").column("solid"), [24, 20]);
    assert.deepEqual(framesOf(t, file, "--alpha", "65").column("box"), [[0, 3, 4, 5], [0, 3, 4, 5]]);
    assert.deepEqual(framesOf(t, file, "--layer", "off").column("box"), [[20, 0, 2, 2], undefined]);
    assert.match(framesOf(t, file, "--layer", "body", "--layer", "bdoy").warnings, /no layer called "bdoy"/);
});

test("its pixels may be grey, indexed or tiles, and a cel may be lifted over another", (t) => {
    const solid = (chunks, options, ...words) => framesOf(t, { "a.ase": aseprite([chunks], options) }, ...words).column("solid")[0];
    assert.equal(solid([layer("a"), block(0, [0, 0, 3, 3], { pixel: [9, 200] })], { depth: 16 }), 9);
    const indexed = (flags) => [palette([[1, 1, 1, 255], [2, 2, 2, 255]]), layer("a", { flags }), layer("b"), block(0, [0, 0, 3, 3], { pixel: [0] }), block(1, [0, 0, 2, 2], { pixel: [1] })];
    assert.deepEqual([solid(indexed(1), { depth: 8 }), solid(indexed(9), { depth: 8 })], [4, 9]);
    const stacked = (lift) => [layer("a"), layer("b"), block(0, [0, 0, 3, 3], { pixel: [0, 255, 0, 255], lift }), block(1, [0, 0, 2, 2])];
    assert.deepEqual([0, 1].map((lift) => solid(stacked(lift), {}, "--key", "00ff00")), [4, 0]);

    // The second tile has its top right pixel solid.
    const tiles = [tileset(2, 2, [...Array(10).fill(0), 9, 255, 0, 0, 0, 0]), layer("map", { type: 2 })];
    const frames = [1, 2 ** 31 + 1, 2 ** 30 + 1, 2 ** 29 + 1].map((tile, i) => [...(i ? [] : tiles), tilemap(0, [0, tile])]);
    assert.deepEqual(framesOf(t, { "a.ase": aseprite(frames, { depth: 16 }) }).column("box").map(([x, y]) => [x, y]), [[3, 0], [2, 0], [3, 1], [2, 1]]);
});

test("its tags, durations, pivots and any number of slices reach the exports", (t) => {
    const slices = [slice("feet", [0, 4, 8, 8, 8, 4, 8]), ...Array.from({ length: 11 }, (_, i) => slice(`s${i}`, [1, i, 0, 2, 3], [2, 0, 0, 0, 0]))];
    const frames = [[layer("a"), tags(["swing", 0, 2, 2], ["back", 1, 2, 1]), ...slices], [], []].map((chunks) => [...chunks, block(0, [0, 0, 4, 4])]);
    const file = { "a.aseprite": aseprite(frames) };
    const { column } = framesOf(t, file);
    assert.deepEqual([column("milliseconds"), column("tags")[1], column("pivot")[2]], [[100, 110, 120], ["swing", "back"], [0.25, 0.5]]);
    assert.deepEqual(column("boxes").map((boxes) => boxes.s10), [undefined, [10, 0, 2, 3], undefined]);
    const exported = (...words) => JSON.parse(native.output(["fit", "a.aseprite", "--format", "json", ...words], { cwd: folderWith(t, file) }));
    assert.deepEqual(exported().frames.map(({ hitboxes }) => hitboxes.length), [2, 13, 2]);
    assert.deepEqual(exported("--no-slices").frames.map(({ hitboxes }) => hitboxes.length), [1, 1, 1]);
    assert.deepEqual(exported().animations.map((each) => each.frames.join("")), ["0121", "21"]);
});

test("a damaged Aseprite file is refused with the frame and the cause", (t) => {
    const whole = aseprite([[layer("a"), block(0, [0, 0, 4, 4])], [linked(0, [0, 0], 1)]]);
    const cwd = folderWith(t, { "link.ase": whole, "short.ase": whole.subarray(0, 150), "huge.ase": aseprite([[]], { width: 9000 }) });
    native.refuses(["fit", "link.ase"], 1, /link.ase: .* in frame 1, a cel is linked to nothing/, { cwd });
    native.refuses(["fit", "short.ase"], 1, /in frame 0, the file is cut off/, { cwd });
    native.refuses(["fit", "huge.ase"], 1, /9000 x 32 pixels, past the limit/, { cwd });
});

test("WebP and APNG give their frames as a browser shows them", (t) => {
    for (const name of ["lossless.webp", "lossy.webp"]) assert.deepEqual(framesOf(t, { [name]: sample(name) }).column("box"), [[2, 3, 5, 7]]);
    const moving = framesOf(t, { "a.webp": sample("moving.webp") });
    assert.deepEqual([moving.column("box"), moving.column("milliseconds")], [[[2, 3, 5, 7], [8, 3, 5, 7]], [70, 130]]);
    // After a picture that is no frame: a block that stays, one that is taken back, one that is cleared, and one more.
    const patches = framesOf(t, { "a.png": sample("patches.apng") });
    assert.deepEqual([patches.column("solid"), patches.column("milliseconds")], [[4, 8, 7, 6], [50, 50, 50, 50]]);
});

test("a JPEG stands as its Exif data says", (t) => {
    const file = sample("pale.jpg");
    const exif = (order, orientation) =>
        Buffer.from(order === "MM" ? `4d4d002a000000080001011200030000000100${orientation}000000000000` : `49492a000800000001001201030001000000${orientation}00000000000000`, "hex");
    const boxOf = (order, orientation) => {
        const turned = Buffer.concat([file.subarray(0, 2), Buffer.from("\xff\xe1\0\x22Exif\0\0", "latin1"), exif(order, `0${orientation}`), file.subarray(2)]);
        return framesOf(t, { "a.jpg": turned }, "--key", "ffffff", "--tolerance", "120").column("box")[0].slice(0, 2);
    };
    // The disc is 7 px from the left and 11 from the top of 64 x 48.
    assert.deepEqual([1, 2, 5, 6, 7, 8].map((orientation) => boxOf(orientation % 2 ? "II" : "MM", orientation)), [[7, 11], [31, 11], [11, 7], [11, 7], [11, 31], [11, 31]]);
});

function atlas(names, meta = {}, { frame = {}, ...root } = {}) {
    const frames = names.map((filename, i) => ({ filename, frame: { x: 32 * (i % 2), y: 0, w: 32, h: 32 }, ...frame }));
    return JSON.stringify({ frames, meta: { image: "fighter.png", ...meta }, ...root });
}

test("the tags and slices of Aseprite's JSON land on the right frames, or there is a warning", (t) => {
    const numbered = (stem, ...numbers) => numbers.map((number) => `${stem} ${number}.aseprite`);
    const keys = [0, 3].map((frame) => ({ frame, bounds: { x: frame, y: 0, w: 1, h: 1 } }));
    const usual = [["idle", 0, 2], ["hit", 3, 4]];
    for (const [names, spans, wantedTags, wantedSlice, warning] of [
        [numbered("hero", 0, 1, 2, 3, 4), usual, "idle idle idle hit hit", "0 0 0 3 3"],
        [["a1.png", "a2.png", "a3.png", "a4.png", "a5.png"], usual, "idle idle idle hit hit", "0 0 0 3 3"],
        [numbered("hero", 0, 2, 3, 4), usual, "idle idle hit hit", "0 0 3 3"],
        [numbered("hero", 1, 2, 3, 4), usual, "idle idle hit hit", "0 0 3 3"],
        [numbered("hero", 0, 1), usual, "hit hit", "3 3", /taken for the tag "hit"/],
        [numbered("hero", 0, 1), [["idle", 0, 1], ["hit", 2, 3]], "- -", "- -", /do not tell which frames[^]*slice "s" is left out/],
        [numbered("hero #hit", 0, 1), usual, "hit hit", "3 3"],
        [[...numbered("hero #hit", 0, 1), ...numbered("hero #idle", 0, 1, 2)], usual, "hit hit idle idle idle", "3 3 0 0 0"],
        [[...numbered("hero (arm)", 2, 4), ...numbered("hero (leg)", 0, 3, 4)], usual, "idle hit idle hit hit", "0 3 0 3 3"],
        [["cat_sit:0", "cat_sit:1", "dog_run:0"], [["cat_sit", 0, 1], ["dog_run", 0, 0]], "cat_sit cat_sit dog_run", "- - -", /slice "s"/],
        [[...numbered("cat", 0, 1), ...numbered("dog", 0, 1)], [["sit", 0, 1], ["run", 0, 0], ["bark", 1, 1]], "sit sit run bark", "- - - -", /slice "s"/],
        [[...numbered("cat", 0, 1), ...numbered("dog", 0, 1)], [["sit", 0, 1]], "- - - -", "- - - -", /do not tell which frames/],
    ]) {
        const meta = { frameTags: spans.map(([name, from, to]) => ({ name, from, to })), slices: [{ name: "s", keys }], layers: [{ name: "Bodies" }] };
        const { column, warnings } = framesOf(t, { "a.json": atlas(names, meta) });
        const found = [column("tags").map((each) => each?.join() ?? "-").join(" "), column("boxes").map(({ s }) => s?.[0] ?? "-").join(" ")];
        assert.deepEqual(found, [wantedTags, wantedSlice], names.join());
        assert.match(warnings, warning ?? /^$/, names.join());
    }
});

test("a pack's pages come together with Pixi's animations, whichever is opened", (t) => {
    const page = (name, other) => atlas([name], { related_multi_packs: [other] }, { animations: { walk: ["b", "a"] } });
    const { column } = framesOf(t, { "p-1.json": page("b", "p-0.json"), "p-0.json": page("a", "p-1.json") });
    assert.deepEqual([column("frame"), column("tags")], [["a", "b"], [["walk"], ["walk"]]]);
    assert.match(framesOf(t, { "p-0.json": page("a", "p-1.json") }).warnings, /page "p-1.json" is not there[^]*"walk" names frames/);
    assert.match(framesOf(t, { "a.json": atlas(["a"], { scale: "2" }) }).warnings, /at a scale of 0.5/);
});

test("origins and offsets are those of the engines", (t) => {
    const frame = { trimmed: false, spriteSourceSize: { x: 10, y: 6 }, sourceSize: { w: 64, h: 64 } };
    assert.deepEqual(framesOf(t, { "a.json": atlas(["a"], {}, { frame }) }).column("box"), [[6, 6, 10, 24]]);
    const xml = (...lines) => ({ "a.xml": `<TextureAtlas imagePath="fighter.png">${lines.map((line) => `<SubTexture x="0" y="0" width="32" height="32" ${line}/>`).join("")}</TextureAtlas>` });
    const animate = xml('name="walk0000" pivotX="8" pivotY="32"', 'name="walk0001"', 'name="run0000"');
    assert.deepEqual(framesOf(t, animate).column("pivot"), [[0.25, 1], [0.25, 1], undefined]);
    assert.deepEqual(framesOf(t, xml('frameX="-8" frameWidth="32" frameHeight="32"')).column("pivot"), [[16 / 40, 0.5]]);
});

test("a format that is not read is refused by its name, with what to give instead", (t) => {
    for (const [bytes, message] of [
        ['<?xml version="1.0"?>\n<!-- <a> -->\n<map version="1.10"></map>', /a Tiled map.*: drop it on the playground/],
        ['{"version": "1.10", "tiledversion": "1.10.2", "layers": [], "tilesets": []}', /a Tiled map/],
        ['{"__header__": {"fileType": "LDtk Project JSON"}, "levels": []}', /an LDtk project/],
        ['<?xml version="1.0"?><!DOCTYPE plist><plist><dict/></plist>', /plist.*: export the atlas as JSON/],
        ['<svg width="4"/>', /SVG.*: export it as a PNG/],
        ["\nhero.png\nsize: 64,64\nfilter: Nearest,Nearest\nwalk\n  xy: 2, 2\n", /libGDX/],
        ['[gd_resource type="SpriteFrames" format=3]', /Godot resource/],
        ['{"hero": {"type": "fromPhysicsEditor", "fixtures": []}}', /PhysicsEditor/],
        ["<!DOCTYPE html><html></html>", /HTML page/],
    ]) {
        const cwd = folderWith(t, { file: bytes });
        for (const command of ["fit", "run"]) native.refuses([command, "file"], 1, message, { cwd });
    }
});

test("fitting stops when nobody reads any more", async (t) => {
    // Only the last of 1,024 frames is blank, and earns a warning if it is reached.
    const image = new PNG({ width: 1024, height: 1024 });
    const solid = (x, y) => Math.hypot((x % 32) - 16, (y % 32) - 16) < 13 && (x < 992 || y < 992);
    for (let i = 0; i < 1024 * 1024; ++i) image.data[4 * i + 3] = solid(i % 1024, i >> 10) ? 255 : 0;
    const cwd = folderWith(t, { "a.png": PNG.sync.write(image) });
    const child = spawn(native.command[0], ["fit", "a.png", "--grid", "32x32"], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    const told = child.stderr.toArray();
    assert.deepEqual([(await once(child, "exit"))[0], (await told).join("")], [0, ""]);
});
