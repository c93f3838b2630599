// Runs the exams of src/core/checking on an instance of the module that is its own. It asks the sandbox directly, so
// that no frame of the page lies between a batch and its answers. editor/examiner.js is the other side.
import { instantiate } from "./core.js";

/** The sandbox says something at least every second, unless it hangs in a built-in call, or has died. */
const SILENCE_MS = 4000;
/** For code that has got round the sandbox's own clock, and answers a line at a time. */
const LONGEST_EXAM_MS = 30_000;
const SILENT = "It stopped answering: it has run out of memory, or one call does not end.";

/** @typedef {{answers?: unknown, log?: unknown, stop?: unknown, line?: unknown, atCase?: unknown, lost?: boolean}} Reply */

/** @type {Promise<import("./core.js").Core> | undefined} */
let loading;
let latest = 0;
/** @type {Uint8Array} */
let lastMessage;

/**
 * @param {MessagePort} port
 * @param {string} questions none, to have it go on with the last
 * @returns {Promise<Reply>}
 */
function ask(port, questions) {
    return new Promise((resolve) => {
        const timer = setTimeout(resolve, SILENCE_MS, { stop: SILENT, lost: true });
        port.onmessage = ({ data }) => {
            clearTimeout(timer);
            resolve(Object(data));
        };
        port.postMessage(questions);
    });
}

/**
 * Nothing once a later exam has taken its place. What the sandbox sends is the user's code's to forge.
 * @param {import("./core.js").Core} core
 * @param {{id: number, port: MessagePort}} exam
 * @returns {Promise<Reply | undefined>}
 */
async function converse(core, { id, port }) {
    const began = performance.now();
    /** @type {Reply} */
    let reply = {};
    for (let questions; (questions = core.text("next_questions")); ) {
        for (let answered = 0; !answered; questions = "") {
            reply = await ask(port, questions);
            if (id !== latest) return undefined;
            answered = core.call("hear_answers", String(reply.answers ?? "").slice(0, 1e7));
            if (reply.stop) return reply;
            if (performance.now() - began > LONGEST_EXAM_MS) return { stop: SILENT, lost: true };
        }
    }
    return reply;
}

addEventListener("message", async ({ data }) => {
    const { module, id, request, port, refusal } = data;
    latest = id;
    try {
        const core = await (loading ??= instantiate(module, { send: ({ bytes }) => (lastMessage = bytes) }));
        if (!request || id !== latest) return;
        core.call("begin_exam", request);
        /** @type {Reply | undefined} */
        const end = refusal ?? (await converse(core, data));
        if (!end) return;
        const [log, stop] = [end.log, end.stop].map((text) => String(text ?? "").slice(0, 10_000));
        core.call("end_exam", log, stop, Number(end.line) || 0, Boolean(end.atCase));
        postMessage({ id, message: lastMessage, stopped: Boolean(stop), lost: Boolean(end.lost) });
    } catch (error) {
        reportError(error); // as an event for the page, which a rejected promise is not
    } finally {
        port?.close();
    }
});
