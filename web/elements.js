// The parts of index.html that the script works with.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const frame = element("frame");
export const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
export const typing = /** @type {HTMLTextAreaElement} */ (element("typing"));
export const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/**
 * Covers the playground with a message, or uncovers it.
 * @param {string} [message]
 */
export function curtain(message) {
    element("curtain").hidden = !message;
    element("message").textContent = message ?? "";
    progress.hidden = true;
}

/**
 * Mirrors what only the canvas shows in HTML, for screen readers.
 * @param {{title: string, verdict: string, notice: string, focus: string, playing: boolean}} narration
 */
export function narrate(narration) {
    // While the scene plays, its verdict changes too often to be read out.
    element("verdict").setAttribute("aria-live", narration.playing ? "off" : "polite");
    for (const part of /** @type {const} */ (["verdict", "notice", "focus"])) {
        if (element(part).textContent !== narration[part]) element(part).textContent = narration[part];
    }
    const title = narration.title ? `${narration.title} – hitlab` : "hitlab";
    if (document.title !== title) document.title = title;
}
