import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { native } from "../cli/program.js";
import { until } from "../support/sample.js";
import { openLab, PHONE } from "./harness.js";

const FOLDER = "tests/fixtures/levels";
const FILES = ["hill.tmx", "tiles/ground.tsx", "tiles/ground.png"].map((name) => `${FOLDER}/${name}`);

const sees = (lab, pattern) => until(`${pattern} on the screen`, async () => (await lab.labels()).some((label) => pattern.test(label)));
const ticksPass = (lab, count) => {
    let first;
    return async () => (await lab.state()).tick >= (first ??= (await lab.state()).tick) + count;
};

test("a level is dropped and played with the keys, and the timeline jumps to a snag, which is explained", async (t) => {
    const lab = await openLab(t);
    await lab.drop(FILES);
    assert.equal((await lab.narration()).title, "hill");
    await until("the hero to land", async () => (await lab.state()).hits > 0);
    await lab.holdUntil("ArrowRight", "a run to the hill", ticksPass(lab, 70));
    await lab.holdUntil("Space", "a jump", ticksPass(lab, 5));
    assert((await lab.narration()).playing, "Space is the jump");
    await lab.click("Pause");
    await sees(lab, /^axes: snagged$/);
    await lab.screenshot("level-played");

    const end = (await lab.state()).tick;
    await lab.click("Next fault");
    await sees(lab, /^Step through this tick$/);
    assert((await lab.state()).tick < end);
    await lab.click("Step through this tick");
    assert.match((await lab.narration()).verdict, /^The keys and gravity ask for [\d.]+ px right/);
    await lab.click(/^Go to step/);
    assert.match((await lab.narration()).verdict, /^It snagged/);
    await lab.screenshot("level-explained");
    await lab.click("Show the code");
    await lab.click("Copy the code");
    const copied = await import(`data:text/javascript,${encodeURIComponent(await lab.clipboard())}`);
    assert(Object.keys(copied).some((name) => name.startsWith("move")));
});

test("a dropped folder offers its levels, whose defects are welded, which are painted, kept and exported", async (t) => {
    const lab = await openLab(t, "", { paused: true });
    const devtools = await lab.page.context().newCDPSession(lab.page);
    const data = { items: [], files: [resolve(FOLDER)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await devtools.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
    await until("the level", async () => (await lab.narration()).title === "hill");
    assert.equal((await lab.narration()).notice, "");

    await lab.click("Level");
    await lab.click(/^Lip of 0.5 px/);
    await lab.screenshot("level-defects");
    await lab.click("Weld lips and gaps");
    await sees(lab, /^No lips/);
    await lab.click("Show all");
    await lab.click("One-way solid");
    await lab.click("Ground");
    await lab.click("Block");
    await lab.drag(await lab.world(40, 100), await lab.world(72, 100));
    await lab.click("Done");
    const godot = async () => String((await lab.download("Export the level")).bytes);
    const exported = await godot();
    assert.match(exported, /PackedVector2Array\(32, 32, 80, 32, 80, 48, 32, 48\)/);
    assert.doesNotMatch(exported, /one_way|128\.5/);

    await lab.choose("Level", "world.ldtk");
    assert.equal((await lab.narration()).title, "Yard");
    await lab.press("Control+z");
    await lab.call("documents");
    await lab.reload();
    assert.equal(await godot(), exported);
});

test("on a phone, one thumb runs while the other jumps", async (t) => {
    const lab = await openLab(t, "", PHONE);
    await lab.drop(FILES);
    await until("the hero to land", async () => (await lab.state()).hits > 0);
    const devtools = await lab.page.context().newCDPSession(lab.page);
    const touchPoints = [await lab.point("Run left"), await lab.point("Leap")].map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await until("a while", ticksPass(lab, 15));
    await lab.screenshot("level-phone");
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await lab.tap("Hero");
    await lab.click("Keep my keys");
    const { input } = JSON.parse(native.output(["scene", await lab.link()]));
    assert(input.some(({ keys }) => keys.join() === "left,jump"), JSON.stringify(input));
});

test("a sprite from the studio becomes the hero, and stands on its hitbox", async (t) => {
    const lab = await openLab(t, "#lesson=snagging", { paused: true });
    await lab.click("A hitbox from the studio…");
    await lab.drop(["src/io/scene/art/ship.png"]);
    await lab.click("Try it");
    await sees(lab, /^Keep my keys$/);
    await until("the hero to stand", async () => (await lab.state()).pairs > 0);
    await lab.screenshot("level-sprite");
    const hero = JSON.parse(native.output(["scene", await lab.link()])).bodies.at(-1);
    assert.deepEqual([hero.shape.type, hero.hitboxes.length > 0, hero.behaviours[0].type], ["sprite", true, "platformer"]);
});
