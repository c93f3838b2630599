// The static pages, as files. tests/browser/reading.test.js reads them in a browser.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { native } from "../cli/program.js";
import { listingsOf, pageOf, RECIPES } from "./pages.js";

const lessons = native.output(["lessons"]).trim().split("\n");
const pages = readdirSync("build/site", { recursive: true }).filter((name) => name.endsWith(".html")).map((name) => `build/site/${name}`);

test("every lesson has a page with a title of its own, its notes, a picture, code and the way to its live figure", () => {
    const titles = new Set();
    const index = readFileSync("build/site/learn/index.html", "utf8");
    for (const name of lessons) {
        const page = pageOf(name);
        titles.add(page.match(/<title>(.+)<\/title>/)[1]);
        const [words] = JSON.parse(native.output(["scene", name])).notes.match(/\w+( \w+){3}/);
        for (const part of [words, '<img src="picture.svg"', `href="../../#lesson=${name}"`]) assert(page.includes(part), `${name}: ${part}`);
        assert(listingsOf(name).javascript.includes("function "), name);
        assert(!page.includes("<iframe"), name);
        assert.doesNotMatch(readFileSync(`build/site/learn/${name}/picture.svg`, "utf8"), /NaN|undefined/);
        assert(index.includes(`href="${name}/"`), name);
    }
    assert.equal(titles.size, lessons.length);
});

test("each test of the book has six languages, its steps, and its usual mistake where it fails", () => {
    for (const { name } of RECIPES) {
        assert.deepEqual(Object.keys(listingsOf(name)), ["javascript", "python", "cpp", "csharp", "lua", "gdscript"]);
        assert.match(pageOf(name), /<li>So the answer is: [^]*Placed like this, it says “.+”, but the truth is “.+”[^]*mistake\.svg/, name);
    }
});

test("the manual has every page of docs/", () => {
    const topics = readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => name.replace(".md", ".html"));
    const first = readFileSync("build/site/manual/index.html", "utf8");
    for (const topic of topics) assert(first.includes(`href="${topic}`) && existsSync(`build/site/manual/${topic}`), topic);
});

test("every link and picture within the site leads somewhere", () => {
    for (const path of pages) {
        for (const [, address] of readFileSync(path, "utf8").matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"/g)) {
            if (/^https?:/.test(address)) continue;
            const [file, anchor] = address.split("#");
            const target = file === "" ? path : join(dirname(path), file, file.endsWith("/") ? "index.html" : "");
            assert(existsSync(target), `${path}: ${address}`);
            if (anchor?.startsWith("lesson=")) assert(lessons.includes(anchor.slice(7)), `${path}: ${address}`);
            else if (anchor) assert(readFileSync(target, "utf8").includes(`id="${decodeURIComponent(anchor)}"`), `${path}: ${address}`);
        }
    }
});
