// The shelf in IndexedDB. src/hosts/page/browser_storage.cpp is the other side.

/** @typedef {{key?: string, card?: string, text?: string, removed: string[]}} Change */

const STORES = ["cards", "texts"];
/** A change that was under way as its page went, in local storage until the next visit completes it. */
const UNFINISHED = "hitlab.unfinished.";
/** Some browsers never answer, rather than refuse. */
const PATIENCE_MS = 10_000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open("hitlab", 1);
        request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(() => reject(new Error("no answer")), PATIENCE_MS);
    });
}

/**
 * Local storage is only ever a help, so its failures are passed over.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function locally(use) {
    try {
        return use(localStorage);
    } catch {
        return null;
    }
}

export class ShelfStorage {
    /** @type {Promise<IDBDatabase> | undefined} */
    database;
    /** @type {Set<Change>} */
    unfinished = new Set();
    /** @type {Set<Promise<void>>} */
    replies = new Set();

    /** @param {(request: number, failed: boolean, text: string | undefined) => void} reply */
    constructor(reply) {
        this.reply = reply;
    }

    /**
     * @template T
     * @param {IDBTransactionMode} mode
     * @param {(cards: IDBObjectStore, texts: IDBObjectStore) => () => T} ask returns what reads the results
     * @returns {Promise<T>}
     */
    async transact(mode, ask) {
        const database = await (this.database ??= openDatabase()).catch((error) => {
            this.database = undefined; // the next edit tries again
            throw error;
        });
        // Clearing the site's data closes it.
        database.onclose = database.onversionchange = () => {
            database.close();
            this.database = undefined;
        };
        const transaction = database.transaction(STORES, mode);
        const result = ask(transaction.objectStore("cards"), transaction.objectStore("texts"));
        transaction.commit();
        return new Promise((resolve, reject) => {
            transaction.oncomplete = () => resolve(result());
            transaction.onabort = () => reject(transaction.error);
        });
    }

    /**
     * @param {number} request
     * @param {Promise<string | undefined>} result
     */
    answer(request, result) {
        const replied = result.then(
            (text) => this.reply(request, false, text),
            (error) => {
                const cause = error?.name === "QuotaExceededError" ? "full" : "blocked";
                this.reply(request, true, `My work cannot be kept: the browser's storage is ${cause}. Keep it as a link or a file.`);
            },
        );
        this.replies.add(replied);
        replied.finally(() => this.replies.delete(replied));
    }

    /** Until every request has been answered, with those that the answers lead to. */
    async settled() {
        while (this.replies.size > 0) await Promise.allSettled(this.replies);
    }

    list() {
        return this.transact("readonly", (cards) => {
            const [keys, values] = [cards.getAllKeys(), cards.getAll()];
            return () => JSON.stringify(Object.fromEntries(keys.result.map((key, i) => [key, values.result[i]])));
        });
    }

    /**
     * @param {string} key
     * @returns {Promise<string | undefined>}
     */
    read(key) {
        return this.transact("readonly", (_, texts) => {
            const request = texts.get(key);
            return () => request.result;
        });
    }

    /** @param {Change} change */
    async change(change) {
        this.unfinished.add(change);
        try {
            await this.transact("readwrite", (cards, texts) => {
                if (change.key) cards.put(change.card, change.key);
                if (change.key) texts.put(change.text, change.key);
                for (const key of change.removed) for (const store of [cards, texts]) store.delete(key);
                return () => {};
            });
            locally((storage) => [change.key, ...change.removed].forEach((key) => storage.removeItem(UNFINISHED + key)));
            return undefined;
        } finally {
            this.unfinished.delete(change);
        }
    }

    /** The page is going, and may not live to see its changes through. */
    leave() {
        for (const change of this.unfinished) {
            if (change.key) locally((storage) => storage.setItem(UNFINISHED + change.key, JSON.stringify(change)));
        }
    }

    /** Completes what earlier pages left. */
    resume() {
        const names = locally((storage) => Object.keys(storage).filter((name) => name.startsWith(UNFINISHED))) ?? [];
        /** @type {(Change | null)[]} */
        const changes = names.map((name) => locally((storage) => JSON.parse(storage.getItem(name) ?? "")));
        const superseded = new Set(changes.flatMap((change) => change?.removed));
        // One that fails stays for the next visit.
        for (const change of changes) if (change && !superseded.has(change.key)) this.change(change).catch(() => {});
    }
}
