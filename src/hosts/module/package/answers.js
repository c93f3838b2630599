// What a JavaScript function returns, as the line that the checker reads. The page's sandbox uses this too.

const FORMS = { hit: "true or false", push: "null or { x, y }", sweep: "null or a time from 0 to 1" };

/** @typedef {keyof typeof FORMS} Question */

/**
 * Nothing if it is no answer to the question.
 * @param {any} value
 * @param {Question} question
 * @returns {string | undefined}
 */
export function answerLine(value, question) {
    if (value === null || value === undefined || value === false) return question === "hit" ? "false" : "null";
    if (question === "sweep") return typeof value === "number" ? String(value) : undefined;
    if (question === "push") {
        const { x, y } = Array.isArray(value) && value.length === 2 ? { x: value[0], y: value[1] } : value;
        return typeof x === "number" && typeof y === "number" ? `{"x":${x},"y":${y}}` : undefined;
    }
    if (value === true || value === 0 || value === 1) return String(Boolean(value));
    // Many tests give the point where the shapes meet, or a list of them. One with a flag of its own is not so plain.
    if (Array.isArray(value)) return String(value.length > 0);
    const plain = typeof value === "object" && !value.then && !Object.values(value).some((field) => typeof field === "boolean");
    return plain ? "true" : undefined;
}

/**
 * Why `answerLine` gave nothing.
 * @param {any} value
 * @param {Question} question
 */
export function unreadable(value, question) {
    const shown = value?.then ? "a promise" : typeof value === "object" ? `an object with ${Object.keys(value).join(", ") || "no fields"}` : String(value);
    return `returned ${typeof value === "string" ? JSON.stringify(value.slice(0, 80)) : shown.slice(0, 80)} in place of ${FORMS[question]}`;
}

/**
 * @param {any} error
 * @param {number} [line]
 */
export const errorLine = (error, line) => JSON.stringify({ error: [...String(error).slice(0, 600)].slice(0, 300).join(""), line });
