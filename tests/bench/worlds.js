// worlds.js SCENE hitlab|check2d: a script moves polygons, and a package finds their pairs.
import { readFileSync } from "node:fs";
import { add, answer, contend } from "./contender.js";

const { world: size, bodies } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const positions = Float64Array.from(bodies.flatMap(({ position }) => position));
const velocities = Float64Array.from(bodies.flatMap(({ velocity }) => velocity));
const angles = Float64Array.from(bodies, ({ angle }) => angle);
const spins = Float64Array.from(bodies, ({ spin }) => spin);

function move() {
    for (let i = 0; i < positions.length; ++i) {
        positions[i] += velocities[i];
        if (positions[i] < 0 || positions[i] > size.width) velocities[i] = -velocities[i];
    }
    for (let i = 0; i < angles.length; ++i) angles[i] += spins[i];
    answer.count = answer.checksum = 0;
}

async function hitlab() {
    const core = await (await import("../../build/npm/node.js")).load();
    const world = core.world();
    const ids = bodies.map(({ shape }) => world.add({ shape: core.shape(shape) }));
    return () => {
        move();
        world.moveAll(ids, positions, angles);
        for (const [a, b] of world.pairs()) add(a - ids[0], b - ids[0]);
    };
}

/** Its `checkAll` tests every pair twice, so the script searches by itself. */
async function check2d() {
    const { System } = await import("check2d");
    const system = new System();
    const polygons = bodies.map(({ shape: { points }, position: [x, y] }, index) =>
        system.createPolygon({ x, y }, points.map(([px, py]) => ({ x: px, y: py })), { userData: index, padding: 2 }),
    );
    return () => {
        move();
        polygons.forEach((polygon, i) => {
            polygon.setPosition(positions[2 * i], positions[2 * i + 1], false);
            polygon.setAngle((angles[i] * Math.PI) / 180, false);
            polygon.updateBody();
        });
        for (const own of polygons) {
            for (const other of system.search(own)) {
                if (other.userData > own.userData && system.checkCollision(own, other)) add(own.userData, other.userData);
            }
        }
    };
}

await contend(await { hitlab, check2d }[process.argv[3]]());
