// The workloads that are scenes: what games do. Every contender reads the same scene file.
import { blob, listOf, quantised, seeded } from "./random.js";

export const TILE = 16;
export const ROW_TILES = 250;
export const ROW_PITCH = 4 * TILE;
const SLIDERS = 100;

/** Each has an outline, a speed and a spin of its own. */
function spinners(count) {
    const random = seeded(6);
    const side = Math.round(2683 * Math.sqrt(count / 20_000));
    const bodies = listOf(count, (index) => {
        const [corners, radius] = [3 + (index % 6), random(4, 8)];
        const turns = listOf(corners, (i) => (2 * Math.PI * (i + random(0, 0.4))) / corners);
        const points = turns.map((turn) => [quantised(radius * Math.cos(turn)), quantised(radius * Math.sin(turn))]);
        const [position, velocity] = [listOf(2, () => quantised(random(8, side - 8))), listOf(2, () => quantised(random(-1, 1)))];
        const [angle, spin] = [quantised(random(0, 360)), quantised(random(-3, 3))];
        return { shape: { type: "polygon", points }, position, angle, velocity, spin, behaviours: ["bounce"] };
    });
    return { world: { width: side, height: side }, bodies };
}

/** The sliders come first. They pass through each other, so that each has the same work however many share its row. */
function level(tiles, asGrid) {
    const random = seeded(7);
    const rows = tiles / ROW_TILES;
    const sliders = listOf(SLIDERS, (index) => ({
        shape: { type: "box", width: 14, height: 14 },
        position: [quantised(random(200, ROW_TILES * TILE - 200)), Math.floor((index * rows) / SLIDERS) * ROW_PITCH + 2 * TILE],
        velocity: [quantised(random(1, 3)) * (index % 2 === 0 ? 1 : -1), 0],
        layers: [2],
        meets: [1],
        behaviours: ["gravity", "bounce", "slide"],
    }));
    const grid = () => [{ shape: { type: "tiles", rows: listOf(4 * rows, (row) => (row % 4 === 3 ? "#" : ".").repeat(ROW_TILES)) } }];
    const tile = (index) => ({
        shape: { type: "box", width: TILE, height: TILE },
        position: [((index % ROW_TILES) + 0.5) * TILE, (Math.floor(index / ROW_TILES) + 1) * ROW_PITCH - TILE / 2],
    });
    const bodies = sliders.concat(asGrid ? grid() : listOf(tiles, tile));
    return { world: { width: ROW_TILES * TILE, height: rows * ROW_PITCH }, sweep: true, bodies };
}

function sprite(random, side) {
    const holds = blob(random, side);
    return { type: "sprite", rows: listOf(side, (y) => listOf(side, (x) => (holds(x, y) ? "#" : ".")).join("")) };
}

/** They cover about a fifth of the world. */
function sprites() {
    const random = seeded(8);
    const spawners = [-2, -1, 1, 2].map((spin) => ({
        count: 5000,
        speed: [0, 2],
        angle: [0, 360],
        body: { shape: sprite(random, 64), spin, behaviours: ["bounce"] },
    }));
    return { world: { width: 14_000, height: 14_000 }, bodies: [], spawners };
}

/** Thirty bodies of about 40 px, each at its own angle, that fall into a bin. */
function pile(shape) {
    const random = seeded(9);
    const wall = (width, height, position) => ({ shape: { type: "box", width, height }, position });
    const falling = listOf(30, (index) => ({
        shape,
        position: [290 + 55 * (index % 5) + quantised(random(-2, 2)), 500 - 55 * Math.floor(index / 5)],
        angle: quantised(random(0, 360)),
        behaviours: ["gravity", { type: "rebound", restitution: 0.2 }],
    }));
    return { sweep: true, bodies: [...falling, wall(320, 20, [400, 570]), wall(20, 560, [250, 280]), wall(20, 560, [550, 280])] };
}

const star = listOf(10, (i) => [Math.cos, Math.sin].map((of) => quantised((i % 2 === 0 ? 22 : 10) * of((i * Math.PI) / 5))));

export const games = {
    spinners: () => spinners(20_000),
    "spinners-5k": () => spinners(5000),
    level: () => level(100_000, false),
    "level-1k": () => level(1000, false),
    grid: () => level(100_000, true),
    "grid-1k": () => level(1000, true),
    sprites,
    "pile-boxes": () => pile({ type: "box", width: 36, height: 28 }),
    "pile-ellipses": () => pile({ type: "ellipse", rx: 22, ry: 14 }),
    "pile-stars": () => pile({ type: "polygon", points: star }),
    "pile-sprites": () => pile(sprite(seeded(10), 44)),
};
