// The package's calls, against the command line and against each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { PNG } from "pngjs";
import { load } from "../../build/npm/node.js";
import { native } from "../cli/program.js";
import { until } from "../support/sample.js";

const hitlab = await load();
const SHIP = "src/io/scene/art/ship.png";
const DESCRIPTIONS = [
    { type: "point" }, { type: "circle", radius: 9 }, { type: "box", width: 30, height: 8 }, { type: "ellipse", rx: 14, ry: 5 },
    { type: "segment", a: [-9, 0], b: [12, 7] }, { type: "capsule", a: [0, -8], b: [0, 8], radius: 4 },
    { type: "polygon", points: [[-10, -10], [0, -2], [10, -10], [0, 12]] }, { type: "bezier", points: [[-9, 0], [0, 20], [9, 0]], radius: 2 },
    { type: "sprite", rows: ["####", "#...", "#..."] }, { type: "compound", parts: [{ shape: { type: "circle", radius: 3 }, position: [8, 0] }, { shape: { type: "point" } }] },
];
const shapes = DESCRIPTIONS.map((description) => hitlab.shape(description));

let state = 3;
const whole = (most) => (state = (state * 48271) % 2147483647) % most;
const anyBody = (reach) => ({ shape: shapes[whole(shapes.length)], position: [whole(reach), whole(reach)], angle: 15 * whole(24), scale: 1 + whole(3) / 2, flip: whole(2) === 1 });
const described = (body) => ({ ...body, shape: DESCRIPTIONS[shapes.indexOf(body.shape)] });
const printed = (value) => JSON.parse(JSON.stringify(value ?? null));

test("prepared shapes, batches and query() answer as the command line does", () => {
    const pairs = Array.from({ length: 300 }, () => [anyBody(30), { ...anyBody(30), velocity: [whole(40) - 20, whole(40) - 20] }]);
    const lines = pairs.map(([a, b]) => ({ a: described(a), b: described(b), sweep: true }));
    const answers = native.objects(["query"], { input: lines.map((line) => JSON.stringify(line)).join("\n") });
    assert.equal(new Set(answers.map(({ hit }) => hit)).size, 2);
    for (const [i, [a, b]] of pairs.entries()) {
        assert.deepEqual(hitlab.query(i % 2 ? lines[i] : JSON.stringify(lines[i])), answers[i]);
        const [{ distance, closest }, deep, impact] = [hitlab.gap(a, b), hitlab.penetration(a, b), hitlab.sweep(a, b, { touching: "miss" })];
        const mine = { hit: hitlab.hits(a, b), relation: hitlab.relate(a, b), distance, closest, ...deep, time: impact?.time ?? null };
        assert.deepEqual(printed({ ...mine, certain: undefined, impact: impact ? { point: impact.point, normal: impact.normal } : undefined }), answers[i]);
    }
    for (const name of ["relate", "hits", "gap", "penetration", "sweep", "commonPixels"]) {
        assert.deepEqual(hitlab.batch[name](pairs), pairs.map(([a, b]) => hitlab[name](a, b)), name);
    }
    assert.deepEqual(hitlab.batch.hits([]), []);
});

test("rules, modes, rays and bounds", () => {
    const [a, b, corner] = [[0, 0], [18, 0], [17, 17]].map((position) => ({ shape: shapes[1], position }));
    assert.deepEqual([hitlab.hits(a, b), hitlab.hits(a, b, { touching: "hit" }), hitlab.hits(a, corner), hitlab.hits(a, corner, { mode: "bounds" })], [false, true, false, true]);
    assert.deepEqual(printed(hitlab.batch.castRay([[{ from: [-19, 0], to: [1, 0] }, a]])), [{ time: 0.5, point: [-9, 0], normal: [-1, 0], certain: true }]);
    assert.deepEqual(hitlab.bounds({ shape: shapes[2], position: [1, 2], angle: 90 }), { min: [-3, -13], max: [5, 17] });
    assert.match(hitlab.query({ a: described(a), b: described(b), swep: true }).warnings[0], /"sweep"/);
});

test("a world agrees with single queries while bodies come, move and go", () => {
    const world = hitlab.world();
    const bodies = new Map();
    const add = (body) => bodies.set(world.add(body), body);
    for (let i = 0; i < 150; ++i) add(anyBody(300));
    for (let round = 0; round < 8; ++round) {
        for (const id of [...bodies.keys()].filter(() => whole(6) === 0)) {
            world.remove(id);
            bodies.delete(id);
            add(anyBody(300));
        }
        const ids = [...bodies.keys()];
        world.move(ids[round], { angle: (bodies.get(ids[round]).angle = 7) });
        const moved = ids.filter((id) => id % 2 === round % 2);
        world.moveAll(moved, new Float64Array(moved.flatMap((id) => (bodies.get(id).position = [whole(300), whole(300)]))));

        const pairs = ids.flatMap((a) => ids.filter((b) => a < b && hitlab.hits(bodies.get(a), bodies.get(b))).map((b) => [a, b]));
        assert(pairs.length > 20);
        assert.deepEqual([world.size, world.pairs()], [bodies.size, pairs]);
        const ray = { from: [whole(300), 0], to: [whole(300), 300] };
        const met = ids.map((id) => ({ id, ...hitlab.castRay(ray, bodies.get(id)) })).filter(({ point }) => point).sort((p, q) => p.time - q.time);
        assert.deepEqual([world.castRay(ray), world.castRayAll(ray)], [met[0] ?? null, met]);
    }
});

