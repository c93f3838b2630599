// Files and the clipboard, in and out. Nothing leaves the machine.
import { Severity } from "./core.js";
import { element } from "./elements.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** All of it is held in memory, twice. */
const MOST_MEGABYTES = 300;
const ACCEPTED = ".json,.png,.jpg,.jpeg,.bmp,.gif,.webp,.apng,.ase,.aseprite,.xml";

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
            screen.send("notify", `${file.name} cannot be read. If it is a folder, drop the files in it.`, Severity.error);
            return;
        }
    }
    screen.send("flush");
    contents.forEach((bytes, i) => screen.send("add_file", files[i].name, bytes));
    screen.send("open_files");
}

/**
 * @param {Screen} screen
 * @param {string} kind "art" or "scene"; a scene may come with the images that it names
 */
export function pickFiles(screen, kind) {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    input.accept = kind === "art" ? `image/*,${ACCEPTED}` : ACCEPTED;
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
        if (data?.files.length && !forField) openFiles(screen, Array.from(data.files));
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
