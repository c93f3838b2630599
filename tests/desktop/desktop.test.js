// The desktop program in a real window.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { openDisplay, stop } from "../support/display.js";
import { blockImage, findBox, fragmentOf, SAMPLE, sceneOf, scratchFolder, until } from "../support/sample.js";

const PROGRAM = resolve("build/native/hitlab-desktop");

function shelfOf(display) {
    const folder = join(display.folder, "hitlab/work");
    return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")).map((name) => join(folder, name)) : [];
}

const boxOn = (display) => until("the box to be drawn", () => findBox(display.screenshot()));
const titled = (display, title) =>
    until(`the title ${title}`, () => spawnSync("xdotool", ["search", "--name", `^${title} `], { env: display.env }).status === 0);

/** Waits until the program sleeps for want of input: it takes no processor time and no thread waits for a core. */
async function asleep(child) {
    // A thread may end between being listed and being read.
    const statOf = (id) => readFile(`/proc/${child.pid}/task/${id}/stat`, "utf8").catch(() => "ended");
    const threads = () => Promise.all(readdirSync(`/proc/${child.pid}/task`).map(statOf));
    const looks = [];
    await until("the program to rest", async () => {
        looks.push((await threads()).join());
        return looks.length > 3 && new Set(looks.slice(-4)).size === 1 && !/\) [RD] /.test(looks.at(-1));
    });
}

/** Without a window manager, the keys go to the window under the pointer. */
async function pause(display, child) {
    display.xdotool("mousemove", ...(await boxOn(display)).middle.map(Math.round), "key", "space");
    await asleep(child);
}

async function answerDialog(display, child, chord, name) {
    for (const words of [["key", chord], ["key", "ctrl+a"], ["type", name], ["key", "Return"]]) {
        display.xdotool(...words);
        await asleep(child);
    }
}

test("a scene file is drawn, edited with the mouse, shelved, saved and opened", async (t) => {
    const display = await openDisplay(t);
    const inFolder = (name) => join(display.folder, name);
    const shelved = () => shelfOf(display)[0];
    writeFileSync(inFolder("sample.json"), JSON.stringify(SAMPLE));
    let child = display.start(PROGRAM, "sample.json");
    await titled(display, "Two shapes");
    await pause(display, child);
    assert(!shelved(), "looking at a file is no work to keep");

    const box = findBox(display.screenshot("desktop"));
    const [x, y] = box.middle.map(Math.round);
    // The pointer went to where the box was first seen, which on a slow machine is before the layout has settled.
    display.xdotool("mousemove", x, y);
    await asleep(child);
    display.xdotool("mousedown", 1, "mousemove", x, y + 10, "mousemove", x, y + box.bottom - box.top, "mouseup", 1);
    await until("the shelf", shelved);
    await asleep(child);
    const moved = sceneOf(shelved());
    assert(Math.abs(moved.bodies[0].position[1] - 210) < 4, `dragged by its own height, to ${moved.bodies[0].position}`);

    const first = shelved();
    display.xdotool("key", "Down");
    await until("another file to take its place", () => shelved() !== first);
    await asleep(child);
    assert.equal(readdirSync(inFolder("hitlab/work")).length, 2, "the scene and its card");

    await answerDialog(display, child, "ctrl+s", "saved.json");
    assert.deepEqual(sceneOf(inFolder("saved.json")), sceneOf(shelved()));

    writeFileSync(inFolder("broken.json"), '{"title": "Broken", "bodies": [');
    await answerDialog(display, child, "ctrl+o", "broken.json");
    display.screenshot("desktop-dialog");
    await titled(display, "Two shapes");
    writeFileSync(inFolder("other.json"), JSON.stringify({ title: "Other", bodies: [] }));
    await answerDialog(display, child, "ctrl+a", "other.json");
    await titled(display, "Other");

    await stop(child);
    child = display.start(PROGRAM);
    await titled(display, "Two shapes");
    await pause(display, child);
    assert((await boxOn(display)).top > box.middle[1], "the next start goes on with the last edit");
});

test("a link opens, and an autosave that cannot be read is set aside", async (t) => {
    const display = await openDisplay(t);
    mkdirSync(join(display.folder, "hitlab"));
    writeFileSync(join(display.folder, "hitlab/autosave.json"), '{"version": 99, "bodies": []}');
    display.start(PROGRAM, fragmentOf(SAMPLE));
    await boxOn(display);
    assert.match(readFileSync(join(display.folder, "hitlab/autosave-unread.json"), "utf8"), /99/);
});

test("the autosave of version 1 is taken in, and stays when another scene is edited", async (t) => {
    const display = await openDisplay(t);
    const old = "tests/fixtures/v1/everything.json";
    mkdirSync(join(display.folder, "hitlab"));
    writeFileSync(join(display.folder, "hitlab/autosave.json"), readFileSync(old));
    const child = display.start(PROGRAM, fragmentOf(SAMPLE));
    await pause(display, child);
    assert.deepEqual(shelfOf(display).map(sceneOf), [sceneOf(old)]);
    assert.deepEqual(readdirSync(join(display.folder, "hitlab")), ["work"]);
    display.xdotool("key", "2");
    await until("a second document", () => shelfOf(display).length === 2);
});

test("notes and names in other scripts are drawn with the system's fonts", async (t) => {
    const display = await openDisplay(t);
    const pictures = [];
    for (const title of ["שלום", "عالم"]) {
        const child = display.start(PROGRAM, fragmentOf({ ...SAMPLE, title, notes: "- *one* `two`\n- [three](https://example.org) 日本語 🎯" }));
        await pause(display, child);
        const { data, width } = display.screenshot("desktop-scripts");
        pictures.push(data.subarray(0, 4 * width * 120));
        await stop(child);
        await until("the window to go", () => !findBox(display.screenshot()));
    }
    assert(Buffer.compare(...pictures) !== 0, "replacement signs would look alike");
});

