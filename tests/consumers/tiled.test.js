// Tiled reads the tileset and writes it again as JSON: what it did not understand would be missing or changed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { artFolder, assertLands, exported, FITS, FRAMES, HEIGHT, HITBOX, inRing, isRotated, POINTS, seenFrom, TRIM, WIDTH } from "./art.js";

function throughTiled(cwd, text) {
    writeFileSync(join(cwd, "in.tsx"), text);
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: cwd, XDG_RUNTIME_DIR: cwd };
    execFileSync("tiled", ["--export-tileset", "json", "in.tsx", "out.json"], { cwd, env, stdio: "pipe" });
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
