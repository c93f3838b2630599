// What the tests of the page and of the desktop program share: a scene, and ways to see what became of it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";

/** Only the box and its small tag have the box's colour. */
export const SAMPLE = {
    title: "Two shapes",
    notes: "A box and a ball.",
    world: { width: 400, height: 300 },
    bodies: [
        { name: "box", shape: { type: "box", width: 60, height: 60 }, position: [100, 150], color: "#ff00ff" },
        { name: "ball", shape: { type: "circle", radius: 30 }, position: [300, 150], color: "#5aa9f0" },
    ],
};

/** A PNG of 32 x 32 pixels, with a block in the colour of the sample's box. */
export function blockImage() {
    const image = new PNG({ width: 32, height: 32 });
    for (let y = 4; y < 28; ++y) image.data.fill(Buffer.from([255, 0, 255, 255]), 4 * (32 * y + 4), 4 * (32 * y + 28));
    return PNG.sync.write(image);
}

/** What the native command line prints. */
export const hitlab = (...words) => execFileSync("build/native/hitlab", words, { encoding: "utf8", stdio: "pipe" }).trim();
export const sceneOf = (source) => JSON.parse(hitlab("scene", source));

export function fragmentOf(scene) {
    const link = hitlab("link", JSON.stringify(scene));
    return link.slice(link.indexOf("#"));
}

/** The longest unbroken stretch of points along any of so many lines, as [from, to]. */
function longestRun(lines, length, holds) {
    let best = [0, 0];
    for (let line = 0; line < lines; ++line) {
        for (let from = 0, at = 0; at < length; ++at) {
            if (!holds(line, at)) from = at + 1;
            else if (at + 1 - from > best[1] - best[0]) best = [from, at + 1];
        }
    }
    return best;
}

/** Where the sample's box is in an RGBA picture: {left, top, right, bottom, middle}, or undefined. */
export function findBox({ width, height, data }) {
    function magenta(x, y) {
        const i = 4 * (y * width + x);
        return Math.min(data[i], data[i + 2]) >= 3 * data[i + 1] + 20;
    }
    const [left, right] = longestRun(height, width, (y, x) => magenta(x, y));
    const [top, bottom] = longestRun(width, height, magenta);
    return right > 0 ? { left, top, right, bottom, middle: [(left + right) / 2, (top + bottom) / 2] } : undefined;
}

/** A folder outside the checkout, for as long as the test lasts. */
export function scratchFolder(t) {
    const folder = mkdtempSync(join(tmpdir(), "hitlab-"));
    t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
}

/** Asks again until the answer is truthy, and returns it. */
export async function until(what, ask, patienceMs = 60_000) {
    const deadline = Date.now() + patienceMs;
    for (;;) {
        const answer = await ask();
        if (answer) return answer;
        if (Date.now() > deadline) throw new Error(`waited in vain for ${what}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}
