import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { folderWith, native, wasm } from "./program.js";

const HILL = "tests/fixtures/levels/hill.tmx";
const WORLD = "tests/fixtures/levels/world.ldtk";
const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const WEDGE = [[0, 0], [16, 0], [0, 8]];

const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16" columns="2"><tile id="1"><objectgroup>
    <object><polygon points="${WEDGE.join(" ")}"/></object></objectgroup></tile></tileset>`;
const map = (layers, more = "") => `<map orientation="orthogonal" tilewidth="16" tileheight="16" ${more}>${tileset}${layers}</map>`;
const layer = (data, size = 'width="3" height="1"') => `<layer name="L" ${size}>${data}</layer>`;
const csv = (cells) => `<data encoding="csv">${cells}</data>`;
const packed = (cells, pack = (bytes) => bytes) => Buffer.from(pack(Buffer.from(Uint32Array.from(cells).buffer))).toString("base64");
/** One block that is stored as it is. */
const zstd = (bytes) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, 0, 0, ...bytes]);

function outlinesOf(t, text, words = [], { files = {}, hitlab = native } = {}) {
    const cwd = folderWith(t, { map: text, ...files });
    return hitlab.objects(["level", "map", "--layer", "L", ...words], { cwd })[0].outlines.map(({ points }) => points);
}

for (const hitlab of [native, wasm]) {
    test(`${hitlab.name}: a map gives the same outline in every encoding, as XML and as JSON`, (t) => {
        const cells = [1, 1, 2];
        const shapes = { objects: [{ polygon: WEDGE.map(([x, y]) => ({ x, y })) }] };
        const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles: [{ id: 1, objectgroup: shapes }] }];
        const json = (fields, more) =>
            JSON.stringify({ tilewidth: 16, tileheight: 16, tilesets, layers: [{ type: "tilelayer", name: "L", width: 3, height: 1, ...fields }], ...more });
        const maps = [map(layer(csv(cells))), map(layer(`<data>${cells.map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`)), json({ data: cells })];
        for (const [compression, pack] of Object.entries({ "": undefined, zlib: deflateSync, gzip: gzipSync, zstd })) {
            maps.push(map(layer(`<data encoding="base64" compression="${compression}">\n ${packed(cells, pack)}\n</data>`)));
            maps.push(json({ encoding: "base64", compression, data: packed(cells, pack) }));
        }
        maps.push(json({ chunks: [{ x: -1, y: 0, width: 2, height: 1, data: [0, 1] }, { x: 1, y: 0, width: 2, height: 1, data: [1, 2] }] }, { infinite: true }));
        maps.push(`\ufeff${maps[0].replaceAll("><", ">\r\n<")}`, Buffer.from(`\ufeff${maps[0]}`, "utf16le"));
        for (const text of maps) assert.deepEqual(outlinesOf(t, text, [], { hitlab }), [[[0, 0], [48, 0], [32, 8], [32, 16], [0, 16]]], String(text));
    });
}

test("a tile is flipped diagonally first, and --solid says what counts of it", (t) => {
    const one = (gid, ...words) => outlinesOf(t, map(layer(csv(gid), 'width="1" height="1"')), words);
    assert.deepEqual(one(2 + ACROSS), [[[0, 0], [16, 0], [16, 8]]]);
    assert.deepEqual(one(2 + DOWN), [[[0, 8], [16, 16], [0, 16]]]);
    assert.deepEqual(one(2 + DIAGONAL + ACROSS), [[[8, 0], [16, 0], [16, 16]]]);
    assert.deepEqual(one(2, "--solid", "cells"), one(1));
    assert.deepEqual(one(1, "--solid", "shapes"), []);
});

test("objects turn about their x and y, come from templates, and may be tiles or cross themselves", (t) => {
    const objects = (text, files) => outlinesOf(t, map(`<group offsetx="100"><objectgroup name="L">${text}</objectgroup></group>`), [], { files });
    assert.deepEqual(objects('<object x="10" y="0" width="8" height="4" rotation="90"/>'), [[[106, 0], [110, 0], [110, 8], [106, 8]]]);
    assert.deepEqual(objects('<object gid="2" x="0" y="32" width="32" height="32"/>'), [[[100, 0], [132, 0], [100, 16]]]);
    const files = { "t.tx": '<template><tileset firstgid="7" source="s.tsx"/><object gid="8"/></template>', "s.tsx": tileset };
    assert.deepEqual(objects('<object template="t.tx" x="0" y="16"/>', files), [[[100, 0], [116, 0], [100, 8]]]);
    assert.equal(objects('<object><polygon points="0,0 8,8 8,0 0,8"/></object>').length, 2);
    const [round] = objects('<object width="20" height="10"><ellipse/></object>');
    assert(round.every(([x, y]) => Math.abs(Math.hypot((x - 110) / 10, (y - 5) / 5) - 1) < 1e-4));
});

test("the layers are guessed aloud, the findings are listed, and --weld mends them", () => {
    const { stdout, stderr } = native.attempt(["level", HILL]);
    assert.match(stderr, /taking "Ground" as solid/);
    const { one_way: oneWay, findings } = JSON.parse(stdout);
    assert.deepEqual(oneWay, [{ points: [[80, 80], [144, 80], [144, 85], [80, 85]], holes: [] }]);
    assert.deepEqual(findings, [176, 192].map((x) => ({ kind: "lip", at: [x, 128.25], size: 0.5 })));
    const kinds = (...words) => native.objects(["level", HILL, "--layer", "ground", ...words])[0].findings.map(({ kind }) => kind);
    assert.deepEqual(kinds("--weld"), []);
    assert.deepEqual(kinds("--tolerance", "0.25", "--hero", "4x40", "--speed", "11"), ["thin_wall", "thin_wall"]);
});

test("an LDtk level is chosen by name, and its values by number", () => {
    const of = (...words) => JSON.parse(native.attempt(["level", WORLD, ...words]).stdout);
    assert.deepEqual(of().outlines[0].points, [[8, 32], [72, 32], [72, 48], [8, 48]]);
    assert.deepEqual(of().one_way[0].points, [[40, 0], [56, 0], [56, 16], [40, 16]]);
    assert.deepEqual(of("--layer", "Walls", "--values", "2").outlines[0].points, [[56, 0], [72, 0], [72, 32], [56, 32]]);
    assert.equal(of("--level", "cellar").outlines[0].points.length, 8);
    native.refuses(["level", WORLD, "--level", "Celar"], 1, /unknown level "Celar"; did you mean "Cellar"/);
    native.refuses(["level", WORLD, "--layer", "Floor"], 1, /unknown layer "Floor".*Walls/);
    native.refuses(["level", WORLD, "--values", "1;3"], 2, /--values takes whole numbers/);
});

test("--format scene runs alike in both builds, with its art or with a warning", (t) => {
    const scene = native.output(["level", HILL, "--layer", "Ground", "--format", "scene"]);
    assert.match(scene, /data:image\/png/);
    const input = JSON.stringify({ ...JSON.parse(scene), input: [{ tick: 0, keys: ["right", "jump"] }] });
    assert.equal(native.state("-", 300, { input }).hash, wasm.state("-", 300, { input }).hash);
    const cwd = folderWith(t, { "hill.tmx": readFileSync(HILL, "utf8").replace("tiles/", ""), "ground.tsx": readFileSync("tests/fixtures/levels/tiles/ground.tsx") });
    const { status, stderr } = native.attempt(["level", "hill.tmx", "--format", "scene"], { cwd });
    assert.equal(status, 0);
    assert.match(stderr, /ground.tsx: line 3: "ground.png": no such file; its tiles work without their art/);
});

test("a million tiles become a scene that runs, and one outline", (t) => {
    const data = `<data encoding="base64" compression="zlib">${packed(new Array(1e6).fill(1), deflateSync)}</data>`;
    const text = map(layer(data, 'width="1000" height="1000"'));
    assert.deepEqual(outlinesOf(t, text), [[[0, 0], [16000, 0], [16000, 16000], [0, 16000]]]);
    const input = native.output(["level", "map", "--layer", "L", "--format", "scene"], { cwd: folderWith(t, { map: text }) });
    assert.equal(native.state("-", 100, { input }).hits, 1);
});

test("what is wrong with a map is named, with its place", (t) => {
    const bomb = `<data encoding="base64" compression="zlib">${deflateSync(Buffer.alloc(2e7)).toString("base64")}</data>`;
    const far = '<data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9000" y="9000" width="1" height="1">1</chunk></data>';
    for (const [text, message] of [
        [map("").replace("orthogonal", "isometric"), /line 1: this map is isometric/],
        [map("").replace("orthogonal", "hexagonal"), /this map is hexagonal/],
        [map(layer(csv("1,1"))), /line 2: the data has 2 cells, but its width and height make 3/],
        [map(layer(csv("1,x,1"))), /cell 2 is "x"/],
        [map(layer(bomb)), /damaged, or does not hold its 3 cells/],
        [map(layer(csv(1), 'width="9000" height="9000"')), /spans 9,000 by 9,000 cells; the limits are/],
        [map(layer(far), 'infinite="1"'), /spans 9,001 by 9,001/],
        [map("<group>".repeat(5000) + "</group>".repeat(5000)), /nested too deeply; the limit is 32/],
        [map('<tileset firstgid="9" source="gone.tsx"/>'), /"gone.tsx": no such file/],
        [map(layer(csv("1,1,1"))).slice(0, -20), /not sound XML/],
        [tileset, /a Tiled tileset.*open the map that uses it/],
        ['{"bodies": []}', /neither a Tiled map nor an LDtk project/],
    ]) {
        native.refuses(["level", "map"], 1, message, { cwd: folderWith(t, { map: text }) });
    }
});
