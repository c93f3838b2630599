// Scenes that reach far more of the simulation than the lessons do, run by both builds of the command line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { native, wasm } from "../cli/program.js";

const circle = { type: "circle", radius: 8 };
const shapes = [
    { type: "point" },
    circle,
    { type: "box", width: 18, height: 10 },
    { type: "ellipse", rx: 11, ry: 5 },
    { type: "segment", a: [-9, -3], b: [9, 3] },
    { type: "capsule", a: [-6, 0], b: [6, 2], radius: 4 },
    { type: "polygon", points: [[-10, -8], [10, -8], [10, 8], [0, -1], [-10, 8]] },
    { type: "bezier", points: [[-10, 5], [0, -12], [10, 5]], radius: 2 },
    { type: "sprite", rows: ["..###..", "#######", "##...##", "##...##"] },
    { type: "compound", parts: [{ shape: circle }, { shape: { type: "box", width: 10, height: 6 }, position: [8, 0], angle: 30 }] },
];

const crowd = (shape, count, behaviours, spin = 0) => ({
    count,
    speed: [0, 6],
    angle: [0, 360],
    scale: [0.7, 1.4],
    body: { shape, spin, behaviours: ["bounce", ...behaviours] },
});
const scene = (side, spawners, settings) => ({ world: { width: side, height: side }, bodies: [], spawners, ...settings });
const medley = (behaviours, settings) =>
    scene(160, shapes.map((shape, index) => crowd(shape, 2, behaviours, index % 3 === 0 ? 3 : 0)), settings);

function assertAlike(source, ticks) {
    const [first, second] = [native, wasm].map((build) =>
        build.objects(["run", "-", "--ticks", String(ticks), "--events"], { input: JSON.stringify(source) }),
    );
    assert(first.at(-1).hits > 20);
    assert.deepEqual(second.at(-1), first.at(-1));
    assert.deepEqual(second, first);
}

for (const sweep of [false, true]) {
    test(`both builds give the same events and hash for every response, sweep ${sweep}`, () => {
        assertAlike(scene(1200, [crowd(circle, 1000, ["rebound"])], { sweep }), 30);
        assertAlike(scene(160, [crowd(circle, 40, ["gravity", { type: "rebound", restitution: 0.4 }])], { sweep }), 200);
        assertAlike(medley(["rebound"], { sweep }), 100);
        assertAlike(medley(["gravity", "slide"], { sweep }), 40);
        assertAlike(medley([{ type: "respawn", width: 160, height: 160 }], { sweep }), 60);
    });
}

test("both builds give the same events and hash in every mode", () => {
    for (const mode of ["bounds", "circle", "point", "probes", "inset", "oriented", "hull", "pixel", "hitbox"]) {
        assertAlike(medley(["rebound"], { mode, inset: 1 }), 150);
    }
});

for (const build of [native, wasm]) {
    test(`a few bytes that ask for too much are refused with the cause, ${build.name}`, () => {
        const refuses = (spawner, message) =>
            build.refuses(["run", "-", "--ticks", "1"], 1, message, { input: JSON.stringify(scene(9000, [spawner])) });
        const area = { from: [50, 50], to: [50, 50] };
        // A slow machine may run out of time first.
        refuses({ ...crowd(circle, 1e6, []), area }, /4,000,000 pairs hit|2 seconds/);
        refuses({ ...crowd(circle, 2000, ["rebound"]), area, speed: 0 }, /1,000,000 pairs of solid bodies|2 seconds/);
        refuses({ ...crowd(circle, 1e5, []), speed: 1e9 }, /turn more than 2,000,000 times|2 seconds/);
    });
}
