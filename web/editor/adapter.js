// Guesses how a function wants its shapes, from the names of its parameters and of the fields that it reads.
import { entryOf, shapesNamedIn } from "./entry.js";

/**
 * @typedef {import("./entry.js").Entry} Entry
 * @typedef {import("./entry.js").Parameter} Parameter
 * A slot is one argument: its sort, and its value, in which "$" stands for the shape.
 * @typedef {[sort: string, value: string]} Slot
 */

const CENTRE = "vector($.x + $.w / 2, $.y + $.h / 2)";
const [AT, FROM, TO] = ["vector($.x, $.y)", "vector($.x1, $.y1)", "vector($.x2, $.y2)"];

/** @type {(text: string) => Slot[]} Such as "x y r=2*$.r". */
const numbers = (text) => text.split(" ").map((word) => word.split("=")).map(([name, value]) => [name.replace(/\d/, ""), value?.replace(/[+*]/, " $& ") ?? `$.${name}`]);
/** @type {(...values: string[]) => Slot[]} */
const vectors = (...values) => values.map((value) => ["vector", value]);
const CORNERS = [0, 1, 2].map((i) => `$.points[${i}]`);

/** @type {Record<string, Slot[][]>} The ways to spread a shape over several arguments. */
const SPREADS = {
    point: [numbers("x y")],
    move: [numbers("x y")],
    segment: [numbers("x1 y1 x2 y2"), vectors(FROM, TO)],
    circle: [numbers("x y r"), numbers("x y d=2*$.r"), [...vectors(AT), ...numbers("r")], [...vectors(AT), ...numbers("d=2*$.r")]],
    rect: [numbers("x y w h"), numbers("x y x=$.x+$.w y=$.y+$.h"), [...vectors(AT), ["size", "vector($.w, $.h)"]], vectors(AT, "vector($.x + $.w, $.y + $.h)"), [...vectors(AT), ...numbers("w h")]],
    turned_rect: [numbers("x y w h angle"), [...vectors(AT), ["size", "vector($.w, $.h)"], ...numbers("angle")], [...vectors(AT), ...numbers("w h angle")]],
    capsule: [numbers("x1 y1 x2 y2 r"), [...vectors(FROM, TO), ...numbers("r")]],
    ellipse: [numbers("x y r=$.rx r=$.ry"), numbers("x y w=2*$.rx h=2*$.ry"), [...vectors(AT), ...numbers("r=$.rx r=$.ry")]],
    triangle: [vectors(...CORNERS), CORNERS.flatMap((corner) => numbers(`x=${corner}.x y=${corner}.y`))],
};

const PLACE = { "pos position center centre origin": AT, "cx centerX": "$.x", "cy centerY": "$.y" };
const ENDS = { "p1 a start from": FROM, "p2 b end to": TO };
const SIDES = { width: "$.w", height: "$.h", size: "vector($.w, $.h)", "halfWidth hw": "$.w / 2", "halfHeight hh": "$.h / 2", "half halfSize halfExtents": "vector($.w / 2, $.h / 2)" };
const RING = { "vertices verts vertexes corners pts": "$.points" };

/** @type {Record<string, Record<string, string>>} The other names that a shape's fields go by. */
const ALIASES = {
    point: { "pos position": AT },
    move: {},
    segment: ENDS,
    circle: { ...PLACE, "radius rad": "$.r", "d diameter diam": "2 * $.r" },
    rect: {
        ...SIDES, "pos position min topLeft": AT, "center centre": CENTRE, "cx centerX": "$.x + $.w / 2", "cy centerY": "$.y + $.h / 2",
        "left minX xMin x1": "$.x", "top minY yMin y1": "$.y", "right maxX xMax x2": "$.x + $.w", "bottom maxY yMax y2": "$.y + $.h",
        "max bottomRight": "vector($.x + $.w, $.y + $.h)",
    },
    turned_rect: { ...PLACE, ...SIDES, "rotation rot theta": "$.angle" },
    capsule: { ...ENDS, radius: "$.r" },
    ellipse: { ...PLACE, "radiusX a": "$.rx", "radiusY b": "$.ry", "width w": "2 * $.rx", "height h": "2 * $.ry" },
    triangle: { ...RING, "a p1 v1": CORNERS[0], "b p2 v2": CORNERS[1], "c p3 v3": CORNERS[2] },
    convex: RING,
    polygon: RING,
};
const VELOCITY = { "vx dx velX speedX": "move.x", "vy dy velY speedY": "move.y", "vel velocity v speed": "vector(move.x, move.y)" };

