// The project's own Markdown as HTML.
import { createRequire } from "node:module";

/** @type {import("../../web/node_modules/marked/lib/marked.js")} */
const { Marked } = createRequire(new URL("../../web/", import.meta.url))("marked");

/**
 * Headings get the ids that they have on GitHub.
 * @param {string} text
 * @param {(address: string) => string} [readdress] of each link and image
 */
export function marked(text, readdress = (address) => address) {
    const parser = new Marked({
        walkTokens(token) {
            if (token.type === "link" || token.type === "image") token.href = readdress(token.href);
        },
        renderer: {
            heading({ tokens, depth, text: words }) {
                const id = words.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
                return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
            },
            // Each cell knows its heading, since a phone shows the cells of a wide row one under another.
            table({ header, rows }) {
                const headings = header.map(({ tokens }) => this.parser.parseInline(tokens));
                const labels = headings.map((heading) => heading.replace(/<[^>]*>/g, ""));
                const cells = rows.map((row) =>
                    row.map(({ tokens }, i) => `<td data-heading="${labels[i]}">${this.parser.parseInline(tokens)}</td>`).join(""),
                );
                const head = `<thead><tr>${headings.map((heading) => `<th>${heading}</th>`).join("")}</tr></thead>`;
                const body = `<tbody>${cells.map((row) => `<tr>${row}</tr>\n`).join("")}</tbody>`;
                return `<div class="wide${header.length > 2 ? " stacks" : ""}" tabindex="0"><table>${head}\n${body}</table></div>\n`;
            },
        },
    });
    return parser.parse(text, { async: false });
}
