import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folderWith, native, wasm } from "./program.js";

const ball = (position, more) => ({ shape: { type: "circle", radius: 10 }, position, ...more });
const given = (scene) => ({ input: JSON.stringify(scene) });

for (const lesson of native.output(["lessons"]).trimEnd().split("\n")) {
    test(`${lesson} and its link run alike natively and in WASM`, () => {
        const ticks = lesson === "swarm" ? 30 : 600;
        const link = native.output(["link", lesson]).trim();
        const state = native.state(lesson, ticks);
        assert.deepEqual(wasm.state(link, ticks), state);
        assert.notEqual(native.state(lesson, ticks - 1).hash, state.hash);
    });
}

test("both builds write the same link, and run every mode alike, swept or not", () => {
    assert.equal(wasm.output(["link", "welcome"]), native.output(["link", "welcome"]));
    const scene = JSON.parse(readFileSync("tests/fixtures/v1/everything.json"));
    const modes = ["exact", "bounds", "circle", "point", "probes", "inset", "oriented", "hull", "pixel", "hitbox"];
    for (const mode of modes) {
        for (const sweep of [false, true]) {
            const run = (hitlab) => hitlab.output(["run", "-", "--ticks=200", "--events"], given({ ...scene, mode, sweep }));
            assert.equal(run(wasm), run(native), `${mode}, sweep ${sweep}`);
        }
    }
});

test("events come first, from tick 0 on", () => {
    const bodies = [ball([50, 50], { name: 'say "hi"', velocity: [-20, 0], behaviours: ["bounce"] }), ball([60, 50])];
    const lines = native.objects(["run", "-", "--events", "--ticks", "3"], given({ bodies }));
    const { hash, ...state } = lines.pop();
    const first = { a: 0, a_name: 'say "hi"', time: 1 };
    assert.deepEqual(lines, [
        { tick: 0, event: "begin", ...first, b: 1 },
        { tick: 1, event: "end", ...first, b: 1 },
        { tick: 3, event: "border", ...first, border: "left" },
    ]);
    assert.deepEqual(state, { tick: 3, pairs: 0, hits: 1, counters: {} });
    assert.match(hash, /^[0-9a-f]{16}$/);
});

test("a run starts at its scene's moment", () => {
    const scene = JSON.parse(native.output(["scene", "rain"]));
    assert.deepEqual(native.state("-", 50, given({ ...scene, moment: { tick: 200 } })), native.state("rain", 250));

    const follower = { bodies: [ball([50, 50]), ball([0, 0], { behaviours: ["follow"] })] };
    assert.equal(native.state("-", 1, given({ ...follower, moment: { pointer: [55, 55] } })).pairs, 1);

    const { tick, pairs, hits, counters } = native.state("tests/fixtures/v1/moment.link", 1);
    assert.deepEqual({ tick, pairs, hits, counters }, { tick: 901, pairs: 1, hits: 4, counters: { score: 7 } });
    native.refuses(["run", "-"], 1, /saved moment has 0 bodies/, given({ ...follower, moment: { state: {} } }));
});

test("past 2,000 characters a link carries silhouettes, which run the same", (t) => {
    const picture = new PNG({ width: 96, height: 48 });
    for (let i = 0; i < 96 * 48; ++i) {
        const [x, y] = [i % 48, Math.floor(i / 96)];
        const solid = Math.hypot(x - 24, y - 24) < (i % 96 < 48 ? 22 : 12);
        picture.data.set([(i * i) % 251, (i * i * i) % 241, x * y, solid ? 255 : 60], 4 * i);
    }
    const shape = { type: "sprite", image: "hero.png", alpha: 128, grid: [2, 1] };
    const body = { shape, spin: 1, behaviours: ["bounce", "animate"] };
    const scene = { world: { width: 200, height: 200 }, bodies: [], spawners: [{ count: 6, speed: 2, body }] };
    const file = join(folderWith(t, { "a.json": JSON.stringify(scene), "hero.png": PNG.sync.write(picture) }), "a.json");

    const { stdout: short, stderr } = native.attempt(["link", file]);
    const long = native.output(["link", file, "--art", "full"]);
    assert.match(stderr, /carries their silhouettes/);
    assert(short.length < 2000 && long.length > 2000);
    const state = native.state(file, 200);
    assert(state.hits > 0);
    for (const link of [short, long]) assert.deepEqual(wasm.state(link, 200), state);
});

