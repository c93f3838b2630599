// Draws, with the browser's fonts, the letters that the playground's own lack.

/** @type {CanvasRenderingContext2D | null} */
let pen = null;

/**
 * Returns the arguments of `set_lettering`.
 * @param {string} text
 * @param {number} size of the em, in pixels
 * @param {boolean} bold
 */
export function typeset(text, size, bold) {
    pen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    const style = { font: `${bold ? 600 : 400} ${size}px system-ui, sans-serif`, fillStyle: "white", textAlign: "left" };
    const measures = Object.assign(pen, style).measureText(text);
    const [left, baseline] = [Math.ceil(measures.actualBoundingBoxLeft) + 1, Math.ceil(measures.actualBoundingBoxAscent) + 1];
    const width = Math.max(1, left + Math.ceil(measures.actualBoundingBoxRight) + 1);
    const height = Math.max(1, baseline + Math.ceil(measures.actualBoundingBoxDescent) + 1);
    Object.assign(pen.canvas, { width, height }); // which also resets the pen
    Object.assign(pen, style).fillText(text, left, baseline);
    const pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
    // Clear pixels come back black, which would darken the letters' edges when they are sampled.
    for (let i = 0; i < pixels.length; i += 4) if (pixels[i + 3] === 0) pixels.fill(255, i, i + 3);
    return [pixels, width, height, left, baseline, measures.width];
}
