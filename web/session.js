// Which document is open: from the address, the autosave or the first lesson, and kept in step with both.
import { AddressBar } from "./address.js";
import { Autosave } from "./autosave.js";
import { Severity } from "./core.js";

const FIRST_LESSON = "welcome";
const UNDO_HINT = "Undo brings back the scene that you last edited.";

export class Session {
    address = new AddressBar();
    /** @type {"history" | "same entry" | "nowhere"} Where a document that is being opened is recorded. */
    record = "history";

    /**
     * @param {import("./screen.js").Screen} screen
     * @param {boolean} embedded an embedded view leaves storage and history alone
     */
    constructor(screen, embedded) {
        this.core = screen.core;
        this.embedded = embedded;
        // The warning comes from within a frame, which must end first.
        this.autosave = new Autosave((text) => queueMicrotask(() => screen.send("notify", text, Severity.error)));

        addEventListener("hashchange", () => {
            this.address.hold();
            this.core.call("flush");
            this.address.forget();
            if (location.hash) this.open(location.hash, "same entry");
            screen.wake();
        });
        document.addEventListener("visibilitychange", () => this.flush());
        // The studio's work is in no autosave until it has been put into a scene, so the browser asks before leaving.
        addEventListener("beforeunload", (event) => {
            if (this.core.call("studio_unsaved")) event.preventDefault();
        });
        addEventListener("pagehide", () => this.flush());
    }

    start() {
        const link = this.embedded ? location.hash : this.address.initial();
        const { work, viewed } = this.embedded ? { work: null, viewed: null } : this.autosave.read();
        // The user's work goes underneath whatever else is opened, so that Undo reaches it.
        const workError = work && this.open(work, "nowhere");
        const hasWork = Boolean(work) && !workError;

        const linkError = link && !(hasWork && link === work) && this.open(link, "same entry");
        if (link && !linkError) {
            if (hasWork && link === work) this.keep(link, false, false);
            else if (hasWork && !viewed) this.core.call("notify", UNDO_HINT, Severity.info);
            return;
        }

        // After a damaged link, the address stays for the user to look at.
        const record = linkError ? "nowhere" : "same entry";
        if (!viewed || this.open(viewed, record)) {
            if (!hasWork) this.open(FIRST_LESSON, workError ? "nowhere" : record);
            else if (work && !linkError) this.address.replace(work);
        }
        if (workError) this.core.call("notify", `The autosave could not be opened: ${workError}`, Severity.error);
        if (linkError) this.core.call("notify", linkError, Severity.error);
    }

    /**
     * Returns the error, or an empty text.
     * @param {string} source
     * @param {Session["record"]} record
     */
    open(source, record = "history") {
        this.core.call("flush");
        this.record = record;
        const autosaved = !this.embedded && Object.values(this.autosave.read()).includes(source);
        const error = this.core.text("load", source, autosaved);
        this.record = "history";
        return error;
    }

    /**
     * @param {string} fragment
     * @param {boolean} edited whether the user has changed the document
     * @param {boolean} opened whether it has just taken another's place
     */
    keep(fragment, edited, opened) {
        if (this.embedded || this.record === "nowhere") return;
        this.autosave.write(fragment, edited);
        if (opened && this.record === "history") this.address.push(fragment);
        else this.address.replace(fragment);
    }

    flush() {
        this.address.hold();
        this.core.call("flush");
        this.address.leave();
    }
}
