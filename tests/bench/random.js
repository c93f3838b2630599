// What the workloads are drawn from.

/** A function that draws from [low, high). */
export function seeded(seed) {
    return (low, high) => {
        seed = (seed + 0x9e3779b9) | 0;
        let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
        bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
        return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
    };
}

/** On a grid of 1/256, floats and doubles move alike. */
export const quantised = (value, steps = 256) => Math.round(value * steps) / steps;
export const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Whether a pixel of a square lies in a blob that all but fills it. */
export function blob(random, side) {
    const waves = [2, 3, 5].map((order) => [order, random(0.05, 0.1), random(0, 2 * Math.PI)]);
    return (x, y) => {
        const [dx, dy] = [(2 * x + 1) / side - 1, (2 * y + 1) / side - 1];
        const edge = waves.reduce((sum, [order, size, phase]) => sum + size * Math.sin(order * Math.atan2(dy, dx) + phase), 0.78);
        return Math.hypot(dx, dy) < edge;
    };
}
