// The real Godot 4, without a window.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, native } from "../cli/program.js";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, MOVED, POINTS } from "./art.js";
import { assertFollows, built, NAMES, SIDE, START, TARGETS, WAYS } from "./fighter.js";
import { DROPS, exportedLevel } from "./level.js";

const unpacked = join(process.env.HITLAB_CACHE ?? join(homedir(), ".cache/hitlab"), "godot/run");

function throughGodot(cwd, script) {
    cpSync("tests/consumers/godot", cwd, { recursive: true });
    const words = ["--headless", "--fixed-fps", "60", "--quit-after", "5000", "--path", cwd, "-s", script];
    const options = { cwd, env: { ...process.env, HOME: cwd }, encoding: "utf8", timeout: 300_000, maxBuffer: 1 << 26 };
    const { error, stdout, stderr } = spawnSync(existsSync(unpacked) ? unpacked : "godot", words, options);
    assert.ifError(error);
    assert.doesNotMatch(stderr, /SCRIPT ERROR|\.tscn|physics/i);
    return JSON.parse(stdout.match(/^RESULT (.*)/m)[1]);
}

function assertPlays(cwd, truth, ways, names) {
    const usual = { animation: "combo", order: [0, 1, 2, 3], regions: true, body: "CharacterBody2D", by_hand: false };
    const all = ways.map((way) => ({ ...usual, ...way }));
    writeFileSync(join(cwd, "ways.json"), JSON.stringify({ ways: all, names, start: START, targets: TARGETS }));
    const result = throughGodot(cwd, "play.gd");
    result.ways.forEach(({ seen, most_entries: entries }, i) => {
        const frames = seen.map((each) => ({ ...each, frame: NAMES[each.index], origin: [SIDE / 2, SIDE / 2] }));
        assertFollows(frames, truth, all[i], JSON.stringify(ways[i]), { shapeOf: (name) => (name === "solid" ? "body" : name) });
        if (all[i].speed === 0) assert.equal(entries, 1, "an overlap that lasts from one frame to the next is signalled once");
    });
    return result;
}

test("a project's scene follows an AnimatedSprite2D, and gives its body a shape", (t) => {
    for (const art of ["plain.json", "pivots.json"]) {
        const { cwd, truth } = built(t, "godot", "hitboxes.tscn", { art });
        assert.equal(readFileSync(join(cwd, "hitboxes.tscn"), "utf8").match(/type="Area2D"/g).length, 3);
        const ways = [
            ...WAYS,
            { ...WAYS[1], body: "StaticBody2D" },
            { ...WAYS[3], body: "RigidBody2D" },
            { ...WAYS[0], animation: "mine", order: [2, 3, 0, 1] },
            { ...WAYS[0], regions: false },
        ];
        const { floor } = assertPlays(cwd, truth, ways, ["body", "hurt", "fist"]);
        // Its feet are 14 px below its middle, at twice the size.
        assert(floor.every((y) => Math.abs(y - 172) < 0.1), `it stands still, at ${floor}`);
    }
});

test("the scene of hitlab fit follows a sprite when it is told to", (t) => {
    const { cwd, truth } = built(t, "godot", "hitboxes.tscn");
    writeFileSync(join(cwd, "hitboxes.tscn"), native.attempt(["fit", "plain.json", "--fit", "hurt=polygon", "--format", "godot"], { cwd }).stdout);
    assertPlays(cwd, truth, WAYS.map((way) => ({ ...way, by_hand: true })), ["hurt"]);
});

test("until then it has a node for each frame, with every fit where the sprite is", (t) => {
    const cwd = artFolder(t);
    const jobs = FITS.flatMap((fit) => [CENTRED, MOVED].map(({ options, place }, i) => {
        const { text, claims } = exported(cwd, ["atlas.json"], fit, "godot", options);
        writeFileSync(join(cwd, `${fit}${i}.tscn`), text);
        return { scene: `${fit}${i}.tscn`, points: POINTS.map(place), claims };
    }));
    writeFileSync(join(cwd, "points.json"), JSON.stringify(jobs));
    throughGodot(cwd, "points.gd").forEach((frames, job) => {
        assert.deepEqual(frames.map(({ name }) => name), FRAMES.map(({ name }) => name));
        frames.forEach(({ marks }, index) => assertLands([...marks].map((mark) => mark === "1"), index, jobs[job].claims[index], jobs[job].scene));
    });
});

test("Godot has a level's floors, as chains and as pieces", (t) => {
    for (const options of [[], ["--pieces"]]) {
        const cwd = folderWith(t, { "level.tscn": exportedLevel("godot", ...options), "drops.json": JSON.stringify(DROPS) });
        assert.deepEqual(throughGodot(cwd, "level.gd"), { heights: DROPS.map(([, y]) => y), one_way: 1 });
    }
});
