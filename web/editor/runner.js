// Runs in the sandbox's Worker, beside the user's code, and answers exam_worker.js. The sandbox is what keeps that code
// in. The guards here only end honest accidents early, and with their line.
import { answerLine, errorLine, unreadable } from "../../src/hosts/module/package/answers.js";
import { P5_GLOBALS } from "./p5.js";

const FILE = "your-function.js";
const CALL_MS = 700;
const SLICE_MS = 100;
const MOST_LOGS = 10_000;
const MOST_SHOWN_LOGS = 40;
/** No Worker can ask how much memory it holds. So the large arrays are counted, and time limits all the rest. */
const MOST_BYTES = 256 * 2 ** 20;
const LARGE_BYTES = 64 * 2 ** 10;
const EXAM_MS = 3000;

const { now } = Date;
const { parse, stringify } = JSON;
const run = eval; // by another name, it runs in the global scope

/** @type {{began: number, turns: number, logs: number, log?: string[]}} */
let call;
let bytesTaken = 0;
/** @type {{stop: string, line?: number} | undefined} It stays, so that no `catch` gets past it. */
let stopped;
/** @type {((a: unknown, b: unknown, move: unknown) => unknown) | undefined} */
let adapter;

/** @param {any} error */
const lineOf = (error) => Number(String(error?.stack).match(/your-function\.js:(\d+)/)?.[1]) || undefined;

/** @param {string} stop */
function halt(stop, line = lineOf(new Error())) {
    stopped ??= { stop, line };
    throw new Error(stop);
}

/** @param {number} line of a loop or a function */
function turn(line) {
    // One that doubles something is out of hand within a few turns.
    if (stopped || ((++call.turns < 64 || call.turns % 16 === 0) && now() - call.began > CALL_MS)) halt("It does not come to an end.", line);
}

/** @param {unknown} value */
function shown(value) {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try {
        return stringify(value, (_, item) => (typeof item === "number" && !Number.isFinite(item) ? String(item) : item));
    } catch {
        return "(it holds itself)";
    }
}

/** @param {unknown[]} values */
function log(...values) {
    if (++call.logs > MOST_LOGS) halt(`It logs more than ${MOST_LOGS.toLocaleString("en")} lines for one case.`);
    if (call.logs <= MOST_SHOWN_LOGS) call.log?.push(values.map(shown).join(" ").slice(0, 200));
}

/** @param {number} bytes */
function spend(bytes) {
    if (bytes >= LARGE_BYTES && (bytesTaken += bytes) > MOST_BYTES) halt(`It takes more than ${MOST_BYTES / 2 ** 20} MB of memory.`);
}

/** Counts what the calls take that can take much at once. */
function meter() {
    /** @type {[any, string, (self: any, first: any) => number][]} */
    const calls = [
        [Array.prototype, "fill", (self) => 8 * self.length],
        [Array.prototype, "concat", (self, first) => 8 * (self.length + (first?.length ?? 0))],
        [Array, "from", (_, first) => 8 * first?.length],
        [String.prototype, "repeat", (self, count) => self.length * count],
    ];
    for (const [owner, name, bytesOf] of calls) {
        const apply = (/** @type {Function} */ target, /** @type {unknown} */ self, /** @type {unknown[]} */ list) => (spend(bytesOf(self, list[0])), Reflect.apply(target, self, list));
        owner[name] = new Proxy(owner[name], { apply });
    }
    /** @type {any} */
    const scope = globalThis;
    for (const name of Object.getOwnPropertyNames(scope).filter((global) => /^(ArrayBuffer|\w+\d+(Clamped)?Array)$/.test(global))) {
        /** @type {ProxyHandler<any>["construct"]} */
        const construct = (target, list, made) => (spend(typeof list[0] === "number" ? list[0] * (target.BYTES_PER_ELEMENT ?? 1) : 0), Reflect.construct(target, list, made));
        scope[name] = new Proxy(scope[name], { construct });
    }
}

/** @param {boolean} logs */
function beginCall(logs) {
    call = { began: now(), turns: 0, logs: 0, log: logs ? [] : undefined };
}

/** @param {string} program */
function load(program) {
    beginCall(false);
    try {
        adapter = run(`${program}\n//# sourceURL=${FILE}`);
    } catch (error) {
        stopped ??= { stop: `${error}.`, line: lineOf(error) };
    }
}

/**
 * @param {string} line
 * @param {import("../../src/hosts/module/package/answers.js").Question} question
 */
function answer(line, question) {
    const { a, b, move } = parse(line);
    try {
        const value = adapter?.(a, b, move);
        return answerLine(value, question) ?? halt(`It ${unreadable(value, question)}. The adapter can turn one into the other.`, 0);
    } catch (error) {
        if (/out of memory|allocation (failed|size)|Invalid string length/i.test(String(error))) stopped ??= { stop: "It has run out of memory.", line: lineOf(error) };
        return errorLine(error, lineOf(error));
    }
}

addEventListener("message", ({ data: { program, question, logs }, ports: [port] }) => {
    if (!adapter && !stopped) load(program);
    /** @type {string[]} */
    let waiting = [];
    let spent = 0;
    port.onmessage = ({ data }) => {
        const began = now();
        if (data) waiting = data.trimEnd().split("\n").reverse();
        let answers = "";
        while (waiting.length > 0 && !stopped && (!answers || now() - began < SLICE_MS)) {
            beginCall(logs);
            const said = answer(/** @type {string} */ (waiting.pop()), question);
            if (!stopped) answers += `${said}\n`;
        }
        const more = call.logs > MOST_SHOWN_LOGS ? [`… and ${call.logs - MOST_SHOWN_LOGS} more`] : [];
        const text = call.log?.concat(more).map((entry) => `${entry}\n`).join("");
        const slow = (spent += now() - began) > EXAM_MS && { stop: `It is too slow: it was stopped after ${EXAM_MS / 1000} seconds.`, lost: true };
        port.postMessage({ answers, log: text, ...(stopped ? { ...stopped, atCase: Boolean(adapter) } : slow) });
    };
});

meter();
const quiet = Object.fromEntries(Object.keys(console).map((name) => [name, /^(log|info|warn|error|debug|dir|table)$/.test(name) ? log : () => {}]));
const exports = {};
Object.assign(globalThis, P5_GLOBALS, { console: quiet, print: log, module: { exports }, exports, window: globalThis, postMessage: undefined, Worker: undefined });
Object.defineProperty(globalThis, "__turn", { value: turn });
