// The same scenes, run by both builds of the command line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { native, wasm } from "../cli/program.js";
import { circle, crowd, medley, scene } from "./scenes.js";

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
        refuses({ ...crowd(circle, 1e6, []), area }, /4,000,000 pairs hit/);
        refuses({ ...crowd(circle, 2000, ["rebound"]), area, speed: 0 }, /1,000,000 pairs of solid bodies/);
        refuses({ ...crowd(circle, 1e5, []), speed: 1e9 }, /turn more than 2,000,000 times/);
    });
}
