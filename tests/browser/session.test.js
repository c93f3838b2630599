// Nothing is lost: the address bar, Back and Forward, the storage, and files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blockImage, findBox, fragmentOf, SAMPLE, sceneOf, scratchFolder, until } from "../support/sample.js";
import { openLab, SMALL } from "./harness.js";

const OPTIONS = { ...SMALL, paused: true };

const boxX = async (lab) => sceneOf(await lab.link()).bodies[0].position[0];
const showing = (lab, title) => until(`the scene "${title}"`, async () => (await lab.narration()).title === title);
const told = (lab, pattern) => lab.page.locator("#notice").filter({ hasText: pattern }).waitFor({ state: "attached" });
const addressFollows = (lab) => lab.page.waitForFunction(() => location.href === window.hitlab.link());

/** Moves the sample's box by one pixel. */
async function nudge(lab) {
    await lab.click(await lab.world(100, 150));
    await lab.press("ArrowRight");
}

test("edits outlast reloads, other scenes and later visits", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), OPTIONS);

    await t.test("the address follows an edit without adding to the history", async () => {
        const entries = await lab.page.evaluate(() => history.length);
        await nudge(lab);
        await addressFollows(lab);
        assert.equal(sceneOf(lab.page.url()).bodies[0].position[0], 101);
        assert.equal(await lab.page.evaluate(() => history.length), entries);
    });

    await t.test("a reload keeps even an edit that the address has not caught up with", async () => {
        await lab.page.evaluate(() => {
            const key = { key: "ArrowRight", code: "ArrowRight", bubbles: true };
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", key));
            window.hitlab._internal.screen().open = false; // no frame follows, and so no update of the address
        });
        await lab.reload();
        assert.equal(await boxX(lab), 102);
    });

    await t.test("and one that it catches up with while a slow server answers the reload", async () => {
        await lab.click(await lab.world(100, 150));
        await lab.idle();
        const caughtUp = lab.page.waitForEvent("console", (message) => message.text() === "address changed");
        await lab.page.route(lab.address, (route) => caughtUp.then(() => route.continue()), { times: 1 });
        const loaded = lab.page.waitForEvent("load");
        await lab.page.evaluate(() => {
            const replace = history.replaceState.bind(history);
            history.replaceState = (...values) => (replace(...values), console.log("address changed"));
            for (const type of ["keydown", "keyup"]) {
                document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: "ArrowLeft", bubbles: true }));
            }
            location.reload();
        });
        await loaded;
        await lab.ready();
        assert.equal(await boxX(lab), 101);
    });

    await t.test("Back and Forward go between the scenes, each as it was left", async () => {
        await nudge(lab);
        await lab.click("Lessons");
        await lab.click("Circles");
        await addressFollows(lab);
        await lab.page.goBack();
        await showing(lab, "Two shapes");
        assert.equal(await boxX(lab), 102);
        await lab.page.goForward();
        await showing(lab, "Circles");
    });

    await t.test("a bare visit goes on where the last ended, and My work has the last edit", async () => {
        await lab.visit("licences.txt", false);
        await lab.visit("");
        await showing(lab, "Circles");
        await lab.choose("More", "My work");
        await lab.click("Open Two shapes");
        await showing(lab, "Two shapes");
        assert.equal(await boxX(lab), 102);
    });

    await t.test("a damaged link is explained and leaves the scene, on a running page and on a new one", async () => {
        const cut = fragmentOf({ ...SAMPLE, title: "Cut" }).slice(0, 60);
        await lab.visit(cut);
        await told(lab, /cut off/);
        assert.equal(await boxX(lab), 102);
        await lab.reload();
        await told(lab, /cut off/);
        assert.equal(await boxX(lab), 102);
    });
});

function blockStorage() {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
            get() {
                throw new DOMException("denied", "SecurityError");
            },
        });
    }
}

function fillStorage() {
    IDBObjectStore.prototype.put = () => {
        throw new DOMException("no room", "QuotaExceededError");
    };
}

for (const [cause, before] of [["blocked", blockStorage], ["full", fillStorage]]) {
    test(`${cause} storage is reported, and the address still keeps the work`, async (t) => {
        const lab = await openLab(t, fragmentOf(SAMPLE), { ...OPTIONS, before });
        await nudge(lab);
        await told(lab, `storage is ${cause}`);
        assert.deepEqual(await lab.titles(), []);
        await lab.load("circles");
        await lab.choose("More", "My work");
        await lab.click("Open Two shapes");
        await addressFollows(lab);
        await lab.reload();
        assert.equal(await boxX(lab), 101);
    });
}

test("files", async (t) => {
    const lab = await openLab(t, fragmentOf(SAMPLE), OPTIONS);
    const folder = scratchFolder(t);

    await t.test("a scene saves as JSON and opens again", async () => {
        await lab.click("More");
        const { name, bytes } = await lab.download("Save scene");
        assert.equal(name, "two-shapes.json");
        writeFileSync(join(folder, name), bytes);
        await lab.load("circles");
        await lab.click("More");
        await lab.pick("Open scene…", [join(folder, name)]);
        await showing(lab, "Two shapes");
        assert.deepEqual(sceneOf(await lab.link()), JSON.parse(bytes));
    });

    await t.test("a damaged one is named with its place, and the scene stays", async () => {
        await lab.drop([{ name: "broken.json", bytes: '{"bodies": [\n\n{"shape": }]}' }]);
        await told(lab, /broken\.json.*line 3/);
        await showing(lab, "Two shapes");
    });

    await t.test("a pasted link opens", async () => {
        await lab.page.evaluate((text) => navigator.clipboard.writeText(text), `<${lab.address}#lesson=circles>.`);
        await lab.press("Control+v");
        await showing(lab, "Circles");
    });

    await t.test("a scene past the limits of a link still comes back after a reload", async () => {
        const rows = Array.from({ length: 760 }, () => "#.".repeat(380));
        const striped = { shape: { type: "sprite", rows }, position: [5000, 5000], background: true };
        await lab.load({ ...SAMPLE, title: "Stripes", bodies: [...SAMPLE.bodies, striped] });
        await nudge(lab);
        const [link, state] = [await lab.link(), await lab.state()];
        assert.throws(() => sceneOf(link), /limit/);
        await lab.reload();
        assert.deepEqual(await lab.state(), state);
    });

    await t.test("users' text stays text", async () => {
        const text = `<img src=x onerror="window.ran = true"> %s%n ##& "Привет" 🎯`;
        await lab.drop([{ name: "text.json", bytes: JSON.stringify({ ...SAMPLE, title: text, notes: `${text} https://example.org/#v1` }) }]);
        await lab.page.waitForFunction((title) => document.title === `${title} – hitlab`, text);
        assert.equal(await lab.page.locator("h1").textContent(), text);
        assert.equal(await lab.page.locator("#prose img").count(), 0);
    });
});

test("an image reaches the studio by drop, paste and picker", async (t) => {
    const path = join(scratchFolder(t), "block.png");
    writeFileSync(path, blockImage());
    const ways = [
        (lab) => lab.drop([path]),
        async (lab) => {
            await lab.page.evaluate(async (bytes) => {
                await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]);
            }, [...blockImage()]);
            await lab.press("Control+v");
        },
        async (lab) => {
            await lab.click("More");
            await lab.pick("Open scene…", [path]);
        },
    ];
    for (const bring of ways) {
        const lab = await openLab(t, "#lesson=circles", OPTIONS);
        assert.equal(findBox(await lab.screenshot()), undefined);
        await bring(lab);
        await until("the image to be shown", async () => findBox(await lab.screenshot()));
    }
});
