// Starts the playground, and offers it to scripts as window.hitlab (docs/embedding.md).
import { compile, hasSimd, instantiate } from "./core.js";
import { canvas, curtain, progress } from "./elements.js";
import { copyText, listenToDropAndPaste, pickFiles, saveFile } from "./files.js";
import { listenToKeys } from "./keyboard.js";
import { typeset } from "./lettering.js";
import { listenToPointer } from "./pointer.js";
import { followPreferences, keepPreference } from "./preferences.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { ShelfStorage } from "./storage.js";
import { listenToTouch } from "./touch.js";
import { Workers } from "./workers.js";

const NO_SIMD =
    "hitlab needs WebAssembly with SIMD, which this browser lacks. " +
    "Chrome 91, Firefox 89, Safari 16.4 and later versions have it.";
const NO_WEBGL =
    "hitlab needs WebGL 2, which this browser lacks or has turned off. " +
    "Turn on hardware acceleration in its settings, or try another browser.";

/** @type {{screen: Screen, session: Session} | undefined} */
let running;

/**
 * GLFW would take Tab and Backspace from the whole page, and turn touches into a mouse. Our own scripts listen instead,
 * so the listeners that it adds as it starts are dropped.
 * @param {() => number} startGlfw
 */
function unheard(startGlfw) {
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = () => {};
    try {
        return startGlfw();
    } finally {
        Object.assign(EventTarget.prototype, { addEventListener });
    }
}

/** @param {Uint8Array} bytes */
const decoded = (bytes) => new TextDecoder().decode(bytes);

async function start() {
    const controls = new URLSearchParams(location.search).get("embed");
    const embedded = controls !== null;
    document.documentElement.classList.toggle("embedded", embedded);
    if (!hasSimd()) throw new Error(NO_SIMD);

    /** @type {import("./core.js").Host} */
    const host = {
        copyText: ({ text }) => void copyText(screen, text),
        pickFiles: ({ text }) => pickFiles(screen, text),
        saveFile: ({ text, bytes }) => saveFile(text, bytes),
        openAddress: ({ text }) => void open(text, "_blank", "noopener"),
        opened: ({ text, bytes }) => session.keep({ fragment: text, key: decoded(bytes) }, true),
        edited: ({ text, bytes }) => session.keep({ fragment: text, key: decoded(bytes) }, false),
        showsProject: ({ text }) => session.showsProject(text),
        prefer: ({ text, bytes }) => keepPreference(text, decoded(bytes)),
        // The message holds nothing that the page around did not give, or the user do in it, so any origin may hear it.
        goalMet: ({ text }) => parent.postMessage({ type: "hitlab:goal", ...JSON.parse(text) }, "*"),
        tookIn: () => session.tookIn(),
        listShelf: ({ number }) => storage.answer(number, storage.list()),
        readShelf: ({ text, number }) => storage.answer(number, storage.read(text)),
        changeShelf: ({ text, bytes, number }) => storage.answer(number, storage.change({ ...JSON.parse(text), text: decoded(bytes) })),
        typeset: ({ text }) => void core.call("set_lettering", ...typeset(.../** @type {[string, number, boolean]} */ (JSON.parse(text)))),
        launchJob: ({ text, bytes, number }) => workers.launch(number, Number(text), bytes),
        examine: ({ text, bytes, number }) => screen.check.examine(number, JSON.parse(text), bytes),
        // The frame that asks must end before the scene changes under it.
        adapt: ({ text }) => queueMicrotask(() => screen.check.editor?.adapt(JSON.parse(text))),
        cancelJob: ({ number }) => workers.cancel(number),
    };
    /** @param {Error} error */
    const refuse = (error) => {
        throw new Error(`hitlab could not be loaded (${error.message}). Check the connection and reload.`);
    };
    const module = await compile((bytes) => (progress.value = bytes)).catch(refuse);
    const core = await instantiate(module, host, canvas).catch(refuse);
    const names = controls?.toLowerCase().replaceAll(" ", "") ?? "";
    if (!unheard(() => core.call("start", location.origin + location.pathname, names, embedded))) throw new Error(NO_WEBGL);

    const screen = new Screen(core, module);
    const workers = new Workers(screen, module);
    const storage = new ShelfStorage((request, failed, text) => {
        core.call("storage_replied", text ?? "", request, failed, text !== undefined);
        screen.wake();
    });
    followAppearance(screen, embedded);
    const session = new Session(screen, storage, embedded);
    await session.start();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) core.call("set_playing", false);
    screen.show();
    listenToPointer(screen, embedded);
    listenToTouch(screen, embedded);
    listenToKeys(screen, embedded);
    if (!embedded) listenToDropAndPaste(screen);
    if (window === window.top) canvas.focus();
    running = { screen, session };
    await reachMoment(screen);
}

/**
 * An embedded view takes the user's theme, and nothing else that is kept.
 * @param {Screen} screen
 * @param {boolean} embedded
 */
function followAppearance(screen, embedded) {
    /** @type {(name: string, ...values: import("./core.js").Argument[]) => void} */
    const tell = (name, ...values) => {
        screen.core.call(name, ...values);
        screen.wake();
    };
    const light = matchMedia("(prefers-color-scheme: light)");
    light.addEventListener("change", () => tell("set_system_light", light.matches));
    tell("set_system_light", light.matches);
    followPreferences((key, value) => (!embedded || key === "theme") && tell("take_preference", key, value));
}

/**
 * A link to a moment is run up to its tick in slices, so that the page stays alive.
 * @param {Screen} screen
 */
async function reachMoment(screen) {
    while (screen.core.call("catch_up")) await new Promise((resolve) => setTimeout(resolve));
    screen.wake();
}

function started() {
    if (!running) throw new Error("hitlab has not started: await hitlab.ready first");
    return running;
}

/**
 * @param {string} name
 * @param {number | boolean} value
 */
function command(name, value) {
    started().screen.core.call(name, value);
    started().screen.wake();
}

const ready = start();
ready.catch((error) => curtain(error.message));

const hitlab = {
    ready,
    /** @param {object | string} source a scene, a lesson's name or a link */
    async load(source) {
        await ready;
        const { screen, session } = started();
        const error = session.open(typeof source === "string" ? source : (JSON.stringify(source) ?? ""));
        await reachMoment(screen);
        if (error) throw new Error(error);
    },
    pause: () => command("set_playing", false),
    play: () => command("set_playing", true),
    step(ticks = 1) {
        if (!Number.isSafeInteger(ticks) || ticks < 0) throw new RangeError("step takes a whole number of ticks, from 0");
        command("step", ticks);
    },
    state: () => started().screen.core.json("state"),
    link: () => started().screen.core.text("whole_link"),
    async documents() {
        await ready;
        const { screen, session } = started();
        screen.core.call("flush");
        return (await session.entries()).filter(({ stored }) => stored).map(({ title, kind }) => ({ title, kind }));
    },

    /** For the project's own tests and benchmarks. It may change in any version. */
    _internal: {
        screen: () => started().screen,
        widgets: () => started().screen.core.json("widgets"),
        /** @type {(x: number, y: number) => number[]} */
        toWindow: (x, y) => started().screen.core.json("to_window", x, y),
    },
};
Object.assign(window, { hitlab });
