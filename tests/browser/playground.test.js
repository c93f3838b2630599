// The panels and the stage, worked with the pointer and the keyboard. What they did is read back from the link.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, beforeEach, test } from "node:test";
import { PNG } from "pngjs";
import { openLab, PHONE } from "./harness.js";

/** Two circles whose boxes overlap while they themselves do not, and a box to one side. */
const SCENE = {
    title: "Three bodies",
    bodies: [
        { name: "left", shape: { type: "circle", radius: 50 }, position: [200, 200] },
        { name: "right", shape: { type: "circle", radius: 50 }, position: [280, 280] },
        { name: "crate", shape: { type: "box", width: 120, height: 80 }, position: [560, 380] },
    ],
};

const hitlab = (...words) => JSON.parse(execFileSync("build/native/hitlab", words, { encoding: "utf8" }));
const documentOf = async (page) => hitlab("scene", await page.link());

let lab;
const scene = () => documentOf(lab);
const body = async (index) => (await scene()).bodies.at(index);
const pairs = async () => (await lab.state()).pairs;
const clickWorld = async (x, y) => lab.click(await lab.world(x, y));
const dragWorld = async (from, to) => lab.drag(await lab.world(...from), await lab.world(...to));
const assertNear = (actual, expected, slack = 1.5) =>
    assert(Math.hypot(actual[0] - expected[0], actual[1] - expected[1]) <= slack, `${actual} is not near ${expected}`);

before(async () => (lab = await openLab(null, "", { paused: true, viewport: { width: 1240, height: 760 } })));
beforeEach(() => lab.load(SCENE));
after(() => assert.deepEqual(lab.errors, []));

test("the mode changes the verdict at once", async () => {
    assert.equal(await pairs(), 0);
    await lab.click("AABB");
    assert.equal(await pairs(), 1);
    assert.match((await lab.narration()).verdict, /false hit/i);
    await lab.click("Inset AABB");
    await lab.fill("Inset value", "10");
    assert.equal(await pairs(), 0);
    await lab.click("hit");
    assert.equal(await pairs(), 1, "boxes shrunk by 10 just touch");
});

test("a dragged body hits, and the drag is one step of undo", async () => {
    await dragWorld([280, 280], [240, 240]);
    assertNear((await body(1)).position, [240, 240]);
    assert.equal(await pairs(), 1);
    await lab.click("Undo");
    assert.deepEqual((await body(1)).position, [280, 280]);
    await lab.press("Control+y");
    assert.equal(await pairs(), 1);
});

test("a shared link opens the edited scene in a new page, with the hash of the command line", async (t) => {
    await clickWorld(200, 200);
    await lab.fill("Speed value", "3");
    await lab.click("Share");
    const link = await lab.clipboard();
    await lab.click("Choice of method");
    await lab.click("Copy snippet");
    assert.match(await lab.clipboard(), /^<iframe src="http[^"]*\?embed=transport,mode#v1\./);
    await lab.click("Close");

    const friend = await openLab(t, link, { paused: true, viewport: { width: 500, height: 400 } });
    await friend.step(200);
    const state = await friend.state();
    assert.equal(state.hits, 1);
    assert.deepEqual(state, hitlab("run", link, "--ticks", "200"));
});

test("the body panel tunes the shape, its colour and its behaviours", async () => {
    await clickWorld(560, 380);
    await lab.fill("Width value", "200");
    await lab.fill("Angle value", "30");
    await lab.click("Height", { along: 0.5 });
    await lab.click("Colour 2");
    await lab.choose("Add behaviour", "bounce");
    const { shape, angle, color, behaviours } = await body(2);
    assert.deepEqual([shape.width, angle, color, behaviours], [200, 30, "#f0786a", [{ type: "bounce" }]]);
    assert(Math.abs(shape.height - 240) <= 10);
    await lab.choose("Kind", "capsule");
    assert.equal((await body(2)).shape.type, "capsule");
    await lab.click("Duplicate");
    assert.equal((await body(-1)).name, "crate copy");
    await lab.click("Delete");
    assert.equal((await scene()).bodies.length, 3);
});

test("handles resize a body, set its velocity and turn it", async () => {
    await clickWorld(560, 380);
    await dragWorld([620, 420], [640, 440]);
    const { shape } = await body(2);
    assertNear([shape.width, shape.height], [160, 120], 4);

    const [x, y] = await lab.world(560, 380);
    await lab.drag([x + 24, y], [x - 92, y]);
    assertNear((await body(2)).velocity, [-4, 0], 0.2);

    const top = await lab.world(560, 380 - shape.height / 2);
    await lab.drag([top[0], top[1] - 26], [x + 100, y]);
    assert.equal((await body(2)).angle, 90);
});

