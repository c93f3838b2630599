// A slow, right answer for any pair and question, by other means than hitlab's: the shadows of convex shapes.
import { line, polygons, sides, winding } from "./right.js";

/** As points, a radius around them, and for an ellipse its two radii. */
function bodyOf(kind, s) {
    const [cos, sin] = [Math.cos(s.angle ?? 0), Math.sin(s.angle ?? 0)];
    const centre = kind === "rect" ? { x: s.x + s.w / 2, y: s.y + s.h / 2 } : s;
    const corner = ([i, k]) => ({ x: centre.x + (i * s.w * cos - k * s.h * sin) / 2, y: centre.y + (i * s.w * sin + k * s.h * cos) / 2 });
    const points = s.points ?? ("w" in s ? [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(corner) : "x1" in s ? line(s) : [s]);
    return { points, r: s.r ?? 0, rx: s.rx ?? 0, ry: s.ry ?? 0 };
}

function reach({ points, r, rx, ry }, x, y) {
    let most = -Infinity;
    for (const p of points) most = Math.max(most, p.x * x + p.y * y);
    return most + r + Math.sqrt((rx * x) ** 2 + (ry * y) ** 2);
}

/** The shortest move of b that parts their shadows; its depth is negative across a gap. */
function wayOut(a, b) {
    let best = { depth: Infinity };
    const tryAxis = (dx, dy) => {
        const [x, y] = [dx, dy].map((part) => part / Math.sqrt(dx * dx + dy * dy));
        const depth = reach(a, x, y) + reach(b, -x, -y);
        if (depth < best.depth) best = { depth, x, y };
    };
    for (const way of [1, -1]) tryAxis(way, 0);
    for (const [p, q] of [...sides(a.points), ...sides(b.points)]) for (const way of [1, -1]) tryAxis(way * (p.y - q.y), way * (q.x - p.x));
    if (best.depth <= 1e-6 || a.r + b.r > 0) for (const p of a.points) for (const q of b.points) tryAxis(q.x - p.x, q.y - p.y);
    if (a.rx + b.rx + a.ry + b.ry === 0) return best;
    for (let k = 0; k < 360; ++k) tryAxis(Math.cos((k * Math.PI) / 180), Math.sin((k * Math.PI) / 180));
    for (let step = 0.01; step > 1e-7; step /= 2) for (const turn of [step, -step]) tryAxis(best.x - turn * best.y, best.y + turn * best.x);
    return best;
}

const moved = (body, move, time) => ({ ...body, points: body.points.map((p) => ({ x: p.x + move.x * time, y: p.y + move.y * time })) });

/** Each step goes as far as the gap's own direction allows. */
function firstTime(a, b, move) {
    for (let time = 0; time <= 1; ) {
        const { depth, x, y } = wayOut(a, moved(b, move, time));
        if (depth > -1e-7) return time;
        const closing = -(move.x * x + move.y * y);
        if (closing <= 0) break;
        time += -depth / closing;
    }
    return null;
}

/** A concave polygon is taken as its sides, with a look at whether one shape lies in the other. */
export function generalAnswer([first, second], question) {
    const pieces = (kind, body) => (kind === "polygon" ? sides(body.points).map((points) => ({ ...body, points })) : [body]);
    return (one, other, move = { x: 0, y: 0 }) => {
        const [a, b] = [bodyOf(first, one), bodyOf(second, other)];
        if (question === "push") {
            const { depth, x, y } = wayOut(a, b);
            return depth > 0 ? { x: x * depth, y: y * depth } : null;
        }
        if (question === "hit" && first === "polygon" && second === "polygon") return polygons(one, other);
        const within = (first === "polygon" && winding(b.points[0], a.points)) || (second === "polygon" && winding(a.points[0], b.points));
        const times = within ? [0] : pieces(first, a).flatMap((p) => pieces(second, b).map((q) => firstTime(p, q, move))).filter((time) => time !== null);
        return question === "hit" ? times.length > 0 : times.length > 0 ? Math.min(...times) : null;
    };
}
