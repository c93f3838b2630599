import assert from "node:assert/strict";
import { test } from "node:test";
import { native, wasm } from "./program.js";

const MODES = ["exact", "bounds", "circle", "point", "probes", "inset", "oriented", "hull", "pixel", "hitbox"];
/** No move longer than this brings the two together in any mode. */
const REACH = 14;

const a = {
    shape: { type: "polygon", points: [[-5, -4], [0, 0], [5, -4], [0, 5]] },
    probes: [[0, 4], [0, -3]],
    hitboxes: [{ shape: { type: "box", width: 5, height: 7 } }],
};
const b = { shape: { type: "sprite", rows: ["##..#", "#####", "..#.."] }, position: [0.5, 0.25], angle: 30 };
const lines = (questions) => ({ input: questions.map((question) => JSON.stringify(question)).join("\n") });

function askEverywhere(question) {
    const moves = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
    const moved = moves.flatMap((x) => moves.map((y) => ({ ...b, position: [b.position[0] + x, b.position[1] + y] })));
    const counts = { true_hits: 0, false_hits: 0, misses: 0 };
    for (const { hit, relation } of native.objects(["query"], lines(moved.map((body) => ({ ...question, b: body }))))) {
        const truth = relation === "overlapping" || (relation === "touching" && question.touching === "hit");
        if (hit || truth) ++counts[hit && truth ? "true_hits" : hit ? "false_hits" : "misses"];
    }
    return counts;
}

test("errors counts what query answers at every move, in both builds", () => {
    const questions = MODES.map((mode, index) => ({ a, b, mode, inset: 1, touching: index % 2 ? "hit" : "miss" }));
    const expected = questions.map(askEverywhere);
    assert.deepEqual(native.objects(["errors"], lines(questions)), expected);
    assert.deepEqual(wasm.objects(["errors"], lines(questions)), expected);
});

test("errors refuses shapes too large to map, and goes on", () => {
    const huge = { shape: { type: "circle", radius: 1e9 } };
    const { status, stdout } = native.attempt(["errors"], lines([{ a: huge, b, mode: "pixel" }, { a, b }]));
    const [refusal, answer] = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    assert.equal(status, 1);
    assert.match(refusal.error, /^line 1: .*too large.*67,240,000.*Scale both down/);
    assert.ok(answer.true_hits > 0);
});
