// The checker's verdicts, on functions that are right, that have known mistakes, and that are other people's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load } from "../../build/npm/node.js";
import { generalAnswer } from "./general.js";
import { judge, mutantsOf } from "./mutants.js";
import * as right from "./right.js";

const require = createRequire(import.meta.url);
const hitlab = await load();
const { apart, between, cross, line, nearestOn, sides, turn } = right;
const KINDS = ["point", "segment", "circle", "rect", "turned_rect", "capsule", "ellipse", "triangle", "convex", "polygon"];

function check(asked, fn, options) {
    const [pair, question] = asked.split(" ");
    return hitlab.check(fn, { pair: pair.split(","), question, ...options });
}
const summary = ({ faults }) => faults.map((fault) => JSON.stringify({ ...fault, link: undefined }));

test("right functions pass, under other seeds too", async () => {
    for (const [fn, asked] of right.questions) assert.deepEqual(summary(await check(asked, fn, { seed: 99 })), [], fn.name);
});

// With HITLAB_LONG set it takes every pair, which is a few minutes' work.
test("a general answer passes for every kind of shape and question", async () => {
    for (const [q, question] of ["hit", "push", "sweep"].entries()) {
        for (const [i, first] of KINDS.entries()) {
            for (const second of process.env.HITLAB_LONG ? KINDS : [KINDS[(i * 3 + q) % 6]]) {
                if (question === "push" && [first, second].includes("polygon")) continue;
                const report = await check(`${first},${second} ${question}`, generalAnswer([first, second], question));
                assert.deepEqual(summary(report), [], `${first},${second} ${question}`);
            }
        }
    }
});

const bySlopes = (a, b) => {
    const [m, n] = [a, b].map((s) => (s.y2 - s.y1) / (s.x2 - s.x1));
    const x = (b.y1 - n * b.x1 - a.y1 + m * a.x1) / (m - n);
    return between(x, a.x1, a.x2) && between(x, b.x1, b.x2);
};
const raysRight = (p, g, counts) => sides(g.points).filter(([u, v]) => counts(u, v) && p.x < u.x + ((p.y - u.y) * (v.x - u.x)) / (v.y - u.y)).length % 2 === 1;

/** The question, the function, its causes, and false where no small whole numbers show it. */
const MISTAKES = {
    "slopes": ["segment,segment", bySlopes, "parallel upright"],
    "collinear always meets": ["segment,segment", (a, b) => [[a, b], [b, a]].every(([s, t]) => turn(...line(s), line(t)[0]) * turn(...line(s), line(t)[1]) <= 0), "parallel"],
    "edges only": ["polygon,polygon", (a, b) => sides(a.points).some((one) => sides(b.points).some((other) => cross(one, other))), "containment"],
    "a ray counts a vertex twice": ["point,polygon", (p, g) => raysRight(p, g, (u, v) => u.y !== v.y && between(p.y, u.y, v.y)), "corner"],
    "hulls": ["polygon,polygon", right.convexes, "concave"],
    "eight vertices at most": ["point,convex", (p, g) => right.winding(p, g.points.slice(0, 8)) !== 0, "many_vertices"],
    "round ends forgotten": ["circle,capsule", (c, k) => right.circleCapsule(c, k) && !line(k).some((end) => apart(end, nearestOn(line(k), c)) < 1e-9), "beyond_end"],
    "no negative places": ["rect,rect", (a, b) => right.rects({ ...a, x: Math.abs(a.x) }, b), "negative"],
    "squares overflow": ["circle,circle", (a, b) => ((d) => (d < 2 ** 31 ? d : d | 0))(apart(a, b) ** 2) < (a.r + b.r) ** 2, "far", false],
    "radii cut to whole": ["point,circle", (p, c) => apart(p, c) < Math.floor(c.r), "fraction", false],
    "a twentieth of slack": ["circle,circle", (a, b) => apart(a, b) < a.r + b.r + 0.05, "near_contact"],
    "divides by the distance": ["circle,circle push", (a, b) => right.pushCircles(a, b) && { x: right.pushCircles(a, b).x * (apart(a, b) / apart(a, b)), y: right.pushCircles(a, b).y }, "same_centre"],
    "a ball swept as a box": ["rect,circle sweep", (r, c, move) => right.sweepRects(r, { x: c.x - c.r, y: c.y - c.r, w: 2 * c.r, h: 2 * c.r }, move), "corner"],
    "already overlapping": ["rect,rect sweep", (a, b, move) => (right.pushRects(a, b) ? null : right.sweepRects(a, b, move)), "overlap_at_start"],
    "a fourth vertex": ["point,convex", (p, g) => g.points[3].x < Infinity && right.pointPolygon(p, g), "few_vertices"],
};

