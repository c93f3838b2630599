// Keys and typed text.
import { canvas, frame, typing } from "./elements.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** With Ctrl or Command, these keys are the playground's. Every other such chord is the browser's, as is pasting. */
const CHORDS = /^([ACXZYSO]|(Left|Right|Up|Down)Arrow|Home|End|Backspace|Delete|Enter)$/;

const SCROLLING = /^((Left|Right|Up|Down)Arrow|Page(Up|Down)|Home|End|Space)$/;

/** @type {Record<string, string>} Dear ImGui's names, where they are not the browser's. */
const NAMES = {
    ArrowLeft: "LeftArrow", ArrowRight: "RightArrow", ArrowUp: "UpArrow", ArrowDown: "DownArrow", " ": "Space",
    "'": "Apostrophe", ",": "Comma", "<": "Comma", ".": "Period", ">": "Period", "-": "Minus", _: "Minus",
    "=": "Equal", "+": "Equal", "/": "Slash", "?": "Slash", ";": "Semicolon", "\\": "Backslash", "`": "GraveAccent",
    "[": "LeftBracket", "{": "LeftBracket", "]": "RightBracket", "}": "RightBracket",
};

/** Always in the real text field, so that an on-screen keyboard has something to delete. */
const PADDING = "  ";

/**
 * By what is printed on the key; where that is no Latin letter or digit, by its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
    if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
    return NAMES[key] ?? (key.length > 1 ? key : code.replace(/^(Key|Digit)/, ""));
}

/**
 * @param {Screen} screen
 * @param {KeyboardEvent | MouseEvent} event
 */
export function sendModifiers(screen, event) {
    screen.send("set_modifiers", event.ctrlKey, event.shiftKey, event.altKey, event.metaKey);
}

/**
 * @param {Screen} screen
 * @param {boolean} embedded
 */
export function listenToKeys(screen, embedded) {
    /** @type {Map<string, string>} The name that each held key went down under. */
    const held = new Map();
    let escaped = false;

    /** @param {KeyboardEvent} event */
    function tab(event) {
        if (escaped) return;
        screen.respond();
        screen.send("set_key", "Tab", true);
        screen.respond();
        if (screen.send("tab_stays")) event.preventDefault();
        screen.send("set_key", "Tab", false);
        screen.respond();
    }

    /**
     * @param {KeyboardEvent} event
     * @param {string} name
     */
    function press(event, name) {
        const inField = event.target === typing;
        const printable = [...event.key].length === 1;
        const chord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
        // Alt with an arrow, and Command with one on a Mac, go back and forward.
        const navigates = (event.altKey || event.metaKey) && /Arrow$|^Home$/.test(name) && !inField;
        const tool = chord && event.shiftKey && /^[ACOS]$/.test(name);
        if (navigates || tool || (chord ? !CHORDS.test(name) : event.altKey && printable)) return;

        // What is selected of the title or notes is the browser's to copy.
        if (chord && name === "C" && !inField && !getSelection()?.isCollapsed) return;
        if (embedded && SCROLLING.test(name) && !inField && !screen.send("takes_scrolling_key", name.endsWith("Arrow"))) return;

        screen.send("set_key", name, true);
        // A Mac reports no release while Command is down.
        if (chord) screen.send("set_key", name, false);
        else held.set(event.code, name);
        if (printable && !chord && !inField) screen.send("type_text", event.key, 0);

        const browsers = /^(F\d+|Insert|Shift|Control|Alt|Meta|Dead|Unidentified)$/.test(name) && name !== "F2";
        if (chord || (printable ? !inField : !browsers)) event.preventDefault();
        if (inField && (chord || !printable) && !browsers) clearField();
        if (!event.repeat && (chord || !inField || !printable)) screen.respond();
    }

    let fieldText = "";
    function clearField() {
        typing.value = fieldText = PADDING;
    }

    addEventListener("keydown", (event) => {
        const ours = event.target === canvas || event.target === typing;
        // Before any click, keys go to the document.
        if (!ours && (event.target !== document.body || event.key === "Tab")) return;
        if (event.isComposing || event.keyCode === 229) return;
        if (!ours && !event.ctrlKey && !event.metaKey) canvas.focus({ preventScroll: true });
        sendModifiers(screen, event);
        if (event.key !== "Tab") press(event, nameOf(event));
        else if (!event.ctrlKey && !event.altKey && !event.metaKey) tab(event);
        if (event.key !== "Shift") escaped = event.key === "Escape";
    });

    addEventListener("keyup", (event) => {
        const name = held.get(event.code);
        held.delete(event.code);
        if (name) screen.send("set_key", name, false);
        sendModifiers(screen, event);
    });

    function releaseAll() {
        for (const name of held.values()) screen.send("set_key", name, false);
        held.clear();
        screen.send("set_modifiers", false, false, false, false);
    }
    addEventListener("blur", releaseAll);
    frame.addEventListener("focusout", (event) => {
        if (event.relatedTarget !== canvas && event.relatedTarget !== typing) releaseAll();
    });
    canvas.addEventListener("pointerdown", () => {
        escaped = false;
        if (document.activeElement !== typing) getSelection()?.removeAllRanges();
    });

    // On-screen keyboards and input methods name no keys, and rewrite whole words: only the text tells what they did.
    typing.addEventListener("focus", clearField);
    typing.addEventListener("input", (event) => {
        const [before, after] = [[...fieldText], [...typing.value]];
        let same = 0;
        while (same < before.length && before[same] === after[same]) same += 1;
        const added = after.slice(same).join("");
        // Some layouts type with Ctrl and Alt down, which is no chord.
        screen.send("set_modifiers", false, false, false, false);
        screen.send("type_text", added === "\n" ? "" : added, before.length - same);
        if (added === "\n") for (const down of [true, false]) screen.send("set_key", "Enter", down);
        fieldText = typing.value;
        if (!fieldText.startsWith(PADDING) && !(/** @type {InputEvent} */ (event).isComposing)) clearField();
    });
}
