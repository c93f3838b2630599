// The front door, the book, goals and courses, as someone meets them who has changed no setting.
import assert from "node:assert/strict";
import { test } from "node:test";
import { native } from "../cli/program.js";
import { until } from "../support/sample.js";
import { openEmbedded, openLab, PHONE } from "./harness.js";

const LAPTOP = { viewport: { width: 1366, height: 768 }, calm: true };
const COURSE = "tests/fixtures/course-v1/course.json";

const sees = (lab, label) => until(`${label}`, async () => (await lab.labels()).some((each) => label.test?.(each) ?? each === label), 20_000);
const title = async (lab) => (await lab.narration()).title;
const dragIn = async (lab, from, to) => lab.drag(await lab.world(...from), await lab.world(...to));
const lightness = (picture, x, y) => picture.data[4 * (y * picture.width + x) + 1];

async function stageShare(lab) {
    const { min, max } = await lab.widget("Stage");
    return ((max[0] - min[0]) * (max[1] - min[1])) / (1366 * 768);
}

test("the first visit is alive, with the error map and four ways on", async (t) => {
    const lab = await openLab(t, "", LAPTOP);
    await until("a running scene", async () => (await lab.state()).tick > 0);
    await lab.pause();
    await sees(lab, /false hits on the map/);
    assert((await lab.labels()).length < 25, (await lab.labels()).join(" | "));

    for (const [way, sign] of [["Learn a test", "Circle and rectangle"], ["Check my code", "Shape A"], ["Fix my platformer", "Open my own level…"]]) {
        await lab.click(way);
        await sees(lab, sign);
        await lab.click("Start page");
    }
    await lab.click("Hitboxes for my art");
    await until("the studio", async () => !(await lab.labels()).includes("Stage"));
});

test("every lesson leaves the stage half of a laptop's window, with its few controls and with all", async (t) => {
    const lab = await openLab(t, "#lesson=circles", { ...LAPTOP, paused: true });
    const lessons = native.output(["lessons"]).trim().split("\n");
    for (const lesson of lessons) {
        await lab.load(lesson);
        assert((await stageShare(lab)) >= 0.5, lesson);
        assert(!(await lab.labels()).includes("Add"), lesson);
    }
    await lab.click("All controls");
    await lab.widget("Add");
    assert((await stageShare(lab)) >= 0.5);
    await lab.click("Lessons");
    await lab.click("Hide the panel");
    assert((await stageShare(lab)) > 0.85);
    await lab.reload();
    await lab.click("Fewer controls");
    await lab.widget("All controls");
});

test("a lesson of the book: drag, step, see the mistake, take the code, meet the goal, and hand it in", async (t) => {
    const lab = await openLab(t, "#lesson=circle-rect", LAPTOP);
    assert.match((await lab.narration()).verdict, /no hit.*clamp\(150, 40, 124\) = 124/);
    await lab.click("Step through");
    await lab.click("Next");
    await sees(lab, /^Clamp its y, 44/);
    await lab.click("Stop explaining");
    await lab.click("Show it failing");
    await sees(lab, /it says “hit”, but the truth is “no hit”/);
    await lab.click("Stop explaining");
    await lab.choose("Show the code", "Lua");
    await lab.click("Copy the code");
    assert.match(await lab.clipboard(), /^local function clamp[^]*local function circleRect/);
    await lab.click("Close");

    await dragIn(lab, [150, 44], [146, 56]);
    await sees(lab, "Goal met");
    await lab.click("Hand in");
    const link = await lab.clipboard();
    assert.equal(native.objects(["goal", link])[0].met, true);
    await lab.visit("?again#lesson=circle-circle");
    await lab.widget("Done: Circle and rectangle");
    assert.deepEqual(await lab.titles(), []);

    const teacher = await openLab(t, link, LAPTOP);
    await sees(teacher, "Handed in, and verified");
    await teacher.widget("It answers “Circle and rectangle”, unchanged.");
    const forged = { ...JSON.parse(native.output(["scene", "circle-rect"])), goal: { type: "mistake", handed_in: true } };
    await teacher.load(forged);
    await sees(teacher, "Handed in, but the goal is not met");
});

test("any such pair on the stage offers the book's explanation and code", async (t) => {
    const lab = await openLab(t, "", { paused: true });
    await lab.load({ bodies: [{ shape: { type: "box", width: 200, height: 100 }, position: [400, 300] }, { shape: { type: "circle", radius: 40 }, position: [520, 230] }] });
    await lab.choose("Explain", "Push a circle off a rectangle");
    assert.match((await lab.narration()).verdict, /Clamp the centre’s x, 520/);
    await lab.choose("Show the code", "Copy the code");
    assert.match(await lab.clipboard(), /function pushRectCircle/);
});

