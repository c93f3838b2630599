// My work: every edited scene is kept, whatever else is opened and in whichever tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fragmentOf, SAMPLE, sceneOf, until } from "../support/sample.js";
import { openLab, PHONE, SMALL } from "./harness.js";

const OPTIONS = { ...SMALL, paused: true };

const sceneIn = async (lab) => sceneOf(await lab.link());
const boxX = async (lab) => (await sceneIn(lab)).bodies[0].position[0];
const showing = (lab, title) => until(`the scene "${title}"`, async () => (await lab.narration()).title === title, 10_000);

/** The store answers in its own time, and the dialog then moves its rows. */
async function keeps(lab, titles) {
    await until(`the documents ${titles}`, async () => String(await lab.titles()) === String(titles), 10_000);
    await lab.settle();
}

async function nudge(lab, key = "ArrowRight") {
    await lab.click(await lab.world(100, 150));
    await lab.press(key);
}

async function comeBack(lab) {
    await lab.visit("licences.txt", false);
    await lab.visit("");
}

test("a scene outlasts an edit of a lesson, and looking is no edit", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), OPTIONS);
    await lab.click("Contacts and gaps");
    await lab.click("Events");
    await lab.step(5);
    assert.deepEqual(await lab.titles(), []);

    await nudge(lab);
    await lab.load("welcome");
    await lab.click("SAT");
    await comeBack(lab);
    assert.deepEqual(await lab.call("documents"), [{ title: "Did they really hit?", kind: "scene" }, { title: "Two shapes", kind: "scene" }]);
    assert.equal((await sceneIn(lab)).mode, "hull");
    await lab.choose("More", "My work");
    await lab.click("Open Two shapes");
    await showing(lab, "Two shapes");
    assert.equal(await boxX(lab), 101);

    await t.test("an edit after a reload goes on with the same document, and one of its link makes another", async () => {
        await lab.reload();
        await nudge(lab);
        assert.deepEqual(await lab.titles(), ["Two shapes", "Did they really hit?"]);
        const tab = await lab.openTab(await lab.link());
        await nudge(tab);
        assert.deepEqual(await tab.titles(), ["Two shapes", "Two shapes", "Did they really hit?"]);
    });
});

test("tabs never overwrite each other", async (t) => {
    const older = await openLab(t, fragmentOf(SAMPLE), OPTIONS);
    await nudge(older);
    await older.idle();
    const newer = await older.openTab("");
    await nudge(newer);
    await newer.idle();
    await older.click("Events");
    await older.idle();
    await comeBack(newer);
    assert.equal(await boxX(newer), 102);
    assert.equal((await newer.titles()).length, 1);

    await older.press("ArrowDown");
    assert.equal((await older.titles()).length, 2);
    await newer.reload();
    assert.deepEqual((await sceneIn(newer)).bodies[0].position, [102, 150]);
});

test("an edit in the very moment that the tab closes is kept", async (t) => {
    const lab = await openLab(t, "licences.txt", { ...OPTIONS, starts: false });
    const tab = await lab.openTab(fragmentOf(SAMPLE));
    await tab.click(await tab.world(100, 150));
    await tab.page.evaluate(() => {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", code: "ArrowRight", bubbles: true }));
        window.hitlab._internal.screen().open = false;
    });
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
    await lab.visit("");
    assert.equal(await boxX(lab), 101);
    assert.deepEqual(await lab.titles(), ["Two shapes"]);
});

test("Back straight after an edit, and then Forward, has the edit", async (t) => {
    const lab = await openLab(t, "#lesson=circles", OPTIONS);
    await lab.load(SAMPLE);
    await lab.click(await lab.world(100, 150));
    await lab.idle();
    await lab.page.evaluate(() => {
        for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: "ArrowRight", bubbles: true }));
        history.back();
    });
    await showing(lab, "Circles");
    await lab.page.goForward();
    await showing(lab, "Two shapes");
    assert.equal(await boxX(lab), 101);
    await nudge(lab);
    assert.deepEqual(await lab.titles(), ["Two shapes"]);
});