test("a link goes to the page that is named", () => {
    const link = native.output(["link", "rain", "--page", "https://example.com/lab/#lesson=gjk"]);
    assert.match(link, /^https:\/\/example\.com\/lab\/#v1\.\d+\.[\w-]+\n$/);
});

test("a run with too many pairs is stopped, and says why", () => {
    const spawners = [{ count: 100_000, area: { from: [0, 0], to: [1, 1] }, body: ball([0, 0]) }];
    for (const hitlab of [native, wasm]) {
        hitlab.refuses(["run", "-", "--ticks", "5"], 1, /pairs|too long/, given({ bodies: [], spawners }));
    }
});

// The fuzzer found this one. It is too slow for the sanitizers, so it is not with the other inputs.
test("sweeping a spinning sliver of 2e9 pixels ends", () => {
    assert.match(native.output(["run", "tests/fuzz/spinning-sliver.json", "--ticks", "2"]), /^\{"tick":2,/);
});

test("--bodies lists them by number, and --every prints the states on the way", () => {
    const bodies = [ball([50, 50], { name: "puck", velocity: [3, -1], spin: 2 }), ball([300, 200])];
    for (const hitlab of [native, wasm]) {
        const states = hitlab.objects(["run", "-", "--ticks", "5", "--every", "2", "--bodies"], given({ bodies }));
        assert.deepEqual(states.map(({ tick }) => tick), [0, 2, 4, 5]);
        assert.deepEqual(states.at(-1).bodies, [
            { name: "puck", position: [65, 45], angle: 10, velocity: [3, -1] },
            { name: "", position: [300, 200], angle: 0, velocity: [0, 0] },
        ]);
        assert.equal(states.at(-1).hash, hitlab.state("-", 5, given({ bodies })).hash);
        hitlab.refuses(["run", "rain", "--every", "0"], 2, /--every/);
    }
});

for (const hitlab of [native, wasm]) {
    test(`${hitlab.name}: a moment that takes long to reach shows its progress`, async (t) => {
        const scene = { bodies: [], spawners: [{ count: 2000, speed: 2, body: ball([0, 0], { behaviours: ["bounce"] }) }] };
        const child = spawn(hitlab.command[0], [...hitlab.command.slice(1), "run", "-"]);
        t.after(() => child.kill());
        child.stdin.end(JSON.stringify({ ...scene, moment: { tick: 10_000_000 } }));
        const [remark] = await once(child.stderr, "data");
        assert.match(String(remark), /still running: [\d,]+ of 10,000,000 ticks/);
    });
}

test("a state says when the work of a test ran out on the way to it", () => {
    const top = { shape: { type: "box", width: 14.142, height: 14.142 }, position: [20, 20], spin: 1e9 };
    const dot = { shape: { type: "point" }, position: [20, 30.0005], velocity: [0, 1e-6], behaviours: ["respawn"] };
    const states = native.objects(["run", "-", "--ticks", "2", "--every", "1"], given({ sweep: true, bodies: [top, dot] }));
    assert.deepEqual(states.map(({ certain }) => certain), [undefined, false, false]);
});

test("4,000 solid ships that start overlapped run", () => {
    const body = { shape: { type: "sprite", image: "art:ship" }, behaviours: ["bounce", "rebound"] };
    const spawners = [{ count: 4000, speed: [1, 3], angle: [0, 360], body }];
    const scene = { sweep: true, world: { width: 9500, height: 9500 }, bodies: [], spawners };
    // A slow machine remarks on its progress.
    const { status, stdout } = native.attempt(["run", "-", "--ticks", "2"], given(scene));
    const { tick, pairs } = JSON.parse(stdout);
    assert.deepEqual([status, tick, pairs > 500], [0, 2, true]);
});
