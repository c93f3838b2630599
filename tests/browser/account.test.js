// The document, the run and the screen agree: bodies keep their identities, and a tick has one account.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { sceneOf, until } from "../support/sample.js";
import { openLab } from "./harness.js";

const circle = (name, x, y, more) => ({ name, shape: { type: "circle", radius: 20 }, position: [x, y], ...more });
const box = (name, x, y, width, height, more) => ({ name, shape: { type: "box", width, height }, position: [x, y], ...more });
const COUNTED = {
    bodies: [
        circle("spare", 100, 500),
        box("wall", 400, 300, 40, 200),
        circle("ball", 300, 300, { velocity: [4, 0], behaviours: [{ type: "count", counter: "score", with: "wall" }] }),
    ],
    counters: [{ name: "score" }],
};

let lab;
before(async () => (lab = await openLab(null, "", { paused: true, viewport: { width: 1100, height: 760 } })));
after(() => assert.deepEqual(lab.errors, []));

const scene = async () => sceneOf(await lab.link());
const hash = async () => (await lab.state()).hash;
const verdict = async () => (await lab.narration()).verdict;
const clickWorld = async (x, y) => lab.click(await lab.world(x, y));
const middleOf = ({ min, max }) => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
const covers = ({ min, max }, [x, y]) => x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];

/** Paused, at this tick. */
async function open(source, ticks = 0) {
    await lab.press("Escape");
    await lab.pause();
    await lab.load(source);
    await lab.step(ticks);
}

async function lastSentence(start = "Step through this test") {
    await lab.click("Explain");
    await lab.click(start);
    await lab.click("Step of the explanation", { along: 0.99 });
    return verdict();
}

async function momentLink() {
    await lab.choose("Jump, pause and share", "Share this moment");
    const link = await lab.clipboard();
    await lab.click("Close");
    return link;
}

test("an edit during a run and its undo leave the hash as it was, and redo the edit's", async () => {
    await open(COUNTED, 10);
    const before = await hash();
    await lab.drag(await lab.world(340, 300), await lab.world(340, 120));
    const edited = await hash();
    await lab.click("Undo");
    assert.equal(await hash(), before);
    await lab.click("Redo");
    assert.equal(await hash(), edited);
});

test("a speed or one coordinate that is set after a bounce leaves the rest of the start alone", async () => {
    await open({ bodies: [circle("ball", 700, 300, { velocity: [8, 6], behaviours: [{ type: "bounce" }] })] }, 20);
    await clickWorld(700, 420);
    await lab.fill("Speed value", "5");
    await lab.fill("Position x", "650");
    const { position, velocity } = (await scene()).bodies[0];
    assert.deepEqual([position, velocity], [[650, 300], [4, 3]]);
});

test("deleting a body leaves the others their colours", async () => {
    await open(COUNTED);
    const [x, y] = (await lab.world(400, 360)).map(Math.round);
    async function wallColor() {
        const { width, data } = await lab.screenshot();
        return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    }
    const before = await wallColor();
    await clickWorld(100, 500);
    await lab.press("Delete");
    assert.equal((await scene()).bodies.length, 2);
    assert.deepEqual(await wallColor(), before);
});

test("a tick from before an edit is said to be out of reach", async () => {
    await open(COUNTED, 50);
    await lab.drag(await lab.world(100, 500), await lab.world(150, 500));
    await lab.step(5);
    await lab.click("Events");
    for (const ask of [() => lab.click("wall hits ball"), () => lab.fill("Tick", "20")]) {
        await ask();
        assert.equal((await lab.state()).tick, 55);
        await lab.told(/out of reach.*tick 50/);
        await lab.click("Dismiss");
    }
});

test("renaming a body or a counter keeps the score and the run's history", async () => {
    await open(COUNTED, 5);
    await clickWorld(400, 360);
    await lab.fill("Name", "ballast");
    await lab.click("Scene");
    await lab.click("Counters");
    await lab.fill("Counter", "points");
    await lab.step(30);
    assert.deepEqual((await lab.state()).counters, { points: 1 });
    await lab.fill("Tick", "2");
    assert.equal((await lab.state()).tick, 2);
    await lab.fill("Starts at", "7");
    assert.equal((await scene()).counters[0].start, 7);
});

test("a new count has a counter, and its body is chosen from a list", async () => {
    await open({ bodies: [box(undefined, 400, 300, 40, 200), circle("ball", 300, 300, { velocity: [4, 0] })] });
    await clickWorld(300, 300);
    await lab.choose("Add behaviour", "count");
    await lab.choose("with", "box 0");
    await lab.step(30);
    assert.deepEqual((await lab.state()).counters, { score: 1 });
});

