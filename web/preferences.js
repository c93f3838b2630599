// The user's choices and progress, each under a key of its own. src/gui/model/preferences.hpp has the keys.
import { locally } from "./storage.js";

const PREFIX = "hitlab.preference.";

/**
 * @param {string} key
 * @param {string} value
 */
export function keepPreference(key, value) {
    locally((storage) => (value ? storage.setItem(PREFIX + key, value) : storage.removeItem(PREFIX + key)));
}

/**
 * Tells of those that are kept, now and whenever another tab changes one.
 * @param {(key: string, value: string) => void} listener
 */
export function followPreferences(listener) {
    /** @type {(name: string | null, value: string | null) => unknown} */
    const tell = (name, value) => name?.startsWith(PREFIX) && listener(name.slice(PREFIX.length), value ?? "");
    for (const [name, value] of locally(Object.entries) ?? []) tell(name, value);
    addEventListener("storage", ({ key, newValue }) => tell(key, newValue));
}

/** @param {string} theme "light", "dark", or anything else to follow the system */
export function useTheme(theme) {
    const media = theme === "light" ? "all" : theme === "dark" ? "not all" : "(prefers-color-scheme: light)";
    const link = /** @type {HTMLLinkElement} */ (document.getElementById("light"));
    if (link.media !== media) link.media = media;
}
