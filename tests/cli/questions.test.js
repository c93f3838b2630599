// The lines that `query` and `errors` read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { native } from "./program.js";

const question = (x) => `{"a": {"shape": {"type": "point"}, "name": "Ċ😀"}, "b": {"shape": {"type": "point"}, "position": [${x}, 0]}}`;
const clean = `${question(1)}\n${question(2)}\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test("lines as people save them give the same answers", () => {
    const forms = [
        `\ufeff${clean}`,
        clean.trimEnd(),
        clean.replaceAll("\n", "\r\n"),
        clean.replaceAll("\n", "\r"),
        `// two points\n \n${clean.replaceAll("}}", "},}")}`,
        `\`\`\`jsonl\n${clean}\`\`\``,
        utf16(clean),
        utf16(`\ufeff${clean.replaceAll("\n", "\r\n")}`),
        utf16(`\ufeff${clean}`).swap16(),
    ];
    for (const input of forms) {
        assert.deepEqual(native.objects(["query"], { input }).map((answer) => answer.distance), [1, 2]);
    }
});

test("a bad line is answered with its number, and the rest go on", () => {
    const input = `${question(1)}\n\n${question("x")}\n"${"a".repeat(33 << 20)}"\n${question(2)}`;
    const { status, stdout, stderr } = native.attempt(["query"], { input });
    const [first, bad, long, last] = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual([status, first.distance, last.distance], [1, 1, 2]);
    assert.match(bad.error, /^line 3, column \d+: expected a value/);
    assert.match(long.error, /^line 4: too large: the limit is 32 MiB/);
    assert.match(stderr, /2 lines were refused/);
});

const lines = (...questions) => ({ input: questions.map((line) => JSON.stringify(line)).join("\n") });
const disc = { shape: { type: "circle", radius: 5 } };

test("a ray in place of b gives the first point that it meets", () => {
    const ray = { from: [-10, 3], to: [10, 3] };
    const tangent = { from: [-10, 5], to: [10, 5] };
    const [through, boxed, short, grazing, unseen] = native.objects(["query"], lines(
        { a: disc, ray },
        { a: disc, ray, mode: "bounds" },
        { a: disc, ray: { from: [-10, 0], to: [-6, 0] } },
        { a: disc, ray: tangent },
        { a: disc, ray: tangent, touching: "miss" },
    ));
    assert.deepEqual(through, { hit: true, time: 0.3, impact: { point: [-4, 3], normal: [-0.8, 0.6] } });
    assert.deepEqual(boxed, { hit: true, time: 0.25, impact: { point: [-5, 3], normal: [-1, 0] } });
    assert.deepEqual(short, { hit: false, time: null });
    assert.deepEqual([grazing.time, unseen.time], [0.5, null]);
});

test("a ray is refused beside b, without an end, and by errors", () => {
    const ray = { from: [0, 0], to: [1, 0] };
    const refusal = (command, line) => JSON.parse(native.attempt([command], lines(line)).stdout).error;
    assert.match(refusal("query", { a: disc, b: disc, ray }), /takes the place of b/);
    assert.match(refusal("query", { a: disc, ray: { from: [0, 0] } }), /ray.*"to"/);
    assert.match(refusal("errors", { a: disc, ray }), /needs a second body/);
});

test("a box may have sides of zero", () => {
    const flat = { shape: { type: "box", width: 0, height: 4 }, position: [8, 0] };
    assert.equal(native.objects(["query"], lines({ a: disc, b: flat }))[0].distance, 3);
});

test("an answer for which the work ran out says so", () => {
    const part = (_, index) => ({ shape: { type: "circle", radius: 0.2 }, position: [index * 1e-7, 0] });
    const pile = { shape: { type: "compound", parts: Array.from({ length: 2100 }, part) } };
    const input = lines({ a: pile, b: { ...pile, position: [0.3, 0.3] } }, { a: disc, b: disc });
    assert.deepEqual(native.objects(["query"], input).map((answer) => answer.certain), [false, undefined]);
    const counts = native.objects(["errors"], input).map(({ certain, uncertain }) => [certain, uncertain]);
    assert.deepEqual(counts, [[false, 1], [undefined, undefined]]);
});
