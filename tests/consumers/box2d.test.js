import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, HITBOX, MOVED, POINTS } from "./art.js";
import { exportedLevel } from "./level.js";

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

/** How far a box gets that is sent along the floor, at 32 px a metre. */
function slid(addGround, up) {
    const def = b2.b2DefaultWorldDef();
    def.gravity = vector([0, -40 * up]);
    const space = b2.b2CreateWorld(def);
    addGround(b2.b2CreateBody(space, b2.b2DefaultBodyDef()));
    const boxDef = Object.assign(b2.b2DefaultBodyDef(), { type: b2.b2BodyType.b2_dynamicBody, position: vector([1, -up * 3.75]) });
    const box = b2.b2CreateBody(space, boxDef);
    const shapeDef = b2.b2DefaultShapeDef();
    shapeDef.material.friction = 0;
    b2.b2CreatePolygonShape(box, shapeDef, b2.b2MakeBox(0.2, 0.25));
    b2.b2Body_SetLinearVelocity(box, vector([2, 0]));
    for (let step = 0; step < 165; ++step) b2.b2World_Step(space, 1 / 60, 4);
    const { x, y } = b2.b2Body_GetPosition(box);
    const end = { x: 32 * x, y: -32 * up * y, speed: b2.b2Body_GetLinearVelocity(box).x };
    b2.b2DestroyWorld(space);
    return end;
}

test("a box slides along an exported floor without catching, as it does not along the tiles", () => {
    const addChains = (chains) => (ground) => {
        for (const { loop, points } of chains) {
            const def = Object.assign(b2.b2DefaultChainDef(), { isLoop: loop });
            def.SetPoints(points.map(vector));
            b2.b2CreateChain(ground, def);
        }
    };
    const addPolygons = (polygons) => (ground) => polygons.forEach(({ points }) => create(ground, { radius: 0, points }));
    const level = (...options) => JSON.parse(exportedLevel("box2d", ...options));
    for (const [ground, up] of [[addChains(level().chains), -1], [addChains(level("--y-up").chains), 1], [addPolygons(level("--pieces").polygons), -1]]) {
        const end = slid(ground, up);
        assert(Math.abs(end.speed - 2) < 0.01 && Math.abs(end.x - 208) < 1 && Math.abs(end.y - 120) < 0.5, JSON.stringify(end));
    }
    const tiles = Array.from({ length: 20 }, (_, i) => {
        const top = i === 11 ? 128.5 : 128;
        return { points: [[16 * i, top], [16 * i + 16, top], [16 * i + 16, 144], [16 * i, 144]].map(([x, y]) => [x / 32, y / 32]) };
    });
    const caught = slid(addPolygons(tiles), -1);
    assert(caught.speed < 1.9, JSON.stringify(caught));
});
