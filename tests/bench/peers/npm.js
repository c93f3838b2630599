// npm.js WORKLOAD flatbush|rapier: the npm packages that hitlab's WebAssembly is measured against.
import { readFileSync } from "node:fs";
import { add, answer, contend } from "../contender.js";

/** A body is x, y, vx, vy, radius and angle. */
const STRIDE = 6;

const numbers = new Float64Array(new Uint8Array(readFileSync(process.argv[2])).buffer);
const [side, count] = numbers;
const bodies = numbers.subarray(2);

/** Says whether the body bounced. */
function moveAlong(at, radius) {
    const place = (bodies[at] += bodies[at + 2]);
    if (place >= radius && place <= side - radius) return false;
    bodies[at] = 2 * (place < radius ? radius : side - radius) - place;
    bodies[at + 2] = -bodies[at + 2];
    return true;
}

const move = (at) => moveAlong(at, bodies[at + 4]) | moveAlong(at + 1, bodies[at + 4]);

async function flatbush() {
    const { default: Flatbush } = await import("flatbush");
    let own = 0;
    // A filter that keeps nothing spares the lists of results.
    const test = (other) => {
        if (other <= own) return false;
        const a = own * STRIDE;
        const b = other * STRIDE;
        const dx = bodies[a] - bodies[b];
        const dy = bodies[a + 1] - bodies[b + 1];
        const reach = bodies[a + 4] + bodies[b + 4];
        if (dx * dx + dy * dy < reach * reach) add(own, other);
        return false;
    };
    return () => {
        const index = new Flatbush(count, 8, Float32Array);
        for (let at = 0; at < bodies.length; at += STRIDE) {
            move(at);
            const radius = bodies[at + 4];
            index.add(bodies[at] - radius, bodies[at + 1] - radius, bodies[at] + radius, bodies[at + 1] + radius);
        }
        index.finish();
        answer.count = answer.checksum = 0;
        for (own = 0; own < count; ++own) {
            const at = own * STRIDE;
            const radius = bodies[at + 4];
            index.search(bodies[at] - radius, bodies[at + 1] - radius, bodies[at] + radius, bodies[at + 1] + radius, test);
        }
    };
}

/** Kinematic sensors, moved by their velocities. Rapier is only told of those that bounce. */
async function rapier() {
    const { default: engine } = await import("@dimforge/rapier2d-simd-compat");
    console.warn = () => {}; // its own loader sets off a notice of deprecation
    await engine.init();
    const world = new engine.World({ x: 0, y: 0 });
    world.timestep = 1;
    world.numSolverIterations = 1;
    const events = new engine.EventQueue(true);
    const indices = new Map();
    const movers = Array.from({ length: count }, (_, index) => {
        const [x, y, vx, vy, radius] = bodies.subarray(index * STRIDE);
        const motion = engine.RigidBodyDesc.kinematicVelocityBased().setTranslation(x, y).setLinvel(vx, vy);
        const body = world.createRigidBody(motion.setCanSleep(false));
        const ball = engine.ColliderDesc.ball(radius)
            .setSensor(true)
            .setActiveCollisionTypes(engine.ActiveCollisionTypes.ALL)
            .setActiveEvents(engine.ActiveEvents.COLLISION_EVENTS);
        indices.set(world.createCollider(ball, body).handle, index);
        return body;
    });
    const pairs = new Set();
    const places = new Float64Array(2 * count);
    let turned = [];
    // A step finds the pairs where the bodies are, and then moves them: `bodies` is one tick ahead of the answer.
    const tick = () => {
        for (const index of turned) movers[index].setLinvel({ x: bodies[index * STRIDE + 2], y: bodies[index * STRIDE + 3] }, false);
        turned = [];
        for (let index = 0, at = 0; index < count; ++index, at += STRIDE) {
            const x = (places[2 * index] = bodies[at]);
            const y = (places[2 * index + 1] = bodies[at + 1]);
            if (!move(at)) continue;
            // Rapier would notice a teleport a step late.
            movers[index].setLinvel({ x: bodies[at] - x, y: bodies[at + 1] - y }, false);
            turned.push(index);
        }
        world.step(events);
        events.drainCollisionEvents((first, second, began) => {
            const [a, b] = [indices.get(first), indices.get(second)];
            pairs[began ? "add" : "delete"](Math.min(a, b) * count + Math.max(a, b));
        });
    };
    tick();
    // Rapier counts circles that only touch.
    tick.finish = () => {
        for (const key of pairs) {
            const [a, b] = [Math.floor(key / count), key % count];
            const squared = (places[2 * a] - places[2 * b]) ** 2 + (places[2 * a + 1] - places[2 * b + 1]) ** 2;
            if (squared !== (bodies[a * STRIDE + 4] + bodies[b * STRIDE + 4]) ** 2) add(a, b);
        }
    };
    return tick;
}

await contend(await { flatbush, rapier }[process.argv[3]]());
