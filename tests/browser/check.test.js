// Checking a function in the page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fragmentOf, sceneOf, until } from "../support/sample.js";
import { checkOf, RIGHT, shown, tryGuards, verdict } from "./guards.js";
import { openEmbedded, openLab, PHONE, SMALL } from "./harness.js";

const EDGES_ONLY = `const turn = (ax, ay, bx, by, cx, cy) => Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
const span = (p, q, r, s) => min(p, q) <= max(r, s) && min(r, s) <= max(p, q);
function cross(x1, y1, x2, y2, x3, y3, x4, y4) {
    return turn(x1, y1, x2, y2, x3, y3) * turn(x1, y1, x2, y2, x4, y4) <= 0 && span(x1, x2, x3, x4)
        && turn(x3, y3, x4, y4, x1, y1) * turn(x3, y3, x4, y4, x2, y2) <= 0 && span(y1, y2, y3, y4);
}
export function lineRect(x1, y1, x2, y2, x, y, w, h) {
    console.log("starts at", x1, y1);
    const sides = [[x, y, x + w, y], [x, y, x, y + h], [x + w, y, x + w, y + h], [x, y + h, x + w, y + h]];
    return sides.some((side) => cross(x1, y1, x2, y2, ...side));
}`;
const MEND = "if (x1 > x && x1 < x + w && y1 > y && y1 < y + h) return true;";
const LAPTOP = { viewport: { width: 1200, height: 640 } };

const textOf = (lab, part) => lab.page.locator(`#${part} .cm-line`).allTextContents().then((lines) => lines.join("\n"));

async function paste(lab, code, part = "code") {
    await lab.page.evaluate((text) => navigator.clipboard.writeText(text), code);
    await lab.page.click(`#${part} .cm-content`);
    await lab.press("Control+a", "Control+v");
}

/** Whether the unit test on the clipboard passes with this code. */
async function passes(lab, code) {
    const input = `const { min, max } = Math;\n${code}\n${await lab.clipboard()}`;
    const { status, stdout } = spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
    assert.match(stdout, status === 0 ? /pass 1/ : /ERR_ASSERTION/);
    return status === 0;
}

test("a wrong function is pasted, its case seen and dragged, and it is mended and shared", async (t) => {
    const lab = await openLab(t, "#lesson=circles", { paused: true, ...LAPTOP });
    assert(!(await lab.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("editor.js")))));
    await lab.choose("More", "Check my code");
    await verdict(lab, /^Wrong\. It reports a false hit when they are closest at a corner/);
    await lab.idle();
    assert.deepEqual(await lab.titles(), [], "a look at the example is no work to keep");

    await paste(lab, EDGES_ONLY);
    await verdict(lab, /^Wrong\. It misses when the segment lies wholly inside the rectangle\.$/);
    await shown(lab, /^Yours: false/);
    await shown(lab, /^Truth: true/);
    const [line, box] = sceneOf(await lab.link()).bodies;
    const [, x1, y1] = (await shown(lab, /^a = /)).match(/x1: (\d+), y1: (\d+)/);
    await shown(lab, new RegExp(`^starts at ${x1} ${y1}$`));
    await lab.idle();
    await lab.screenshot("check");
    await lab.click("Copy as a unit test");
    const mended = EDGES_ONLY.replace("    const sides", `    ${MEND}\n$&`);
    assert.deepEqual([await passes(lab, EDGES_ONLY), await passes(lab, mended)], [false, true]);

    await lab.drag(await lab.world(...line.position), await lab.world(box.position[0] + box.shape.width / 2, line.position[1]));
    await shown(lab, /^Yours: true/);
    await lab.click("Compare");
    await shown(lab, /^Yours: hit, 0 false hits, [1-9][\d,]* misses/);
    await lab.click("Check");

    await lab.page.click("#code .cm-line >> text=console");
    await lab.press("End", "Enter");
    await lab.type("if (x1 >");
    await verdict(lab, /^Stopped\. Line 9: Unexpected token/);
    await lab.page.waitForSelector("#code .faulty");
    await lab.type(MEND.slice("if (x1 >".length));
    await verdict(lab, /^No fault found/);
    assert.equal(await textOf(lab, "code"), mended);

    await lab.idle();
    await lab.reload();
    await verdict(lab, /^No fault found/);
    await lab.click("Share");
    const friend = await openLab(t, await lab.clipboard(), SMALL);
    await until("the code", async () => (await textOf(friend, "code")).includes(MEND));
    await friend.idle();
    assert.equal((await friend.narration()).verdict, "Not run yet.");
    await friend.screenshot("check-held");
    await friend.click("Run");
    await verdict(friend, /^No fault found/);
});

