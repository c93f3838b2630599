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
        },
    });
    return parser.parse(text, { async: false }).replace(/<table>.*?<\/table>/gs, '<div class="wide" tabindex="0">$&</div>');
}
