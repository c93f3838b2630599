// Finds the function that pasted code is about, among its helpers, and what its names say of it.
import { full } from "acorn-walk";
import { plainScript, treeOf } from "./source.js";

/**
 * @typedef {import("./source.js").Node} Node
 * @typedef {{name: string, fields: Set<string>, optional: boolean}} Parameter `fields` are those read from it directly
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} callee what to call
 * @property {string} [owner] the class, if the first parameter is `this`
 * @property {Parameter[]} parameters
 * @property {Set<string>} words every field that the code reads anywhere, with "[]" for a number as an index and "()" after a method
 * @property {Set<string>} results the fields of the objects that it returns; "?" marks one that is a flag
 */

/** A sketch calls the test from these. */
const SKETCH = /^(setup|draw|preload|update|main|loop|(mouse|key|window)[A-Z]\w+)$/;
const TESTING = /hit|colli|overlap|intersect|touch|contain|inside|sweep|swept|push|separat|resolve|penetrat|test|sat$/i;

/** @param {Node | undefined} node */
const isFunction = (node) => /Function/.test(node?.type ?? "");

/**
 * @param {Node} node
 * @returns {string[]}
 */
function fieldOf(node) {
    if (node.type === "MemberExpression") return !node.computed ? [node.property.name] : typeof node.property.value === "number" ? ["[]"] : [];
    if (node.type === "ArrayPattern") return ["[]"];
    return node.type === "ObjectPattern" ? node.properties.map((/** @type {Node} */ { key }) => key?.name) : [];
}

/**
 * @param {Node} node of the top level
 * @param {string} script
 * @returns {{callee: string, value: Node, owner?: string}[]}
 */
function functionsIn(node, script) {
    /** @type {(callee: string, value: Node | undefined) => ReturnType<typeof functionsIn>} */
    const under = (callee, value) => {
        if (value && isFunction(value)) return [{ callee, value }];
        const members = value?.type === "ObjectExpression" ? value.properties : /^Class/.test(value?.type ?? "") ? value?.body.body : [];
        return members.flatMap((/** @type {Node} */ { type, kind, key, value: inner, static: shared }) => {
            if (!key?.name || !isFunction(inner) || /constructor|get|set/.test(kind)) return [];
            const own = type === "MethodDefinition" && !shared;
            return [{ callee: `${callee}${own ? ".prototype" : ""}.${key.name}`, value: inner, owner: own ? callee : undefined }];
        });
    };
    if (node.id) return under(node.id.name, node);
    if (node.declarations) return node.declarations.flatMap((/** @type {Node} */ { id, init }) => (id.name ? under(id.name, init) : []));
    const { type, left, right } = node.expression ?? {};
    return type === "AssignmentExpression" ? under(script.slice(left.start, left.end), right) : [];
}

/**
 * @param {Node} pattern
 * @param {Node} body
 * @returns {Parameter}
 */
function parameterOf(pattern, body) {
    const optional = /Assignment|Rest/.test(pattern.type);
    const own = pattern.left ?? pattern;
    const fields = new Set(fieldOf(own));
    const isIt = (/** @type {Node | undefined} */ node) => node?.type === own.type && node?.name === own.name;
    full(body, (/** @type {Node} */ node) => {
        const read = isIt(node.object) ? node : isIt(node.init) ? node.id : undefined;
        for (const field of read ? fieldOf(read) : []) fields.add(field);
    });
    return { name: own.name ?? "", fields, optional };
}

/**
 * Nothing if the code has no function, or does not parse.
 * @param {string} code
 * @returns {Entry | undefined}
 */
