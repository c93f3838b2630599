// What is typed, touched and written arrives where it was meant to, and can be read at any size and in any script.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fragmentOf, SAMPLE, sceneOf, until } from "../support/sample.js";
import { openEmbedded, openLab, PHONE, SMALL } from "./harness.js";

const SIZE = { width: 1000, height: 760 };

let lab;
before(async () => (lab = await openLab(null, "", { paused: true, viewport: SIZE })));
after(() => assert.deepEqual(lab.errors, []));

const sceneIn = async (page) => sceneOf(await page.link());
const scene = () => sceneIn(lab);

async function open(source = SAMPLE) {
    await lab.press("Escape");
    await lab.load(source);
}

async function typeIn(label, text) {
    if (/Title|notes/.test(label) && !(await lab.labels()).includes(label)) await lab.click("Title and notes");
    await lab.click(label);
    await lab.press("Control+a");
    await lab.type(text);
}

const selectBox = async () => lab.click(await lab.world(100, 150));

test("Escape keeps what was typed in Title and Notes", async () => {
    await open();
    for (const label of ["Title", "Scene notes"]) {
        await typeIn(label, `my ${label}`);
        await lab.press("Escape");
    }
    const { title, notes } = await scene();
    assert.deepEqual([title, notes], ["my Title", "my Scene notes"]);
});

test("a field belongs to the scene that it was opened on", async () => {
    await open();
    await typeIn("Title", "Mine");
    await lab.load({ ...SAMPLE, title: "Theirs" });
    await lab.click("Step");
    assert.equal((await scene()).title, "Theirs");

    await selectBox();
    await typeIn("Position x", "120");
    await lab.load(SAMPLE);
    await lab.click("Step");
    assert.equal((await scene()).bodies[0].position[0], 100);
    await lab.click("Undo");
    assert.equal((await scene()).bodies[0].position[0], 120);
});

test("a number that is typed but not entered is saved", async () => {
    await open();
    await selectBox();
    await typeIn("Position x", "130");
    const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Control+s")]);
    assert.equal(sceneOf(await download.path()).bodies[0].position[0], 130);
    await typeIn("Position y", "160");
    await lab.click("Scene");
    assert.deepEqual((await scene()).bodies[0].position, [130, 160]);
});

test("numbers are read as the screen prints them, and what cannot be read is said", async () => {
    await open();
    await selectBox();
    await lab.fill("Position x", "1,200");
    await lab.fill("Position y", "30px");
    assert.deepEqual((await scene()).bodies[0].position, [1200, 30]);
    await lab.fill("Position y", "3o");
    await lab.told(/“3o” is not a number, so Position y stays 30/);
    await lab.click("Position y");
    await lab.press("End", "Backspace", "Enter");
    assert.deepEqual((await scene()).bodies[0].position, [1200, 3]);
});

test("a number field asks for a keyboard with digits", async () => {
    await open();
    await selectBox();
    for (const [label, mode] of [["Position x", "decimal"], ["Name", "text"]]) {
        await lab.click(label);
        assert.equal(await lab.page.evaluate(() => document.activeElement.inputMode), mode);
    }
});

test("cutting, pasting and undoing in Notes keeps its lines", async () => {
    const notes = `${"A long line that has to wrap. ".repeat(5)}\nAnd another.`;
    await open({ ...SAMPLE, notes });
    await typeIn("Scene notes", "");
    await lab.press("Control+x");
    await until("the clipboard", async () => (await lab.clipboard()).includes("another"));
    for (const keys of [["Control+v"], ["Control+a", "Delete", "Control+z"]]) {
        for (const key of keys) await lab.press(key);
        assert.equal((await scene()).notes, notes);
    }
});

test("with the pen, Ctrl+Z takes back the last corner", async () => {
    await open();
    await lab.choose("Add", "capsule");
    await lab.click("Pen");
    for (const corner of [[40, 40], [120, 40], [120, 90], [300, 280]]) await lab.click(await lab.world(...corner));
    await lab.press("Control+z");
    await lab.click("Done");
    assert.deepEqual((await scene()).bodies.slice(2).map(({ shape }) => shape.points?.length), [undefined, 3]);
});

test("notes are real elements with a safe part of Markdown", async () => {
    const notes = "*so* **bold** `a<b`\n\n- [site](https://example.org/a)\n- [bad](javascript:alert(1)) ![cat](https://example.org/cat.png) <b>raw</b>";
    await open({ ...SAMPLE, notes });
    const link = '<a href="https://example.org/a" target="_blank" rel="noopener noreferrer">site</a>';
    assert.equal(
        (await lab.page.locator("#notes").innerHTML()).replace(/ (dir|translate)="\w+"/g, ""),
        `<p><em>so</em> <strong>bold</strong> <code>a&lt;b</code></p><ul><li>${link}</li><li>bad cat &lt;b&gt;raw&lt;/b&gt;</li></ul>`,
    );
    await lab.page.locator("#notes strong").dblclick();
    await lab.page.keyboard.press("Control+c");
    assert.equal(await lab.clipboard(), "bold");
    // A menu that opens over them is not hidden.
    await lab.choose("Lessons", "Did they really hit?");
    assert.equal(await lab.page.locator("#title").textContent(), "Did they really hit?");
});

