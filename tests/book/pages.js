// The book as it is published.
import { readFileSync } from "node:fs";

const KINDS = ["point", "segment", "circle", "rect", "polygon"];

/** Each function of the book, with the question that it answers. */
export const RECIPES = [
    ...KINDS.flatMap((a, i) => KINDS.slice(i).map((b) => ({ name: `${a}-${b}`, pair: [a, b], question: "hit" }))),
    ...["circle-circle", "rect-rect", "rect-circle"].map((pair) => ({ name: `push-${pair}`, pair: pair.split("-"), question: "push" })),
    { name: "sweep-rect-ray", pair: ["rect", "point"], question: "sweep" },
    ...["rect-rect", "circle-circle"].map((pair) => ({ name: `sweep-${pair}`, pair: pair.split("-"), question: "sweep" })),
];

export const pageOf = (name) => readFileSync(`build/site/learn/${name}/index.html`, "utf8");

const SIGNS = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** By language. */
export function listingsOf(name) {
    const found = [...pageOf(name).matchAll(/<code class="language-(\w+)"[^>]*>([^<]*)<\/code>/g)];
    return Object.fromEntries(found.map(([, language, html]) => [language, html.replace(/&(\w+);/g, (_, sign) => SIGNS[sign])]));
}
