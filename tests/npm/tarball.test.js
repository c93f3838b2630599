// The packed package, installed outside the checkout, with the example of its README.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { publint } from "publint";
import { serve } from "../../scripts/serve.mjs";
import { startBrowser } from "../browser/harness.js";
import { folderWith } from "../cli/program.js";
import { until } from "../support/sample.js";

const example = readFileSync("docs/javascript.md", "utf8").match(/^```js\n([^]*?)^```/m)[1];
const expected = [...example.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map((match) => match[1]);

test("the tarball", async (t) => {
    const cwd = folderWith(t, { "package.json": '{"type": "module"}', "game.js": example });
    const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
    run("npm", "install", "--offline", "--no-audit", "--no-fund", run("npm", "pack", "--silent", resolve("build/npm")));

    await t.test("is sound, names no licence, and has no GL", async () => {
        const installed = join(cwd, "node_modules/hitlab");
        assert.deepEqual((await publint({ pkgDir: installed, pack: false, level: "warning" })).messages, []);
        const { license, private: unpublished } = JSON.parse(readFileSync(join(installed, "package.json")));
        assert.deepEqual([license, unpublished], [undefined, true]);
        for (const name of ["hitlab.wasm", "glue.js", "bin/hitlab.wasm"]) assert.doesNotMatch(readFileSync(join(installed, name), "latin1"), /imgui|glfw|webgl/i);
    });

    await t.test("runs in Node, and as a command", () => {
        assert.deepEqual(run(process.execPath, "game.js").split("\n"), expected);
        const { status, stdout } = spawnSync("node_modules/.bin/hitlab", ["check", "--pair", "point,rect", "--", "sed", "-u", "s/.*/true/"], { cwd });
        assert.deepEqual([status, JSON.parse(stdout).verdict], [3, "wrong"]);
    });

    await t.test("type-checks, and its types catch mistakes", () => {
        const mistakes = ['hitlab.shape({ type: "circle" });', 'hitlab.check((a) => a.w > 0, { pair: ["circle", "rect"] });', "hitlab.penetration(wall, wall).depth;"];
        writeFileSync(join(cwd, "typed.js"), example + mistakes.map((line) => `// @ts-expect-error\n${line}\n`).join(""));
        for (const [module, resolution] of [["nodenext", "nodenext"], ["esnext", "bundler"]]) {
            const options = ["--noEmit", "--strict", "--checkJs", "--target", "es2022", "--module", module, "--moduleResolution", resolution];
            assert.equal(spawnSync(resolve("tests/node_modules/.bin/tsc"), [...options, "typed.js"], { cwd, encoding: "utf8" }).stdout, "");
        }
    });

    await t.test("runs in a page, as it is and bundled", async (inner) => {
        writeFileSync(join(cwd, "entry.js"), `import wasm from "hitlab/hitlab.wasm";\n${example.replace("load()", "load({ wasm })")}`);
        run(resolve("web/node_modules/.bin/esbuild"), "entry.js", "--bundle", "--format=esm", "--loader:.wasm=file", "--outfile=bundle.js");
        const { server, address } = await serve(cwd);
        inner.after(() => server.close().closeAllConnections());
        for (const script of ["game.js", "bundle.js"]) {
            const map = JSON.stringify({ imports: { hitlab: "./node_modules/hitlab/index.js" } });
            writeFileSync(join(cwd, "index.html"), `<link rel="icon" href="data:,"><script type="importmap">${map}</script><script type="module" src="${script}"></script>`);
            const page = await (await startBrowser()).browser.newPage();
            const lines = [];
            page.on("console", (message) => lines.push(message.text())).on("pageerror", (error) => lines.push(error.message, ...expected));
            await page.goto(address);
            await until("the example's output", () => lines.length >= expected.length);
            assert.deepEqual(lines, expected);
        }
    });
});
