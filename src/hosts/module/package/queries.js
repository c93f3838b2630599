// The queries on prepared shapes, singly and in batches. queries.cpp writes the rows that are read here.
import { BODY_NUMBERS, bodyNumbers, rayNumbers, refusal, touchingRule } from "./arguments.js";

/**
 * @typedef {import("./core.js").Core} Core
 * @typedef {import("./index.d.ts").Queries} Queries
 * @typedef {object} Query
 * @property {string} name of its export
 * @property {number} width of a row of its answers, the last of which says whether it is certain
 * @property {(row: Float64Array) => unknown} read
 * @property {(options: any, core: Core) => number[]} [settings]
 */

/**
 * @param {Float64Array} row
 * @returns {import("./index.d.ts").Impact}
 */
export const impactIn = (row) => ({ time: row[1], point: [row[2], row[3]], normal: [row[4], row[5]], certain: row[6] > 0 });

/** @type {Omit<Query, "name">} */
const CAST = { width: 7, read: (row) => (row[0] ? impactIn(row) : null), settings: (options) => [touchingRule(options, "hit")] };

/** @type {Record<keyof Queries, Query>} */
const QUERIES = {
    relate: { name: "ask_relate", width: 2, read: (row) => ["apart", "touching", "overlapping"][row[0]] },
    hits: {
        name: "ask_hits",
        width: 2,
        read: (row) => row[0] > 0,
        settings: (options, core) => [touchingRule(options, "miss"), options?.mode ? core.give(String(options.mode)).call("mode_number") : 0],
    },
    gap: {
        name: "ask_gap",
        width: 6,
        read: (row) => ({ distance: row[0], closest: [[row[1], row[2]], [row[3], row[4]]], certain: row[5] > 0 }),
    },
    penetration: {
        name: "ask_penetration",
        width: 10,
        read(row) {
            const contacts = [[row[5], row[6]], [row[7], row[8]]].slice(0, row[4]);
            return row[0] ? { depth: row[1], normal: [row[2], row[3]], contacts, certain: row[9] > 0 } : null;
        },
    },
    sweep: { name: "ask_sweep", ...CAST },
    castRay: { name: "ask_ray", ...CAST },
    commonPixels: { name: "ask_pixels", width: 2, read: (row) => row[0] },
};

/**
 * @param {Core} core
 * @param {Query} query
 * @param {any[][]} pairs
 * @param {unknown} options
 * @param {(index: number, side: number) => string} nameOf
 */
function ask(core, query, pairs, options, nameOf) {
    const settings = query.settings?.(options, core) ?? [];
    if (!Array.isArray(pairs)) throw refusal("pairs", "a list of [a, b]", pairs);
    const rows = new Float64Array(pairs.length * 2 * BODY_NUMBERS);
    for (const [i, pair] of pairs.entries()) {
        if (pair?.length !== 2) throw refusal(`pairs[${i}]`, "[a, b]", pair);
        const first = query === QUERIES.castRay ? rayNumbers(pair[0], nameOf(i, 0)) : bodyNumbers(core, pair[0], nameOf(i, 0));
        rows.set(first, 2 * i * BODY_NUMBERS);
        rows.set(bodyNumbers(core, pair[1], nameOf(i, 1)), (2 * i + 1) * BODY_NUMBERS);
    }
    core.give(rows).call(query.name, ...settings);
    const answers = new Float64Array(core.bytes());
    return pairs.map((_, i) => query.read(answers.subarray(i * query.width, (i + 1) * query.width)));
}

/**
 * @param {Core} core
 * @returns {Queries & {batch: import("./index.d.ts").Batch}}
 */
export function makeQueries(core) {
    /** @type {any} */
    const all = { batch: {} };
    for (const [name, query] of Object.entries(QUERIES)) {
        const sides = name === "castRay" ? ["ray", "body"] : ["a", "b"];
        /** @type {(a: unknown, b: unknown, options: unknown) => unknown} */
        const single = (a, b, options) => ask(core, query, [[a, b]], options, (_, side) => sides[side])[0];
        /** @type {(pairs: unknown[][], options: unknown) => unknown[]} */
        const many = (pairs, options) => ask(core, query, pairs, options, (i, side) => `pairs[${i}][${side}]`);
        [all[name], all.batch[name]] = [single, many];
    }
    return all;
}
