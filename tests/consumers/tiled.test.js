// Tiled reads the tileset and writes it again as JSON: what it did not understand would be missing or changed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folderWith, native } from "../cli/program.js";
import { artFolder, assertLands, exported, FITS, FRAMES, HEIGHT, HITBOX, inRing, isRotated, POINTS, seenFrom, TRIM, WIDTH } from "./art.js";
import { built } from "./fighter.js";
import { exportedLevel, SAMPLES, SOLID } from "./level.js";

function throughTiled(cwd, text, kind = "tileset") {
    const name = kind === "map" ? "in.tmx" : "in.tsx";
    writeFileSync(join(cwd, name), text);
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: cwd, XDG_RUNTIME_DIR: cwd };
    execFileSync("tiled", [`--export-${kind}`, "json", name, "out.json"], { cwd, env, stdio: "pipe" });
    return JSON.parse(readFileSync(join(cwd, "out.json"), "utf8"));
}

function holds(object, point) {
    const [x, y] = seenFrom([object.x, object.y], (object.rotation * Math.PI) / 180, point);
    if (object.polygon) return inRing(object.polygon.map((corner) => [corner.x, corner.y]), [x, y]);
    const [u, v] = [(2 * x) / object.width - 1, (2 * y) / object.height - 1];
    return object.ellipse ? Math.hypot(u, v) < 1 : Math.max(Math.abs(u), Math.abs(v)) < 1;
}

const coveredBy = (tile, points) => points.map((point) => tile.objectgroup.objects.some((object) => holds(object, point)));

test("Tiled has every fit on its tile of a grid", (t) => {
    const cwd = artFolder(t);
    for (const fit of FITS) {
        const { text, claims } = exported(cwd, ["grid.png", "--grid", `${WIDTH}x${HEIGHT}`], fit, "tiled");
        const tileset = throughTiled(cwd, text);
        assert.deepEqual([tileset.image, tileset.tilecount, tileset.tiles.length], ["grid.png", 3, 3]);
        for (const tile of tileset.tiles) assertLands(coveredBy(tile, POINTS), tile.id, claims[tile.id], fit);
    }
});

test("Tiled keeps the names of an atlas, and has the shapes on each cut as it is stored", (t) => {
    const cwd = artFolder(t);
    for (const fit of ["turned_box", "polygon"]) {
        const { text, claims, warnings } = exported(cwd, ["atlas.json"], fit, "tiled");
        assert.match(warnings, /from version 1.9/);
        const { tiles } = throughTiled(cwd, text);
        assert.deepEqual(tiles.map((tile) => tile.properties[0].value), FRAMES.map((frame) => frame.name));
        for (const tile of tiles) {
            const stored = POINTS.map(([x, y]) => (isRotated(tile.id) ? [TRIM.h - (y - TRIM.y), x - TRIM.x] : [x - TRIM.x, y - TRIM.y]));
            assertLands(coveredBy(tile, stored), tile.id, claims[tile.id], fit);
            assert.equal(tile.objectgroup.objects[0].name, HITBOX);
        }
    }
});

test("Tiled plays a tag with its durations", (t) => {
    const { cwd } = built(t, "tiled", "fighter.tsx");
    const { tiles } = throughTiled(cwd, readFileSync(join(cwd, "fighter.tsx")));
    assert.deepEqual(tiles[0].animation.map(({ tileid, duration }) => [tileid, duration]), [[0, 100], [1, 150], [2, 100], [3, 150]]);
});

test("Tiled draws each frame of a GIF on its own tile", (t) => {
    // Two frames of 2 x 1 pixels: red and blue, then blue and red.
    const frame = (pixels) => `21f90400050000002c000000000200010000${pixels}`;
    const gif = Buffer.from(`47494638396102000100800000ff00000000ff${frame("0202440a00")}${frame("02020c0a00")}3b`, "hex");
    const layer = '<layer width="2" height="1"><data encoding="csv">1,2</data></layer>';
    const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="1"><tileset firstgid="1" source="in.tsx"/>${layer}</map>`;
    const cwd = folderWith(t, { "two.gif": gif, "map.tmx": map });
    writeFileSync(join(cwd, "in.tsx"), native.attempt(["fit", "two.gif", "--format", "tiled"], { cwd }).stdout);
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: cwd, XDG_RUNTIME_DIR: cwd };
    execFileSync("tmxrasterizer", ["--no-smoothing", "map.tmx", "map.png"], { cwd, env, stdio: "pipe" });
    const { data } = PNG.sync.read(readFileSync(join(cwd, "map.png")));
    assert.deepEqual([0, 1, 2, 3].map((x) => data[4 * x]), [255, 0, 0, 255]);
});

test("Tiled has a level's solids, and what it saves of them opens as the same level", (t) => {
    const cwd = folderWith(t);
    const chains = throughTiled(cwd, exportedLevel("tiled"), "map").layers;
    assert.deepEqual(chains.map(({ name, objects }) => [name, objects.map(({ polyline }) => polyline.length)]), [["solid", [13]], ["one-way", [2]]]);
    const pieces = throughTiled(cwd, exportedLevel("tiled", "--pieces"), "map").layers.flatMap(({ objects }) => objects);
    assert.deepEqual(SAMPLES.map((point) => pieces.some((object) => holds(object, point))), SOLID);
    assert.equal(native.attempt(["level", "out.json"], { cwd }).stdout, exportedLevel("json"));
});
