// The address bar: an entry in the history for each document opened, which follows that document's edits.

/**
 * A document as a link, and its key on the shelf if it is the user's own.
 * @typedef {{fragment: string, key: string}} Place
 */

/** Safari throws after 100 updates in 30 seconds. */
const INTERVAL_MS = 400;
/** Browsers refuse addresses not far beyond this. Such a scene comes back from the shelf. */
const LONGEST_FRAGMENT = 900_000;
/** By entry, its newest place when it was left, which its address may not have caught up with. */
const PARTING = "hitlab.parting.";
/** The entry that was last noted there. */
const LAST_LEFT = "hitlab.left";

/** @param {string} fragment */
const fitted = (fragment) => (fragment.length > LONGEST_FRAGMENT ? "" : fragment);
/** @param {string} fragment */
const addressOf = (fragment) => location.pathname + location.search + fitted(fragment);
const freshName = () => Math.random().toString(36).slice(2);

/** A reload drops the entry's state if the address changed while the server was answering. */
function reloadedEntry() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    try {
        return visit?.type === "reload" ? sessionStorage.getItem(LAST_LEFT) : null;
    } catch {
        return null;
    }
}

export class AddressBar {
    /** The name of the history's entry that the open document belongs to. */
    entry = "";
    /** @type {Place | null} */
    newest = null;
    behind = false;
    timer = 0;
    /** @type {Map<string, Place>} The notes of `leave`, for when there is no storage. */
    partings = new Map();

    /**
     * Goes over to the history's present entry, and says what belongs there. One that has no name is new: a link that
     * was followed or typed.
     * @returns {Place}
     */
    arrive() {
        const known = history.state?.entry ?? (this.entry === "" ? reloadedEntry() : null);
        this.entry = known ?? freshName();
        this.newest = null;
        this.behind = false;
        const written = { fragment: location.hash, key: history.state?.key ?? "" };
        try {
            return this.partings.get(known) ?? JSON.parse(sessionStorage.getItem(PARTING + known) ?? "null") ?? written;
        } catch {
            return written;
        }
    }

    /** @param {Place} place */
    push(place) {
        this.write();
        if (place.fragment === location.hash && place.key === this.newest?.key) return;
        try {
            const entry = freshName();
            history.pushState({ entry, key: place.key }, "", addressOf(place.fragment));
            Object.assign(this, { entry, newest: place, behind: false });
        } catch {
            this.replace(place);
        }
    }

    /** @param {Place} place */
    replace(place) {
        this.noteParting(null);
        this.newest = place;
        this.behind = true;
        if (!this.timer) this.write();
    }

    write() {
        clearTimeout(this.timer);
        this.timer = 0;
        // Back may have moved the history on before its event has come.
        if (!this.behind || !this.newest || (history.state?.entry ?? this.entry) !== this.entry) return;
        this.hold();
        try {
            history.replaceState({ entry: this.entry, key: this.newest.key }, "", addressOf(this.newest.fragment));
            this.behind = false;
        } catch {
            // Too many updates: the timer tries again.
        }
    }

    /** Holds the address still, since the entry that the next edit belongs to may no longer be the current one. */
    hold() {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.write(), INTERVAL_MS);
    }

    /**
     * The entry is being left, or the page hidden.
     * @param {boolean} unloading a reload has fixed its address before the page hears of it, so that may be old too
     */
    leave(unloading) {
        if (this.behind || unloading) this.noteParting(this.newest);
    }

    /** @param {Place | null} place null takes the note back, which would be stale after a crash */
    noteParting(place) {
        const note = place && { ...place, fragment: fitted(place.fragment) };
        if (note) this.partings.set(this.entry, note);
        else this.partings.delete(this.entry);
        try {
            sessionStorage.removeItem(PARTING + this.entry);
            sessionStorage.setItem(LAST_LEFT, this.entry);
            if (note) sessionStorage.setItem(PARTING + this.entry, JSON.stringify(note));
        } catch {
            // The address and the shelf are then all that there is.
        }
    }
}
