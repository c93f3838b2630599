// Keyboards, fingers and screen readers, and the view inside another page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, SAMPLE, sceneOf, until } from "../support/sample.js";
import { openEmbedded, openLab, PHONE, SMALL } from "./harness.js";

const TOUCH = { ...PHONE, deviceScaleFactor: 1, paused: true };

const boxOf = async (lab) => sceneOf(await lab.link()).bodies[0];
const focusedElement = (lab) => lab.page.evaluate(() => document.activeElement.id);
const zoomOf = async (lab) => (await lab.world(1, 0))[0] - (await lab.world(0, 0))[0];
const near = (a, b, tolerance) => assert(a.every((value, i) => Math.abs(value - b[i]) <= tolerance), `${a} is not near ${b}`);

test("the keyboard", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), { ...SMALL, paused: true });

    await t.test("Tab goes through the controls, naming each for screen readers, and then on to the browser's", async () => {
        const named = [];
        const tab = () => lab.page.keyboard.press("Tab");
        for (await tab(); (await focusedElement(lab)) !== "book"; await tab()) {
            named.push((await lab.narration()).focus);
            assert(named.length < 100, `Tab is trapped: ${named}`);
        }
        for (const label of ["Share", "AABB", "Play", "Stage"]) assert(named.includes(label), `${label} among ${named}`);
        await lab.press("Shift+Tab");
        assert.equal(await focusedElement(lab), "canvas");
        await lab.press("Escape", "Tab");
        assert.equal(await focusedElement(lab), "book");
    });

    await t.test("the browser keeps its shortcuts", async () => {
        await lab.click(await lab.world(200, 60));
        const taken = await lab.page.evaluateHandle(() => {
            const keys = [];
            addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
            return keys;
        });
        const withControl = [..."rltwfpd+-0"].map((key) => `Control+${key}`);
        await lab.press(...withControl, "F5", "F11", "F12", "Alt+ArrowLeft", "Alt+d", "Control+Shift+c", "Control+Tab", "Control+z");
        assert.deepEqual(await taken.jsonValue(), ["z"]);
    });

    await t.test("text fields copy, cut and paste", async () => {
        await lab.click(await lab.world(100, 150));
        await lab.click("Name");
        await lab.press("Control+a", "Control+x");
        await until("the cut text", async () => (await lab.clipboard()) === "box");
        await lab.page.evaluate(() => navigator.clipboard.writeText("#lesson=rain Größe"));
        await lab.press("Control+v");
        await lab.type(" 2x");
        await lab.press("Backspace", "Control+a", "Control+c");
        await until("the copied text", async () => (await lab.clipboard()) === "#lesson=rain Größe 2");
        await lab.press("Enter");
        assert.equal((await boxOf(lab)).name, "#lesson=rain Größe 2");
    });

    await t.test("the text and the verdict are mirrored in HTML", async () => {
        const mirror = lab.page.getByRole("region", { name: "The stage in words" });
        assert.match(await lab.page.getByRole("article").ariaSnapshot(), /heading "Two shapes"[^]*A box and a ball/);
        const apart = await lab.page.locator("#verdict").textContent();
        await lab.drag(await lab.world(100, 150), await lab.world(280, 150));
        const { verdict } = await lab.narration();
        assert.notEqual(verdict, apart);
        await mirror.getByText(verdict).waitFor({ state: "attached" });
    });
});

