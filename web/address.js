// The address bar: an entry in the history for each document opened, which follows that document's edits.

/** Safari throws after 100 updates in 30 seconds. */
const INTERVAL_MS = 400;
/** Browsers refuse addresses not far beyond this. Such a scene comes back from the autosave. */
const LONGEST_FRAGMENT = 900_000;
/** The newest fragment when the page was left, which the address may not have caught up with. */
const PARTING = "hitlab.parting";

/** @param {string} fragment */
const addressOf = (fragment) => location.pathname + location.search + (fragment.length > LONGEST_FRAGMENT ? "" : fragment);

export class AddressBar {
    /** @type {string | null} */
    pending = null;
    timer = 0;

    /** The fragment to start from. A reload has fixed its address before the page hears of it. */
    initial() {
        const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
        try {
            const parting = JSON.parse(sessionStorage.getItem(PARTING) ?? "null");
            const returns = visit?.type === "back_forward" && parting?.address === location.href;
            if (parting && (visit?.type === "reload" || returns)) return String(parting.fragment);
        } catch {
            // Without storage, the address is all that there is.
        }
        return location.hash;
    }

    /** @param {string} fragment */
    push(fragment) {
        this.notePartingAt(null);
        this.write();
        try {
            if (fragment !== location.hash) history.pushState(null, "", addressOf(fragment));
        } catch {
            this.replace(fragment);
        }
    }

    /** @param {string} fragment */
    replace(fragment) {
        this.notePartingAt(null);
        this.pending = fragment;
        if (!this.timer) this.write();
    }

    write() {
        clearTimeout(this.timer);
        this.timer = 0;
        if (this.pending === null) return;
        this.timer = window.setTimeout(() => this.write(), INTERVAL_MS);
        try {
            history.replaceState(null, "", addressOf(this.pending));
            this.pending = null;
        } catch {
            // Too many updates: the timer tries again.
        }
    }

    /** Holds the address still, since the entry that the next edit belongs to is no longer the current one. */
    hold() {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.write(), INTERVAL_MS);
    }

    forget() {
        this.pending = null;
    }

    /** The page is hidden or going away. */
    leave() {
        this.notePartingAt(this.pending ?? location.hash);
    }

    /** @param {string | null} fragment null takes the note back, which would be stale after a crash */
    notePartingAt(fragment) {
        try {
            sessionStorage.removeItem(PARTING);
            if (fragment) sessionStorage.setItem(PARTING, JSON.stringify({ address: location.href, fragment }));
        } catch {
            // The autosave has already said that storage fails.
        }
    }
}