test("an atlas and a scene find the images beside them", async (t) => {
    const display = await openDisplay(t);
    const art = join(display.folder, "art");
    mkdirSync(art);
    writeFileSync(join(art, "page.png"), blockImage());
    const atlas = { frames: { block: { frame: { x: 0, y: 0, w: 32, h: 32 } } }, meta: { image: "page.png" } };
    writeFileSync(join(art, "atlas.json"), JSON.stringify(atlas));
    writeFileSync(join(art, "scene.json"), JSON.stringify({ bodies: [{ shape: { type: "sprite", image: "page.png" }, position: [400, 300] }] }));

    for (const name of ["page.png", "atlas.json", "scene.json"]) {
        const child = display.start(PROGRAM, `art/${name}`);
        await boxOn(display);
        await stop(child);
        await until("the window to go", () => !findBox(display.screenshot()));
    }
});

test("a project finds its art, and is there again after the window has closed; one that cannot be kept warns first", async (t) => {
    const display = await openDisplay(t);
    const inFolder = (name) => join(display.folder, name);
    execFileSync("cc", ["tests/desktop/ask_to_close.c", "-lX11", "-o", inFolder("ask_to_close")]);
    const close = () => execFileSync(inFolder("ask_to_close"), [display.xdotool("search", "--name", "hitlab$")], { env: display.env });
    mkdirSync(inFolder("game/art"), { recursive: true });
    writeFileSync(inFolder("game/art/page.png"), blockImage());
    writeFileSync(inFolder("game/p.json"), JSON.stringify({ hitlab_project: 1, art: "art/page.png", hitboxes: [{ name: "a", fit: "box" }] }));

    async function edit(...words) {
        const child = display.start(PROGRAM, ...words);
        display.xdotool("mousemove", ...(await boxOn(display)).middle.map(Math.round));
        await asleep(child);
        for (const key of ["bracketright", "Right"]) {
            display.xdotool("key", key);
            await asleep(child);
        }
        close();
        return child;
    }
    async function ended(child) {
        await until("the program to end", () => child.exitCode === 0);
        await until("the window to go", () => !findBox(display.screenshot()));
    }
    await ended(await edit("game/p.json"));
    await ended(await edit());
    const kept = shelfOf(display).map((file) => JSON.parse(readFileSync(file)));
    assert.deepEqual(kept.map(({ art, hitboxes }) => [art, hitboxes[0].shape.position]), [[["art/page.png"], [18, 16]]]);

    rmSync(inFolder("hitlab"), { recursive: true });
    writeFileSync(inFolder("hitlab"), "no folder");
    const child = await edit("game/p.json");
    await asleep(child);
    assert(findBox(display.screenshot("desktop-unsaved")), "the studio is still there");
    close();
    await ended(child);
});

test("what cannot be opened is refused by name, as is a missing display", (t) => {
    const folder = scratchFolder(t);
    writeFileSync(join(folder, "broken.json"), '{"bodies": [\n{"shape": {"type": "circle", "radius": -1}}]}');
    for (const [source, status, message] of [
        ["missing.json", 1, /missing\.json: No such file/],
        ["broken.json", 1, /broken\.json: .*radius/],
        ["circels", 1, /circles/],
        [fragmentOf(SAMPLE).slice(0, 40), 1, /cut off/],
        ["--fast", 2, /no option --fast/],
        ["circles", 1, /cannot open a window/],
    ]) {
        const done = spawnSync(PROGRAM, [source], { cwd: folder, env: { XDG_STATE_HOME: folder }, encoding: "utf8" });
        assert.match(done.stderr, message);
        assert.equal(done.status, status, source);
    }
});

test("a command that is typed is checked, and the code of a link is not run", async (t) => {
    const display = await openDisplay(t);
    const inFolder = (name) => join(display.folder, name);
    writeFileSync(inFolder("answer.sh"), "echo started >> starts; echo a line for the log >&2; exec sed -u s/.*/false/");
    const bodies = [{ shape: { type: "point" }, position: [90, 90] }, { shape: { type: "box", width: 4, height: 4 } }];
    const child = display.start(PROGRAM, fragmentOf({ title: "Sent", bodies, view: { panel: "check" }, check: { pair: ["point", "rect"], code: "touch ran" } }));
    await titled(display, "Sent");
    await asleep(child);
    for (const words of [["mousemove", 300, 134], ["click", 1], ["type", "sh answer.sh"], ["key", "Return"]]) {
        display.xdotool(...words);
        await asleep(child);
    }
    display.screenshot("desktop-check");
    await until("the fault's case on the shelf", () => shelfOf(display).length > 0);
    await asleep(child);
    const scene = sceneOf(shelfOf(display)[0]);
    assert.deepEqual(scene.bodies[0].position, [1, 1]);
    assert(!JSON.stringify(scene).includes("answer.sh") && existsSync(inFolder("starts")) && !existsSync(inFolder("ran")));
});

test("a level opens with the files that it names, and so does its folder", async (t) => {
    const display = await openDisplay(t);
    for (const [source, title] of [["world.ldtk", "Yard"], ["", "hill"]]) {
        const child = display.start(PROGRAM, resolve("tests/fixtures/levels", source));
        await titled(display, title);
        await stop(child);
    }
});
