// Which document is open: from the address, the shelf or the first lesson, and kept in step with the address.
import { AddressBar } from "./address.js";
import { Severity } from "./core.js";
import { locally } from "./storage.js";

/** @typedef {import("./address.js").Place} Place */

const FIRST_LESSON = "welcome";
/** The document that was last open: a link's fragment, or a key on the shelf. */
const VIEWED = "hitlab.viewed";
/** The key of the project that the studio was showing, for this tab and for the browser. */
const PROJECT = "hitlab.project";
/** The one scene that version 1.0 kept, as a link's fragment. */
const AUTOSAVE = "hitlab.work";

export class Session {
    address = new AddressBar();
    /** @type {"history" | "same entry" | "nowhere"} Where a document that is being opened is recorded. */
    record = "history";
    openings = 0;

    /**
     * @param {import("./screen.js").Screen} screen
     * @param {import("./storage.js").ShelfStorage} storage
     * @param {boolean} embedded an embedded view leaves storage and history alone
     */
    constructor(screen, storage, embedded) {
        this.core = screen.core;
        this.storage = storage;
        this.embedded = embedded;

        // It also comes when a link is followed or typed that differs only in its fragment.
        addEventListener("popstate", async () => {
            this.flush(false);
            await this.visit(this.address.arrive(), "same entry");
            screen.wake();
        });
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) this.flush(true);
            else this.core.call("refresh_shelf");
        });
        // Large art takes a while to store, and storage may be full.
        addEventListener("beforeunload", (event) => {
            if (!embedded && this.core.call("project_at_risk")) event.preventDefault();
        });
        addEventListener("pagehide", () => this.flush(true));
    }

    async start() {
        const place = this.address.arrive();
        const autosave = this.embedded ? null : locally((storage) => storage.getItem(AUTOSAVE));
        if (!this.embedded) this.storage.resume();
        const autosaveError = autosave && this.core.text("take_in", autosave);
        const latest = async () => (await this.entries()).find(({ kind }) => kind === "scene")?.key ?? "";
        // A reload of the autosave's own address goes on with that document.
        if (autosave === place.fragment && !autosaveError) place.key = await latest();

        this.core.call(this.embedded ? "refresh_shelf" : "resume_course");
        const error = await this.visit(place, "same entry");
        // After a damaged link, the address stays for the user to look at.
        const record = error ? "nowhere" : "same entry";
        if (this.openings === 0 && !this.embedded) {
            const viewed = locally((storage) => storage.getItem(VIEWED)) ?? "";
            await this.visit(viewed.startsWith("#") ? { fragment: viewed, key: "" } : { fragment: "", key: viewed }, record);
            if (this.openings === 0) await this.visit({ fragment: "", key: await latest() }, record);
        }
        if (this.openings === 0) this.open(FIRST_LESSON, record);
        if (!this.embedded && !error) await this.resumeProject(place);
        if (autosaveError) this.setAside(autosave ?? "", autosaveError);
        if (error) this.core.call("notify", error, Severity.error);
    }

    /**
     * Goes back into the studio after a reload there, or on a visit without a link if the last one ended there.
     * @param {Place} place
     */
    async resumeProject({ fragment }) {
        const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
        const isNew = visit?.type === "navigate";
        const key = locally((storage) => (isNew ? !fragment && storage.getItem(PROJECT) : sessionStorage.getItem(PROJECT)));
        const projects = key ? (await this.entries()).filter(({ kind }) => kind === "project") : [];
        // Another tab may have made a newer version, or the last may not have been stored.
        const project = projects.find((entry) => entry.key === key) ?? projects[0];
        if (project) await this.visit({ fragment: "", key: project.key }, "nowhere");
        else this.showsProject("");
    }

    /** @param {string} key empty for none */
    showsProject(key) {
        if (!this.embedded) locally((storage) => [sessionStorage, storage].forEach((each) => each.setItem(PROJECT, key)));
    }

    /**
     * @param {string} autosave
     * @param {string} error
     */
    setAside(autosave, error) {
        locally((storage) => {
            storage.setItem(`${AUTOSAVE}-unread`, autosave);
            storage.removeItem(AUTOSAVE);
        });
        this.core.call("notify", `The autosave could not be opened: ${error}`, Severity.error);
    }

    tookIn() {
        locally((storage) => storage.removeItem(AUTOSAVE));
    }

    /** @returns {Promise<{key: string, title: string, kind: string, stored: boolean}[]>} the latest first */
    async entries() {
        this.core.call("refresh_shelf");
        await this.storage.settled();
        return this.core.json("shelf_entries");
    }

    /**
     * Opens what is at a place, if anything. Returns the error, or an empty text.
     * @param {Place} place
     * @param {Session["record"]} record
     */
    async visit({ fragment, key }, record) {
        if (fragment) return this.open(fragment, record, key);
        if (!key || !(await this.entries()).some((entry) => entry.key === key)) return "";
        this.record = record;
        this.core.call("open_shelved", key);
        await this.storage.settled();
        this.record = "history";
        return "";
    }

    /**
     * Returns the error, or an empty text.
     * @param {string} source
     * @param {Session["record"]} record
     */
    open(source, record = "history", key = "") {
        this.core.call("flush");
        this.record = record;
        const own = !this.embedded && (key !== "" || source === locally((storage) => storage.getItem(VIEWED)));
        const error = this.core.text("load", source, key, own);
        this.record = "history";
        return error;
    }

    /**
     * @param {Place} place
     * @param {boolean} opened whether the document has just taken another's place
     */
    keep(place, opened) {
        if (opened) this.openings += 1;
        if (this.embedded || this.record === "nowhere") return;
        locally((storage) => {
            storage.removeItem(VIEWED); // so that a link too long to store leaves no older one behind
            storage.setItem(VIEWED, place.key || place.fragment);
        });
        if (opened && this.record === "history") this.address.push(place);
        else this.address.replace(place);
    }

    /** @param {boolean} unloading whether the page may be about to go */
    flush(unloading) {
        this.address.hold();
        this.core.call("flush");
        this.address.leave(unloading);
        if (unloading) this.storage.leave();
    }
}
