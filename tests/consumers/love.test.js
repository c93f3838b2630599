import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, HITBOX, MOVED, POINTS } from "./art.js";

for (const [title, { options, origin, place }] of Object.entries({ "about the centre": CENTRED, "mirrored about a pivot": MOVED })) {
    test(`LÖVE makes fixtures of every fit ${title}`, (t) => {
        const cwd = artFolder(t);
        cpSync("tests/consumers/love", cwd, { recursive: true });
        writeFileSync(join(cwd, "names"), FRAMES.map((frame) => frame.name).join("\0"));
        writeFileSync(join(cwd, "points.lua"), `return {${POINTS.flatMap(place)}}`);
        for (const fit of FITS) {
            const { text, claims } = exported(cwd, ["atlas.json"], fit, "love", options);
            writeFileSync(join(cwd, "hitboxes.lua"), text);
            const env = { ...process.env, HOME: cwd, SDL_VIDEODRIVER: "dummy" };
            const lines = execFileSync("love", [cwd], { env, encoding: "utf8", timeout: 120_000 }).trim().split("\n");
            assert.equal(lines.length, FRAMES.length);
            lines.forEach((line, index) => {
                const [given, name, marks] = line.split("\t");
                assert.deepEqual([given, name], [String(origin), HITBOX]);
                assertLands([...marks].map((mark) => mark === "1"), index, claims[index], fit);
            });
        }
    });
}