test("while a steered body plays the arrows steer it, whatever is selected", async () => {
    await open({ bodies: [circle("hero", 300, 300, { behaviours: [{ type: "steer" }] }), box("door", 380, 300, 40, 200)] });
    await clickWorld(380, 360);
    const before = (await scene()).bodies;
    await lab.play();
    await lab.holdUntil("ArrowRight", "the hero to reach the door", async () => (await lab.state()).hits > 0);
    assert.deepEqual((await scene()).bodies, before);
});

test("a search that finds no miss leaves no ticks to replay", async () => {
    await open({ bodies: [circle("hero", 300, 300, { behaviours: [{ type: "steer" }] }), circle("post", 600, 300)] });
    await lab.click("Next miss");
    await lab.told(/No miss comes in the next 3,600/);
    await lab.play();
    assert(!(await lab.labels()).includes("Take over"));
});

test("the rain bucket and its band are dragged together", async () => {
    await open("rain");
    await lab.drag(await lab.world(275, 375), await lab.world(120, 200));
    const [band, bucket] = (await scene()).bodies.map(({ position }) => position);
    assert(band[0] < 130);
    assert.deepEqual([bucket[0], bucket[1] - band[1]], [band[0], 25]);
});

test("a tunnelled tick is a miss on the card, in the steps, and for the receiver of a link with state", async () => {
    await open("bullet", 2);
    await lab.drag(await lab.world(380, 80), await lab.world(376, 80));
    await lab.step(4);
    const card = await verdict();
    assert.match(card, /: miss\./);
    const links = [await momentLink()];
    const ending = await lastSentence();
    links.push(await momentLink());
    for (const [i, sent] of [card, ending].entries()) {
        await open(links[i]);
        assert.equal(await verdict(), sent);
    }
    assert.match(ending, /that is a miss/);
});

test("a swept bullet is shown at the wall that respawned it", async () => {
    await open({ ...sceneOf("bullet"), sweep: true }, 6);
    assert.match(await verdict(), /^Sweep: hit\..*t = 0\.25.*then A is respawned/);
    const [x] = middleOf(await lab.widget("respawned from here"));
    assert(Math.abs(x - (await lab.world(365, 180))[0]) < 3);
    await lab.screenshot("bullet-swept");
    await lab.click("Compare");
    await lab.widget(/^SAT: hit/);
    assert.match(await lastSentence(), /First contact is at t = 0\.25.*Then A is respawned/);
});

test("a caught drop has its sign in the band, and the sign hides no gap", async () => {
    const drop = { name: "drop", shape: { type: "point" }, position: [400, 280], velocity: [0, 10], behaviours: [{ type: "respawn" }] };
    await open({ bodies: [box("band", 400, 300, 90, 30), drop] }, 1);
    assert.match(await verdict(), /: hit\./);
    const [sign, place] = [await lab.widget("Sign: true hit"), await lab.world(400, 290)];
    assert(Math.hypot(middleOf(sign)[0] - place[0], middleOf(sign)[1] - place[1]) < 60);

    await open({ mode: "bounds", bodies: [circle("a", 400, 300), circle("b", 430, 330)] });
    const tag = await lab.widget("Sign: false hit");
    assert(!covers(tag, await lab.world(415, 315)));
});

for (const sweep of [false, true]) {
    test(`a box on a floor reads as resting, ${sweep ? "with" : "without"} sweep`, async () => {
        const crate = box("crate", 400, 440, 40, 40, { behaviours: [{ type: "gravity" }, { type: "slide" }] });
        await open({ sweep, bodies: [crate, box("floor", 400, 500, 400, 40)] }, 90);
        assert.match(await verdict(), /: resting\./);
        assert.doesNotMatch(await verdict(), /apart|parted|, no\./);
        await lab.click("Compare");
        await lab.widget(/^AABB: hit/);
        assert.doesNotMatch(await lastSentence(), /no hit/);
    });
}

test("separating axes tells the overlap from the way out", async () => {
    await open({ mode: "hull", bodies: [box("slab", 400, 300, 200, 100), box("bar", 400, 300, 52, 300)] });
    await lab.click("Explain");
    await lab.click("Step through this test");
    const sentences = [];
    for (let axis = 0; axis < 2; ++axis) {
        await lab.click("Next");
        sentences.push(await verdict());
    }
    assert.match(sentences.join(), /overlap by 52 px.*126 px/);
});

test("a jump to a miss selects its pair", async () => {
    const fast = circle("fast", 100, 100, { velocity: [150, 0] });
    await open({ bodies: [circle("one", 100, 500), circle("other", 200, 500), fast, box("pane", 470, 100, 4, 100)], view: { pair: [0, 1] } });
    await lab.click("Next miss");
    await until("the miss", async () => (await lab.state()).tick === 3);
    await lab.settle();
    assert.match(await verdict(), /: miss\./);
});

