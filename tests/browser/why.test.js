// The judge, the comparison, the error map, the explanations and the timeline, through the real widgets.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { PNG } from "pngjs";
import { openLab, PHONE } from "./harness.js";

const hitlab = (args, input) => JSON.parse(execFileSync("build/native/hitlab", args, { input, encoding: "utf8" }));
const grouped = (count) => count.toLocaleString("en");

const ball = (position, more) => ({ shape: { type: "circle", radius: 40 }, position, ...more });
const still = [ball([200, 200], { probes: [[0, 40]], hitboxes: [{ shape: { type: "circle", radius: 30 } }] }), ball([270, 130])];
/** The boxes of these two meet from tick 61, and the balls from tick 84. */
const passing = [ball([200, 200]), ball([60, 60], { velocity: [1, 1] })];
const sceneOf = (bodies, mode, view) => ({ world: { width: 400, height: 400 }, mode, bodies, view });

const verdict = async (lab) => (await lab.narration()).verdict;
const tick = async (lab) => (await lab.state()).tick;

async function shows(lab, pattern) {
    await lab.idle();
    const labels = await lab.labels();
    const found = labels.find((label) => (pattern instanceof RegExp ? pattern.test(label) : label === pattern));
    return found ?? assert.fail(`no ${pattern} among: ${labels.join(" | ")}`);
}

/** Waits for a jump, which a notice may outlast. */
const reaches = (lab, wanted) => lab.page.waitForFunction((it) => window.hitlab.state().tick === it, wanted, { polling: 50 });

/** One page for a group of tests. */
function sharedLab(options) {
    const shared = {};
    before(async () => (shared.lab = await openLab(null, "#lesson=circles", { paused: true, ...options })));
    after(async () => {
        await shared.lab.page.context().close();
        assert.deepEqual(shared.lab.errors, []);
    });
    return async (source) => {
        await shared.lab.pause();
        await shared.lab.load(source);
        return shared.lab;
    };
}

