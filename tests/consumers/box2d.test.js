import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, HITBOX, MOVED, POINTS } from "./art.js";

// The package's main entry starts threads.
const entry = new URL("../node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat.mjs", import.meta.url);
const b2 = await (await import(entry)).default();
const vector = ([x, y]) => new b2.b2Vec2(x, y);

/** The calls that the header makes, and the names in it. */
function compiled(cwd, text, language) {
    writeFileSync(join(cwd, "hitboxes.h"), text);
    const flags = [...language, "-Wall", "-Wextra", "-Werror", "-pedantic", "-Itests/consumers", `-I${cwd}`];
    execFileSync("cc", [...flags, "tests/consumers/box2d/main.c", "-o", join(cwd, "main")]);
    const [calls, ...names] = execFileSync(join(cwd, "main"), { encoding: "utf8" }).split("\0");
    return { calls: calls.trim().split("\n").map((line) => JSON.parse(line)), names: new Set(names) };
}

function create(body, { kind, radius, points }) {
    const def = b2.b2DefaultShapeDef();
    const [center, center2] = points.map(vector);
    if (kind === "circle") return b2.b2CreateCircleShape(body, def, Object.assign(new b2.b2Circle(), { center, radius }));
    if (kind === "capsule") {
        return b2.b2CreateCapsuleShape(body, def, Object.assign(new b2.b2Capsule(), { center1: center, center2, radius }));
    }
    const hull = b2.b2ComputeHull(points.map(vector));
    assert.equal(hull.count, points.length, "Box2D welded or dropped a vertex");
    return b2.b2CreatePolygonShape(body, def, b2.b2MakePolygon(hull, radius));
}

const world = b2.b2CreateWorld(b2.b2DefaultWorldDef());

function shapesOf(calls, frame) {
    const body = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
    return calls.filter((call) => call.body === frame).map((call) => create(body, call));
}

const UPWARD = {
    options: [...MOVED.options, "--y-up", "--pixels-per-metre", "50"],
    place: (point) => [MOVED.place(point)[0] / 50, -MOVED.place(point)[1] / 50],
};
const USUAL = { options: [], place: (point) => CENTRED.place(point).map((pixels) => pixels / 32) };

for (const [title, { options, place }, language] of [
    ["as C, in metres about the centre", USUAL, ["-std=c99"]],
    ["as C++, mirrored about a pivot with y up", UPWARD, ["-xc++", "-std=c++11"]],
]) {
    test(`Box2D 3 makes shapes of every fit, compiled ${title}`, (t) => {
        const cwd = artFolder(t);
        const points = POINTS.map((point) => vector(place(point)));
        const flipped = POINTS.map(place).map(([x, y]) => vector([-2 * x, 2 * y]));
        for (const fit of FITS) {
            const { text, claims } = exported(cwd, ["atlas.json"], fit, "box2d", options);
            const { calls, names } = compiled(cwd, text, language);
            assert.deepEqual(names, new Set([HITBOX, ...FRAMES.map((frame) => frame.name)]));
            claims.forEach((claim, index) => {
                const shapes = shapesOf(calls, index);
                assertLands(points.map((point) => shapes.some((shape) => b2.b2Shape_TestPoint(shape, point))), index, claim, fit);
            });
            const shown = shapesOf(calls, 3);
            assertLands(flipped.map((point) => shown.some((shape) => b2.b2Shape_TestPoint(shape, point))), 2, claims[2], fit);
        }
    });
}

test("what is too fine for Box2D is left out, with a warning, before Box2D would weld it", (t) => {
    const cwd = artFolder(t);
    const { text, warnings } = exported(cwd, ["atlas.json"], "hull", "box2d", ["--pixels-per-metre", "200"]);
    assert.match(warnings, /finer than the engine can hold/);
    const { calls } = compiled(cwd, text, ["-std=c99"]);
    FRAMES.forEach((_, index) => assert(shapesOf(calls, index).length > 0));
});
