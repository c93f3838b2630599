// Code as people paste it: the editor's guesses at its adapter and its question, and the adapter's conventions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "../../build/npm/node.js";
import { guessAdapter } from "../../web/editor/adapter.js";
import { adapted } from "../../web/editor/conventions.js";
import { questionOf } from "../../web/editor/entry.js";
import { P5_GLOBALS } from "../../web/editor/p5.js";
import { programOf } from "../../web/editor/source.js";
import * as right from "./right.js";

const hitlab = await load();
const compile = (code, adapter) => runInNewContext(programOf(code, adapter), { ...P5_GLOBALS, right, module: {}, __turn: () => {} });

/** Each is right, once it is called as it wants to be. */
const PASTED = {
    "flat arguments": ["circle,circle", "function circleCircle(x1, y1, r1, x2, y2, r2) { return dist(x1, y1, x2, y2) < r1 + r2; }"],
    "radii last": ["circle,circle", "const circlesHit = (x1, y1, x2, y2, r1, r2) => Math.hypot(x1 - x2, y1 - y2) < r1 + r2"],
    "the other order, with a diameter, on p5's prototype": ["circle,rect", `p5.prototype.collideRectCircle = function (rx, ry, rw, rh, cx, cy, diameter) {
        return dist(cx, cy, constrain(cx, rx, rx + rw), constrain(cy, ry, ry + rh)) <= diameter / 2; };`],
    "sides by name": ["rect,rect", "export default (one, two) => one.left < two.right && two.left < one.right && one.top < two.bottom && two.top < one.bottom"],
    "flat sides": ["point,rect", "function inBox(px, py, left, right, top, bottom) { return px > left && px < right && py > top && py < bottom }"],
    "types, a helper after it, and a fence": ["circle,rect", `\`\`\`ts
        interface Box { x: number; y: number; width: number; height: number }
        export function hitsBox(ball: { pos: Point; radius: number }, box: Box): boolean {
            return Math.hypot(off(ball.pos.x, box.x, box.width), off(ball.pos.y, box.y, box.height)) < ball.radius;
        }
        const off = (at: number, from: number, size: number): number => Math.max(from - at, at - from - size, 0);\n\`\`\``],
    "a method": ["rect,rect", `class Box { constructor(min, max) { this.min = min; this.max = max; }
        static meet(a, b, k) { return a.min[k] < b.max[k] && b.min[k] < a.max[k]; }
        overlaps(other) { return Box.meet(this, other, "x") && Box.meet(this, other, "y"); } }`],
    "a sketch with p5's vectors": ["segment,circle", `function setup() { createCanvas(400, 400); }
        function lineCircle(start, end, centre, radius) {
            const way = p5.Vector.sub(end, start);
            const along = constrain(p5.Vector.sub(centre, start).dot(way) / way.magSq(), 0, 1);
            circle(centre.x, centre.y, 4);
            return start.copy().add(way.mult(along)).dist(centre) < radius;
        }
        function draw() { if (lineCircle(a, b, c, 4)) fill(255); }`],
    "lists for points, and Windows line ends": ["point,polygon", "module.exports = function (point, vs) {\r\n  return right.winding({ x: point[0], y: point[1] }, vs.map((v) => ({ x: v[0], y: v[1] }))) !== 0;\r\n};"],
    "a list of vertices": ["convex,convex", "function sat(polyA, polyB) { return right.leastOverlap(polyA, polyB).depth > 0; }"],
    "three corners": ["point,triangle", "function inTriangle(p, a, b, c) { return right.winding(p, [a, b, c]) !== 0; }"],
    "the point where they cross": ["segment,segment", "function lineLine(x1, y1, x2, y2, x3, y3, x4, y4) { if (right.segments({ x1, y1, x2, y2 }, { x1: x3, y1: y3, x2: x4, y2: y4 })) return { x: 0, y: 0 }; }"],
    "a result with a flag": ["circle,circle push", `function resolveCircles(a, b) { const push = right.pushCircles({ ...a, r: a.radius }, { ...b, r: b.radius });
        if (!push) return { colliding: false }; return { colliding: true, mtv: push }; }`],
    "a velocity on the first shape": ["rect,rect sweep", "function sweptAABB(mover, wall) { return right.sweepRects(wall, mover, { x: mover.vx, y: mover.vy }); }"],
    "no name": ["circle,circle", "(a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.r + b.r) ** 2"],
};

