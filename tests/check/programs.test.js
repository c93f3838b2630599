// `hitlab check` and the programs that it speaks to, in both builds.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, native, wasm } from "../cli/program.js";
import { until } from "../support/sample.js";

const page = readFileSync("docs/checking.md", "utf8");
const adapters = Object.fromEntries([...page.matchAll(/^```\w+ (answer\.\w+)\n([^]*?)^```/gm)].map((match) => match.slice(1)));
const CHECK = ["check", "--pair", "circle,rect"];

const RUNNERS = {
    "answer.py": () => ["python3", "answer.py"],
    "answer.lua": () => ["luajit", "answer.lua"],
    "answer.mjs": () => [process.execPath, "answer.mjs"],
    "answer.cpp": (cwd) => (execFileSync("c++", ["-o", "answer", "answer.cpp"], { cwd }), ["./answer"]),
};

for (const [name, runner] of Object.entries(RUNNERS)) {
    test(`the manual's ${name} passes, and fails once it is broken`, (t) => {
        const cwd = folderWith(t, adapters);
        assert.deepEqual(native.objects([...CHECK, "--touching", "miss", "--", ...runner(cwd)], { cwd }), [{ verdict: "right", cases: 6000, touching: "miss", faults: [] }]);
        writeFileSync(join(cwd, name), adapters[name].replace("dx * dx + dy * dy", "dx * dx"));
        const { status, stdout } = native.attempt([...CHECK, "--", ...runner(cwd)], { cwd });
        assert.deepEqual([status, JSON.parse(stdout).faults[0].kind], [3, "false_hit"]);
    });
}

/** A program that answers each case with an expression of `a`, `b` and the count `n`. */
const answering = (expression) => [process.execPath, "-e", `let n = 0; require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { a, b } = JSON.parse(line); n += 1; console.log(${expression}); })`];

test("both builds give the same report, whose link opens the fault's case", () => {
    const words = ["check", "--pair", "turned_rect,ellipse", "--question", "push", "--page", "https://example.org/lab/#old", "--", ...answering('a.x < b.x ? "null" : `{"x": ${a.w}, "y": NaN}`')];
    const [report, other] = [native, wasm].map((program) => program.attempt(words));
    assert.deepEqual([other.status, other.stdout], [3, report.stdout]);
    const { faults } = JSON.parse(report.stdout);
    assert.equal(faults.find(({ kind }) => kind === "not_a_number").got.y, "NaN");
    for (const { a, b, link } of faults) {
        assert.match(link, /^https:\/\/example\.org\/lab\/#v/);
        const { check, bodies } = JSON.parse(native.output(["scene", link]));
        assert.deepEqual(check, { pair: ["turned_rect", "ellipse"], question: "push" });
        assert.deepEqual(bodies.map(({ shape, position }) => [shape.width ?? shape.rx, position]), [[a.w, [a.x, a.y]], [b.rx, [b.x, b.y]]]);
    }
});

for (const program of [native, wasm]) {
    test(`${program.name}: a program that hangs, dies or prints something else is named with its case`, () => {
        const refuses = (words, message) => program.refuses([...CHECK, "--timeout", "1", "--", ...words], 1, message);
        refuses(["no-such-program", "--help"], /"no-such-program" could not be started: no such file/i);
        refuses(["sleep", "30"], /gave no answer in 1 s\. It must flush[^]*The case: \{"a":\{"x":[^]*On the stage: http/);
        refuses(["sh", "-c", "printf true; exec sleep 30"], /has not ended the line "true"/);
        refuses(["sh", "-c", "read line; kill -SEGV $$"], /was ended by .*(SIGSEGV|Segmentation fault)/);
        refuses(["sh", "-c", "read line; echo True"], /printed "True" in place of true or false/);
        refuses(["yes", "true"], /printed "true" in place of no more lines/);
        refuses(["cat", "/dev/zero"], /without ending the line/);
        refuses(answering("a.r === 7 && b.w === 2 ? process.exit(4) : false"), /exited with status 4 before it answered\.\nThe case: \{"a":\{[^}]*"r":7\},"b":\{[^}]*"w":2,/);
    });

    test(`${program.name}: answers as Windows writes them, and errors, are read`, () => {
        const words = answering('(n === 1 ? "\\ufeff" : "") + (a.r > 8 ? `{"error": "too big"}` : " false \\r\\n") + "\\r"');
        const { faults } = JSON.parse(program.attempt([...CHECK, "--", ...words]).stdout);
        assert.deepEqual(faults.map(({ kind, got }) => [kind, got]), [["miss", false], ["error", { error: "too big" }]]);
    });
}

test("bad usage is refused before anything is started", () => {
    native.refuses(["check", "--", "true"], 2, /needs --pair/);
    native.refuses(["check", "--pair", "circel,rect", "--", "true"], 2, /did you mean "circle"/);
    native.refuses([...CHECK, "--question", "slide", "--", "true"], 2, /--question/);
    native.refuses(CHECK, 2, /needs -- PROGRAM/);
});

test("a signal ends the program, and what that has started", async (t) => {
    const cwd = folderWith(t);
    const child = spawn(native.command[0], [...CHECK, "--", "sh", "-c", "sleep 60 & echo $! > id; wait"], { cwd, stdio: "ignore" });
    const id = await until("the program", () => existsSync(join(cwd, "id")) && readFileSync(join(cwd, "id"), "utf8").trim());
    child.kill("SIGINT");
    await once(child, "exit");
    await until("its end", () => !existsSync(`/proc/${id}`) || /\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8")));
});