test("fingers", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), TOUCH);

    await t.test("one drags a body", async () => {
        await lab.touch([await lab.world(100, 150)], [await lab.world(120, 130)], [await lab.world(160, 90)]);
        near((await boxOf(lab)).position, [160, 90], 2);
    });

    await t.test("two zoom about their middle, and move nothing", async () => {
        const [zoom, link, [x, y]] = [await zoomOf(lab), await lab.link(), await lab.world(160, 90)];
        await lab.touch(...[20, 30, 40].map((reach) => [[x - reach, y], [x + reach, y]]));
        near([await zoomOf(lab)], [2 * zoom], 0.01);
        near(await lab.world(160, 90), [x, y], 1);
        assert.equal(await lab.link(), link);
    });

    await t.test("a tapped field calls up the on-screen keyboard, which names no keys", async () => {
        await lab.tap("Body");
        await lab.tap("Width value");
        assert.equal(await focusedElement(lab), "typing");
        await lab.page.keyboard.insertText("857");
        await lab.page.evaluate(() => document.execCommand("delete"));
        await lab.page.evaluate(() => document.execCommand("insertLineBreak"));
        await lab.settle();
        assert.equal((await boxOf(lab)).shape.width, 85);
        assert.equal(await focusedElement(lab), "canvas");
    });

    await t.test("one moves a slider sideways, and up from the same place scrolls its panel", async () => {
        const [x, y] = await lab.point("Width");
        await lab.touch([[x, y]], [[x + 20, y]], [[x + 50, y]]);
        const { width } = (await boxOf(lab)).shape;
        assert.notEqual(width, 85);
        await lab.touch([[x, y]], [[x, y - 30]], [[x, y - 80]]);
        assert((await lab.widgets()).find((widget) => widget.label === "Width").max[1] < y - 40);
        assert.equal((await boxOf(lab)).shape.width, width);
    });
});

const pageScrolls = (lab) => lab.page.waitForFunction(() => scrollY > 0);

test("an embedded view has the chosen controls, keeps nothing, and lets the wheel scroll the page", async (t) => {
    const lab = await openEmbedded(t, "mode", fragmentOf(SAMPLE), { ...SMALL, paused: true });
    const labels = await lab.labels();
    assert.deepEqual(["Method", "Play", "Share"].map((label) => labels.includes(label)), [true, false, false]);
    await lab.drag(await lab.world(100, 150), await lab.world(160, 150));
    assert.deepEqual((await boxOf(lab)).position, [100, 150]);
    await lab.choose("Method", "AABB");
    await lab.idle();
    assert.deepEqual(await lab.page.evaluate(() => [localStorage.length, scrollY]), [0, 0]);

    const [tab] = await Promise.all([lab.page.context().waitForEvent("page"), lab.click("Open in hitlab")]);
    await tab.waitForURL(`${lab.address}#**`, { waitUntil: "commit" });
    assert.equal(sceneOf(tab.url()).mode, "bounds");
    await tab.close();

    const zoom = await zoomOf(lab);
    await lab.wheel("Stage", 60);
    await pageScrolls(lab);
    assert.equal(await zoomOf(lab), zoom);

    await t.test("Tab leads out of it", async () => {
        for (let presses = 0; (await focusedElement(lab)) !== "after"; ++presses) {
            assert(presses < 10, "Tab is trapped");
            await lab.page.keyboard.press("Tab");
        }
    });

    await t.test("it follows its fragment, and rests out of sight", async () => {
        await lab.page.$eval("iframe", (view) => (view.src = view.src.replace(/#.*/, "#lesson=bouncing")));
        await until("the lesson", async () => (await lab.link()).endsWith("#lesson=bouncing"));
        await lab.play();
        await lab.page.evaluate(() => scrollTo(0, 2000));
        await lab.idle();
        const { tick } = await lab.state();
        await lab.page.evaluate(() => scrollTo(0, 0));
        await until("more ticks", async () => (await lab.state()).tick > tick);
    });
});

test("in an embedded view a finger drags a body, and elsewhere scrolls the page", async (t) => {
    const lab = await openEmbedded(t, "transport,edit", fragmentOf(SAMPLE), TOUCH);
    const upFrom = ([x, y]) => [0, 20, 40, 60].map((rise) => [[x, y - rise]]);
    await lab.touch(...upFrom(await lab.world(100, 150)));
    assert((await boxOf(lab)).position[1] < 110);
    assert.equal(await lab.page.evaluate(() => scrollY), 0);
    await lab.touch(...upFrom(await lab.world(200, 250)));
    await pageScrolls(lab);
});
