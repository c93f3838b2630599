// The editor: the user's code, and under it the adapter. The scene holds both; this shows and changes them.
import { Severity } from "../core.js";
import { element } from "../elements.js";
import { guessAdapter } from "./adapter.js";
import { adapted } from "./conventions.js";
import { questionOf } from "./entry.js";
import { Examiner, isTrusted } from "./examiner.js";
import { lineCount } from "./source.js";
import { CodeView } from "./view.js";

/** @param {string[]} pair */
const familyOf = (pair) => pair.map((kind) => kind.replace(/triangle|convex/, "polygon")).sort().join();

export class Editor {
    /** @type {import("../check.js").UsersFunction} */
    function = { code: "", adapter: "", pair: [], question: "hit" };
    document = -1;

    /**
     * @param {import("../screen.js").Screen} screen
     * @param {WebAssembly.Module} module
     * @param {URL} workerScript
     */
    constructor(screen, module, workerScript) {
        this.screen = screen;
        this.examiner = new Examiner(screen, module, workerScript);
        const both = {
            save: () => void screen.send("save_document"),
            tooLong: (/** @type {number} */ most) => this.tell(`The editor holds up to ${most.toLocaleString("en")} letters. Paste only the function and its helpers.`, Severity.warning),
        };
        this.code = new CodeView(element("code"), "Your function", { ...both, changed: (replaced) => this.codeChanged(replaced) });
        this.adapter = new CodeView(element("adapter"), "The adapter", { ...both, changed: () => this.write(this.adapter.text || " ") });
        element("guess").addEventListener("click", () => this.write(""));
        element("editor").addEventListener("focusin", () => screen.send("set_writing_code", true));
        element("editor").addEventListener("focusout", () => screen.send("set_writing_code", false));
    }

    /** @param {string} text */
    tell(text, severity = Severity.info) {
        this.screen.send("notify", text, severity);
    }

    /** @param {string} adapter none, to have it guessed */
    write(adapter) {
        this.screen.send("write_code", this.code.text, adapter);
    }

    /** @param {boolean} replaced by another function, which the old adapter and question are not for */
    codeChanged(replaced) {
        this.write(replaced ? "" : this.function.adapter);
        const guess = replaced && questionOf(this.code.text);
        // Many a push and sweep is named like any other test.
        const question = guess && guess.question !== "hit" ? guess.question : this.function.question;
        if (!guess || (familyOf(guess.pair) === familyOf(this.function.pair) && question === this.function.question)) return;
        this.screen.send("choose_question", ...guess.pair, guess.question);
        this.tell(`Going by its names, the shapes are now ${guess.pair.join(" and ")}, and the question ${guess.question}.`);
    }

    /** @param {string[]} conventions */
    adapt(conventions) {
        const text = adapted(this.adapter.text, conventions, this.function.pair);
        if (text) this.write(text);
        else this.tell("This adapter has to be changed by hand: it is no plain “function adapter(a, b)”.", Severity.warning);
    }

    /** @param {import("../check.js").EditorState | null} state */
    follow(state) {
        const opened = this.document !== (this.document = state?.document ?? -1);
        if (opened) {
            this.examiner.enter(this.document);
            this.code.clear();
            this.adapter.clear();
        }
        if (!state) return;
        if (opened) this.examiner.warmUp();
        if (state.function) {
            const { code, adapter, pair, question, stub } = (this.function = state.function);
            if (code || opened || !this.code.view.hasFocus) this.code.text = code || stub;
            const guess = adapter ? "" : guessAdapter(this.code.text, pair, question);
            // While the code does not parse, the last guess stays in view.
            if (adapter.trim() || guess) this.adapter.text = adapter || (guess ?? "");
            this.screen.send("set_guessed_adapter", guess ?? "");
            element("guess").hidden = !adapter;
            element("guessed").hidden = Boolean(adapter);
            if (opened && state.held && isTrusted(this.function)) this.screen.send("run_code");
        }
        const { line = 0, message = "" } = state.problem ?? {};
        const lines = lineCount(this.function.code);
        const remark = message.replace(/^Line \d+( of the adapter)?: /, "");
        this.code.mark(line > 0 && line <= lines ? { line, message: remark } : undefined);
        this.adapter.mark(line > lines ? { line: line - lines, message: remark } : undefined);
    }
}
