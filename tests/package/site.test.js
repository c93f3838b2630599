// build/site as a static host gets it. The browser tests serve it from a sub-path, with no special headers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const MOST_GZIPPED_BYTES = 1_500_000;

const files = readdirSync("build/site", { recursive: true })
    .map((name) => `build/site/${name}`)
    .filter((path) => statSync(path).isFile());

// tests/browser/check.test.js sees that the editor is not asked for until then.
test("all of the playground but the code editor, and so what loads before the first picture, is at most 1.5 MB gzipped", (t) => {
    const total = files.filter((path) => !/\/editor\.js$|\/(learn|manual)\//.test(path)).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
    t.diagnostic(`${total} bytes in ${files.length} files`);
    assert(total <= MOST_GZIPPED_BYTES, `${total} bytes`);
});

test("all that the page loads lies in one folder, which is named after its content", (t) => {
    const copy = mkdtempSync(join(tmpdir(), "hitlab-site-"));
    t.after(() => rmSync(copy, { recursive: true }));
    for (const path of ["web", "index.html", "build/web/playground.js", "build/web/playground.wasm", "build/web/editor.js", "build/web/editor-licences.txt"]) {
        cpSync(path, join(copy, path), { recursive: true });
    }
    const site = join(copy, "site");
    function gather() {
        const places = { SOURCE: copy, MODULE: join(copy, "build/web"), NOTICES: resolve("build/site/licences.txt"), SITE: site };
        execFileSync("cmake", [...Object.entries(places).map(([name, path]) => `-D${name}=${path}`), "-P", "cmake/site.cmake"]);
        const [folder, ...others] = readdirSync(site).filter((name) => !["index.html", "licences.txt"].includes(name));
        assert.deepEqual(others, []);
        const page = readFileSync(join(site, "index.html"), "utf8");
        assert(page.includes(`"${folder}/main.js"`) && !page.includes('"web/'));
        return folder;
    }

    const names = [gather()];
    assert.equal(gather(), names[0]);
    for (const path of ["web/worker.js", "web/style.css", "build/web/playground.wasm"]) {
        appendFileSync(join(copy, path), " ");
        names.push(gather());
    }
    assert.equal(new Set(names).size, 4);
});

test("it carries the licence of each library that it is built from", () => {
    const notices = readFileSync("build/site/licences.txt", "utf8");
    const holders = ["Omar Cornut", "Eric Biggers", "Sean Barrett", "YaoYuan", "Arseny Kapoulkine", "Victor Zverovich", "Nemanja Trifunovic", "QuantStack", "IBM Corp", "Adobe", "Marijn Haverbeke"];
    for (const words of [...holders, "Emscripten authors", "Rich Felker", "LLVM", "SIL OPEN FONT LICENSE"]) {
        assert(notices.includes(words), words);
    }
});

test("it holds no path of the machine that built it", () => {
    const folders = [resolve("."), process.env.HITLAB_CACHE ?? join(homedir(), ".cache/hitlab")];
    for (const path of [...files, "build/npm/hitlab.wasm"]) {
        for (const folder of folders) assert(!readFileSync(path).includes(`${folder}/`), `${path} names ${folder}`);
    }
});
