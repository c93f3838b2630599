// A picture of src/hosts/pages, as SVG that follows the reader's theme.
import { escaped } from "./frame.mjs";

/**
 * @typedef {[number, number]} Point
 * @typedef {{points: Point[], radius: number, closed: boolean}} Outline
 * @typedef {{kind: string, tone: string, weight: string, points: Point[], radius: number, text: string, side: Point}} Mark
 * @typedef {{min: Point, size: Point, layers: {style: string, color: string, outlines: Outline[]}[], marks: Mark[]}} Picture
 */

const WIDTH = 560;
const HIGHEST = 380;
const MARGIN = 14;
const LETTER = 18;

const STYLE = `
svg { --ground: #181d26; --a: #f0786a; --b: #5aa9f0; --faint: #7a879c; --focus: #f7e26b; --yes: #4fd1c0; --no: #e6eaf0;
  --false-hit: #f2b84b; --miss: #e86bc4; fill: none; stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }
@media (prefers-color-scheme: light) {
  svg { --ground: #f7f8fb; --a: #c8503f; --b: #2f7fc8; --faint: #667287; --focus: #6b3fd4; --yes: #08806f; --no: #1b2230;
    --false-hit: #c77700; --miss: #b82a8d; }
  .body { filter: brightness(0.8); }
}
path, circle { stroke: currentColor; fill-rule: evenodd; }
.body, .area, .shade { fill: currentColor; fill-opacity: 0.25; }
.shade { stroke: none; }
.proxy, .ghost, .dashed { stroke-dasharray: 6 6; stroke-width: 1.5; }
.proxy { color: var(--no); } .ghost { color: var(--faint); }
.false-hit { color: var(--false-hit); } .miss { color: var(--miss); }
.false-hit, .miss { fill: currentColor; fill-opacity: 0.4; stroke-width: 0; }
.bold { stroke-width: 3; } .bar { stroke-width: 5.5; }
.dot, .head { fill: currentColor; fill-opacity: 1; stroke-dasharray: none; } .dot { stroke: var(--ground); stroke-width: 1.5; }
text { font: 600 ${LETTER}px system-ui, sans-serif; fill: currentColor; text-anchor: middle; dominant-baseline: central;
  stroke: var(--ground); stroke-width: 6; paint-order: stroke; }`;

/** @param {number} value */
const short = (value) => Math.round(value * 10) / 10;

/**
 * @param {Picture} picture
 * @returns {{svg: string, width: number, height: number}}
 */
export function svgOf({ min, size, layers, marks }) {
    const zoom = Math.min((WIDTH - 2 * MARGIN) / size[0], (HIGHEST - 2 * MARGIN) / size[1]);
    const height = Math.round(size[1] * zoom) + 2 * MARGIN;
    /** @type {(point: Point) => Point} */
    const at = ([x, y]) => [short((x - min[0] - size[0] / 2) * zoom + WIDTH / 2), short((y - min[1]) * zoom + MARGIN)];
    /** @type {(points: Point[], closed: boolean) => string} */
    const through = (points, closed) => `M${points.map((point) => at(point).join(" ")).join("L")}${closed ? "Z" : ""}`;
    /** @type {(point: Point, radius: number, kind?: string) => string} */
    const circle = (point, radius, kind) => `<circle cx="${at(point)[0]}" cy="${at(point)[1]}" r="${short(radius)}"${kind ? ` class="${kind}"` : ""}/>`;

    /** @param {Outline} outline one that is no ring */
    function stroke({ points, radius }) {
        if (points.length === 1) return radius > 0 ? circle(points[0], radius * zoom) : circle(points[0], 5, "dot");
        const wide = radius > 0 ? ` stroke-width="${short(2 * radius * zoom)}" stroke-opacity="0.7" stroke-dasharray="none"` : "";
        return `<path d="${through(points, false)}" fill="none"${wide}/>`;
    }

    /** @param {Mark} mark */
    function drawn({ kind, points, radius, text, side }) {
        const [[x1, y1], [x2, y2]] = [at(points[0]), at(points[points.length - 1])];
        if (kind === "circle") return circle(points[0], radius * zoom);
        if (kind === "dot") return circle(points[0], 6, "dot");
        if (kind === "shade") return `<path class="shade" d="M${x1} ${y1}H${x2}V${y2}H${x1}Z"/>`;
        if (kind === "label") {
            const half = text.length * LETTER * 0.29;
            const x = Math.max(half + 4, Math.min(x1 + side[0] * (half + 12), WIDTH - half - 4));
            return `<text x="${short(x)}" y="${short(Math.max(LETTER, y1 + side[1] * 21))}">${escaped(text)}</text>`;
        }
        const line = `<path${kind === "area" ? ' class="area"' : ""} d="${through(points, kind === "ring" || kind === "area")}"/>`;
        const turn = short((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI);
        return kind === "arrow" ? `${line}<path class="head" d="M0 0L-10 4V-4Z" transform="translate(${x2} ${y2}) rotate(${turn})"/>` : line;
    }

    const under = layers.map(({ style, color, outlines }) => {
        const rings = outlines.filter(({ closed }) => closed).map(({ points }) => through(points, true)).join("");
        const rest = outlines.filter(({ closed }) => !closed).map(stroke).join("");
        return `<g class="${style}"${style === "body" ? ` color="${color}"` : ""}>${rings && `<path d="${rings}"/>`}${rest}</g>`;
    });
    const labelsLast = [...marks].sort((a, b) => Number(a.kind === "label") - Number(b.kind === "label"));
    const over = labelsLast
        .filter(({ points }) => points.length > 0)
        .map((mark) => `<g class="${mark.weight}" style="color: var(--${mark.tone})">${drawn(mark)}</g>`);
    const parts = [`<style>${STYLE}</style>`, `<rect width="${WIDTH}" height="${height}" fill="var(--ground)"/>`, ...under, ...over];
    return { svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}">\n${parts.join("\n")}\n</svg>\n`, width: WIDTH, height };
}