test("names in other scripts are drawn with the system's fonts", async () => {
    const pictureOf = async (name) => {
        await open({ bodies: [{ ...SAMPLE.bodies[0], name }], view: { panel: "body" } });
        const { min, max } = await lab.widget(name);
        return (await lab.screenshot(undefined, { clip: { x: min[0], y: min[1], width: 140, height: max[1] - min[1] } })).data;
    };
    // Replacement signs would all look alike. Letters that join look otherwise than side by side.
    for (const [one, other] of [["שלום", "عالم"], ["∩ạ", "∪ế"], ["سلم", "س\u200bل\u200bم"]]) {
        assert(!(await pictureOf(one)).equals(await pictureOf(other)), `${one} looks like ${other}`);
    }
});

for (const [width, height] of [[960, 540], [667, 320], [320, 568], [320, 320]]) {
    test(`at ${width} x ${height} the notes can be read, the stage has room, and no control covers another`, async (t) => {
        t.after(() => lab.page.setViewportSize(SIZE));
        await lab.page.setViewportSize({ width, height });
        await open("welcome");
        const stage = await lab.widget("Stage");
        assert(stage.max[1] - stage.min[1] >= Math.min(height * 0.4, 200), `the stage is ${stage.max[1] - stage.min[1]} px high`);
        const bar = (await lab.widgets()).filter(({ inView, max }) => inView && max[1] <= 56).sort((a, b) => a.min[0] - b.min[0]);
        assert(bar.some(({ label }) => label === "Share") && bar.some(({ label }) => label === "Undo"));
        for (const [i, control] of bar.entries()) assert(control.max[0] <= (bar[i + 1]?.min[0] ?? width), `${control.label} is covered`);
        await lab.screenshot(`layout-${width}x${height}`);
        if (width === height) await lab.click("Notes");
        const title = await lab.page.locator("#title").boundingBox();
        assert.equal(await lab.page.evaluate(({ x, y }) => document.elementFromPoint(x + 9, y + 9).id, title), "title");
    });
}

test("Share does not say copied when the clipboard refused", async (t) => {
    function refuse() {
        navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
        document.execCommand = () => false;
    }
    const page = await openLab(t, fragmentOf(SAMPLE), { ...SMALL, paused: true, before: refuse });
    await page.click("Share");
    await page.widget(/did not allow copying/);
    assert.deepEqual((await page.labels()).filter((label) => /is copied/.test(label)), []);
});

test("a finger anywhere on a small selected disc moves it, and a pinch leaves it selected", async (t) => {
    const disc = { shape: { type: "circle", radius: 28 }, position: [190, 200] };
    const phone = await openLab(t, fragmentOf({ world: { width: 370, height: 400 }, bodies: [disc] }), { ...PHONE, deviceScaleFactor: 1, paused: true });
    await phone.tap(await phone.world(190, 200));
    await phone.tap("Body");
    await phone.tap("Body");
    for (const [i, [x, y]] of [[22, 0], [0, 20], [14, -14], [-20, 0]].entries()) {
        const from = await phone.world(190 + x, 200 + 20 * i + y);
        const to = await phone.world(190 + x, 220 + 20 * i + y);
        await phone.touch([from], [[from[0], from[1] + 10]], [to]);
        assert.deepEqual((await sceneIn(phone)).bodies[0], { ...disc, position: [190, 220 + 20 * i] });
    }
    await phone.touch([[60, 200]], [[60, 200], [120, 200]], [[50, 200], [130, 200]]);
    await phone.tap("Body");
    await phone.widget("Name");
});

test("in an embedded view Reset puts a dragged body back, and the page keeps its keys", async (t) => {
    const view = await openEmbedded(t, "transport,edit", fragmentOf(SAMPLE), { ...SMALL, paused: true });
    await view.drag(await view.world(100, 150), await view.world(160, 150));
    await view.click("Reset");
    assert.deepEqual((await sceneIn(view)).bodies[0].position, [100, 150]);
    await view.click(await view.world(100, 150));
    await view.page.keyboard.press("ArrowDown");
    await until("the page to scroll", () => view.page.evaluate(() => scrollY > 0), 10_000);
    assert.deepEqual(await view.frame.evaluate(() => indexedDB.databases()), []);
});

test("an embedded lesson has the controls that its text speaks of", async (t) => {
    const view = await openEmbedded(t, "notes", "#lesson=inset", { ...SMALL, paused: true });
    await view.widget("Method");
    await view.fill("Inset value", "11");
    assert.equal((await sceneIn(view)).inset, 11);
    await view.load("separating-axes");
    await view.click("Step through");
    await view.click("Next");
    assert.match((await view.narration()).verdict, /step 2 of/);
    await view.screenshot("embedded-steps");
});