test("the pen draws a polygon, which refuses to cross itself", async () => {
    await lab.choose("Add", "Draw a polygon");
    for (const corner of [[480, 100], [680, 100], [680, 220], [480, 220], [480, 100]]) await clickWorld(...corner);
    const { shape } = await body(-1);
    assert.equal(shape.points.length, 4);
    await dragWorld([480, 100], [900, 160]);
    assert.match((await lab.narration()).notice, /edge/);
    assert(Math.max(...(await body(-1)).shape.points.map(([x]) => x)) <= 101);
});

test("the brush paints a sprite", async () => {
    await lab.click("Brush");
    await dragWorld([500, 120], [600, 120]);
    await lab.click("Done");
    assert.match((await body(-1)).shape.rows.join("\n"), /#{7}/);
});

test("the keyboard alone adds, moves, turns and deletes a body", async () => {
    await lab.press("3");
    const { position } = await body(-1);
    await lab.press("Shift+ArrowDown", "e");
    const moved = await body(-1);
    assert.deepEqual([moved.shape.type, moved.position, moved.angle], ["box", [position[0], position[1] + 10], 15]);
    await lab.press("Delete");
    assert.equal((await scene()).bodies.length, 3);
    await lab.press("?");
    await lab.click("Close");
});

test("the view pans, zooms and comes back", async () => {
    const home = await lab.world(0, 0);
    await dragWorld([400, 60], [450, 60]);
    assert((await lab.world(0, 0))[0] > home[0] + 20);
    const anchor = await lab.world(560, 380);
    const width = async () => (await lab.world(100, 0))[0] - (await lab.world(0, 0))[0];
    const before = await width();
    await lab.wheel(anchor, -200);
    assert((await width()) > before * 1.1);
    assertNear(await lab.world(560, 380), anchor);
    await lab.click("Show all");
    assertNear(await lab.world(0, 0), home);
});

test("a lesson opens from the list, steps, plays and resets", async () => {
    await lab.choose("Small games", "Bouncing balls");
    assert.match(await lab.link(), /#lesson=bouncing$/);
    await lab.click("Step");
    assert.deepEqual(await lab.state(), hitlab("run", "bouncing", "--ticks", "1"));
    await lab.click("Play");
    await lab.page.waitForFunction(() => window.hitlab.state().tick > 3);
    await lab.click("Pause");
    await lab.click("Reset");
    assert.equal((await lab.state()).tick, 0);
    await lab.choose("World speed", "2×");
    assert.equal((await scene()).speed, 2);
});

test("a title and notes stay as they were typed", async () => {
    const notes = "Notes with %s and ##marks that go on for long enough to wrap in their box, twice over or more.";
    await lab.click("Title and notes");
    await lab.fill("Title", "100%n <b>sure</b>");
    await lab.click("Scene notes");
    await lab.type(notes);
    await lab.press("Enter", "x");
    await clickWorld(400, 60);
    const written = await scene();
    assert.deepEqual([written.title, written.notes], ["100%n <b>sure</b>", `${notes}\nx`]);
    await lab.click("Title and notes");
});

test("the stage saves as a PNG that shows the bodies", async () => {
    await lab.click("More");
    const { name, bytes } = await lab.download("Save stage as PNG");
    assert.equal(name, "three-bodies.png");
    const { min } = await lab.widget("Stage");
    const picture = PNG.sync.read(bytes);
    const blueAt = async (...point) => {
        const [x, y] = (await lab.world(...point)).map((value, axis) => Math.round(value - min[axis]));
        return picture.data[4 * (y * picture.width + x) + 2];
    };
    assert((await blueAt(190, 190)) > (await blueAt(420, 120)) + 30);
});

test("on a phone the stage comes first, and the panels are a sheet", async (t) => {
    const phone = await openLab(t, "", { paused: true, ...PHONE, deviceScaleFactor: 1 });
    await phone.load(SCENE);
    const stageHeight = async () => phone.widget("Stage").then(({ min, max }) => max[1] - min[1]);
    assert((await stageHeight()) > 844 / 2);
    await phone.tap("Scene");
    await phone.tap("AABB");
    assert.equal((await phone.state()).pairs, 1);
    const beside = await stageHeight();
    await phone.tap("Scene");
    assert((await stageHeight()) > beside + 200);
    await phone.tap("Lessons");
    await phone.tap("Circles");
    assert.match(await phone.link(), /#lesson=circles$/);
    for (const { label, min, max } of await phone.widgets()) assert(min[0] >= 0 && max[0] <= 390.5, `${label} sticks out`);
});

test("a crowd is drawn where it is, whether its circles are specks or fill the view", async () => {
    const area = { from: [200, 150], to: [200, 150] };
    for (const radius of [4, 100]) {
        const body = { shape: { type: "circle", radius }, color: "#ff0000" };
        await lab.load({ bodies: [], spawners: [{ count: 1, area, body }] });
        const picture = await lab.screenshot();
        const redAt = async (...point) => {
            const [x, y] = (await lab.world(...point)).map(Math.floor);
            return picture.data[4 * (y * picture.width + x)];
        };
        assert((await redAt(200, 150 + radius / 2)) > 140);
        assert((await redAt(200 + radius, 150 + radius)) < 60);
    }
});
