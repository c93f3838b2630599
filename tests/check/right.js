// Collision functions as people write them, all of them right. mutants.js breaks them.

export const between = (value, one, other) => value >= Math.min(one, other) && value <= Math.max(one, other);
export const limit = (value, least, most) => (value < least ? least : value > most ? most : value);
export const turn = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
export const sides = (points) => points.map((from, i) => [from, points[(i + 1) % points.length]]);
export const line = (s) => [{ x: s.x1, y: s.y1 }, { x: s.x2, y: s.y2 }];

export function nearestOn([from, to], p) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = limit(((p.x - from.x) * dx + (p.y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
    return { x: from.x + along * dx, y: from.y + along * dy };
}

export const apart = (p, q) => Math.sqrt((p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y));

export function cross([p, q], [r, s]) {
    const on = (from, to, at) => turn(from, to, at) === 0 && between(at.x, from.x, to.x) && between(at.y, from.y, to.y);
    if (turn(p, q, r) * turn(p, q, s) < 0 && turn(r, s, p) * turn(r, s, q) < 0) return true;
    return on(p, q, r) || on(p, q, s) || on(r, s, p) || on(r, s, q);
}

export function winding(p, points) {
    let count = 0;
    for (const [from, to] of sides(points)) {
        if (from.y <= p.y && to.y > p.y && turn(from, to, p) > 0) count += 1;
        if (from.y > p.y && to.y <= p.y && turn(from, to, p) < 0) count -= 1;
    }
    return count;
}

export function leastOverlap(one, other) {
    let best = { depth: Infinity };
    for (const [from, to] of [...sides(one), ...sides(other)]) {
        const axis = { x: (from.y - to.y) / apart(from, to), y: (to.x - from.x) / apart(from, to) };
        const [a, b] = [one, other].map((points) => points.map((p) => p.x * axis.x + p.y * axis.y));
        const [forth, back] = [Math.max(...a) - Math.min(...b), Math.max(...b) - Math.min(...a)];
        if (forth < best.depth) best = { depth: forth, x: axis.x, y: axis.y };
        if (back < best.depth) best = { depth: back, x: -axis.x, y: -axis.y };
    }
    return best;
}

export const pointCircle = (p, c) => apart(p, c) < c.r;
export const circles = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2;
export const rects = (a, b) => !(a.x + a.w < b.x || a.x > b.x + b.w || a.y + a.h < b.y || a.y > b.y + b.h);
export const pointEllipse = (p, e) => ((p.x - e.x) / e.rx) ** 2 + ((p.y - e.y) / e.ry) ** 2 <= 1;
export const segments = (a, b) => cross(line(a), line(b));
export const circleCapsule = (c, k) => apart(c, nearestOn(line(k), c)) < c.r + k.r;
export const pointPolygon = (p, g) => winding(p, g.points) !== 0;
export const convexes = (a, b) => leastOverlap(a.points, b.points).depth > 0;

export function circleRect(c, r) {
    const dx = Math.max(Math.abs(c.x - r.x - r.w / 2) - r.w / 2, 0);
    const dy = Math.max(Math.abs(c.y - r.y - r.h / 2) - r.h / 2, 0);
    return dx * dx + dy * dy < c.r * c.r;
}

export function circleTurnedRect(c, r) {
    const [cos, sin] = [Math.cos(r.angle), Math.sin(r.angle)];
    const local = { x: (c.x - r.x) * cos + (c.y - r.y) * sin, y: (c.y - r.y) * cos - (c.x - r.x) * sin };
    return apart(local, { x: limit(local.x, -r.w / 2, r.w / 2), y: limit(local.y, -r.h / 2, r.h / 2) }) < c.r;
}

export function pointTriangle(p, t) {
    const turns = sides(t.points).map(([from, to]) => turn(from, to, p));
    return !(turns.some((value) => value < 0) && turns.some((value) => value > 0));
}

export function polygons(a, b) {
    if (sides(a.points).some((one) => sides(b.points).some((other) => cross(one, other)))) return true;
    return winding(a.points[0], b.points) !== 0 || winding(b.points[0], a.points) !== 0;
}

export function pushRects(a, b) {
    const [dx, dy] = [b.x + b.w / 2 - (a.x + a.w / 2), b.y + b.h / 2 - (a.y + a.h / 2)];
    const [across, down] = [(a.w + b.w) / 2 - Math.abs(dx), (a.h + b.h) / 2 - Math.abs(dy)];
    if (across <= 0 || down <= 0) return null;
    return across < down ? { x: dx < 0 ? -across : across, y: 0 } : { x: 0, y: dy < 0 ? -down : down };
}

export function pushCircles(a, b) {
    const [depth, angle] = [a.r + b.r - apart(a, b), Math.atan2(b.y - a.y, b.x - a.x)];
    return depth > 0 ? { x: depth * Math.cos(angle), y: depth * Math.sin(angle) } : null;
}

export function pushConvexes(a, b) {
    const { depth, x, y } = leastOverlap(a.points, b.points);
    return depth > 0 ? { x: x * depth, y: y * depth } : null;
}

export function rayRect(r, p, move) {
    let [enter, leave] = [0, 1];
    for (const [from, speed, low, high] of [[p.x, move.x, r.x, r.x + r.w], [p.y, move.y, r.y, r.y + r.h]]) {
        if (speed === 0 && (from < low || from > high)) return null;
        if (speed === 0) continue;
        enter = Math.max(enter, Math.min((low - from) / speed, (high - from) / speed));
        leave = Math.min(leave, Math.max((low - from) / speed, (high - from) / speed));
    }
    return enter <= leave ? enter : null;
}

export const sweepRects = (a, b, move) => rayRect({ x: a.x - b.w, y: a.y - b.h, w: a.w + b.w, h: a.h + b.h }, b, move);

export function sweepCircles(one, other, move) {
    const [dx, dy] = [other.x - one.x, other.y - one.y];
    const [a, b, c] = [move.x ** 2 + move.y ** 2, 2 * (dx * move.x + dy * move.y), dx * dx + dy * dy - (one.r + other.r) ** 2];
    if (c < 0) return 0;
    if (b >= 0 || b * b - 4 * a * c < 0) return null;
    const time = (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
    return time <= 1 ? time : null;
}

export const questions = new Map([
    [pointCircle, "point,circle hit"], [circles, "circle,circle hit"], [rects, "rect,rect hit"],
    [pointEllipse, "point,ellipse hit"], [segments, "segment,segment hit"], [circleCapsule, "circle,capsule hit"],
    [pointPolygon, "point,polygon hit"], [convexes, "convex,convex hit"], [circleRect, "circle,rect hit"],
    [circleTurnedRect, "circle,turned_rect hit"], [pointTriangle, "point,triangle hit"], [polygons, "polygon,polygon hit"],
    [pushRects, "rect,rect push"], [pushCircles, "circle,circle push"], [pushConvexes, "convex,convex push"],
    [rayRect, "rect,point sweep"], [sweepRects, "rect,rect sweep"], [sweepCircles, "circle,circle sweep"],
]);