describe("on a desktop", () => {
    const open = sharedLab({ viewport: { width: 1100, height: 760 } });

    test("the table has every mode's verdict, errors and cost, and a row switches the mode", async () => {
        const lab = await open(sceneOf(still, "bounds", { panel: "compare" }));
        const errors = hitlab(["errors"], JSON.stringify({ a: still[0], b: still[1], mode: "bounds" }));
        await shows(lab, new RegExp(`^AABB: false hit, ${grouped(errors.false_hits)} false hits, 0 misses, costs (1/\\d+k?|\\d+×)$`));
        assert.equal((await lab.labels()).filter((label) => /^[\w ]+: .* misses, costs \S+$/.test(label)).length, 11);
        await shows(lab, /^Exact: .* costs 1×$/);
        assert.equal((await lab.state()).pairs, 1);
        await lab.click("Use Circle");
        assert.equal((await lab.state()).pairs, 0);
        assert.match(await verdict(lab), /^Circle: no hit/);
    });

    test("the map has the command line's counts, follows a slider, and a click moves B", async () => {
        const lab = await open({ ...sceneOf(still, "inset", { panel: "compare" }), inset: 4 });
        const errors = (inset) => hitlab(["errors"], JSON.stringify({ a: still[0], b: still[1], mode: "inset", inset }));
        await lab.click("Paint the error map");
        await shows(lab, `${grouped(errors(4).misses)} misses on the map`);
        await lab.click("Scene");
        await lab.fill("Inset value", "9");
        await shows(lab, `${grouped(errors(9).misses)} misses on the map`);
        await shows(lab, `${grouped(errors(9).false_hits)} false hits on the map`);

        for (const [x, y, outcome] of [[129, 200, "miss"], [259, 259, "false hit"], [160, 170, "hit"]]) {
            await lab.click(await lab.world(x, y));
            assert.match(await verdict(lab), new RegExp(`^Inset AABB: ${outcome}\\.`));
        }
    });

    test("the map saves as a picture with its colours", async () => {
        const lab = await open(sceneOf(still, "point", { error_map: true }));
        await lab.idle();
        const { name, bytes } = await lab.download("Save the map as PNG");
        const { data, width, height } = PNG.sync.read(bytes);
        let pink = 0;
        for (let i = 0; i < data.length; i += 4) pink += data[i] > data[i + 1] + 50 && data[i + 2] > data[i + 1] + 40;
        assert.match(name, /\.png$/);
        assert.ok(pink > (width * height) / 50, `${pink} pixels of misses`);
    });

    test("a large map shows progress, and one too large says so", async () => {
        const egg = (rx) => ({ shape: { type: "ellipse", rx, ry: rx / 2 }, position: [200, 200], angle: 30 });
        const lab = await open(sceneOf([egg(1500), egg(1400)], "hull", { error_map: true }));
        await lab.widget("Refining the map");
        await lab.load(sceneOf([egg(1e5), egg(10)], "hull", { error_map: true }));
        await shows(lab, /^No map: these shapes are too large/);
    });

    test("the judge totals false hits, and counts tunnelling as a miss", async () => {
        const lab = await open(sceneOf(passing, "bounds", { panel: "compare" }));
        await lab.step(90);
        await shows(lab, "23 false hits so far");
        await shows(lab, "7 true hits so far");
        await lab.load("bullet");
        await lab.click("Compare");
        await shows(lab, /can tunnel from 30 px a tick\. Their relative speed is 60/);
        await lab.click("Next miss");
        await shows(lab, "1 misses so far");
        assert.match(await verdict(lab), /: miss\..*met between two ticks/);
    });

    test("an explanation steps forward and back, and stops", async () => {
        const lab = await open("separating-axes");
        await lab.click("Step through this test");
        const first = await verdict(lab);
        assert.match(first, /^SAT, step 1 of/);
        await lab.click("Next");
        assert.match(await verdict(lab), /step 2 of .* shadows/);
        await lab.click("Previous step");
        assert.equal(await verdict(lab), first);
        await lab.click("Stop explaining");
        assert.match(await verdict(lab), /^SAT: no hit/);
        await lab.click("Broad phase");
        await lab.press("Escape");
        assert.match(await verdict(lab), /^SAT: no hit/);
    });

    test("every topic can be followed to its end", async () => {
        const lab = await open("gjk");
        const endings = { Sweep: /contact/, "Broad phase": /spares/ };
        for (const topic of ["AABB", "Circle", "Point", "Probes", "Pixels", "SAT", "GJK", "Exact", "Sweep", "Broad phase"]) {
            if (topic in endings) {
                await lab.click(topic);
            } else {
                await lab.choose("Method", topic);
                await lab.click("Step through this test");
            }
            await lab.click("Step of the explanation", { along: 0.999 });
            assert.match(await verdict(lab), /step (\d+) of \1\./);
            assert.match(await verdict(lab), endings[topic] ?? /The verdict is/);
            await lab.click("Stop explaining");
        }
    });

    test("the function that is copied is the file that is tested", async () => {
        const lab = await open("circles");
        await lab.click("Show the code");
        for (const [language, ending] of [["JavaScript", "js"], ["Python", "py"], ["C++", "hpp"]]) {
            await lab.click(language);
            await lab.click("Copy the code");
            assert.equal(await lab.clipboard(), readFileSync(`src/io/snippets/code/circles.${ending}`, "utf8"));
        }
        await lab.click("Close");
    });

    test("scrubbing to a tick gives the hash of running to it, with the pointer's moves", async () => {
        const lab = await open(sceneOf([ball([200, 200]), ball([60, 60], { behaviours: [{ type: "follow" }] })], "bounds"));
        const states = [await lab.state()];
        for (const [x, y] of [[100, 300], [210, 190], [330, 80]]) {
            await lab.hover(await lab.world(x, y));
            await lab.step(40);
            states.push(await lab.state());
        }
        assert.deepEqual(states.map((state) => state.pairs), [0, 0, 1, 0]);
        await lab.click("Timeline", { along: 0.001 });
        assert.deepEqual(await lab.state(), states[0]);
        await lab.fill("Tick", "80");
        await reaches(lab, 80);
        assert.deepEqual(await lab.state(), states[2]);
        await lab.click("Timeline", { along: 0.999 });
        assert.deepEqual(await lab.state(), states[3]);
    });

    test("recorded input replays until the user takes over", async () => {
        const bodies = [ball([200, 200]), ball([60, 60], { behaviours: [{ type: "follow" }] })];
        const lab = await open({ ...sceneOf(bodies, "bounds"), speed: 0.02 });
        await lab.hover(await lab.world(210, 190));
        await lab.step(500);
        await lab.fill("Tick", "100");
        await lab.click("Play");
        assert.equal((await lab.state()).pairs, 1);
        await lab.click("Take over");
        await lab.pause();
        await lab.hover(await lab.world(330, 80));
        await lab.step(1);
        assert.equal((await lab.state()).pairs, 0);
    });

    test("the run jumps to events, pauses on one, and says when none comes", async () => {
        const lab = await open(sceneOf(passing, "bounds"));
        await lab.click("Next false hit");
        await reaches(lab, 61);
        await lab.fill("Tick", "55");
        await lab.choose("Jump, pause and share", "Pause on hit");
        await lab.press("Escape");
        await lab.click("Play");
        await lab.widget("Play");
        assert.equal(await tick(lab), 61);
        await lab.click("Next miss");
        await lab.page.waitForFunction(() => /No miss comes/.test(document.body.textContent), null, { polling: 50 });
        assert.equal(await tick(lab), 61);
    });

    test("a shared moment opens at its tick, with its selection, view and step", async (t) => {
        const lab = await open(sceneOf([ball([340, 340]), ...passing], "hull", { panel: "explain" }));
        await lab.step(90);
        await lab.click(await lab.world(220, 220));
        await lab.choose("Method", "AABB");
        await lab.click("Step through this test");
        await lab.click("Next");
        await lab.click("Next");
        await lab.choose("Jump, pause and share", "Share this moment");
        const link = await lab.clipboard();
        await lab.click("Close");

        const friend = await openLab(t, link, { viewport: lab.page.viewportSize() });
        await friend.idle();
        assert.deepEqual(await friend.state(), await lab.state());
        assert.match(await verdict(friend), /^AABB, step 3 of 6/);
        assert.equal(await verdict(friend), await verdict(lab));
        const [here, there] = [await lab.world(100, 100), await friend.world(100, 100)];
        // The sharer's stage still keeps clear of the card of an earlier step, which had one line more.
        assert.ok(Math.hypot(here[0] - there[0], here[1] - there[1]) < 10, `${here} and ${there}`);
        await friend.choose("Jump, pause and share", "Share this moment");
        assert.equal(await friend.clipboard(), link);
        await friend.click("Close");
        await friend.click("Body");
        await lab.click("Body");
        assert.deepEqual(await friend.labels(), await lab.labels());
    });

    test("the race times every broad phase, and then rests", async () => {
        const lab = await open("broad-phases");
        for (const name of ["brute", "grid", "sorted", "tree"]) await shows(lab, new RegExp(`^${name}: .* for [\\d,]{3,}$`));
    });

    test("the magnifier counts the pixels that are solid in both", async () => {
        const sprite = (rows, position) => ({ shape: { type: "sprite", rows }, position });
        const bodies = [sprite(["####", "##.."], [10, 10]), sprite(["#.##", "####"], [11, 10])];
        const lab = await open(sceneOf(bodies, "pixel", { magnifier: true }));
        await shows(lab, "Solid in both: 3 shown");
        await shows(lab, "A’s own: x 1–3, y 0–1");
        await shows(lab, "B’s own: x 0–2, y 0–1");
    });
});

describe("on a phone", () => {
    const open = sharedLab({ ...PHONE, deviceScaleFactor: 1 });

    test("taps work the table, the map, an explanation and the timeline", async () => {
        const lab = await open(sceneOf(passing, "exact", { error_map: true }));
        await lab.tap("Compare");
        await lab.tap("Use AABB");
        await lab.idle();
        await lab.tap("Jump, pause and share");
        await lab.tap("Next false hit");
        await reaches(lab, 61);
        await lab.press("Escape");
        await lab.tap(await lab.world(270, 130));
        assert.match(await verdict(lab), /^AABB: false hit.*A.left < B.right: 160 < 3[01]\d/);
        await lab.tap("Explain");
        await lab.tap("Step through this test");
        await lab.tap("Next");
        assert.match(await verdict(lab), /step 2 of 6/);
    });
});