test("the error about brute force goes when another broad phase is chosen", async () => {
    await open("swarm");
    await lab.fill("Count value", "60000");
    await lab.click("brute");
    await lab.step(1);
    await lab.told(/brute/);
    await lab.click("auto");
    assert.doesNotMatch((await lab.narration()).notice, /brute/);
    const { tick } = await lab.state();
    await lab.step(1);
    assert.equal((await lab.state()).tick, tick + 1);
});

test("an answer for which the work ran out is marked on the card, the sign and the judge's totals", async () => {
    const dot = { name: "dot", shape: { type: "point" }, position: [20, 30.0005] };
    await open({ world: { width: 40, height: 40 }, sweep: true, bodies: [box("top", 20, 20, 14.142, 14.142, { spin: 1e9 }), dot] }, 1);
    assert.match(await verdict(), /uncertain/);
    await lab.widget(/^Sign: .*uncertain/);
    await lab.click("Compare");
    await lab.widget(/^\d+ uncertain/);
    await lab.screenshot("uncertain");
});

test("a tick that would hang the tab is cancelled, and the scene stays", async () => {
    // All of them meet in the first tick, which is hours of work.
    const body = { shape: { type: "box", width: 14.142, height: 14.142 }, spin: 1e9 };
    const dots = { count: 1000, area: { from: [400, 310.0005], to: [400, 310.0005] }, body: { shape: { type: "point" }, layers: [2], meets: [1] } };
    const tops = { count: 1000, area: { from: [400, 300], to: [400, 300] }, body: { ...body, layers: [1], meets: [2] } };
    await open({ sweep: true, bodies: [], spawners: [tops, dots], view: { judge: false } });
    const before = await lab.state();
    await lab.click("Step");
    await lab.told(/took more than 2 s and was cancelled/);
    await lab.widget("Wait up to 20 s");
    await lab.screenshot("slow-tick");
    assert.deepEqual(await lab.state(), before);
});

test("on the way to Step through, a body that follows the pointer stays where that rested", async () => {
    await open("circles");
    await lab.play();
    const [x, y] = sceneOf("circles").bodies.find(({ behaviours }) => !behaviours).position;
    const stops = [[await lab.world(x + 20, y), 30], [await lab.world(x + 90, y), 3], [await lab.point("Explain"), 3]];
    // Frames are drawn by hand, so that the pointer stays at each stop for just so many sixtieths of a second.
    await lab.quickly(async () => {
        for (const [point, frames] of stops) {
            await lab.page.mouse.move(...point);
            await lab.page.evaluate((count) => {
                for (let i = 0; i < count; ++i) window.hitlab._internal.screen().draw(1 / 60, false);
            }, frames);
        }
    });
    assert.match(await lastSentence(), /The verdict is a hit/);
    assert.match(await lab.link(), /#lesson=circles$/);
});

test("the test's card keeps clear of a selected curve's control points", async () => {
    await open("curve");
    await lab.click("Body");
    const curve = sceneOf("curve").bodies.find(({ shape }) => shape.type === "bezier");
    await lab.click(curve.name);
    const card = await lab.widget("The test's card");
    for (const [x, y] of curve.shape.points) assert(!covers(card, await lab.world(curve.position[0] + x, curve.position[1] + y)));
});

test("the controls that lessons name are there without opening a fold", async () => {
    for (const [lesson, control] of [["bouncing", "Background"], ["probes", "Add probe"]]) {
        await open(lesson);
        await lab.click("Body");
        await lab.click(sceneOf(lesson).bodies[0].name);
        assert((await lab.widgets()).some(({ label, inView }) => label === control && inView), control);
    }
    await open("rain");
    await lab.click("Edit their shape and speed");
    await lab.click("Speed", { along: 0.9 });
    assert(Math.hypot(...(await scene()).spawners[0].body.velocity) > 30);
    await lab.fill("Across y", "300");
    assert.deepEqual((await scene()).spawners[0].area.to, [300, -10]);
});

test("events follow their bodies through a delete, a lower count and an undone crowd", async () => {
    await open(COUNTED, 50);
    await clickWorld(100, 500);
    await lab.press("Delete");
    await lab.step(1);
    await lab.click("Events");
    const events = async () => (await lab.labels()).filter((label) => / (hits|leaves) /.test(label));
    assert.deepEqual(await events(), ["wall leaves ball", "wall hits ball"]);

    await lab.choose("Add", "A crowd");
    await lab.step(200);
    await lab.click("Scene");
    await lab.fill("Count value", "1");
    await lab.click("Events");
    assert.deepEqual((await events()).filter((label) => /circle (?!2\b)/.test(label)), []);
    await lab.press("Control+z", "Control+z");
    assert.deepEqual(await events(), ["wall leaves ball", "wall hits ball"]);
});
