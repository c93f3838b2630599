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
