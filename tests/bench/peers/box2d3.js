// box2d3.js SCENE pairs|rows: Box2D 3 in WebAssembly, on the spinners or on a level.
import { readFileSync } from "node:fs";
import loadBox2D from "box2d3-wasm";
import { add, answer, contend } from "../contender.js";
import { ROW_PITCH, ROW_TILES, TILE } from "../games.js";

const scene = JSON.parse(readFileSync(process.argv[2], "utf8"));
const b2 = await loadBox2D();
const RADIANS = Math.PI / 180;
const ROUNDING = 0.25;
const vector = new b2.b2Vec2(0, 0);

function at(x, y) {
    vector.Set(x, y);
    return vector;
}

function makeWorld(gravity) {
    const settings = b2.b2DefaultWorldDef();
    settings.gravity = at(0, gravity);
    settings.enableSleep = false;
    return b2.b2CreateWorld(settings);
}

/** Kinematic sensors, in pixels and ticks. The script follows them, and tells Box2D only of those that bounce. */
function pairs() {
    const world = makeWorld(0);
    const side = scene.world.width;
    const sensor = Object.assign(b2.b2DefaultShapeDef(), { isSensor: true, enableSensorEvents: true });
    const settings = Object.assign(b2.b2DefaultBodyDef(), { type: b2.b2BodyType.b2_kinematicBody });
    const spinners = scene.bodies.map(({ shape: { points }, position, velocity, angle, spin }) => {
        settings.position = at(...position);
        settings.linearVelocity = at(...velocity);
        settings.rotation = b2.b2MakeRot(0);
        settings.rotation = Object.assign(settings.rotation, { c: Math.cos(angle * RADIANS), s: Math.sin(angle * RADIANS) });
        // A step turns a body by the arctangent of this.
        settings.angularVelocity = Math.tan(spin * RADIANS);
        const body = b2.b2CreateBody(world, settings);
        const hull = b2.b2ComputeHull(points.map(([x, y]) => new b2.b2Vec2(x, y)));
        const shape = b2.b2CreatePolygonShape(body, sensor, b2.b2MakePolygon(hull, 0));
        return { body, shape, points, angle, spin };
    });
    const places = Float64Array.from(scene.bodies.flatMap(({ position }) => position));
    const speeds = Float64Array.from(scene.bodies.flatMap(({ velocity }) => velocity));
    let ticks = 0;

    /** Where it comes to along an axis, by the simulation's rule for borders. */
    const bounce = (i) => {
        const { points, angle, spin } = spinners[i >> 1];
        const turn = (angle + spin * ticks - 90 * (i & 1)) * RADIANS;
        const along = points.map(([x, y]) => x * Math.cos(turn) - y * Math.sin(turn));
        const [first, last] = [-Math.min(...along), side - Math.max(...along)];
        const end = places[i] + speeds[i];
        if (speeds[i] < 0 ? end >= first : end <= last) return end;
        speeds[i] = -speeds[i];
        return speeds[i] + (speeds[i] > 0 ? 2 * first - Math.max(places[i], first) : 2 * last - Math.min(places[i], last));
    };
    let turned = [];
    const tick = () => {
        ticks += 1;
        for (const i of turned) b2.b2Body_SetLinearVelocity(spinners[i >> 1].body, at(speeds[i], speeds[i + 1]));
        turned = [];
        for (let i = 0; i < places.length; i += 2) {
            const [x, y] = [places[i] + speeds[i], places[i + 1] + speeds[i + 1]];
            const near = Math.min(x, y) < 8 || Math.max(x, y) > side - 8;
            const [toX, toY] = near ? [bounce(i), bounce(i + 1)] : [x, y];
            if (toX !== x || toY !== y) {
                b2.b2Body_SetLinearVelocity(spinners[i >> 1].body, at(toX - places[i], toY - places[i + 1]));
                turned.push(i);
            }
            places[i] = toX;
            places[i + 1] = toY;
        }
        b2.b2World_Step(world, 1, 1);
    };
    // Each of a pair senses the other.
    tick.finish = () => (answer.count = spinners.reduce((sum, { shape }) => sum + b2.b2Shape_GetSensorCapacity(shape), 0) / 2);
    return tick;
}

/** In metres and seconds, with a tile to the metre. Elastic walls stand for the borders. */
function rows() {
    const speedOf = (pixels) => (pixels * 60) / TILE;
    const world = makeWorld(60 * speedOf(0.25));
    const solid = b2.b2DefaultShapeDef();
    solid.material.friction = 0;
    const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
    const addBox = (halfWidth, halfHeight, x, y) => {
        const box = b2.b2MakeOffsetBox(halfWidth, halfHeight, at(x, y), b2.b2Rot_identity);
        b2.b2CreatePolygonShape(ground, solid, box);
        box.delete();
    };
    const bottom = scene.world.height / TILE;
    for (let y = ROW_PITCH / TILE - 0.5; y < bottom; y += ROW_PITCH / TILE) {
        for (let x = 0.5; x < ROW_TILES; ++x) addBox(0.5, 0.5, x, y);
    }
    solid.material.restitution = 1;
    for (const x of [-1, ROW_TILES + 1]) addBox(1, bottom / 2, x, bottom / 2);
    b2.b2World_RebuildStaticTree(world);

    solid.material.restitution = 0;
    solid.filter.groupIndex = -1;
    const settings = Object.assign(b2.b2DefaultBodyDef(), { type: b2.b2BodyType.b2_dynamicBody });
    settings.motionLocks.angularZ = true;
    const sliders = scene.bodies
        .filter(({ velocity }) => velocity)
        .map(({ shape, position, velocity }) => {
            settings.position = at(position[0] / TILE, position[1] / TILE);
            settings.linearVelocity = at(speedOf(velocity[0]), 0);
            const body = b2.b2CreateBody(world, settings);
            // With sharp corners it would catch on a seam, and stand there.
            const [width, height] = [shape.width, shape.height].map((side) => side / TILE / 2 - ROUNDING);
            b2.b2CreatePolygonShape(body, solid, b2.b2MakeRoundedBox(width, height, ROUNDING));
            return body;
        });
    const speeds = scene.bodies.slice(0, sliders.length).map(({ velocity }) => speedOf(Math.abs(velocity[0])));
    let next = 0;
    // Even round corners lose speed at each seam, so two sliders a tick are given theirs back.
    const tick = () => {
        for (const index of [next, next + 1]) {
            const velocity = b2.b2Body_GetLinearVelocity(sliders[index]);
            b2.b2Body_SetLinearVelocity(sliders[index], at(velocity.x < 0 ? -speeds[index] : speeds[index], velocity.y));
            velocity.delete();
        }
        next = (next + 2) % sliders.length;
        b2.b2World_Step(world, 1 / 60, 4);
    };
    tick.finish = () => sliders.forEach((body, index) => add(index, Math.floor((b2.b2Body_GetPosition(body).y * TILE) / ROW_PITCH)));
    return tick;
}

await contend({ pairs, rows }[process.argv[3]]());
// Its pool of workers would keep the process alive.
process.exit();
