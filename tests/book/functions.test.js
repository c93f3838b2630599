// Each function of the book, exactly as its page shows it, goes through `hitlab check` in its real runtime.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { folderWith } from "../cli/program.js";
import { listingsOf, RECIPES } from "./pages.js";
import { godot, RUNTIMES } from "./runtimes.js";

const lacksGodot = spawnSync(godot, ["--version"]).error && "Godot 4 is not installed";

function check({ pair, question }, command) {
    const words = ["check", "--pair", pair.join(), "--question", question, "--timeout", "60", "--", ...command];
    return new Promise((done, fail) => {
        execFile(resolve("build/native/hitlab"), words, (error, stdout, stderr) => (stdout ? done(JSON.parse(stdout)) : fail(new Error(stderr))));
    });
}

/** What the pages say of shapes that only touch. Two points, or a point and a segment, have no such case. */
function assertRule({ name, question }, { touching }) {
    if (name !== "point-polygon" && !/^point-(point|segment)$/.test(name)) assert.equal(touching, question === "hit" ? "hit" : "miss");
}

for (const [language, prepare] of Object.entries(RUNTIMES)) {
    const skip = language === "gdscript" && lacksGodot;
    const withCode = (recipe) => ({ ...recipe, code: listingsOf(recipe.name)[language] });

    test(`${language}: every function is right`, { skip, concurrency: 2 }, async (t) => {
        const recipes = RECIPES.map(withCode);
        const commandFor = prepare(folderWith(t, {}), recipes);
        await Promise.all(recipes.map((recipe) => t.test(recipe.name, async () => {
            const report = await check(recipe, commandFor(recipe));
            assert.deepEqual(report.faults.map(({ link, ...fault }) => link && fault), []);
            assertRule(recipe, report);
        })));
    });

    test(`${language}: one that is broken is found out`, { skip }, async (t) => {
        const recipe = withCode(RECIPES.find(({ name }) => name === "circle-circle"));
        recipe.code = recipe.code.replace("reach * reach", "reach");
        const report = await check(recipe, prepare(folderWith(t, {}), [recipe])(recipe));
        assert.equal(report.faults[0].kind, "miss");
    });
}

test("the JavaScript is plain functions, with the test last and nothing that it does not use", () => {
    for (const { name } of RECIPES) {
        const { javascript } = listingsOf(name);
        const names = [...javascript.matchAll(/^function (\w+)/gm)].map((match) => match[1]);
        assert.equal(names.at(-1).toLowerCase(), name.replaceAll("-", ""));
        assert.doesNotMatch(javascript, /^(export|import|const)/m);
        for (const helper of names.slice(0, -1)) assert(javascript.split(`${helper}(`).length > 2, `${name} does not use ${helper}`);
    }
});

test("every line is short enough to be shown whole", () => {
    for (const { name } of RECIPES) {
        const lines = Object.values(listingsOf(name)).join("").replaceAll("\t", "    ").split("\n");
        assert.deepEqual(lines.filter((line) => line.length > 82), []);
    }
});
