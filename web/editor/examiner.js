// Starts each exam in its Worker, joined to the sandbox by a port.
import { locally } from "../storage.js";
import { guessAdapter } from "./adapter.js";
import { Sandbox } from "./sandbox.js";
import { programOf, SourceError } from "./source.js";

/** @typedef {import("../check.js").UsersFunction} UsersFunction */

/** The last code that the user let run, and that came to an end. After a reload it needs no second yes. */
const TRUSTED = "hitlab.trusted";

/** @param {UsersFunction} what */
const sourceOf = ({ code, adapter }) => JSON.stringify([code, adapter]);

/** @param {UsersFunction} what */
export const isTrusted = (what) => locally((storage) => storage.getItem(TRUSTED)) === sourceOf(what);

/** @param {UsersFunction} what */
function prepare({ code, adapter, pair, question }) {
    const own = adapter || guessAdapter(code, pair, question);
    const program = programOf(code, own ?? "");
    if (own && /\badapter\b/.test(code + own)) return program;
    throw new SourceError(own ? "The adapter must define a function called adapter." : "The code has no function that takes two shapes.", 0);
}

export class Examiner {
    /** @type {Worker | undefined} */
    worker;
    /** @type {Sandbox | undefined} */
    sandbox;
    document = -1;
    prepared = { from: "", program: "" };

    /**
     * @param {import("../screen.js").Screen} screen
     * @param {WebAssembly.Module} module
     * @param {URL} script of the Worker
     */
    constructor(screen, module, script) {
        this.screen = screen;
        this.module = module;
        this.script = script;
    }

    /** Both take a moment to start, which passes while the user reads or types. */
    warmUp() {
        this.sandbox ??= new Sandbox();
        if (!this.worker) (this.worker = new Worker(this.script, { type: "module" })).postMessage({ module: this.module, id: 0 });
        return { worker: this.worker, sandbox: this.sandbox };
    }

    /**
     * No document's code outlives it, or shares a sandbox with another's.
     * @param {number} document
     */
    enter(document) {
        if (this.document !== (this.document = document)) this.rest();
    }

    /** Ends whatever the code may still be doing. */
    rest() {
        this.sandbox?.close();
        this.sandbox = undefined;
    }

    /**
     * @param {number} id
     * @param {Uint8Array} message
     */
    deliver(id, message) {
        this.screen.core.call("deliver_job", message, id);
        this.screen.wake();
    }

    /**
     * It takes the place of any exam that is under way.
     * @param {number} id
     * @param {import("../check.js").Task} what
     * @param {Uint8Array<ArrayBuffer>} request
     */
    examine(id, what, request) {
        this.enter(what.document);
        const { worker, sandbox } = this.warmUp();
        worker.onerror = () => {
            worker.terminate();
            this.worker = undefined;
            this.deliver(id, new Uint8Array());
        };
        worker.onmessage = ({ data }) => {
            if (data.id !== id) return;
            if (data.stopped) this.sandbox?.forget();
            if (data.lost) this.rest();
            if (what.checks && !data.stopped) locally((storage) => storage.setItem(TRUSTED, sourceOf(what)));
            this.deliver(id, data.message);
        };
        try {
            const from = JSON.stringify([sourceOf(what), what.pair, what.question]);
            if (from !== this.prepared.from) this.prepared = { from, program: prepare(what) };
            const { port1, port2 } = new MessageChannel();
            sandbox.answerOn(this.prepared.program, what, port2);
            worker.postMessage({ id, request, port: port1 }, [port1]);
        } catch (error) {
            const { message, line } = /** @type {SourceError} */ (error);
            worker.postMessage({ id, request, refusal: { stop: message, line } });
        }
    }
}
