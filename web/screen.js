// When frames are drawn, and at what size.
import { Check } from "./check.js";
import { canvas, curtain, frame, narrate, typing } from "./elements.js";
import { Notes } from "./notes.js";

/** In the order of ImGuiMouseCursor. */
const CURSORS = "default text move ns-resize ew-resize nesw-resize nwse-resize pointer wait progress not-allowed".split(" ");
const NARRATION_INTERVAL_MS = 250;
const KEPT_FRAME_TIMES = 600;
/** Bounds the frames drawn within one event; the rest of its input waits for the next. */
const MOST_FRAMES_AT_ONCE = 8;

export const appleKeys = /Mac|iPhone|iPad/.test(navigator.platform);

export class Screen {
    /** False while the WebGL context is lost, and after a crash. */
    open = false;
    inView = true;
    frames = 0;
    /** @type {number[]} The processor's milliseconds for each of the latest frames. */
    frameTimes = [];
    request = 0;
    resting = true;
    drawnAt = performance.now();
    narratedAt = -Infinity;

    /**
     * @param {import("./core.js").Core} core
     * @param {WebAssembly.Module} module
     */
    constructor(core, module) {
        this.core = core;
        this.notes = new Notes(this);
        this.check = new Check(this, module);
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // asks for it back
            this.open = false;
            core.call("flush");
            core.call("close_screen");
            curtain("The browser has taken its graphics away for a moment. Your scene is safe; reload if this stays.");
        });
        canvas.addEventListener("webglcontextrestored", () => this.show());
        new ResizeObserver(() => this.fit()).observe(frame);
        new IntersectionObserver((changes) => {
            this.inView = changes[changes.length - 1].isIntersecting;
            this.wake();
        }).observe(frame);
        this.watchPixelRatio();
    }

    show() {
        this.core.call("open_screen", appleKeys);
        this.open = true;
        this.notes.forget();
        curtain();
        this.fit();
    }

    watchPixelRatio() {
        const changed = () => {
            this.fit();
            this.watchPixelRatio();
        };
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    }

    /** Gives the canvas exactly one pixel for each of the device's. */
    fit() {
        if (!this.open) return;
        const box = frame.getBoundingClientRect();
        const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
        this.core.call("resize", width, height, devicePixelRatio);
        canvas.style.width = `${width / devicePixelRatio}px`;
        canvas.style.height = `${height / devicePixelRatio}px`;
        this.draw(); // resizing has blanked it
    }

    /**
     * Passes input on, and sees that a frame follows.
     * @param {string} name
     * @param {import("./core.js").Argument[]} values
     */
    send(name, ...values) {
        if (!this.open) return 0;
        this.wake();
        return this.core.call(name, ...values);
    }

    wake() {
        if (this.request || !this.inView) return;
        // The time at rest must not count as time for which a key that has just gone down was held.
        if (this.resting) this.drawnAt = performance.now();
        this.request = requestAnimationFrame((now) => {
            this.request = 0;
            const seconds = Math.max(0, now - this.drawnAt) / 1000;
            this.drawnAt = now;
            this.draw(seconds);
        });
    }

    /**
     * Acts on the waiting input before the current event ends. Only then do browsers allow the clipboard, the file
     * picker and the on-screen keyboard.
     */
    respond() {
        for (let i = 0; i < MOST_FRAMES_AT_ONCE && this.open && this.core.call("has_input"); ++i) this.draw(0, false);
    }

    /** A frame that another will replace before it is `shown` need only be laid out. */
    draw(seconds = 0, shown = true) {
        if (!this.open) return;
        const began = performance.now();
        let restless;
        try {
            restless = this.core.call("draw", seconds, shown);
        } catch (error) {
            this.open = false;
            curtain("hitlab has stopped, perhaps for lack of memory. Reload the page to go on from your last edit.");
            throw error;
        }
        canvas.style.cursor = CURSORS[this.core.call("cursor")] ?? "none";
        this.followCaret();
        this.notes.follow();
        this.check.follow();
        if (!restless || began - this.narratedAt > NARRATION_INTERVAL_MS) {
            this.narratedAt = began;
            narrate(this.core.json("narration"));
        }
        this.resting = !restless;
        if (restless || !shown) this.wake();
        this.frames += 1;
        if (this.frameTimes.push(performance.now() - began) > KEPT_FRAME_TIMES) this.frameTimes.shift();
    }

    /** While a text field is being edited, a real one has the focus. */
    followCaret() {
        const caret = this.core.json("caret");
        if (caret) typing.style.transform = `translate(${caret[0]}px, ${caret[1]}px)`;
        if (caret) typing.inputMode = caret[2] ? "decimal" : "text";
        const [from, to] = caret ? [canvas, typing] : [typing, canvas];
        if (document.activeElement === from) to.focus({ preventScroll: !caret });
    }
}