test("a function that is written passes its goal, and is verified again only once it is run", async (t) => {
    const lab = await openLab(t, "#lesson=write-it", LAPTOP);
    await lab.page.locator("#code .cm-content").fill("function hit(a, b) { return Math.abs(a.x - b.x) < a.r + b.r; }");
    await sees(lab, /^Wrong/);
    assert(!(await lab.labels()).includes("Goal met"));
    await lab.page.locator("#code .cm-content").fill("function hit(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }");
    await sees(lab, "Goal met");
    await lab.click("Hand in");
    const teacher = await openLab(t, await lab.clipboard(), LAPTOP);
    await teacher.widget("Handed in, not yet verified");
    await teacher.click("Run");
    await sees(teacher, "Handed in, and verified");
});

test("a teacher sets a goal and makes a course, which takes the place of a learner's lessons", async (t) => {
    const teacher = await openLab(t, "", { paused: true });
    const ball = (x) => ({ shape: { type: "circle", radius: 60 }, position: [x, 300] });
    await teacher.load({ title: "Two <b>balls</b>", mode: "bounds", bodies: [ball(250), ball(550)] });
    await teacher.click("Goal and lesson");
    await teacher.choose("Set a goal", "find a false hit");
    await teacher.click("Offer Dragging");
    await teacher.choose("Put it in a course…", "Add the open scene");
    await teacher.choose("Add a lesson", "Point and circle");
    await teacher.fill("Title", "Week 1");
    await teacher.click("Copy link");

    const learner = await openLab(t, await teacher.clipboard(), LAPTOP);
    assert.equal(await title(learner), "Two <b>balls</b>");
    await learner.widget("Week 1");
    assert(!(await learner.labels()).includes("Start here"));
    await dragIn(learner, [550, 300], [350, 400]);
    await sees(learner, "Goal met");
    await learner.reload();
    await sees(learner, "Done: Two <b>balls</b>");
    await learner.click("Next lesson");
    assert.equal(await title(learner), "Point and circle");
    await learner.click("Back to the lessons");
    await learner.widget("Start here");
    await learner.choose("My work", "Open Week 1");
    await sees(learner, "Week 1");
});

test("a course's file is dropped, and its flag is reached with the arrow keys", async (t) => {
    const lab = await openLab(t, "", LAPTOP);
    await lab.drop([COURSE]);
    await lab.click("To the flag");
    await lab.holdUntil("ArrowRight", "the flag", async () => (await lab.labels()).includes("Goal met"));
    await lab.click("Hand in");
    const [answer] = native.objects(["goal", await lab.clipboard()]);
    assert.deepEqual([answer.met, answer.task], [true, "c0c3026d"]);
});

test("an embedded lesson has its own controls, and tells its page when the goal is met", async (t) => {
    const lab = await openEmbedded(t, "", "#lesson=circle-rect", { calm: true });
    await lab.page.evaluate(() => addEventListener("message", ({ data }) => (window.told = [...(window.told ?? []), data])));
    await lab.widget("Step through");
    await dragIn(lab, [150, 44], [146, 56]);
    await lab.page.waitForFunction(() => window.told);
    await dragIn(lab, [146, 56], [147, 57]);
    const [told, ...more] = await lab.page.evaluate(() => window.told);
    assert.deepEqual([told.type, told.title, more], ["hitlab:goal", "Circle and rectangle", []]);
    assert.equal(native.objects(["goal", told.link])[0].task, told.task);
    assert.equal(await lab.page.evaluate(() => localStorage.length), 0);
});

test("on a phone the four ways are in view, and a finger meets a goal", async (t) => {
    const lab = await openLab(t, "", { ...PHONE, calm: true, paused: true });
    const inView = (await lab.widgets()).filter((widget) => widget.inView).map(({ label }) => label);
    for (const way of ["Learn a test", "Check my code", "Fix my platformer", "Hitboxes for my art"]) assert(inView.includes(way), way);
    await lab.tap("Learn a test");
    await lab.touch([await lab.world(150, 44)], [await lab.world(150, 60)], [await lab.world(146, 56)]);
    await sees(lab, "Goal met");
});

test("the theme follows the system until one is chosen, and large type keeps the pointer true", async (t) => {
    const lab = await openLab(t, "#lesson=circle-rect", { ...LAPTOP, colorScheme: "light" });
    const isLight = async () => {
        await lab.settle();
        const canvas = lightness(await lab.screenshot(), 1200, 750) > 128;
        assert.equal(await lab.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), canvas ? "light" : "dark");
        return canvas;
    };
    assert(await isLight());
    await lab.page.emulateMedia({ colorScheme: "dark" });
    assert(!(await isLight()));
    await lab.choose("More", "Light");
    await lab.click("Large type");
    await lab.reload();
    assert(await isLight());

    const { min, max } = await lab.widget("Step through");
    assert(max[1] - min[1] > 36);
    assert(parseFloat(await lab.page.evaluate(() => getComputedStyle(document.getElementById("notes")).fontSize)) > 18);
    await dragIn(lab, [150, 44], [146, 56]);
    await sees(lab, "Goal met");
});
