// Rewrites an adapter for the conventions that src/core/checking/conventions.cpp can find.
import { recursive } from "acorn-walk";
import { edited, treeOf } from "./source.js";

/** @typedef {import("./source.js").Node} Node */

const RING = /triangle|convex|polygon/;
const AREA = "$.points.reduce((sum, p, i, all) => sum + (all.at(i - 1).x - p.x) * (all.at(i - 1).y + p.y), 0)";

/** @type {Record<string, [kinds: RegExp, fields: string][]>} From our meaning to the function's; "$" is the shape. */
const SHAPES = {
    rect_centre: [[/^rect/, "x: $.x + $.w / 2, y: $.y + $.h / 2"]],
    rect_half: [[/^rect/, "x: $.x + $.w / 2, y: $.y + $.h / 2, w: $.w / 2, h: $.h / 2"], [/turned/, "w: $.w / 2, h: $.h / 2"]],
    rect_corners: [[/^rect/, "w: $.x + $.w, h: $.y + $.h"]],
    turned_corner: [[/turned/, "x: $.x - $.w / 2, y: $.y - $.h / 2"]],
    degrees: [[/turned/, "angle: ($.angle * 180) / Math.PI"]],
    angle_reversed: [[/turned/, "angle: -$.angle"]],
    diameter: [[/circle|capsule/, "r: 2 * $.r"], [/ellipse/, "rx: 2 * $.rx, ry: 2 * $.ry"]],
    circle_corner: [[/circle/, "x: $.x - $.r, y: $.y - $.r"]],
    segment_vector: [[/segment|capsule/, "x2: $.x2 - $.x1, y2: $.y2 - $.y1"]],
    clockwise: [[RING, `points: ${AREA} > 0 ? $.points : $.points.reverse()`]],
    anticlockwise: [[RING, `points: ${AREA} < 0 ? $.points : $.points.reverse()`]],
    moves_a: [[/move/, "x: -$.x, y: -$.y"]],
};

/** @type {Record<string, string>} From the function's answer, `said`, to ours. */
const ANSWERS = {
    negated: "!said",
    pushes_a: "said && { x: -said.x, y: -said.y }",
    zero_for_miss: "said?.x || said?.y ? said : null",
    time_for_miss: "said >= 0 && said < 1 ? said : null",
    distance: "said && said / Math.hypot($.x, $.y)",
};

/**
 * Nothing if it has no `function adapter` with plain parameters.
 * @param {string} adapter
 * @param {string} convention
 * @param {string[]} pair
 */
function withConvention(adapter, convention, pair) {
    const found = treeOf(adapter).body.find((/** @type {Node} */ node) => node.id?.name === "adapter");
    const names = found?.params?.map((/** @type {Node} */ { name }) => name);
    if (!names || names.includes(undefined)) return undefined;
    /** @type {import("./source.js").Edit[]} */
    const edits = [];
    for (const [kinds, fields] of SHAPES[convention] ?? []) {
        for (const [i, kind] of [...pair, "move"].entries()) {
            const line = `\n    $ = { ...$, ${fields} };`.replaceAll("$", names[i]);
            if (kinds.test(kind) && names[i]) edits.push([found.body.start + 1, found.body.start + 1, line]);
        }
    }
    const answer = ANSWERS[convention]?.replaceAll("$", names[2]);
    recursive(found.body, null, {
        Function() {},
        ReturnStatement({ argument }) {
            if (answer && argument) edits.push([argument.start, argument.start, `((said) => ${answer})(`], [argument.end, argument.end, ")"]);
        },
    });
    return edited(adapter, edits);
}

/**
 * @param {string} adapter
 * @param {string[]} conventions in the order in which they lead from the function's meaning to ours
 * @param {string[]} pair
 */
export function adapted(adapter, conventions, pair) {
    /** @type {string | undefined} */
    let text = adapter;
    for (const convention of conventions) text &&= withConvention(text, convention, pair);
    return text;
}
