// Files and the clipboard, in and out. Nothing leaves the machine.
import { Severity } from "./core.js";
import { element } from "./elements.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** All of it is held in memory, twice. */
const MOST_MEGABYTES = 300;
const ACCEPTED = ".json,.png,.jpg,.jpeg,.bmp,.gif,.webp,.apng,.ase,.aseprite,.xml";
const LEVELS = ".tmx,.tmj,.tsx,.tsj,.tx,.tj,.ldtk,.ldtkl";
const MOST_FILES = 5000;

/**
 * @param {Screen} screen
 * @param {File[]} files
 */
async function openFiles(screen, files) {
    if (files.length === 0) return;
    const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
        screen.send("notify", `${largest.name}: more than ${MOST_MEGABYTES} MB cannot be opened at once`, Severity.error);
        return;
    }
    const contents = [];
    for (const file of files) {
        try {
            contents.push(new Uint8Array(await file.arrayBuffer()));
        } catch {
            screen.send("notify", `${file.name} cannot be read.`, Severity.error);
            return;
        }
    }
    screen.send("flush");
    contents.forEach((bytes, i) => screen.send("add_file", files[i].name, bytes));
    screen.send("open_files");
}

/**
 * Adds the files that hitlab may have a use for, named by their paths.
 * @param {FileSystemEntry} entry
 * @param {File[]} files
 */
async function collect(entry, files) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") return;
    if (files.length > MOST_FILES) throw new Error(`it holds more than ${MOST_FILES} files; drop a smaller folder`);
    if (entry.isDirectory) {
        const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
        /** @returns {Promise<FileSystemEntry[]>} */
        const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        for (let some = await more(); some.length > 0; some = await more()) {
            for (const inner of some) await collect(inner, files);
        }
    } else if (`${ACCEPTED},${LEVELS}`.split(",").some((ending) => entry.name.toLowerCase().endsWith(ending))) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
    }
}

/**
 * @param {Screen} screen
 * @param {FileSystemEntry[]} entries one of which is a folder
 */
async function openFolders(screen, entries) {
    /** @type {File[]} */
    const files = [];
    try {
        for (const entry of entries) await collect(entry, files);
        if (files.length === 0) throw new Error("it holds no level, scene or image");
    } catch (error) {
        screen.send("notify", `${entries[0].name}: ${/** @type {Error} */ (error).message}`, Severity.error);
        return;
    }
    await openFiles(screen, files);
}

/**
 * @param {Screen} screen
 * @param {string} kind "art" or "scene"; a scene or a level may come with the files that it names
 */
export function pickFiles(screen, kind) {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    input.accept = kind === "art" ? `image/*,${ACCEPTED}` : `${ACCEPTED},${LEVELS}`;
    input.addEventListener("change", () => openFiles(screen, Array.from(input.files ?? [])));
    // Safari forgets an input that is not in the document.
    document.querySelector("input[type=file]")?.remove();
    document.body.append(input);
    input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The older way, for pages served without TLS and for iframes.
 * @param {string} text
 */
function copyByCommand(text) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
}

/**
 * @param {Screen} screen
 * @param {string} text
 */
export async function copyText(screen, text) {
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
        () => true,
        () => copyByCommand(text),
    );
    screen.send("copied", copied);
    if (copied) return;
    screen.send("notify", "The browser did not allow copying. Allow this page to use the clipboard.", Severity.error);
}

/** @param {Screen} screen */
export function listenToDropAndPaste(screen) {
    /** @param {DataTransfer | null} data */
    function receive(data) {
        const text = data?.getData("text/plain");
        // A spreadsheet's cells come as text and as a picture; a text field wants the text.
        const forField = text && document.activeElement?.id === "typing";
        const entries = Array.from(data?.items ?? []).flatMap((item) => item.webkitGetAsEntry() ?? []);
        if (entries.some((entry) => entry.isDirectory)) openFolders(screen, entries);
        else if (data?.files.length && !forField) openFiles(screen, Array.from(data.files));
        else if (text) screen.send("paste", text);
    }

    /** @param {Event} event */
    const forEditor = ({ target }) => target instanceof Node && element("editor").contains(target);

    addEventListener("paste", (event) => {
        if (event.defaultPrevented || forEditor(event)) return;
        event.preventDefault();
        receive(event.clipboardData);
    });
    addEventListener("dragover", (event) => {
        event.preventDefault();
        element("drop").hidden = forEditor(event);
    });
    addEventListener("dragleave", () => (element("drop").hidden = true));
    addEventListener("drop", (event) => {
        event.preventDefault();
        element("drop").hidden = true;
        if (!forEditor(event)) receive(event.dataTransfer);
    });
}
