// The take-home functions that come in JavaScript alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findPairs } from "../../src/io/snippets/code/broad-phase.js";
import { distanceToCurve } from "../../src/io/snippets/code/curve.js";
import { gjkHit } from "../../src/io/snippets/code/gjk.js";
import { intersection } from "../../src/io/snippets/code/intersection.js";
import { seeded, listOf } from "../bench/random.js";
import { native } from "../cli/program.js";

const random = seeded(17);
const whole = (low, high) => Math.floor(random(low, high + 1));
const asPoints = (list) => list.map(([x, y]) => ({ x, y }));
const ask = (queries) => native.objects(["query"], { input: queries.map((query) => JSON.stringify(query)).join("\n") });
const box = (reach) => ({ x: whole(-reach, reach), y: whole(-reach, reach), w: whole(1, 12), h: whole(1, 12) });
const bodyOf = ({ x, y, w, h }) => ({ shape: { type: "box", width: w, height: h }, position: [x + w / 2, y + h / 2] });

test("GJK agrees with the core wherever the polygons do more or less than touch", () => {
    const octagon = [[0, -2], [1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 0], [-2, -1]];
    function convex() {
        const [dx, dy] = [whole(0, 4), whole(0, 4)];
        const corners = octagon.filter(() => whole(0, 1)).map(([x, y]) => [x + dx, y + dy]);
        return corners.length < 3 ? convex() : corners;
    }
    const cases = listOf(4000, () => [convex(), convex()]);
    const answers = ask(cases.map(([a, b]) => ({ a: { shape: { type: "polygon", points: a } }, b: { shape: { type: "polygon", points: b } } })));
    assert.equal(new Set(answers.map(({ relation }) => relation)).size, 3);
    cases.forEach(([a, b], i) => {
        if (answers[i].relation !== "touching") assert.equal(gjkHit(asPoints(a), asPoints(b)), answers[i].hit, JSON.stringify([a, b]));
    });
});

test("the common rectangle is there when the core says hit, and is the cells that lie in both", () => {
    const cases = listOf(500, () => [box(8), box(8)]);
    const answers = ask(cases.map(([a, b]) => ({ a: bodyOf(a), b: bodyOf(b) })));
    const cells = (it) => (it ? listOf(it.w * it.h, (i) => `${it.x + (i % it.w)},${it.y + Math.floor(i / it.w)}`) : []);
    cases.forEach(([a, b], i) => {
        assert.equal(intersection(a, b) !== null, answers[i].hit);
        assert.deepEqual(cells(intersection(a, b)), cells(a).filter((cell) => cells(b).includes(cell)));
    });
});

test("the grid finds each pair that the core does, once", () => {
    const boxes = listOf(70, () => box(30));
    const all = boxes.flatMap((_, i) => listOf(i, (k) => [k, i]));
    const answers = ask(all.map(([k, i]) => ({ a: bodyOf(boxes[k]), b: bodyOf(boxes[i]) })));
    const expected = all.filter((_, i) => answers[i].hit).map(String).sort();
    assert(expected.length > 20);
    for (const size of [3, 16, 100]) assert.deepEqual(findPairs(boxes, size).map(String).sort(), expected);
});

test("the distance to a curve is the core's, to a fifth of a pixel", () => {
    const point = () => [random(0, 100), random(0, 100)];
    const cases = listOf(300, (i) => [point(), listOf(3 + (i % 2), point)]);
    const answers = ask(cases.map(([position, points]) => ({ a: { shape: { type: "point" }, position }, b: { shape: { type: "bezier", points } } })));
    cases.forEach(([at, curve], i) => assert(Math.abs(distanceToCurve(asPoints([at])[0], asPoints(curve)) - answers[i].distance) < 0.2));
});