for (const [name, [asked, fn, causes, small = true]] of Object.entries(MISTAKES)) {
    test(`a mistake and its cause: ${name}`, async () => {
        const report = await check(asked, fn);
        assert.equal([...new Set(report.faults.flatMap((fault) => fault.causes))].sort().join(" "), causes, summary(report).join("\n"));
        assert.equal(report.convention, undefined);
        const { a, b, move } = report.faults[0];
        const numbers = JSON.stringify([a, b, move]).match(/(?<=:)-?[\d.]+/g).map(Number);
        assert.equal(numbers.every((value) => Number.isInteger(value) && Math.abs(value) <= 16), small, String(numbers));
    });
}

test("the same seed gives the same report, and another gives other cases", async () => {
    const reports = [];
    for (const seed of [5, 5, 6]) reports.push(await check("segment,segment", bySlopes, { seed }));
    assert.deepEqual(reports[0], reports[1]);
    assert.notDeepEqual(reports[0].faults.map(({ count }) => count), reports[2].faults.map(({ count }) => count));
});

test("touching is reported, and is a fault only under a rule", async () => {
    const halfOpen = (p, r) => p.x >= r.x && p.x < r.x + r.w && p.y >= r.y && p.y < r.y + r.h;
    for (const [asked, fn, habit] of [["rect,rect", right.rects, "hit"], ["circle,rect", right.circleRect, "miss"], ["point,rect", halfOpen, "mixed"], ["rect,rect push", right.pushRects, "miss"], ["rect,rect sweep", right.sweepRects, "hit"]]) {
        assert.deepEqual((await check(asked, fn)).touching, habit, asked);
        for (const touching of ["hit", "miss"]) {
            const kinds = new Set((await check(asked, fn, { touching })).faults.map(({ kind }) => kind));
            assert.deepEqual([...kinds], touching === habit ? [] : ["touching"], `${asked} ${touching}`);
        }
    }
    // Its distance along a slant is rounded, which is no breach of the rule.
    assert.deepEqual(summary(await check("circle,capsule", right.circleCapsule, { touching: "miss" })), []);
});

test("shapes of no size come only when they are asked for", async () => {
    const report = await check("circle,capsule", right.circleCapsule, { degenerate: true });
    assert.deepEqual(report.faults.map(({ kind, causes, b }) => [kind, causes, b.x1 === b.x2 && b.y1 === b.y2]), [["miss", ["no_size"], true]]);
    assert.deepEqual(summary(await check("circle,circle", right.circles, { degenerate: true })), []);
});

test("a function that always says the same fits no convention", async () => {
    for (const said of [true, false]) {
        const { convention, faults } = await check("circle,rect", () => said);
        assert.equal(convention, undefined);
        assert.match(faults[0].says, /nearly every time/);
    }
});

test("every twelfth mutant that is really wrong is caught, and no other", async (t) => {
    const mutants = mutantsOf(readFileSync(new URL("right.js", import.meta.url), "utf8")).filter((_, i) => i % 12 === 0);
    const { caught, alike, missed, accused } = await judge(mutants);
    t.diagnostic(`${caught} caught, ${alike} as good as the original`);
    assert.deepEqual({ missed, accused }, { missed: [], accused: [] });
    assert(caught > 90);
});

test("Phaser's LineToLine misses collinear overlaps", async () => {
    const { faults } = await check("segment,segment", require("phaser/src/geom/intersects/LineToLine.js"));
    assert.deepEqual(faults.map(({ kind, causes }) => [kind, causes]), [["miss", ["parallel"]]]);
    const { a, b } = faults[0];
    assert(line(b).every((end) => turn(...line(a), end) === 0) && right.segments(a, b));
});

test("intersects.ellipseBox misses a box inside the ellipse", async () => {
    const { ellipseBox } = require("intersects");
    const { faults } = await check("ellipse,rect", (e, r) => ellipseBox(e.x, e.y, e.rx, e.ry, r.x, r.y, r.w, r.h));
    assert.deepEqual(faults.map(({ says }) => says), ["It misses when the rectangle lies wholly inside the ellipse."]);
});

// Its README asks for points in counter-clockwise order with y up, which on a screen is clockwise.
test("sat's polygon tests pass for its stated winding", async () => {
    const { Circle, Polygon, testPolygonCircle, testPolygonPolygon, Vector } = require("sat");
    const polygon = ({ points }) => new Polygon(new Vector(), points.map(({ x, y }) => new Vector(x, y)));
    const withCircle = (g, c) => testPolygonCircle(polygon(g), new Circle(new Vector(c.x, c.y), c.r));
    assert.equal((await check("convex,convex", (a, b) => testPolygonPolygon(polygon(a), polygon(b)), { winding: "clockwise" })).verdict, "right");
    assert.equal((await check("convex,circle", withCircle, { winding: "clockwise" })).verdict, "right");
    assert.deepEqual((await check("convex,circle", withCircle)).convention.names, ["clockwise"]);
});
