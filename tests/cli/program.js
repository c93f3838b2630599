// Runs the two builds of the command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

function program(name, command) {
    /** Options are those of spawnSync, such as `input` and `cwd`. */
    function attempt(words, options = {}) {
        const all = { encoding: "utf8", maxBuffer: 1 << 30, timeout: 120_000, ...options };
        const result = spawnSync(command[0], [...command.slice(1), ...words], all);
        // A program that refuses its input need not read all of it.
        if (result.error?.code !== "EPIPE") assert.ifError(result.error);
        return result;
    }

    /** What it prints, when it must succeed and have nothing to remark. */
    function output(words, options) {
        const { status, stdout, stderr } = attempt(words, options);
        assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
        return stdout;
    }

    function refuses(words, status, message, options) {
        const result = attempt(words, options);
        assert.match(result.stderr, message);
        assert.deepEqual([result.status, result.stdout], [status, ""]);
    }

    const objects = (words, options) => output(words, options).trimEnd().split("\n").map((line) => JSON.parse(line));
    const state = (source, ticks, options) => objects(["run", source, "--ticks", String(ticks)], options).at(-1);
    return { name, command, attempt, output, refuses, objects, state };
}

export const native = program("native", [resolve("build/native/hitlab")]);
export const wasm = program("WASM", [process.execPath, resolve("build/web/hitlab.js")]);

/** A folder that holds these files until the test ends. */
export function folderWith(t, files = {}) {
    const folder = mkdtempSync(join(tmpdir(), "hitlab-"));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    return folder;
}
