// Processor time for the error map of two 256 px sprites, in each mode: node tests/bench/error_maps.js
// It includes reading the two sprites, and for WASM a share of compiling the program.
import { spawnSync } from "node:child_process";

const SIDE = 256;
const REPEATS = 40;
const programs = { native: "build/native/hitlab", WASM: "node build/web/hitlab.js" };

function star(arms) {
    const solid = (x, y) => Math.hypot(x, y) < SIDE * (0.36 + 0.12 * Math.sin(arms * Math.atan2(y, x)));
    const coordinates = Array.from({ length: SIDE }, (_, index) => index - SIDE / 2);
    return { type: "sprite", rows: coordinates.map((y) => coordinates.map((x) => (solid(x, y) ? "#" : ".")).join("")) };
}

function milliseconds(program, question) {
    const script = `TIMEFORMAT='%U %S'; time ${program} errors`;
    const input = `${JSON.stringify(question)}\n`.repeat(REPEATS);
    const { status, stderr } = spawnSync("bash", ["-c", script], { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
    if (status !== 0) throw new Error(stderr);
    const [user, system] = stderr.split(" ").map(Number);
    return Number((((user + system) * 1000) / REPEATS).toPrecision(2));
}

const pair = { a: { shape: star(5) }, b: { shape: star(7) } };
const modes = ["exact", "bounds", "circle", "point", "inset", "oriented", "hull", "pixel"];
const questions = modes.map((mode) => [mode, { ...pair, mode }]);
questions.push(["bounds, b turned 20°", { a: pair.a, b: { ...pair.b, angle: 20 }, mode: "bounds" }]);

const row = (question) => Object.entries(programs).map(([name, program]) => [`${name} ms`, milliseconds(program, question)]);
console.table(Object.fromEntries(questions.map(([name, question]) => [name, Object.fromEntries(row(question))])));
