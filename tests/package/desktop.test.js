// Away from this checkout: the package, and a fresh clone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openDisplay } from "../support/display.js";
import { hitlab, scratchFolder, until } from "../support/sample.js";

const run = (program, words, cwd) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** The lesson's art, drawn by the shaders, gives the stage many colours; the font gives the list of lessons its greys. */
async function drawsLesson(display, name) {
    const colours = ({ width, data }, left, top, right, bottom) => {
        const seen = new Set();
        for (let y = top; y < bottom; ++y) for (let x = left; x < right; ++x) seen.add(data.readUInt32BE(4 * (y * width + x)));
        return seen.size;
    };
    await until("the lesson to be drawn", () => {
        const image = display.screenshot();
        return colours(image, 100, 240, 600, 480) > 300 && colours(image, 10, 90, 600, 140) > 30;
    });
    display.screenshot(name);
}

test("the package runs a lesson wherever it is unpacked", async (t) => {
    const display = await openDisplay(t);
    const made = scratchFolder(t);
    run("cpack", ["--config", "build/native/CPackConfig.cmake", "-B", made]);
    const archive = readdirSync(made).find((name) => name.endsWith(".tar.gz"));
    run("tar", ["-xf", join(made, archive), "--strip-components=1"], display.folder);

    assert.equal(run("bin/hitlab", ["run", "welcome", "--ticks", "60"], display.folder), hitlab("run", "welcome", "--ticks", "60"));
    assert.match(readFileSync(join(display.folder, "share/doc/hitlab/licences.txt"), "utf8"), /==== GLFW/);
    const outside = run("ldd", ["bin/hitlab", "bin/hitlab-desktop"], display.folder)
        .split("\n")
        .filter((line) => /not found|\.cache|glfw/.test(line) && !line.includes(display.folder));
    assert.deepEqual(outside, [], "libraries that another machine may lack");

    display.start(join(display.folder, "bin/hitlab-desktop"), "welcome");
    await drawsLesson(display, "package");
});

test("a clone builds and runs a lesson", { skip: !existsSync(".git") && "this is no git checkout" }, async (t) => {
    const display = await openDisplay(t);
    const clone = join(scratchFolder(t), "a clone");
    run("git", ["clone", "--quiet", "--depth=1", pathToFileURL(".").href, clone]);
    run("./run", ["build", "desktop"], clone);
    display.start(join(clone, "run"), "desktop", "welcome");
    await drawsLesson(display, "clone");
    assert.equal(run("git", ["status", "--porcelain"], clone), "");
});
