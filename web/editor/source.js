// Makes pasted code runnable as it was written. Every line stays where it is, so that errors point at the right one.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { transform } from "sucrase";

/** What a function with no name of its own is called. */
export const PASTED = "pasted";

/**
 * Acorn's nodes, which are told apart by their `type`.
 * @typedef {import("acorn").Node & Record<string, any>} Node
 * @typedef {[start: number, end: number, text: string]} Edit
 */

export class SourceError extends Error {
    /**
     * @param {string} message
     * @param {number} line
     */
    constructor(message, line) {
        super(message);
        this.line = line;
    }
}

/**
 * @param {string} text
 * @returns {Node}
 */
export const treeOf = (text) => parse(text, { ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true });

/**
 * @param {string} text
 * @param {Edit[]} edits
 */
export function edited(text, edits) {
    let done = "";
    let from = 0;
    for (const [start, end, replacement] of [...edits].sort((one, other) => one[0] - other[0])) {
        done += text.slice(from, start) + replacement + text.slice(start, end).replace(/[^\n]/g, "");
        from = end;
    }
    return done + text.slice(from);
}

/**
 * Types are dropped only if it is no JavaScript. The error is that of the reading that got further.
 * @param {string} text
 */
function withoutTypes(text) {
    const failures = [];
    for (const read of [() => text, () => transform(text, { transforms: ["typescript"], disableESTransforms: true }).code]) {
        try {
            const plain = read();
            treeOf(plain);
            return plain;
        } catch (error) {
            failures.push(/** @type {SyntaxError & {loc?: {line: number}}} */ (error));
        }
    }
    const { message, loc } = (failures[1].loc?.line ?? 0) > (failures[0].loc?.line ?? 0) ? failures[1] : failures[0];
    const foreign = /^\s*(def |func |local function |(public |static |inline )*bool(ean)? \w+\s*\()/m.test(text);
    const hint = foreign ? ". The page runs JavaScript and TypeScript; “hitlab check” runs any language" : "";
    throw new SourceError(message.replace(/ \(\d+:\d+\)$/, "") + hint, loc?.line ?? 1);
}

/**
 * @param {Node} node of the top level
 * @returns {Edit[]}
 */
function moduleEdits(node) {
    if (node.type === "ImportDeclaration" || (node.type.startsWith("Export") && node.source)) {
        throw new SourceError("Nothing can be imported here. Paste what it needs in place of this line", node.loc?.start.line ?? 1);
    }
    const value = node.declaration ?? node.expression;
    const named = node.type === "ExportNamedDeclaration" || value?.id;
    if (node.type.startsWith("Export")) {
        if (!value) return [[node.start, node.end, ";"]];
        if (named) return [[node.start, value.start, ""]];
        return [[node.start, value.start, `var ${PASTED} = `], [node.end, node.end, ";"]];
    }
    return node.type === "ExpressionStatement" && /Function/.test(value.type) ? [[node.start, node.start, `var ${PASTED} = `]] : [];
}

/**
 * A plain script, with no Markdown fence, types or exports.
 * @param {string} code
 */
export function plainScript(code) {
    const text = withoutTypes(code.replace(/\r\n?/g, "\n").replace(/^```\w*\s*?$|^#!.*/gm, ""));
    return edited(text, treeOf(text).body.flatMap(moduleEdits));
}

/**
 * Each loop and function first calls the sandbox's `__turn`, which ends a call that has run for too long.
 * @param {string} script
 * @param {number} linesBefore
 */
function guarded(script, linesBefore) {
    /** @type {Edit[]} */
    const edits = [];
    full(treeOf(script), (/** @type {Node} */ { type, body, loc }) => {
        const turn = `__turn(${linesBefore + (loc?.start.line ?? 0)})`;
        /** @type {(before: string, after: string) => unknown} */
        const wrap = (before, after) => edits.push([body.start, body.start, before], [body.end, body.end, after]);
        if (/Function/.test(type) && body.type !== "BlockStatement") wrap(`(${turn},`, ")");
        else if (/Function/.test(type)) edits.push([body.start + 1, body.start + 1, `${turn};`]);
        else if (/^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(type)) wrap(`{${turn};`, "}");
    });
    return edited(script, edits);
}

/** @param {string} code */
export const lineCount = (code) => code.split(/\r\n?|\n/).length;

/**
 * An expression that gives the adapter. Its lines are those of the code and then those of the adapter.
 * @param {string} code
 * @param {string} adapter
 */
export function programOf(code, adapter) {
    const [first, second] = [code, adapter].map((text, i) => {
        const before = i * lineCount(code);
        try {
            return guarded(plainScript(text), before);
        } catch (error) {
            const { message, line = 1 } = /** @type {SourceError} */ (error);
            throw new SourceError(`Line ${line}${i ? " of the adapter" : ""}: ${message}.`, before + line);
        }
    });
    return `(function () {${first}\n;return (function () {${second}\n;return adapter;})();})()`;
}
