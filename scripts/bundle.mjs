// Bundles web/editor with its packages into FOLDER/editor.js, and their licences into FOLDER/editor-licences.txt:
//     node bundle.mjs FOLDER
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("../web/", import.meta.url));
/** @type {import("../web/node_modules/esbuild/lib/main.js")} */
const { buildSync } = createRequire(web)("esbuild");
const folder = process.argv[2];

const common = { absWorkingDir: web, bundle: true, minify: true, preserveSymlinks: true, target: "es2022", write: false };
const runner = buildSync({ ...common, entryPoints: ["editor/runner.js"] }).outputFiles?.[0].text;
const define = { RUNNER_SOURCE: JSON.stringify(runner) };
const { outputFiles, metafile } = buildSync({ ...common, entryPoints: ["editor/index.js"], format: "esm", metafile: true, define });
writeFileSync(join(folder, "editor.js"), outputFiles?.[0].contents ?? "");

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const notices = [...packages].sort().map((path) => {
    const name = readdirSync(join(web, path)).find((file) => /^licen[cs]e/i.test(file));
    if (!name) throw new Error(`${path} has no licence file`);
    return `\n\n==== ${path.replace(/.*node_modules\//, "")}, in the code editor\n\n${readFileSync(join(web, path, name), "utf8")}`;
});
writeFileSync(join(folder, "editor-licences.txt"), notices.join(""));