/** @type {[string, RegExp][]} What a parameter's name says it is; the first that fits. */
const SORTS = [
    ["size", /size|extent/i],
    ["angle", /angle|rot|theta/i],
    ["d", /diam|^c?d\d?$/i],
    ["r", /rad|^[a-c]?_?r_?\d?[ab]?$/i],
    ["w", /width|^\w?\d?w\d?$|[a-z\d]W$|_w$/],
    ["h", /height|^\w?\d?h\d?$|[a-z\d]H$|_h$/],
    ["w", /Width/],
    ["h", /Height/],
    ["x", /left|right|^x|[^oe]x\d?$|^[eo]x$/i],
    ["y", /top|bottom|^y|^\w?\d?y\d?$|(min|max|_)y\d?$/i],
    ["y", /Y\d?$/],
];

/** @param {Parameter} parameter */
const sortOf = ({ name, fields }) => SORTS.find(([sort, pattern]) => pattern.test(name) && (fields.size === 0 || sort === "size"))?.[0];

/**
 * The shape as one argument, with the other names that the code reads.
 * @param {string} kind
 * @param {Set<string>} words
 * @param {Record<string, string>} more
 */
function whole(kind, words, more) {
    const wanted = Object.entries({ ...ALIASES[kind], ...more }).flatMap(([names, value]) => names.split(" ").filter((name) => words.has(name)).map((name) => `${name}: ${value}`));
    const ring = /triangle|convex|polygon/.test(kind);
    if (ring && wanted.length === 0 && !words.has("points")) return "$.points";
    if (wanted.length > 0) return `{ ...$, ${wanted.join(", ")} }`;
    if (kind === "point" || kind === "move") return AT;
    const listed = !ring && words.has("[]") && !words.has("x") && !words.has("x1");
    return listed ? `[${SPREADS[kind][0].map(([, value]) => value).join(", ")}]` : "$";
}

/**
 * @param {Slot} slot
 * @param {Parameter} parameter
 * @param {string} kind
 */
function score([sort, value], parameter, kind) {
    const named = shapesNamedIn(parameter.name)[0];
    const said = sortOf(parameter);
    const like = (/** @type {string} */ one) => one.replace(/convex|triangle/, "polygon");
    let points = named ? (like(named) === like(kind) ? 2 : -2) : parameter.name[0] === kind[0] ? 0.3 : 0;
    if (sort !== "whole" && sort !== "vector" && sort !== "size") return points + (parameter.fields.size > 0 ? -5 : said === sort ? 1 : said ? -1 : 0);
    const known = Object.keys(ALIASES[kind]).join(" ").split(" ").concat((SPREADS[kind]?.[0] ?? []).map(([, value]) => value.slice(2)), /^(tri|con|poly)/.test(kind) ? ["points", "length"] : []);
    for (const field of parameter.fields) points += (sort === "whole" ? known.includes(field) : /^[xy]$/.test(field)) ? 0.5 : -0.5;
    if (value.includes("move.") && Object.keys(VELOCITY).join(" ").split(" ").some((field) => parameter.fields.has(field))) points += 2;
    return points + (said === sort ? 1 : said ? -0.5 : 0);
}

/**
 * Numbers go to the parameters of their sort in turn, so that (x1, y1, x2, y2, r1, r2) works too.
 * @template {{slot: Slot}} T
 * @param {T[]} slots
 * @param {Parameter[]} parameters
 */
function bySort(slots, parameters) {
    const left = [...slots];
    const sorted = parameters.slice(0, slots.length).map((parameter) => {
        const index = left.findIndex(({ slot }) => slot[0] === sortOf(parameter));
        return index < 0 ? undefined : left.splice(index, 1)[0];
    });
    return sorted.length === slots.length && left.length === 0 ? /** @type {T[]} */ (sorted) : slots;
}

/**
 * Of all the ways to order and spread the shapes, the one that fits the parameters best.
 * @param {Entry} entry
 * @param {string[]} pair
 * @param {boolean} swept
 */
