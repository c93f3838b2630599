// Runs the examples of the pages about scenes, projects and commands, and holds their tables to the program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { hero } from "../support/aseprite.js";
import { folderWith, native } from "./program.js";

const format = readFileSync("docs/scene-format.md", "utf8");
const commands = readFileSync("docs/command-line.md", "utf8");
const projects = readFileSync("docs/projects.md", "utf8");

/** Each block as [the file name after its language, its text]. */
function blocks(page, language) {
    return [...page.matchAll(new RegExp(`^\`\`\`${language}\\b ?(.*)\n([^]*?)^\`\`\``, "gm"))].map((match) => match.slice(1));
}

/** In what an example prints, "…" stands for anything. */
function pattern(printed) {
    return new RegExp(`^${printed.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("…", "[^]*")}$`);
}

test("every scene in the format's page runs without a warning", () => {
    const scenes = blocks(format, "json");
    assert(scenes.length >= 3);
    for (const [, input] of scenes) assert.equal(native.state("-", 60, { input }).tick, 60);
});

for (const [title, page] of Object.entries({ "scene format": format, "command line": commands, projects })) {
    test(`every command on the ${title} page prints what it shows`, (t) => {
        const files = Object.fromEntries(blocks(page, "json[l5]?").filter(([name]) => name));
        const cwd = folderWith(t, { ...files, "hero.aseprite": hero(), "ship.png": readFileSync("src/io/scene/art/ship.png") });
        const env = { ...process.env, PATH: `${dirname(native.command[0])}:${process.env.PATH}` };
        const examples = blocks(page, "console").flatMap(([, text]) => text.split(/^\$ /m).slice(1));
        assert(examples.length > 0);
        for (const example of examples) {
            const [, line, printed] = example.match(/^(.*)\n([^]*)$/);
            const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${line}`], { cwd, env, encoding: "utf8" });
            assert.match(stdout, pattern(printed), `${line}\n${stdout}`);
        }
    });
}

test("every command and option is on its page", () => {
    const names = [...native.output(["--help"]).matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
    for (const name of names) {
        const section = commands.split(/^## /m).find((text) => text.startsWith(`${name}\n`));
        assert(section, name);
        for (const [option] of native.output([name, "--help"]).matchAll(/(?<=^ {2})--[a-z-]+/gm)) {
            assert(section.includes(`\`${option}`), `${name} ${option}`);
        }
    }
});

test("every key and kind in the fixtures is on the format's page", () => {
    const words = new Set();
    for (const name of readdirSync("tests/fixtures/v1").filter((file) => file.endsWith(".json"))) {
        JSON.parse(readFileSync(`tests/fixtures/v1/${name}`), (key, value) => {
            if (/^[a-z_]+$/.test(key)) words.add(key === "type" ? value : key);
            return value;
        });
    }
    assert(words.size > 100);
    assert.deepEqual([...words].filter((word) => !format.includes(`\`${word}\``)), []);
});
