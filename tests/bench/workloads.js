// Seeded workloads, each a flat list of numbers that every contender reads from the same file.
import { blob, listOf, quantised, seeded } from "./random.js";

const sideCovered = (radii) => Math.round(Math.sqrt(radii.reduce((sum, radius) => sum + Math.PI * radius ** 2, 0) / 0.2));

function radii(count, low, high) {
    const random = seeded(1);
    return listOf(count, () => quantised(random(low, high), 16));
}

/** The world's side, then for each body x, y, vx, vy, radius and angle. They start in a square of side `spread`. */
function movers(sizes, spread, { side = spread, shift = () => 0 } = {}) {
    const random = seeded(2);
    const numbers = new Float64Array(2 + 6 * sizes.length);
    numbers.set([side, sizes.length]);
    Float64Array.from(sizes)
        .sort()
        .forEach((radius, index) => {
            const [x, y] = listOf(2, () => shift(index) + random(radius, spread - radius));
            const [speed, heading] = [random(0, 2), random(0, 2 * Math.PI)];
            const body = [x, y, speed * Math.cos(heading), speed * Math.sin(heading), radius, random(0, 360)];
            numbers.set(body.map((value) => quantised(value)), 2 + 6 * index);
        });
    return numbers;
}

function swarm(count, { extra = [], ...layout } = {}) {
    const sizes = radii(count, 2, 6);
    return movers([...sizes, ...extra], sideCovered(sizes), layout);
}

function mixed() {
    const random = seeded(3);
    const small = radii(99_000, 1, 3);
    return movers([...small, ...listOf(1000, () => quantised(10 * 20 ** random(0, 1)))], sideCovered(small));
}

function clusters() {
    const sizes = radii(100_000, 2, 6);
    const spread = Math.round(sideCovered(sizes) / Math.SQRT2);
    return movers(sizes, spread, { side: 1e8 + spread, shift: (index) => 1e8 * (index % 2) });
}

/** The widest gap between two convex outlines across a side of the first. */
function separation(own, other) {
    const gaps = own.map(([x, y], i) => {
        const [toX, toY] = own[(i + 1) % own.length];
        return Math.min(...other.map(([px, py]) => (px - x) * (toY - y) - (py - y) * (toX - x))) / Math.hypot(toX - x, toY - y);
    });
    return Math.max(...gaps);
}

/** A thousand outlines, then pairs of them whose boxes overlap: for each of the two its outline, x, y and angle. */
function polygons() {
    const random = seeded(4);
    const outlines = listOf(1000, (index) => {
        const [corners, rx, ry] = [3 + (index % 6), random(8, 24), random(8, 24)];
        const turns = listOf(corners, (i) => (2 * Math.PI * (i + random(0, 0.6))) / corners);
        return turns.map((turn) => [quantised(rx * Math.cos(turn)), quantised(ry * Math.sin(turn))]);
    });
    const place = ([shape, x, y, angle]) => {
        const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
        return outlines[shape].map(([px, py]) => [x + px * cos - py * sin, y + px * sin + py * cos]);
    };
    const reaches = (a, b, axis) => Math.max(...a.map((point) => point[axis])) > Math.min(...b.map((point) => point[axis]));
    const body = (x, y) => [Math.floor(random(0, outlines.length)), quantised(x), quantised(y), quantised(random(0, 360))];
    const pairs = [];
    while (pairs.length < 100_000) {
        const first = body(random(0, 800), random(0, 600));
        const second = body(first[1] + random(-48, 48), first[2] + random(-48, 48));
        const [a, b] = [place(first), place(second)];
        if (![0, 1].every((axis) => reaches(a, b, axis) && reaches(b, a, axis))) continue;
        // Floats cannot decide pairs that all but touch.
        if (Math.abs(Math.max(separation(a, b), separation(b, a))) > 0.01) pairs.push([...first, ...second]);
    }
    return [outlines.length, outlines.map((outline) => [outline.length, outline]), pairs.length, pairs].flat(4);
}

/** Two blobs as their side and pixels, then offsets at which their frames overlap. `keeps` may perforate them. */
function masks(side, keeps = () => true) {
    const random = seeded(5);
    const mask = (which) => {
        const holds = blob(random, side);
        const pixels = listOf(side * side, (index) => {
            const [x, y] = [index % side, Math.floor(index / side)];
            return Number(holds(x, y) && keeps(x, y, which));
        });
        return [side, pixels.length, pixels];
    };
    return [mask(0), mask(1), 20_000, listOf(40_000, () => Math.floor(random(1 - side, side)))].flat(2);
}

export const workloads = {
    "swarm-10k": () => swarm(10_000),
    swarm: () => swarm(100_000),
    "swarm-1m": () => swarm(1_000_000),
    mixed,
    corner: () => swarm(100_000, { side: 1e6 }),
    huge: () => swarm(100_000, { extra: [2000] }),
    clusters,
    segments: () => movers(listOf(10_000, () => 100), 5200),
    polygons,
    "masks-64": () => masks(64),
    "masks-256": () => masks(256),
    "masks-1024": () => masks(1024),
    // Lattices of single pixels, which pass through each other at three offsets of four.
    perforated: () => masks(256, (x, y) => x % 2 === 0 && y % 2 === 0),
};