test("a world of mostly still bodies keeps their pairs, and notices when one of them moves or goes", () => {
    const world = hitlab.world();
    const bodies = new Map();
    const add = (body) => bodies.set(world.add(body), body);
    for (let i = 0; i < 40; ++i) add({ shape: shapes[2], position: [30 * (i % 8), 8 * (i >> 3)] });
    for (let i = 0; i < 30; ++i) add(anyBody(200));
    for (let round = 0; round < 60; ++round) {
        const any = () => [...bodies.keys()][whole(bodies.size)];
        const gone = round > 10 && whole(3) === 0 ? any() : 0;
        if (bodies.delete(gone)) world.remove(gone);
        if (round > 10 && whole(4) === 0) add(anyBody(200));
        const moved = round % 25 === 24 ? [...bodies.keys()] : [any(), any()];
        for (const id of moved) world.move(id, { position: (bodies.get(id).position = [whole(200), whole(60)]) });

        const rule = { touching: round % 2 ? "hit" : "miss" };
        const all = [...bodies.keys()].flatMap((a, i, ids) => ids.slice(i + 1).map((b) => [a, b]));
        const hits = hitlab.batch.hits(all.map((pair) => pair.map((id) => bodies.get(id))), rule);
        assert.deepEqual(world.pairs(rule), all.filter((_, i) => hits[i]), `round ${round}`);
    }
});

test("a fit is that of the command line, and is a shape", () => {
    const sprite = hitlab.sprite(PNG.sync.read(readFileSync(SHIP)));
    const fit = hitlab.fit(sprite, { vertices: 6 });
    assert.deepEqual(fit, native.objects(["fit", SHIP, "--fit", "polygon", "--vertices", "6"])[0].fits.polygon);
    assert(hitlab.bounds({ ...fit, shape: hitlab.shape(fit.shape) }).max[0] > 10);
});

test("a bad argument throws an error that names it, and changes nothing", async () => {
    const [body, world, freed, closed] = [{ shape: shapes[1] }, hitlab.world(), hitlab.shape({ type: "point" }), hitlab.world()];
    const id = world.add(body);
    for (const thing of [freed, freed, closed, closed]) thing.free();
    for (const [call, message] of [
        [() => hitlab.shape({ type: "circel" }), /did you mean "circle"/],
        [() => hitlab.shape({ type: "circle", radius: -1 }), /radius/],
        [() => hitlab.shape({ type: "circle", radius: NaN }), /radius must be finite, not NaN/],
        [() => hitlab.shape({ type: "polygon", points: [[0, 0], [9, 9], [9, 0], [0, 9]] }), /cross/],
        [() => hitlab.shape(), /shape/],
        [() => hitlab.gap(body), /b must be \{ shape, position \}, not undefined/],
        [() => hitlab.gap(body, { shape: DESCRIPTIONS[1] }), /b\.shape must be a shape from hitlab\.shape/],
        [() => hitlab.gap({ shape: freed }, body), /a\.shape has been freed/],
        [() => hitlab.gap({ ...body, position: { x: 1, y: 2 } }, body), /a\.position must be \[x, y\]/],
        [() => hitlab.gap({ ...body, x: 1, y: 2 }, body), /placed by position/],
        [() => hitlab.batch.gap([[body, body], [body, { ...body, scale: 0 }]]), /pairs\[1\]\[1\]\.scale/],
        [() => hitlab.hits(body, body, { mode: "hul" }), /did you mean "hull"/],
        [() => hitlab.sweep(body, { ...body, velocity: [Infinity, 0] }), /b\.velocity\[0\]/],
        [() => hitlab.query('{"a": 1'), /ends too early/],
        [() => hitlab.sprite({ width: 2, height: 2, data: new Uint8Array(4) }), /16 bytes of RGBA, not 4/],
        [() => hitlab.fit(shapes[1]), /only a sprite/],
        [() => hitlab.fit(shapes[8], { vertices: 2 }), /vertices/],
        [() => world.remove(77), /a body in this world, not 77/],
        [() => world.moveAll([id, id], [50, 50, 1, NaN]), /positions/],
        [() => closed.add(body), /world has been freed/],
    ]) {
        assert.throws(call, (error) => (error instanceof TypeError || error instanceof RangeError) && message.test(error.message), String(call));
    }
    assert.equal(world.castRay({ from: [-20, 0], to: [0, 0] }).id, id);
    await assert.rejects(hitlab.check(() => true, { pair: ["circle", "box"] }), /unknown shape "box"/);
    await assert.rejects(hitlab.check(() => "yes", { pair: ["point", "point"] }), /returned "yes" in place of true or false, for \{"a"/);
    assert.equal((await hitlab.check(async (a, b) => a.x === b.x && a.y === b.y, { pair: ["point", "point"] })).verdict, "right");
});

test("nothing leaks, whether it is freed, collected or refused", async () => {
    setFlagsFromString("--expose-gc");
    const [collect, own] = [runInNewContext("gc"), await load()];
    async function work(frees) {
        const world = own.world();
        const made = DESCRIPTIONS.map((description) => own.shape(description));
        for (const shape of made) world.add({ shape });
        if (frees) for (const shape of made) shape.free();
        assert(world.pairs().length > 0);
        if (frees) world.free();
        assert.throws(() => own.shape({ type: "polygon", points: [[0, 0]] }));
        await assert.rejects(own.check(() => "no answer", { pair: ["polygon", "rect"] }));
        own.query({ a: { shape: DESCRIPTIONS[6] }, b: { shape: DESCRIPTIONS[8] } });
    }
    await work(true);
    const before = own.memoryInUse();
    for (let i = 0; i < 100; ++i) await work(true);
    assert(own.memoryInUse() - before < 500, `${own.memoryInUse() - before} bytes more`);
    for (let i = 0; i < 100; ++i) await work(false);
    assert(own.memoryInUse() - before > 100_000);
    await until("the collector", () => (collect(), own.memoryInUse() - before < 20_000));
});
