// One walk through the page in Firefox. Playwright drives only a Firefox of its own, so this uses Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/serve.mjs";
import { openDisplay } from "../support/display.js";
import { findBox, fragmentOf, hitlab, SAMPLE, sceneOf, until } from "../support/sample.js";
import { firefoxPath } from "./browsers.js";
import { tryGuards } from "./guards.js";
import { Lab } from "./harness.js";

test("Firefox", { skip: !firefoxPath && "no Firefox found; set FIREFOX to one" }, async (t) => {
    const { server, address } = await serve("build/site");
    let browser = null;
    t.after(async () => {
        await browser?.close();
        server.close();
    });
    // Firefox has no rasteriser of its own for WebGL, and reaches the system's through a display.
    const { env } = await openDisplay(t);
    browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: firefoxPath,
        env,
        timeout: 120_000,
        headless: false,
        defaultViewport: { width: 900, height: 600 },
        extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "webgl.force-enabled": true },
    });
    const [page] = await browser.pages();
    const lab = new Lab(page, address);
    await lab.visit(fragmentOf(SAMPLE));

    async function chord(letter) {
        await page.keyboard.down("Control");
        await lab.press(letter);
        await page.keyboard.up("Control");
    }

    await t.test("draws, and takes the mouse and the keyboard", async () => {
        await lab.drag(await lab.world(100, 150), await lab.world(200, 100));
        const [drawn, expected] = [findBox(await lab.screenshot("firefox")).middle, await lab.world(200, 100)];
        assert(Math.hypot(drawn[0] - expected[0], drawn[1] - expected[1]) < 3, `${drawn} against ${expected}`);
        await lab.click("Body");
        await lab.click("Name");
        await chord("a");
        await chord("x");
        await lab.type("my ");
        await chord("v");
        await lab.press("Enter");
        assert.equal(sceneOf(await lab.link()).bodies[0].name, "my box");
    });

    await t.test("keeps the edit through a reload and through Back", async () => {
        const edited = await lab.link();
        await lab.reload();
        assert.equal(await lab.link(), edited);
        await lab.load("circles");
        await page.evaluate(() => history.back());
        await until("the edited scene", async () => (await lab.link()) === edited);
    });

    await tryGuards(t, lab);

    await t.test("gives the native hash", async () => {
        await lab.load("welcome");
        await lab.step(300);
        assert.deepEqual(await lab.state(), JSON.parse(hitlab("run", "welcome", "--ticks", "300")));
        assert.deepEqual(lab.errors, []);
    });
});
