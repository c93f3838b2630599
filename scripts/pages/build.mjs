// Writes the book and the manual into a site that already has the playground: node build.mjs LESSON_DATA SITE
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { indexPage, lessonPage, snippetOf } from "./book.mjs";
import { CATALOGUE } from "./catalogue.mjs";
import { framed } from "./frame.mjs";
import { manualPages } from "./manual.mjs";
import { svgOf } from "./picture.mjs";

const [program, site] = process.argv.slice(2);
const root = new URL("../../", import.meta.url);
const assets = readdirSync(site).find((name) => name.startsWith("web-")) ?? "";

/** @type {(path: string, text: string) => void} */
function write(path, text) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
}

const data = join(dirname(program), "lesson-data.json");
execFileSync(process.execPath, [program, data, ...new Set(Object.keys(CATALOGUE).map(snippetOf))], { stdio: "inherit" });
/** @type {{lessons: import("./book.mjs").Lesson[], snippets: Record<string, Record<string, string>>}} */
const { lessons, snippets } = JSON.parse(readFileSync(data, "utf8"));

for (const folder of ["learn", "manual"]) rmSync(join(site, folder), { recursive: true, force: true });
for (const { name, picture, failing } of lessons) {
    write(`learn/${name}/picture.svg`, svgOf(picture).svg);
    if (failing) write(`learn/${name}/mistake.svg`, svgOf(failing).svg);
}
const book = lessons.map(({ name }, place) => lessonPage(lessons, place, snippets[snippetOf(name)]));
for (const page of [indexPage(lessons), ...book, ...manualPages(root)]) write(page.path, framed(page, assets));
for (const name of readdirSync(new URL("docs/", root))) {
    if (name.endsWith(".png")) copyFileSync(new URL(`docs/${name}`, root), join(site, "manual", name));
}
