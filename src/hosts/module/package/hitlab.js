// The object that load() gives. index.d.ts describes it.
import { answerLine, errorLine, unreadable } from "./answers.js";
import { bodyNumbers, object, refusal, shapeNumber, whole } from "./arguments.js";
import { Core } from "./core.js";
import create from "./glue.js";
import { makeQueries } from "./queries.js";
import { World } from "./world.js";

/** @typedef {import("./index.d.ts").Hitlab} Hitlab */

const LONGEST_SIDE = 8192;

/**
 * JSON would turn NaN into null, which the core takes for a value that was left out.
 * @param {unknown} value
 */
function strictJson(value) {
    return JSON.stringify(value, (key, item) => {
        if (typeof item === "number" && !Number.isFinite(item)) throw refusal(/^\d+$/.test(key) ? "a coordinate" : key, "finite", item);
        return ArrayBuffer.isView(item) ? Array.from(/** @type {Float64Array} */ (item)) : item;
    });
}

/**
 * @param {Core} core
 * @param {number} id
 */
function ownShape(core, id) {
    const shape = {
        free() {
            core.shapes.delete(shape);
            release();
        },
    };
    const release = core.freeing(shape, "free_shape", id);
    core.shapes.set(shape, id);
    return shape;
}

/**
 * @param {Core} core
 * @param {(a: any, b: any, move: any) => any} test
 * @param {Parameters<Hitlab["check"]>[1]} options
 */
async function check(core, test, options) {
    if (typeof test !== "function") throw refusal("the first argument of check", "a function", test);
    const id = core.give(strictJson(object(options, "options", "{ pair: [A, B] }"))).call("begin_check");
    const question = /** @type {import("./answers.js").Question} */ (core.text());
    try {
        for (let answers = ""; ; ) {
            core.give(answers).call("next_questions", id);
            const lines = core.text().split("\n").slice(0, -1);
            if (lines.length === 0) break;
            answers = "";
            for (const line of lines) {
                const { a, b, move } = JSON.parse(line);
                let value;
                try {
                    value = move ? test(a, b, move) : /** @type {Function} */ (test)(a, b);
                    if (typeof value?.then === "function") value = await value;
                } catch (error) {
                    answers += `${errorLine(error)}\n`;
                    continue;
                }
                const answer = answerLine(value, question);
                if (!answer) throw new TypeError(`hitlab: the function ${unreadable(value, question)}, for ${line}`);
                answers += `${answer}\n`;
            }
        }
        core.give(String(options.page ?? "http://127.0.0.1:8420/").split("#")[0]).call("check_report", id);
        return JSON.parse(core.text());
    } finally {
        core.call("free_check", id);
    }
}

/**
 * @param {ArrayBuffer | Uint8Array} wasmBinary
 * @returns {Promise<Hitlab>}
 */
export async function makeHitlab(wasmBinary) {
    const core = new Core(await create({ wasmBinary }));
    return {
        ...makeQueries(core),
        query(line) {
            core.give(typeof line === "string" ? line : strictJson(object(line, "the query", "{ a, b }"))).call("ask_line");
            const [answer, warnings] = JSON.parse(core.text());
            return warnings.length > 0 ? { ...answer, warnings } : answer;
        },
        shape: (description) => ownShape(core, core.give(strictJson({ shape: description })).call("make_shape")),
        sprite(pixels, options) {
            const { width, height, data } = object(pixels, "pixels", "{ width, height, data }");
            const size = 4 * whole(width, "width", 1, LONGEST_SIDE) * whole(height, "height", 1, LONGEST_SIDE);
            if (data?.BYTES_PER_ELEMENT !== 1 || data.length !== size) throw refusal("data", `${size} bytes of RGBA`, data?.length ?? data);
            const alpha = whole(options?.alpha ?? 1, "alpha", 1, 255);
            return ownShape(core, core.give(data).call("make_sprite", width, height, alpha));
        },
        bounds(body) {
            core.give(new Float64Array(bodyNumbers(core, body, "body"))).call("ask_bounds");
            const [left, top, right, bottom] = new Float64Array(core.bytes());
            return { min: [left, top], max: [right, bottom] };
        },
        world: () => new World(core),
        fit(sprite, options = {}) {
            core.give(strictJson(object(options, "options", "{ fit, vertices }"))).call("fit", shapeNumber(core, sprite, "sprite"));
            return JSON.parse(core.text());
        },
        check: (test, options) => check(core, test, options),
        memoryInUse: () => core.module._memory_in_use() >>> 0,
    };
}
