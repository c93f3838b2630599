// `hitlab build`, as a build script uses it.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fighterImage } from "../consumers/fighter.js";
import { hero } from "../support/aseprite.js";
import { folderWith, native, wasm } from "./program.js";

const fist = { shape: { type: "box", width: 12, height: 8 }, position: [24, 13] };
const PROJECT = {
    hitlab_project: 1,
    art: ["hero.aseprite"],
    hitboxes: [{ name: "hurt", frames: "*", fit: "polygon" }, { name: "fist", frames: "punch*", shape: fist }],
    exports: [{ format: "godot", path: "out/hero.tscn" }, { format: "json", path: "hero.json" }],
};

const folderOf = (t, changes = {}) => folderWith(t, { "hero.aseprite": hero(), "p.json": JSON.stringify({ ...PROJECT, ...changes }) });
const framesIn = (cwd) => JSON.parse(readFileSync(join(cwd, "hero.json"))).frames;

for (const program of [native, wasm]) {
    test(`${program.name}: it writes the exports beside the project, and --check tells when they are out of date`, (t) => {
        const cwd = folderOf(t);
        const build = (...words) => {
            const { status, stdout, stderr } = program.attempt(["build", join(cwd, "p.json"), ...words]);
            assert.equal(stderr, "");
            return [status, ...stdout.trim().split("\n").map((line) => JSON.parse(line).state)];
        };
        assert.deepEqual(build("--check"), [3, "out of date", "out of date"]);
        assert(!existsSync(join(cwd, "out")));
        assert.deepEqual(build(), [0, "written", "written"]);
        assert.deepEqual(framesIn(cwd).map(({ hitboxes }) => hitboxes.length), [1, 1, 2, 2, 2]);
        writeFileSync(join(cwd, "hero.json"), readFileSync(join(cwd, "hero.json"), "utf8").replaceAll("\n", "\r\n"));
        assert.deepEqual(build("--check"), [0, "current", "current"]);
        writeFileSync(join(cwd, "hero.aseprite"), hero({ arms: [5, 13, 8] }));
        assert.deepEqual(build("--check"), [3, "out of date", "out of date"]);
    });
}

test("a shape drawn on a frame stays on it when an earlier animation grows, and one whose frame went is told of", (t) => {
    const cwd = folderOf(t, { hitboxes: [{ name: "fist", fit: "box", frames: ["punch", "!punch:0"], drawn: { "punch:2": fist } }] });
    const drawnOn = (art) => {
        writeFileSync(join(cwd, "hero.aseprite"), art);
        const { stderr } = native.attempt(["build", "p.json"], { cwd });
        return [framesIn(cwd).map(({ hitboxes: [first] }) => (first ? "fd"[Number(first.position[0] === 24)] : "-")).join(""), stderr];
    };
    assert.deepEqual(drawnOn(hero()), ["---fd", ""]);
    assert.deepEqual(drawnOn(hero({ idle: 4 })), ["-----fd", ""]);
    assert.match(drawnOn(hero({ arms: [5, 12] })).join(), /^---f,.*"fist" has a shape drawn on the frame "punch:2", which the art does not have/);
});

test("several files are one sheet, and a tileset finds its images from its own folder", (t) => {
    const exports = [{ format: "tiled", path: "maps/all.tsx" }, PROJECT.exports[1]];
    const cwd = folderOf(t, { art: ["art\\one.png", "hero.aseprite"], hitboxes: [{ name: "a", fit: "box", frames: ["one", "hero/idle"] }], exports });
    mkdirSync(join(cwd, "art"));
    writeFileSync(join(cwd, "art/one.png"), fighterImage());
    native.output(["build", "p.json"], { cwd });
    assert.deepEqual(framesIn(cwd).filter(({ hitboxes }) => hitboxes.length).map(({ frame }) => frame), ["one.png", "hero/0", "hero/1"]);
    assert.match(readFileSync(join(cwd, "maps/all.tsx"), "utf8"), /<image source="\.\.\/art\/one\.png"/);
});

test("a bad project is refused with the place and the cause, and nothing is written", (t) => {
    const rule = (changes) => ({ hitboxes: [{ name: "a", ...changes }] });
    for (const [changes, message] of [
        [{ hitlab_project: 2 }, /version 2 is from a newer hitlab/],
        [{ art: ["gone.png"] }, /cannot read the art "gone.png"/],
        [rule({ fit: "polgon" }), /hitboxes\[0\]\.fit: .*did you mean "polygon"/],
        [rule({}), /needs a "fit", a "shape"/],
        [rule({ shape: { shape: { type: "point" } } }), /hitboxes\[0\]\.shape: a hitbox is a box/],
        [rule({ fit: "box", frames: "kick*" }), /"kick\*", which the art does not have[^]*no frame has a hitbox/],
        [{ exports: [] }, /it has no exports/],
        [{ exports: [PROJECT.exports[1], PROJECT.exports[1]] }, /two exports/],
        [{ exports: [PROJECT.exports[1], { format: "json", path: "./p.json" }] }, /would replace the project or its art/],
    ]) {
        const cwd = folderOf(t, changes);
        native.refuses(["build", "p.json"], 1, message, { cwd });
        assert(!existsSync(join(cwd, "hero.json")));
    }
    native.refuses(["build", "hero.aseprite"], 1, /this is art, not a project/, { cwd: folderOf(t) });
});

test("a project of version 1 gives the hitboxes that it gave", (t) => {
    const cwd = folderWith(t);
    cpSync("tests/fixtures/project-v1", cwd, { recursive: true });
    for (const [program, name] of [[native, "hero"], [wasm, "hero"], [native, "tiles"], [wasm, "tiles"]]) {
        program.output(["build", `${name}.hitlab.json`], { cwd });
        const frames = (path) => JSON.parse(readFileSync(join(cwd, path))).frames;
        assert.deepEqual(frames(`out/${name}.json`), frames(`${name}.expected.json`));
    }
});