function argumentsFor({ name, parameters, words }, pair, swept) {
    const named = shapesNamedIn(name);
    const needed = parameters.filter(({ optional }) => !optional).length;
    const [a, b, move] = [["a", pair[0]], ["b", pair[1]], ["move", "move"]];
    const orders = [[a, b], [b, a]].flatMap((shapes) => (swept ? [[...shapes, move], [shapes[0], move, shapes[1]], shapes] : [shapes]));
    let best = { points: -Infinity, values: ["a", "b", ...(swept ? ["move"] : [])] };
    for (const order of orders) {
        /** @type {{slot: Slot, shape: string, kind: string}[][]} */
        let ways = [[]];
        for (const [shape, kind] of order) {
            const still = Object.fromEntries(Object.entries(VELOCITY).map(([names, value]) => [names, value.replace(/move\.[xy]/g, "0")]));
            const one = whole(kind, words, swept && order.length === 2 ? (shape === "b" ? VELOCITY : still) : {});
            const forms = [/** @type {Slot[]} */ ([["whole", one]]), ...(SPREADS[kind] ?? [])];
            ways = ways.flatMap((way) => forms.map((form) => [...way, ...form.map((slot) => ({ slot, shape, kind }))]));
        }
        for (const way of ways.filter(({ length }) => length <= parameters.length)) {
            const slots = bySort(way, parameters);
            const inOrder = named.length === 2 && named[0] !== named[1] && named[0] === order[0][1] ? 1 : 0;
            const moved = slots.filter((slot, i) => slot !== way[i]).length;
            const points = slots.reduce((sum, { slot, kind }, i) => sum + score(slot, parameters[i], kind), inOrder - 0.2 * moved - 3 * Math.abs(needed - slots.length));
            if (points > best.points) best = { points, values: slots.map(({ slot, shape }) => slot[1].replaceAll("$", shape)) };
        }
    }
    return best.values;
}

/**
 * In the form that the code takes its vectors in: p5's, lists or plain objects.
 * @param {string} text
 * @param {Set<string>} words
 */
function withVectors(text, words) {
    const rich = ["sub", "mag", "magSq", "copy", "dist", "dot", "mult", "normalize"].some((word) => words.has(`${word}()`));
    const lists = words.has("[]") && !words.has("x");
    const make = (/** @type {string} */ x, /** @type {string} */ y) => (rich ? `createVector(${x}, ${y})` : lists ? `[${x}, ${y}]` : `{ x: ${x}, y: ${y} }`);
    const made = text.replace(/vector\(([^,]+), ([^)]+)\)/g, (_, x, y) => make(x, y));
    if (!rich && !lists) return made.replace(/^\{ x: (\w+)\.x, y: \1\.y \}$/, "$1");
    return made.replace(/\w\.points(\[\d\])?(?![.[])/g, (all, one) => (one ? make(`${all}.x`, `${all}.y`) : `${all}.map((p) => ${make("p.x", "p.y")})`));
}

/**
 * @param {string} call
 * @param {Set<string>} results
 * @param {string} question
 */
function returning(call, results, question) {
    const flag = [...results].find((field) => field?.startsWith("?"))?.slice(1);
    const field = (/** @type {RegExp} */ pattern) => [...results].find((name) => pattern.test(name));
    const [time, push, depth, normal] = [/^(t|time|toi|tHit|entryTime)$/, /^(mtv|push|overlapV)$/, /^(depth|overlap|penetration)$/, /^(normal|axis)$/].map(field);
    const scaled = depth && normal && `{ x: found.${normal}.x * found.${depth}, y: found.${normal}.y * found.${depth} }`;
    const value = question === "sweep" ? time && `found.${time}` : question === "push" ? (push && `found.${push}`) || scaled : undefined;
    if (!value && !flag) return `return ${call};`;
    const hit = flag ? `found?.${flag}` : "found";
    return `const found = ${call};\n    return ${question === "hit" ? hit : `${hit} ? ${value ?? "found"} : null`};`;
}

/**
 * A call that is too long for the editor gets a line for each shape.
 * @param {string} callee
 * @param {string[]} values
 */
function laidOut(callee, values) {
    if (callee.length + values.join(", ").length < 36) return `${callee}(${values.join(", ")})`;
    const shapes = values.map((value) => value.match(/\b(a|b|move)\b(?!:)/)?.[0]);
    return `${callee}(${values.map((value, i) => (shapes[i] === shapes[i - 1] ? " " : "\n        ") + value).join(",")},\n    )`;
}

/**
 * Nothing if the code has no function to call.
 * @param {string} code
 * @param {string[]} pair
 * @param {string} question
 */
export function guessAdapter(code, pair, question) {
    const entry = entryOf(code);
    if (!entry) return undefined;
    const values = argumentsFor(entry, pair, question === "sweep").map((value) => withVectors(value, entry.words));
    if (entry.owner) values[0] = `Object.setPrototypeOf(${values[0]}, ${entry.owner}.prototype)`;
    const call = laidOut(entry.callee + (entry.owner ? ".call" : ""), values);
    return `function adapter(a, b${question === "sweep" ? ", move" : ""}) {\n    ${returning(call, entry.results, question)}\n}`;
}
