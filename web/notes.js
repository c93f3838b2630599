// The scene's title and notes, as real elements over the places that the canvas leaves for them.
import { element } from "./elements.js";
import { useTheme } from "./preferences.js";

/**
 * As src/io/prose/markdown.hpp writes it: a text, or a tag, its address or first number, and its children.
 * @typedef {string | [string, string, ...unknown[]]} Prose
 * @typedef {[number, number, number, number]} Box left, top, width and height
 */

/**
 * @param {Prose} prose
 * @returns {Node | string}
 */
function nodeOf(prose) {
    if (typeof prose === "string") return prose;
    const [tag, detail, ...children] = prose;
    const node = document.createElement(tag);
    if (tag === "a") Object.assign(node, { href: detail, target: "_blank", rel: "noopener noreferrer" });
    if (tag === "ol") node.setAttribute("start", detail);
    if (/^(p|ul|ol)$/.test(tag)) node.dir = "auto";
    if (/^(code|pre)$/.test(tag)) node.translate = false;
    for (const child of children) node.append(nodeOf(/** @type {Prose} */ (child)));
    return node;
}

/**
 * The window, less these boxes. One that lies within another would close the hole again.
 * @param {Box[]} boxes
 */
export function clipAround(boxes) {
    /** @type {(a: Box, b: Box) => boolean} */
    const within = (a, b) => a !== b && a[0] >= b[0] && a[1] >= b[1] && a[0] + a[2] <= b[0] + b[2] && a[1] + a[3] <= b[1] + b[3];
    const holes = boxes.filter((box) => !boxes.some((other) => within(box, other)));
    const rings = [[0, 0, innerWidth, innerHeight], ...holes].map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`);
    return holes.length > 0 ? `path(evenodd, "${rings.join("")}")` : "";
}

/**
 * @param {HTMLElement} node
 * @param {Box} [box]
 */
export function place(node, box) {
    const [left, top, width, height] = box?.map((value) => `${value}px`) ?? ["", "", "", ""];
    Object.assign(node.style, { left, top, width, height });
}

export class Notes {
    edition = -1;
    title = "";
    /** The last that the core said, so that nothing is touched while it stays the same. */
    told = "";

    /** @param {import("./screen.js").Screen} screen */
    constructor(screen) {
        this.screen = screen;
        new ResizeObserver(() => this.measure()).observe(element("notes"));
    }

    /** For a new screen. */
    forget() {
        Object.assign(this, { edition: -1, told: "" });
    }

    measure() {
        if (!element("prose").classList.contains("unseen")) this.screen.send("set_notes_height", element("notes").offsetHeight);
    }

    /** After each frame. A translator may have rewritten the elements, so they are never compared with the scene. */
    follow() {
        const told = this.screen.core.text("notes", this.edition);
        if (told === this.told) return;
        this.told = told;
        /** @type {{title: string, edition: number, prose?: Prose[], light: boolean, zoom: number, dimmed: boolean, inert: boolean, places: Box[], holes: Box[]}} */
        const { title, edition, prose, light, zoom, dimmed, inert, places, holes } = JSON.parse(told);
        useTheme(light ? "light" : "dark");
        document.documentElement.style.setProperty("--zoom", String(zoom));
        if (title !== this.title) element("title").textContent = element("title").title = title;
        if (prose) {
            element("notes").replaceChildren();
            for (const block of prose) element("notes").append(nodeOf(block));
        }
        Object.assign(this, { title, edition });

        const all = element("prose");
        all.className = places.length === 0 ? "unseen" : `${dimmed ? "dimmed" : ""} ${inert ? "inert" : ""}`;
        all.style.clipPath = places.length > 0 ? clipAround(holes) : "";
        for (const [i, id] of ["title", "scroller"].entries()) place(element(id), places[i]);
        element("title").style.lineHeight = element("title").style.height;
        if (prose) this.measure();
    }
}
