// The code editor's place in the page. The editor itself, in editor/, is loaded when a scene first has a check.
import { Severity } from "./core.js";
import { element } from "./elements.js";
import { clipAround, place } from "./notes.js";

/**
 * As src/hosts/page/check.cpp writes them.
 * @typedef {{code: string, adapter: string, pair: string[], question: "hit" | "push" | "sweep"}} UsersFunction
 * @typedef {UsersFunction & {document: number, logs: boolean, checks: boolean}} Task
 * @typedef {object} EditorState
 * @property {number} edition
 * @property {number} document
 * @property {UsersFunction & {stub: string}} [function] only when the edition is new
 * @property {boolean} held
 * @property {{line: number, message: string}} [problem]
 * @property {import("./notes.js").Box} [place]
 * @property {import("./notes.js").Box[]} holes
 * @property {boolean} dimmed
 * @property {boolean} inert
 */

export class Check {
    /** @type {import("./editor/index.js").Editor | undefined} */
    editor;
    /** @type {Promise<import("./editor/index.js").Editor> | undefined} */
    loading;
    edition = -1;
    told = "null";

    /**
     * @param {import("./screen.js").Screen} screen
     * @param {WebAssembly.Module} module
     */
    constructor(screen, module) {
        this.screen = screen;
        this.module = module;
    }

    load() {
        this.loading ??= import(new URL("editor.js", import.meta.url).href).then(
            (/** @type {import("./editor/index.js")} */ { Editor }) => {
                this.screen.wake();
                this.told = "";
                return (this.editor = new Editor(this.screen, this.module, new URL("exam_worker.js", import.meta.url)));
            },
            (error) => {
                this.screen.send("notify", "The code editor could not be loaded. Check the connection and reload.", Severity.error);
                throw error;
            },
        );
        return this.loading;
    }

    /** After each frame. */
    follow() {
        const told = this.screen.core.text("editor", this.edition);
        if (told === this.told) return;
        this.told = told;
        /** @type {EditorState | null} */
        const state = JSON.parse(told);
        if (!this.editor) return void (state && this.load().catch(() => {}));

        const cover = element("editing");
        cover.hidden = !state?.place;
        cover.className = `${state?.dimmed ? "dimmed" : ""} ${state?.inert ? "inert" : ""}`;
        cover.style.clipPath = clipAround(state?.holes ?? []);
        place(element("editor"), state?.place);
        this.edition = state?.edition ?? -1;
        this.editor.follow(state);
    }

    /**
     * @param {number} id of the job
     * @param {Task} what
     * @param {Uint8Array<ArrayBuffer>} request
     */
    examine(id, what, request) {
        this.load().then(
            (editor) => editor.examiner.examine(id, what, request),
            () => this.screen.send("deliver_job", new Uint8Array(), id),
        );
    }
}