test("code from a link runs only when the user says so", async (t) => {
    const lab = await openLab(t, fragmentOf(checkOf(RIGHT)), SMALL);
    const held = async () => {
        await lab.idle();
        assert.equal((await lab.narration()).verdict, "Not run yet.");
    };
    await lab.page.click("#code .cm-content");
    await lab.type(" ");
    await lab.drag(await lab.world(3, 0), await lab.world(4, 1));
    await held();
    await lab.reload();
    await held();

    // Neither undo brings it into a document that may run.
    await lab.choose("More", "Check my code");
    await verdict(lab, /^Wrong/);
    await lab.page.click("#code .cm-content");
    await lab.press("Control+z");
    assert.match(await textOf(lab, "code"), /common mistake/);
    await lab.click("Undo");
    await held();

    const embedded = await openEmbedded(t, "edit", fragmentOf(checkOf(RIGHT)));
    await embedded.idle();
    assert.deepEqual([embedded.frame.childFrames(), (await embedded.labels()).includes("Run")], [[], false]);
});

test("another convention is told and adapted to, and the adapter is the user's to edit", async (t) => {
    const lab = await openLab(t, fragmentOf(checkOf("")), SMALL);
    await until("the stub", async () => (await textOf(lab, "code")).includes("// a: { x, y, r }"));
    await lab.choose("Shape B", "segment");
    await until("the other stub", async () => (await textOf(lab, "code")).includes("// b: { x1, y1, x2, y2 }"));
    await paste(lab, "const boxesHit = (p, q) => abs(p.x - q.x) < (p.width + q.width) / 2 && abs(p.y - q.y) < (p.height + q.height) / 2;");
    await verdict(lab, /^Another convention\. It seems to place a rectangle by its centre/);
    await lab.click("Adapt to that");
    await verdict(lab, /^No fault found/);

    await paste(lab, "function adapter(a, b) {\n    return a.size.x;\n}", "adapter");
    await verdict(lab, /^Wrong\. It throws an error/);
    assert.equal(await lab.page.locator("#adapter .faulty").textContent(), "    return a.size.x;");
    await lab.page.click("text=Guess again");
    await verdict(lab, /^Another convention/);

    await lab.click("Stage", { along: 0.02 });
    await lab.press("n");
    await lab.press("Delete");
    await lab.click("Put the shapes back");
    await shown(lab, /^Yours: /);
});

test("unit tests for a push and a sweep fail for the wrong function alone", async (t) => {
    const lab = await openLab(t, "", { paused: true, ...LAPTOP });
    const push = "const pushCircles = (a, b, d = Math.hypot(b.x - a.x, b.y - a.y), k = a.r + b.r - d) => (k <= 0 ? null : d ? { x: ((b.x - a.x) / d) * k, y: ((b.y - a.y) / d) * k } : { x: 0, y: k });";
    const sweep = `function sweepCircles(a, b, move) {
        const [x, y, m] = [b.x - a.x, b.y - a.y, move.x ** 2 + move.y ** 2];
        const [h, c] = [x * move.x + y * move.y, x * x + y * y - (a.r + b.r) ** 2];
        const t = (-h - Math.sqrt(h * h - m * c)) / m;
        return c < 0 ? 0 : h < 0 && t <= 1 ? max(t, 0) : null; }`;
    await lab.choose("More", "Check my code");
    for (const [code, from, to] of [[push, "d ? ", "true ? "], [push, "(b.y - a.y) / d", "(a.y - b.y) / d"], [sweep, "max(t, 0)", "t / 2"]]) {
        await lab.page.waitForSelector("#code .cm-content");
        await paste(lab, code.replace(from, to));
        await verdict(lab, /^Wrong\. Its (answer|push|time)/);
        await lab.idle();
        await lab.screenshot(`check-${code === push ? "push" : "sweep"}`);
        await lab.click("Copy as a unit test");
        assert.deepEqual([await passes(lab, code.replace(from, to)), await passes(lab, code)], [false, true]);
    }
});

test("a rule for touching is chosen in the panel", async (t) => {
    const lab = await openLab(t, fragmentOf(checkOf(RIGHT)), { viewport: { width: 1200, height: 760 } });
    await lab.click("Run");
    await verdict(lab, /^No fault found/);
    await lab.idle();
    await lab.choose("Which cases count", "hit");
    await verdict(lab, /^Wrong\. It breaks the rule for touching/);
    await lab.click("no hit");
    await verdict(lab, /^No fault found/);
});

test("on a phone the code, the verdict and the case are all within reach", async (t) => {
    const lab = await openLab(t, "", { paused: true, ...PHONE });
    await lab.tap("More");
    await lab.tap("Check my code");
    await verdict(lab, /^Wrong/);
    await shown(lab, /^Yours: true/);
    await lab.idle();
    await lab.screenshot("check-phone");
    await lab.touch([await lab.world(3.5, 3.5)], [await lab.world(4, 4)], [await lab.world(5, 5)]);
    await shown(lab, /^Yours: false/);
    await lab.tap("Check");
    assert(await lab.page.isHidden("#editor"));
    await lab.tap(/^It reports a false hit when/);
    await shown(lab, /^Yours: true/);
    await lab.idle();
    await lab.screenshot("check-phone-faults");
});

test("the sandbox", async (t) => {
    await tryGuards(t, await openLab(t, "", { paused: true, ...SMALL }));
});