for (const [name, [asked, code]] of Object.entries(PASTED)) {
    test(`pasted: ${name}`, async () => {
        const [names, question = "hit"] = asked.split(" ");
        const pair = names.split(",");
        const adapter = guessAdapter(code, pair, question);
        const { faults } = await hitlab.check(compile(code, adapter), { pair, question });
        assert.deepEqual(faults.map(({ says, got }) => [says, got]), [], adapter);
    });
}

test("a function's names choose the shapes and the question", () => {
    const of = (name, parameters = "a, b") => Object.values(questionOf(`function ${name}(${parameters}) {}`)).join(" ");
    assert.equal(of("collideRectCircle"), "rect,circle hit");
    assert.equal(of("line_segment_circle"), "segment,circle hit");
    assert.equal(of("sweptAABB"), "rect,rect sweep");
    assert.equal(of("rayVsRect"), "rect,point sweep");
    assert.equal(of("resolveCircles"), "circle,circle push");
    assert.equal(of("overlap", "ball, rotatedRect"), "circle,turned_rect hit");
    assert.equal(questionOf("function overlap(a, b) {}"), undefined);
});

test("an error has the line that it was written on", () => {
    assert.throws(() => programOf("function f(a, b) {\n  return a.x +;\n}", ""), { line: 2, message: /^Line 2: Unexpected token/ });
    assert.throws(() => programOf("function f(a: A, b: B) {\n\n  return (a.x;\n}", ""), { line: 3 });
    assert.throws(() => programOf("let a;\nlet b;", "\n)"), { line: 4, message: /^Line 2 of the adapter/ });
    assert.throws(() => programOf("\nimport { clamp } from './math.js';", ""), { line: 2, message: /Paste what it needs/ });
    assert.throws(() => programOf("def hit(a, b):\n    return True", ""), { message: /“hitlab check” runs any language/ });
});

/** Right functions that mean something else by the same numbers. */
const CONVENTIONS = {
    rect_centre: ["rect,rect", "Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2"],
    rect_half: ["rect,rect", "Math.abs(a.x - b.x) < a.w + b.w && Math.abs(a.y - b.y) < a.h + b.h"],
    rect_corners: ["rect,rect", "a.x < b.w && b.x < a.w && a.y < b.h && b.y < a.h"],
    turned_corner: ["circle,turned_rect", "right.circleTurnedRect(a, { ...b, x: b.x + b.w / 2, y: b.y + b.h / 2 })"],
    degrees: ["circle,turned_rect", "right.circleTurnedRect(a, { ...b, angle: radians(b.angle) })"],
    angle_reversed: ["circle,turned_rect", "right.circleTurnedRect(a, { ...b, angle: -b.angle })"],
    circle_corner: ["point,circle", "dist(a.x, a.y, b.x + b.r, b.y + b.r) < b.r"],
    segment_vector: ["circle,capsule", "right.circleCapsule(a, { ...b, x2: b.x1 + b.x2, y2: b.y1 + b.y2 })"],
    clockwise: ["point,triangle", "right.winding(a, b.points) > 0"],
    anticlockwise: ["point,triangle", "right.winding(a, b.points) < 0"],
    negated: ["rect,rect", "!right.rects(a, b)"],
    pushes_a: ["rect,rect push", "right.pushRects(b, a)"],
    zero_for_miss: ["rect,rect push", "right.pushRects(a, b) ?? { x: 0, y: 0 }"],
    distance: ["circle,circle sweep", "((time) => time && time * Math.hypot(move.x, move.y))(right.sweepCircles(a, b, move))"],
    "moves_a,time_for_miss": ["rect,rect sweep", "right.sweepRects(b, a, move) ?? 1"],
    "rect_centre,diameter": ["circle,rect", "right.circleRect({ ...a, r: a.r / 2 }, { ...b, x: b.x - b.w / 2, y: b.y - b.h / 2 })"],
};

for (const [name, [asked, body]] of Object.entries(CONVENTIONS)) {
    test(`the convention ${name} is told, and adapting to it passes`, async () => {
        const [names, question = "hit"] = asked.split(" ");
        const options = { pair: names.split(","), question };
        const [code, adapter] = [`const f = (a, b, move) => ${body};`, "function adapter(a, b, move) {\n    return f(a, b, move);\n}"];
        const { verdict, convention } = await hitlab.check(compile(code, adapter), options);
        assert.deepEqual([verdict, convention?.names.join(), convention?.explains_all], ["wrong", name, true]);
        const mended = adapted(adapter, convention.names, options.pair);
        assert.deepEqual((await hitlab.check(compile(code, mended), options)).faults, [], mended);
    });
}
