import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith } from "../cli/program.js";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, HITBOX, MOVED, POINTS } from "./art.js";
import { assertFollows, built, START, TARGETS, WAYS } from "./fighter.js";
import { DROPS, exportedLevel } from "./level.js";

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

test("LÖVE's fixtures follow the animation", (t) => {
    const ways = [...WAYS.map((way) => ({ ...way, body: "dynamic" })), { ...WAYS[1], body: "static" }, { ...WAYS[3], body: "kinematic" }];
    const plan = JSON.stringify({ start: START, targets: TARGETS, ways: ways.map((way, index) => ({ ...way, index })) });
    for (const art of ["plain.json", "pivots.json"]) {
        const { cwd, truth } = built(t, "love", "hitboxes.lua", { art });
        cpSync("tests/consumers/love/conf.lua", join(cwd, "conf.lua"));
        cpSync("tests/consumers/love/play.lua", join(cwd, "main.lua"));
        writeFileSync(join(cwd, "ways.lua"), `return ${plan.replaceAll("[", "{").replaceAll("]", "}").replace(/"(\w+)":/g, "$1=")}`);
        const env = { ...process.env, HOME: cwd, SDL_VIDEODRIVER: "dummy" };
        const lines = execFileSync("love", [cwd], { env, encoding: "utf8", timeout: 120_000 }).trim().split("\n").map((line) => JSON.parse(line));
        const hitsOf = (met) => Object.fromEntries(["body", "hurt", "fist"].map((name) => [name, met.filter(([by]) => by === name).map(([, i]) => i)]));
        ways.forEach((way, index) => {
            const seen = lines.filter((line) => line.way === index).map((line) => ({ ...line, hits: hitsOf(line.met) }));
            assertFollows(seen, truth, way, JSON.stringify(way));
        });
    }
});

test("LÖVE has a level's floors, as chains and as pieces", (t) => {
    for (const options of [[], ["--pieces"]]) {
        const cwd = folderWith(t, { "solids.lua": exportedLevel("love", ...options), "drops.lua": `return {${DROPS.map(([x]) => x)}}` });
        cpSync("tests/consumers/love/conf.lua", join(cwd, "conf.lua"));
        cpSync("tests/consumers/love/level.lua", join(cwd, "main.lua"));
        const env = { ...process.env, HOME: cwd, SDL_VIDEODRIVER: "dummy" };
        const lines = execFileSync("love", [cwd], { env, encoding: "utf8", timeout: 120_000 }).trim().split("\n");
        assert.deepEqual(lines, DROPS.map(([, y]) => `${y}\t${y === 80 ? "one_way" : "nil"}`));
    }
});
