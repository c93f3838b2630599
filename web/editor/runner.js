// Runs in the sandbox's Worker, beside the user's code, and answers exam_worker.js. The sandbox is what keeps that code
// in. The guards here only end honest accidents early, and with their line.
import { answerLine, errorLine, unreadable } from "../../src/hosts/module/package/answers.js";
import { P5_GLOBALS } from "./p5.js";

const FILE = "your-function.js";
const CALL_MS = 700;
const SLICE_MS = 100;
const MOST_LOGS = 10_000;
const MOST_SHOWN_LOGS = 40;
const MOST_BYTES = 128 * 2 ** 20;

const { now } = Date;
const { parse, stringify } = JSON;
const run = eval; // by another name, it runs in the global scope

/** @type {{began: number, turns: number, logs: number, bytes: number, log?: string[]}} */
let call;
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

/** @param {number} line of a loop */
function turn(line) {
    if (stopped || (++call.turns % 16 === 0 && now() - call.began > CALL_MS)) halt("This loop does not end.", line);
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
    if ((call.bytes += bytes || 0) > MOST_BYTES) halt(`It takes more than ${MOST_BYTES / 2 ** 20} MB of memory for one case.`);
}

/** Counts what the calls take that can take much at once. */
function meter() {
    /** @type {[any, string, (self: any, first: any) => number][]} */
    const calls = [
        [Array.prototype, "fill", (self) => 8 * self.length],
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
    call = { began: now(), turns: 0, logs: 0, bytes: 0, log: logs ? [] : undefined };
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
    port.onmessage = ({ data }) => {
        if (data) waiting = data.trimEnd().split("\n").reverse();
        let answers = "";
        for (const until = now() + SLICE_MS; waiting.length > 0 && !stopped && (!answers || now() < until); ) {
            beginCall(logs);
            const said = answer(/** @type {string} */ (waiting.pop()), question);
            if (!stopped) answers += `${said}\n`;
        }
        const more = call.logs > MOST_SHOWN_LOGS ? [`… and ${call.logs - MOST_SHOWN_LOGS} more`] : [];
        const text = call.log?.concat(more).map((entry) => `${entry}\n`).join("");
        port.postMessage({ answers, log: text, ...stopped, atCase: Boolean(adapter) });
    };
});

meter();
const quiet = Object.fromEntries(Object.keys(console).map((name) => [name, /^(log|info|warn|error|debug|dir|table)$/.test(name) ? log : () => {}]));
const exports = {};
Object.assign(globalThis, P5_GLOBALS, { console: quiet, print: log, module: { exports }, exports, window: globalThis, postMessage: undefined, Worker: undefined });
Object.defineProperty(globalThis, "__turn", { value: turn });
