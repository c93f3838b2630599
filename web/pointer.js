// The mouse, the pen and the wheel.
import { canvas, frame } from "./elements.js";
import { sendModifiers } from "./keyboard.js";

/** A wheel's notch, in each of WheelEvent's units: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/**
 * @param {import("./screen.js").Screen} screen
 * @param {boolean} embedded
 */
export function listenToPointer(screen, embedded) {
    /** @param {PointerEvent} event */
    function follow(event) {
        if (event.pointerType === "touch") return;
        sendModifiers(screen, event);
        screen.send("move_pointer", event.clientX, event.clientY, false);
        // Left, right and middle. A second button comes as a move, not as a press.
        for (const button of [0, 1, 2]) screen.send("set_button", button, event.buttons & (1 << button));
    }

    canvas.addEventListener("pointerdown", (event) => {
        if (!frame.contains(document.activeElement)) canvas.focus({ preventScroll: true });
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        follow(event);
    });
    canvas.addEventListener("pointermove", follow);
    canvas.addEventListener("pointercancel", follow);
    canvas.addEventListener("pointerup", (event) => {
        follow(event);
        screen.respond();
    });
    canvas.addEventListener("pointerleave", (event) => {
        if (event.pointerType !== "touch") screen.send("remove_pointer");
    });
    // A press would take the focus from the text field.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());

    /** @param {WheelEvent} event */
    function turn(event) {
        const zooms = event.ctrlKey || event.metaKey; // a trackpad's pinch comes so too
        if (embedded && !zooms) return;
        event.preventDefault();
        const [x, y] = [event.deltaX, event.deltaY].map((delta) => -delta / NOTCH[event.deltaMode]);
        if (zooms) screen.send("pinch", event.clientX, event.clientY, Math.exp(Math.max(-0.2, Math.min(y, 0.2))), 0, 0);
        else screen.send("turn_wheel", x, y);
    }
    canvas.addEventListener("wheel", turn, { passive: false });
}
