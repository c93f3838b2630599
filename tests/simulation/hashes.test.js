// A hash that changes is a changed run for every link that was shared. Those without responses are as version 1.0.0 gave
// them, and must stay. Only the correction of a response may change the others.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { games } from "../bench/games.js";
import { native, wasm } from "../cli/program.js";
import { medley } from "./scenes.js";

const pinned = JSON.parse(readFileSync("tests/simulation/hashes.json", "utf8"));
const hashes = (names, hash) => Object.fromEntries(Object.keys(names).map((name) => [name, hash(name)]));

for (const hitlab of [native, wasm]) {
    const hashOf = (scene) => hitlab.state("-", 60, { input: JSON.stringify(scene) }).hash;

    test(`${hitlab.name}: the lessons keep their hashes`, () => {
        assert.deepEqual(hashes(pinned.lessons, (lesson) => hitlab.state(lesson, 120).hash), pinned.lessons);
    });

    test(`${hitlab.name}: levels, piles and spinning polygons keep their hashes`, () => {
        assert.deepEqual(hashes(pinned.games, (game) => hashOf(games[game]())), pinned.games);
    });

    for (const [sweep, kind] of [[false, "stepped"], [true, "swept"]]) {
        test(`${hitlab.name}: every shape keeps its hash in every mode, and under every response, ${kind}`, () => {
            const { modes, responses } = pinned[kind];
            assert.deepEqual(hashes(modes, (mode) => hashOf(medley([], { mode, inset: 1, sweep }))), modes);
            assert.deepEqual(hashes(responses, (response) => hashOf(medley([response], { sweep }))), responses);
        });
    }
}