test("documents are renamed, duplicated, deleted, brought back, and carried to another browser", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), OPTIONS);
    await nudge(lab);
    await lab.load("circles");
    await lab.choose("Lessons", "My work");
    await lab.widget(/may clear them. A link or a file lasts/);
    await lab.click("Duplicate Two shapes");
    await keeps(lab, ["Two shapes copy", "Two shapes"]);
    await lab.click("Rename Two shapes");
    await lab.fill("New title", "二つの形");
    await keeps(lab, ["Two shapes copy", "二つの形"]);
    await lab.click("Delete 二つの形");
    await keeps(lab, ["Two shapes copy"]);
    await lab.click("Undo delete");
    await keeps(lab, ["Two shapes copy", "二つの形"]);
    await lab.screenshot("my-work");
    const file = await lab.download("Save all as a file");

    const other = await openLab(t, "", OPTIONS);
    await other.drop([{ ...file, bytes: file.bytes.subarray(0, -40) }]);
    await other.told(/hitlab-my-work\.json: line/);
    for (const said of [/2 documents were added/, /had the other 2/]) {
        await other.drop([file]);
        await other.told(said);
    }
    await other.choose("More", "My work");
    await other.click("Open 二つの形");
    await showing(other, "二つの形");
    assert.equal(await boxX(other), 101);
});

test("the autosave of version 1 is taken in once, and one that cannot be read is set aside", async (t) => {
    const lab = await openLab(t, "licences.txt", { ...OPTIONS, starts: false });
    const link = readFileSync("tests/fixtures/v1/everything.link", "utf8").trim();
    const autosave = (fragment) => lab.page.evaluate((text) => localStorage.setItem("hitlab.work", text), fragment);
    await autosave(link.slice(link.indexOf("#")));
    for (let visits = 0; visits < 2; ++visits) {
        await comeBack(lab);
        assert.deepEqual(await sceneIn(lab), sceneOf(link));
        assert.deepEqual(await lab.titles(), [sceneOf(link).title]);
    }
    await autosave("#v99.abc");
    await comeBack(lab);
    await lab.told(/autosave could not be opened/);
    assert.equal(await lab.page.evaluate(() => localStorage.getItem("hitlab.work-unread")), "#v99.abc");
});

for (const [size, options] of [["desktop", {}], ["phone", PHONE]]) {
    test(`a scene is built, shared and reopened from an empty profile, at ${size} size`, async (t) => {
        const lab = await openLab(t, "", { ...options, paused: true });
        const press = async (...targets) => {
            for (const target of targets) await (options.hasTouch ? lab.tap(target) : lab.click(target));
        };
        const drag = async (...ends) => {
            const [from, to] = [await lab.world(...ends[0]), await lab.world(...ends[1])];
            await (options.hasTouch ? lab.touch([from], [[from[0] + 12, from[1]]], [to]) : lab.drag(from, to));
        };
        await press("More", "New scene", "Add", "box");
        await drag([400, 300], [620, 300]);
        await press("Add", "circle");
        if (options.hasTouch) await press("Body");
        await lab.fill("Name", "ball");
        await lab.fill("Speed value", "4px");
        await press("Add behaviour", "count", "with", "box 0", "Scene", "Title and notes");
        await lab.fill("Title", "Knock knock");
        await lab.step(60);
        assert.deepEqual((await lab.state()).counters, { score: 1 });
        await lab.screenshot(`own-scene-${size}`);

        await press("Share");
        const friend = await openLab(t, await lab.clipboard(), OPTIONS);
        await friend.step(60);
        assert.deepEqual(await friend.state(), await lab.state());
        assert.deepEqual(await friend.titles(), []);

        await press("Close");
        await lab.load("circles");
        await comeBack(lab);
        await press(...(options.hasTouch ? ["More"] : []), "My work");
        await lab.screenshot(`my-work-${size}`);
        await press("Open Knock knock");
        await showing(lab, "Knock knock");
        assert.deepEqual(await sceneIn(lab), await sceneIn(friend));
    });
}
