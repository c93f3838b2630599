// Fingers. One is the pointer, or scrolls the panel under it; two pinch. Any number work a hero's buttons.
import { canvas } from "./elements.js";

/** How far a finger moves before its direction counts. */
const SLOP = 8;
/** A finger that rests this long on a panel holds what is under it. */
const HOLD_MS = 300;
/** The time in which a flung panel loses about two thirds of its speed. */
const GLIDE_MS = 300;

/** @typedef {{x: number, y: number}} Point */

/** @param {Point[]} points */
function spanOf([a, b]) {
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {boolean} embedded
 */
export function listenToTouch(screen, embedded) {
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    /**
     * Those that came down on the hero's buttons, and the button that each is on now.
     * @type {Map<number, number>}
     */
    const thumbs = new Map();
    /** @type {"none" | "undecided" | "press" | "scroll" | "pinch"} */
    let gesture = "none";
    let origin = { x: 0, y: 0 };
    let holdTimer = 0;
    let speed = 0; // of scrolling, in pixels a millisecond
    let movedAt = 0;

    function press() {
        gesture = "press";
        screen.send("move_pointer", origin.x, origin.y, true);
        screen.send("set_button", 0, true);
    }

    function release() {
        screen.send("set_button", 0, false);
        screen.respond();
        screen.send("remove_pointer");
    }

    /**
     * @param {number} id
     * @param {number | null} button null once it has lifted
     */
    function thumb(id, button) {
        if (button === null) thumbs.delete(id);
        else thumbs.set(id, button);
        screen.send("hold_pad", [...thumbs.values()].reduce((all, each) => all | each, 0));
    }

    /** @param {number} now */
    function glide(now) {
        if (gesture !== "none" || Math.abs(speed) < 0.06) return;
        const passed = Math.max(0, now - movedAt);
        movedAt = now;
        speed *= Math.exp(-passed / GLIDE_MS);
        screen.send("scroll", Math.round(speed * passed));
        requestAnimationFrame(glide);
    }

    canvas.addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "touch") return;
        const finger = { x: event.clientX, y: event.clientY };
        const button = screen.send("pad_button", finger.x, finger.y);
        if (button) return thumb(event.pointerId, button);
        fingers.set(event.pointerId, finger);
        clearTimeout(holdTimer);
        speed = 0;
        if (fingers.size > 1) {
            screen.respond();
            screen.send("remove_pointer"); // so that letting go is no click
            release();
            gesture = "pinch";
            return;
        }
        origin = finger;
        movedAt = event.timeStamp;
        // A press would already move a slider, so where the finger may mean to scroll it is held back.
        const mayScroll = screen.send("begin_scroll", finger.x, finger.y) || embedded;
        if (!mayScroll || screen.send("grabs_body", finger.x, finger.y)) return press();
        gesture = "undecided";
        holdTimer = window.setTimeout(() => gesture === "undecided" && press(), HOLD_MS);
    });

    canvas.addEventListener("pointermove", (event) => {
        if (thumbs.has(event.pointerId)) thumb(event.pointerId, screen.send("pad_button", event.clientX, event.clientY));
        const last = fingers.get(event.pointerId);
        if (!last) return;
        const finger = { x: event.clientX, y: event.clientY };
        const before = [...fingers.values()];
        fingers.set(event.pointerId, finger);
        if (gesture === "undecided") {
            const [across, down] = [Math.abs(finger.x - origin.x), Math.abs(finger.y - origin.y)];
            if (across > SLOP && across >= down) press();
            else if (down > SLOP) gesture = "scroll";
        }
        if (gesture === "press") {
            screen.send("move_pointer", finger.x, finger.y, true);
        } else if (gesture === "scroll") {
            screen.send("scroll", Math.round(last.y) - Math.round(finger.y));
            speed = (speed + (last.y - finger.y) / Math.max(8, event.timeStamp - movedAt)) / 2;
            movedAt = event.timeStamp;
        } else if (gesture === "pinch" && fingers.size > 1) {
            const [from, to] = [spanOf(before), spanOf([...fingers.values()])];
            screen.send("pinch", to.x, to.y, to.length / from.length, to.x - from.x, to.y - from.y);
        }
    });

    /** @param {PointerEvent} event */
    function lift(event) {
        if (thumbs.has(event.pointerId)) thumb(event.pointerId, null);
        if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
        if (gesture === "undecided" && event.type === "pointerup") press();
        if (gesture === "press") release();
        gesture = "none";
        if (event.type === "pointerup") requestAnimationFrame(glide);
    }
    canvas.addEventListener("pointerup", lift);
    canvas.addEventListener("pointercancel", lift);

    // In an embedded view the page around scrolls, unless the finger has hold of something.
    const holding = () => gesture === "press" || gesture === "pinch" || thumbs.size > 0;
    /** @param {TouchEvent} event */
    const keep = (event) => event.cancelable && holding() && event.preventDefault();
    if (embedded) canvas.addEventListener("touchmove", keep, { passive: false });
}
