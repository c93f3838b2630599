// Runs the chosen rows of the benchmark and prints them as a table. tests/bench/run builds what they need first.
import { cpus } from "node:os";
import { contest } from "./contest.js";
import { details, rows } from "./rows.js";

const names = [...Object.keys(rows), "page"];
const words = process.argv.slice(2);
const asked = words.filter((word) => !["--needs", "--native"].includes(word));
if (!asked.every((word) => names.includes(word))) {
    console.error(`Usage: ./run bench [--native] [ROW...]\n\n  ROW       ${names.join(", ")} (default: all)`);
    console.error("  --native  leave out WebAssembly, the npm peers and the page");
    process.exit(2);
}

const nativeOnly = words.includes("--native");
const chosen = asked.length > 0 ? asked : names;
const withPage = chosen.includes("page") && !nativeOnly;
const contests = chosen
    .flatMap((name) => rows[name] ?? [])
    .map(({ contenders, lines }) => ({ lines, contenders: contenders.filter(({ build }) => build === "native" || !nativeOnly) }))
    .filter(({ contenders }) => contenders.length > 0);

function printTable(lines) {
    const table = [["Work", "hitlab", "Against", "Ratio", "Target"], ...lines];
    const widths = table[0].map((_, column) => Math.max(...table.map((line) => line[column].length)));
    table.splice(1, 0, widths.map((width) => "-".repeat(width)));
    for (const line of table) console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}

if (words.includes("--needs")) {
    const needs = contests.flatMap(({ contenders }) => contenders.map(({ need }) => need));
    console.log([...new Set(needs), ...(withPage ? ["web/site"] : [])].join(" "));
} else {
    console.log(`${cpus()[0].model}, Node ${process.versions.node}; processor time on one thread`);
    const table = [];
    for (const { contenders, lines } of contests) {
        const results = await contest(contenders);
        for (const result of results) console.log(details(result));
        table.push(...lines(results));
    }
    if (withPage) table.push(...(await (await import("./page.js")).measurePage()));
    console.log("\nAll contenders agreed on the answers.\n");
    printTable(table);
}
