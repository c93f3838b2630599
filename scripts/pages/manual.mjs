// The README and docs/ as pages.
import { readdirSync, readFileSync } from "node:fs";
import { marked } from "./markdown.mjs";

/** @param {string} address */
const readdress = (address) =>
    /^\w+:/.test(address) ? address : address.replace(/^docs\//, "").replace("../README.md", "index.md").replace(/\.md(?=#|$)/, ".html");

/**
 * @param {URL} root of the project
 * @returns {import("./frame.mjs").Page[]}
 */
export function manualPages(root) {
    const topics = readdirSync(new URL("docs/", root)).filter((name) => name.endsWith(".md"));
    return [["README.md", "index.html"], ...topics.map((name) => [`docs/${name}`, readdress(name)])].map(([source, name]) => {
        const text = readFileSync(new URL(source, root), "utf8");
        const [heading, opening] = text.split("\n\n");
        const isFirst = name === "index.html";
        const way = isFirst ? "" : '<p class="chapter"><a href="./#manual">The manual</a></p>\n';
        return {
            path: `manual/${name}`,
            title: isFirst ? "Manual" : heading.replace("# ", ""),
            description: (opening.startsWith("#") ? heading.slice(2) : opening).replace(/\]\([^)]*\)|[[*`]/g, "").replaceAll("\n", " "),
            body: way + marked(text, readdress),
            kind: "manual",
        };
    });
}
