// Starting, window.hitlab, and drawing on any screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { findBox, fragmentOf, hitlab, SAMPLE, sceneOf, until } from "../support/sample.js";
import { openLab, SMALL } from "./harness.js";

test("a first visit shows progress, asks only its own folder for files, and opens on something alive", async (t) => {
    const lab = await openLab(t, "licences.txt", { ...SMALL, starts: false });
    const asked = [];
    lab.page.on("request", (request) => asked.push(request.url()));
    const held = new Promise((resolve) => lab.page.route("**/*.wasm", resolve));
    await lab.visit("", false);
    const route = await held;
    assert(await lab.page.getByRole("progressbar").isVisible());
    assert(await lab.page.getByText("Loading hitlab").isVisible());
    await route.continue();
    await lab.ready();

    const size = statSync("build/web/playground.wasm").size;
    assert.deepEqual(await lab.page.$eval("progress", (bar) => [bar.value, bar.max]), [size, size]);
    assert(await lab.page.locator("#curtain").isHidden());
    await lab.page.waitForFunction(() => window.hitlab.state().tick > 0);
    assert.equal(lab.page.url(), `${lab.address}#lesson=welcome`);
    assert.deepEqual(asked.filter((address) => !address.startsWith(lab.address)), []);
});

for (const [lack, before, message] of [
    ["WebGL 2", () => (HTMLCanvasElement.prototype.getContext = () => null), /needs WebGL 2/],
    ["SIMD", () => (WebAssembly.validate = () => false), /needs WebAssembly with SIMD/],
    ["the module", () => (window.fetch = async () => new Response("", { status: 404 })), /could not be loaded.*404/],
]) {
    test(`without ${lack}, the page says so`, async (t) => {
        const lab = await openLab(t, "", { before, starts: false });
        await assert.rejects(lab.page.evaluate(() => window.hitlab.ready), message);
        assert(await lab.page.getByText(message).isVisible());
    });
}

test("window.hitlab", async (t) => {
    const lab = await openLab(t, "#lesson=bouncing", { ...SMALL, paused: true });

    await t.test("reduced motion starts paused, and a paused page stops drawing", async () => {
        await lab.idle();
        const drawn = await lab.page.evaluate(async () => {
            const { frames } = window.hitlab._internal.screen();
            for (let i = 0; i < 30; ++i) await new Promise(requestAnimationFrame);
            return window.hitlab._internal.screen().frames - frames;
        });
        assert.equal(drawn, 0);
        assert.equal((await lab.state()).tick, 0);
    });

    await t.test("a link gives the same state here, under Node and natively", async () => {
        for (const lesson of hitlab("lessons").split("\n")) {
            const link = hitlab("link", lesson);
            const here = await lab.page.evaluate(async (source) => {
                await window.hitlab.load(source);
                window.hitlab.step(90);
                return window.hitlab.state();
            }, link);
            const words = ["run", link, "--ticks", "90"];
            assert.deepEqual(here, JSON.parse(hitlab(...words)), lesson);
            assert.deepEqual(here, JSON.parse(execFileSync(process.execPath, ["build/web/hitlab.js", ...words])), lesson);
        }
    });

    await t.test("load takes a scene or a lesson, and leaves the page paused", async () => {
        await lab.load("circles");
        assert.equal(await lab.link(), `${lab.address}#lesson=circles`);
        await lab.load(SAMPLE);
        assert.deepEqual(sceneOf(await lab.link()), sceneOf(JSON.stringify(SAMPLE)));
        assert.equal((await lab.state()).tick, 0);
    });

    await t.test("bad arguments are refused, and the scene stays", async () => {
        const before = await lab.link();
        await assert.rejects(lab.load({ bodies: [{ shape: { type: "circle", radius: -1 } }] }), /radius/);
        await assert.rejects(lab.load("circels"), /circles/);
        await assert.rejects(lab.load(undefined));
        for (const ticks of [-1, 0.5, NaN, "3"]) await assert.rejects(lab.step(ticks), /whole number/);
        assert.equal(await lab.link(), before);
    });

    await t.test("play and pause", async () => {
        await lab.play();
        await lab.page.waitForFunction(() => window.hitlab.state().tick > 2);
        await lab.pause();
        const { tick } = await lab.state();
        await lab.step(1);
        assert.equal((await lab.state()).tick, tick + 1);
    });

    await t.test("a scene that is too heavy says so, and gives way to input between its ticks", async () => {
        const crowd = { count: 30_000, speed: [1, 2], body: { shape: { type: "circle", radius: 1 } } };
        const world = { width: 5000, height: 5000 };
        await lab.load({ world, broadphase: "brute", bodies: [], spawners: [crowd], view: { judge: false } });
        await lab.play();
        await until("a word on the slowing", async () => (await lab.labels()).includes("Slowed"));
        const ticks = await lab.page.evaluate(() => {
            const screen = window.hitlab._internal.screen();
            const frame = (x) => (screen.send("move_pointer", x, 5, false), screen.draw(0.1), window.hitlab.state().tick);
            const first = frame(0);
            let slow = first;
            for (let x = 1; slow === first; ++x) slow = frame(x % 100);
            return frame(200) - slow;
        });
        assert.equal(ticks, 0);
        await lab.click("Pause");
        assert.equal((await lab.narration()).playing, false);
    });
});

test("the screen", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), { ...SMALL, paused: true });
    const devtools = await lab.page.context().newCDPSession(lab.page);
    await lab.paintAll(true);

    async function boxIsDrawnInPlace(ratio) {
        // Playwright's screenshot would put the first pixel ratio back.
        const { data } = await devtools.send("Page.captureScreenshot");
        const box = findBox(PNG.sync.read(Buffer.from(data, "base64")));
        const expected = [...(await lab.world(70, 120)), ...(await lab.world(130, 180))].map((side) => side * ratio);
        const sides = [box.left, box.top, box.right, box.bottom];
        assert(sides.every((side, i) => Math.abs(side - expected[i]) <= 2 * ratio), `${sides} against ${expected}`);
    }

    await t.test("comes back from a lost context with the scene intact", async () => {
        await lab.step(7);
        const before = await lab.state();
        const loser = await lab.page.evaluateHandle(() =>
            document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
        );
        await loser.evaluate((extension) => extension.loseContext());
        await lab.page.getByText("Your scene is safe").waitFor();
        await lab.page.mouse.click(300, 300);
        assert.deepEqual(await lab.state(), before);
        await loser.evaluate((extension) => extension.restoreContext());
        await lab.page.locator("#curtain").waitFor({ state: "hidden" });
        await lab.settle();
        await boxIsDrawnInPlace(1);
        await lab.click("Step");
        assert.equal((await lab.state()).tick, 8);
    });

    await t.test("fills the window with one pixel for each of the device's, through resizes and zooming", async () => {
        for (const [width, height, ratio] of [[1000, 700, 1.25], [400, 640, 3], [802, 580, 1.5]]) {
            await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
            await lab.page.waitForFunction((wanted) => {
                const canvas = document.querySelector("canvas");
                return String([canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]) === String(wanted);
            }, [width, height, width * ratio, height * ratio]);
            const { tick } = await lab.state();
            await lab.click("Step");
            assert.equal((await lab.state()).tick, tick + 1);
            await boxIsDrawnInPlace(ratio);
        }
    });
});
