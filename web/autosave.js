// What the browser keeps between visits, as fragments of links.

/** The document that was last edited. Looking at a lesson or a link does not replace it. */
const WORK = "hitlab.work";
/** The document that was last open, when that is another. */
const VIEWED = "hitlab.viewed";

export class Autosave {
    failing = false;

    /** @param {(message: string) => void} warn */
    constructor(warn) {
        this.warn = warn;
    }

    read() {
        try {
            return { work: localStorage.getItem(WORK), viewed: localStorage.getItem(VIEWED) };
        } catch {
            return { work: null, viewed: null }; // `write` reports it, once there is something to lose
        }
    }

    /**
     * @param {string} fragment
     * @param {boolean} edited
     */
    write(fragment, edited) {
        try {
            if (edited || fragment === localStorage.getItem(WORK)) {
                localStorage.removeItem(VIEWED);
                localStorage.setItem(WORK, fragment);
            } else {
                localStorage.setItem(VIEWED, fragment);
            }
            if (edited) this.failing = false;
        } catch (error) {
            if (this.failing || !edited) return;
            this.failing = true;
            const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
            this.warn(`Autosave is off: the browser's storage is ${cause}. Keep your work as a link or a file.`);
        }
    }
}