export function entryOf(code) {
    let script;
    try {
        script = plainScript(code);
    } catch {
        return undefined;
    }
    const tree = treeOf(script);
    const all = tree.body.flatMap((/** @type {Node} */ node) => functionsIn(node, script));
    const nameOf = (/** @type {{callee: string}} */ { callee }) => callee.split(".").at(-1) ?? "";
    /** @type {ReturnType<typeof functionsIn>} */
    const candidates = all.filter((/** @type {any} */ one) => !SKETCH.test(nameOf(one)) && one.value.params.length + (one.owner ? 1 : 0) >= 2);
    const called = new Set();
    for (const one of candidates) {
        full(one.value.body, (/** @type {Node} */ { type, name, property }) => {
            const used = type === "Identifier" ? name : property?.name;
            if (used !== nameOf(one)) called.add(used);
        });
    }
    const rank = (/** @type {(typeof candidates)[0]} */ one) => (called.has(nameOf(one)) ? 0 : 2) + Number(TESTING.test(nameOf(one)));
    const best = candidates.sort((one, other) => rank(one) - rank(other)).at(-1);
    if (!best) return undefined;

    const words = new Set();
    const calls = new Set();
    full(tree, (/** @type {Node} */ node) => void (node.callee && calls.add(node.callee)));
    full(tree, (node) => fieldOf(node).forEach((field) => words.add(calls.has(node) ? `${field}()` : field)));
    const results = new Set();
    full(best.value, (/** @type {Node} */ { type, argument }) => {
        for (const { key, value } of type === "ReturnStatement" ? (argument?.properties ?? []) : []) {
            results.add(key?.name).add(typeof value?.value === "boolean" ? `?${key.name}` : key?.name);
        }
    });
    const patterns = [...(best.owner ? [{ type: "ThisExpression" }] : []), ...best.value.params];
    const parameters = patterns.map((pattern) => parameterOf(pattern, best.value.body));
    return { name: nameOf(best), callee: best.callee, owner: best.owner, parameters, words, results };
}

/** @type {Record<string, RegExp>} The longer names first. */
export const SHAPE_WORDS = {
    turned_rect: /^(obb|(rotated|oriented|turned)(rect|rectangle|box))(e?s)?$/,
    convex: /^(convex(poly|polygon)?|sat)(e?s)?$/,
    point: /^(point|pt|ray)s?$/,
    segment: /^(linesegment|line|segment|seg)s?$/,
    circle: /^(circle|circ|ball|disc)s?$/,
    rect: /^(rect|rectangle|box|aabb)(e?s)?$/,
    capsule: /^capsules?$/,
    ellipse: /^ellipses?$/,
    triangle: /^(triangle|tri)s?$/,
    polygon: /^(polygon|poly|vertice|vert)s?$/,
};

/** @param {string} name */
export function shapesNamedIn(name) {
    const parts = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((part) => part.toLowerCase());
    const kindOf = (/** @type {string} */ word) => Object.keys(SHAPE_WORDS).find((kind) => SHAPE_WORDS[kind].test(word));
    const kinds = [];
    for (let i = 0; i < parts.length; ++i) {
        const joined = i + 1 < parts.length && kindOf(parts[i] + parts[i + 1]);
        kinds.push(joined || kindOf(parts[i]));
        if (joined) ++i;
    }
    return kinds.filter((kind) => kind !== undefined);
}

/**
 * The pair and the question that the function's names point to, where they do.
 * @param {string} code
 * @returns {{pair: string[], question: string} | undefined}
 */
export function questionOf(code) {
    const entry = entryOf(code);
    if (!entry) return undefined;
    const inName = shapesNamedIn(entry.name);
    const inParameters = entry.parameters.flatMap(({ name }) => shapesNamedIn(name).slice(0, 1));
    const kinds = inName.length < 2 && new Set(inParameters).size === 2 ? [...new Set(inParameters)] : inName.length > 0 ? inName : inParameters;
    if (kinds.length === 0) return undefined;
    const convex = /\b(axis|axes)\b/i.test(code) && !kinds.includes("point");
    const pair = [kinds[0], kinds[1] ?? kinds[0]].map((kind) => (kind === "polygon" && convex ? "convex" : kind));
    if (/swe(ep|pt)|^ray|cast|toi\b|timeOf/i.test(entry.name)) return { pair: pair[0] === "point" ? pair.reverse() : pair, question: "sweep" };
    return { pair, question: /push|mtv|resolve|penetrat/i.test(entry.name) ? "push" : "hit" };
}
