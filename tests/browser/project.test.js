// A hitbox project, through reloads and new art.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, native } from "../cli/program.js";
import { fighterImage } from "../consumers/fighter.js";
import { hero } from "../support/aseprite.js";
import { openLab, PHONE } from "./harness.js";

async function drop(lab, name, bytes) {
    await lab.drop([{ name, bytes }]);
    await lab.idle();
}

async function reload(lab) {
    await lab.reload();
    await lab.idle();
}

async function exportAs(lab, format) {
    await lab.click("Export");
    await lab.click(format);
    await lab.idle();
    return lab.download("Download");
}

const savedProject = async (lab) => JSON.parse((await lab.download("Save")).bytes);

test("a hitbox project", async (t) => {
    const lab = await openLab(t, "", { paused: true });
    const newArt = hero({ idle: 3, arms: [5, 13] });
    let project;

    await t.test("is made with a body and a drawn attack, and outlasts a reload at once", async () => {
        await drop(lab, "hero.aseprite", hero());
        await lab.choose("Add a hitbox", "Add a body");
        await lab.idle();
        await lab.screenshot("project-body");
        await lab.click("Frame 2");
        await lab.choose("Add a hitbox", "Add an attack");
        await lab.fill("Name", "fist");
        await lab.choose("Animation", "punch");
        await lab.click("Frame 3");
        await lab.fill("Region at x", "18");
        await lab.fill("Region size x", "14");
        await lab.click("Onion skin");
        await lab.idle();
        await lab.screenshot("project-attack");
        await lab.fill("Size y", "7");
        await lab.click("Copy to the following frames");
        await lab.fill("Top left x", "20");
        await reload(lab);

        project = await savedProject(lab);
        const box = (x) => ({ shape: { type: "box", width: 12, height: 7 }, position: [x, 14.5] });
        assert.deepEqual(project.hitboxes.map(({ name, frames }) => [name, frames]), [["hurt", "*"], ["body", "*"], ["fist", "punch"]]);
        assert.deepEqual(project.hitboxes[2].drawn, { "punch:1": box(24), "punch:2": box(26) });
        assert.deepEqual(await lab.call("documents"), [{ title: "hero", kind: "project" }]);
    });

    await t.test("shows how far the attack reaches", async () => {
        await lab.click("fist");
        await lab.click("Reach");
        await lab.idle();
        // The opponent's trunk begins 2 px before its origin.
        await lab.click(/^punch:1 reaches 16(\.\d)? px/);
        await lab.fill("Distance value", "14");
        await lab.widget(/At 14 px it hits on 2 of 3 frames/);
        await lab.screenshot("project-reach");
        const [x, y] = await lab.point("Sprite");
        await lab.drag([x, y], [x + 200, y]);
        await lab.widget(/hits on 0 of 3 frames/);
        await lab.click("Hitbox");
    });

    await t.test("lists what new art has changed, and keeps its rules and shapes", async () => {
        await drop(lab, "hero.aseprite", newArt);
        await lab.widget(/^New art: 2 frames changed, 1 came, 1 went/);
        await lab.click("punch:1 changed");
        await lab.widget("Before");
        await lab.idle();
        await lab.screenshot("project-changes");
        await lab.click("punch:2 went");
        await lab.widget("Gone");
        await lab.click("OK");
        assert.deepEqual(await savedProject(lab), project);
    });

    await t.test("exports the hand-made box, in the bytes that hitlab build gives", async () => {
        const files = [];
        for (const format of ["Plain JSON", "Tiled", "Phaser (Matter)", "Godot 4"]) files.push(await exportAs(lab, format));
        const { hitboxes } = JSON.parse(files[0].bytes).frames[4];
        assert.deepEqual([hitboxes[2].shape, hitboxes[2].position], Object.values(project.hitboxes[2].drawn["punch:1"]));
        await lab.click("Export");
        await lab.idle();
        await lab.screenshot("project-export");
        await lab.click("Close");

        const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Control+s")]);
        const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
        const cwd = folderWith(t, { [name]: bytes, "hero.aseprite": newArt });
        assert.equal(native.attempt(["build", "hero.hitlab.json"], { cwd }).status, 0);
        for (const file of files) assert.equal(file.bytes.toString(), readFileSync(join(cwd, file.name), "utf8"), file.name);
        project = JSON.parse(bytes);
    });

    await t.test("is whole after a trial and a reload there", async () => {
        await lab.click("Try it");
        await lab.widget("Sprite studio");
        await lab.pause();
        await reload(lab);
        await lab.click("Sprite studio");
        await lab.idle();
        assert.deepEqual(await savedProject(lab), project);
    });

    await t.test("stays on the shelf when other art is opened, also for another tab", async () => {
        await drop(lab, "foe.png", fighterImage());
        await lab.widget(/^This is a new project. “hero” is in My work/);
        const tab = await lab.openTab("");
        await tab.idle();
        await tab.choose("More", "My work");
        await tab.screenshot("project-shelf");
        await tab.click("Open hero");
        await tab.idle();
        assert.deepEqual(await savedProject(tab), project);
        await tab.page.close();
    });
});

test("on a phone, an attack is added and its reach is seen by touch", async (t) => {
    const lab = await openLab(t, "", { paused: true, ...PHONE, deviceScaleFactor: 1 });
    await drop(lab, "hero.aseprite", hero());
    for (const label of ["Frame 3", "Attack"]) await lab.tap(label);
    await lab.idle();
    await lab.screenshot("project-phone");
    await lab.tap("Reach");
    await lab.idle();
    await lab.screenshot("project-phone-reach");
    await lab.widget(/^punch:1 reaches \d/);
    await lab.tap("Export");
    await lab.idle();
    await lab.screenshot("project-phone-export");
});
