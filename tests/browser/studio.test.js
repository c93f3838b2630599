// The sprite studio, worked as a game developer would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { native } from "../cli/program.js";
import { artFolder, FRAMES, gridImage, HEIGHT, WIDTH } from "../consumers/art.js";
import { openLab, PHONE } from "./harness.js";

function png(name, width, height, colorAt) {
    const image = new PNG({ width, height });
    for (let i = 0; i < width * height; ++i) image.data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
    return { name, bytes: PNG.sync.write(image) };
}

/** The figures in a row of the table, once they are all there. */
async function row(lab, title) {
    await lab.idle();
    const { label } = await lab.widget(new RegExp(`^${title}: `));
    const [wrong, falsely, missed, cost] = label.match(/[\d.]+/g).map(Number);
    return { wrong, falsely, missed, cost };
}

async function exportAs(lab, format) {
    await lab.click("Export");
    await lab.click(format);
    await lab.idle();
    const file = await lab.download("Download");
    return { name: file.name, text: file.bytes.toString() };
}

test("the sprite studio", async (t) => {
    const lab = await openLab(t, "", { paused: true, viewport: { width: 1110, height: 760 } });
    const cwd = artFolder(t);

    await t.test("leads from a dropped sheet to the file that the command line gives", async () => {
        await lab.drop([{ name: "grid.png", bytes: gridImage() }]);
        await lab.fill("Columns", "3");
        await lab.click("Never miss");
        await lab.fill("Vertices value", "12");
        await lab.fill("Name", "%s <hurt>");
        const [polygon, box] = [await row(lab, "Polygon"), await row(lab, "Box")];
        assert.deepEqual([polygon.missed, box.missed], [0, 0]);
        assert(polygon.wrong < box.wrong && polygon.cost > 0);
        assert((await lab.widget("Polygon")).min[1] < (await lab.widget("Box")).min[1], "the better fit ranks higher");
        await lab.screenshot("studio");

        const words = ["fit", "grid.png", "--grid", `${WIDTH}x${HEIGHT}`, "--bias", "cover", "--vertices", "12", "--fit", "%s <hurt>=polygon"];
        assert.deepEqual(await exportAs(lab, "LÖVE"), {
            name: "grid_hitboxes.lua",
            text: native.output([...words, "--format", "love"], { cwd }),
        });

        await lab.click("Union");
        await lab.click("Export");
        await lab.click("Box2D 3");
        await lab.click("Mirror left to right");
        await lab.choose("Pivot", "Bottom centre");
        await lab.fill("Px a metre value", "16");
        await lab.idle();
        await lab.click("Copy");
        const options = ["--combine", "union", "--mirror", "--pivot", "0.5,1", "--pixels-per-metre", "16"];
        assert.equal(await lab.clipboard(), native.attempt([...words, ...options, "--format", "box2d"], { cwd }).stdout);
        await lab.click("Close");
    });

    await t.test("measures a change by hand, and undoes it", async () => {
        await lab.click("Each frame");
        const fitted = await row(lab, "Box");
        await lab.click("Box");
        const [x, y] = await lab.point("Handle 2");
        await lab.drag([x, y], [x - 120, y]);
        const dragged = await row(lab, "By hand");
        assert(dragged.missed > 5 && dragged.falsely < fitted.falsely, JSON.stringify({ fitted, dragged }));
        let { missed } = dragged;
        for (let presses = 0; presses < 3; ++presses) {
            await lab.press("ArrowRight");
            const nudged = await row(lab, "By hand");
            assert(nudged.missed < missed, "each press moves the handle, and none the focus");
            missed = nudged.missed;
        }
        await lab.click("Refit");
        assert(!(await lab.labels()).includes("By hand"));
        await lab.press("Control+z");
        assert((await row(lab, "By hand")).missed > 5);
    });

    await t.test("plays an atlas with two hitboxes in a scene, and is as it was afterwards", async () => {
        await lab.drop([join(cwd, "atlas.json"), join(cwd, "atlas.png")]);
        await lab.idle();
        await lab.choose("Add a hitbox", "Add a body");
        await lab.click("Try it");
        await lab.widget("Sprite studio");
        assert((await lab.narration()).playing);
        await lab.pause();
        const scene = JSON.parse(native.output(["scene", await lab.link()]));
        assert.equal(scene.mode, "hitbox");
        assert.deepEqual(scene.bodies[0].hitboxes.map(({ frame, name }) => `${frame} ${name}`), ["0 hurt", "0 body", "1 hurt", "1 body", "2 hurt", "2 body"]);
        assert.equal(scene.bodies[0].behaviours[0].type, "animate");

        await lab.click("Sprite studio");
        const { frames } = JSON.parse((await exportAs(lab, "Plain JSON")).text);
        assert.deepEqual(frames.map(({ frame, hitboxes }) => [frame, hitboxes.length]), FRAMES.map(({ name }) => [name, 2]));
    });

    await t.test("suggests a key for an opaque image, and picks one from it", async () => {
        await lab.drop([png("flat.png", 20, 20, (x, y) => (Math.hypot(x - 9.5, y - 9.5) < 8 ? [250, 200, 0, 255] : [0, 0, 255, 255]))], "paste");
        assert.equal((await row(lab, "Box")).wrong, 0);
        await lab.click("Key out #0000ff");
        assert((await row(lab, "Circle")).wrong < (await row(lab, "Box")).wrong);
        await lab.click("#0000ff");
        await lab.click("Sprite");
        await lab.widget("#fac800");
    });

    await t.test("suggests a threshold for a faint image, and refuses a damaged one by name", async () => {
        const faint = png("faint.png", 20, 20, (x, y) => [255, 255, 255, x > 5 && y > 5 ? 60 : 0]);
        await lab.drop([faint]);
        await lab.click("Alpha from", { along: 0.8 });
        await lab.widget("Nothing is solid at this threshold.");
        await lab.click("Use alpha 30");
        await lab.drop([{ name: "torn.png", bytes: faint.bytes.subarray(0, 50) }]);
        assert.match((await lab.narration()).notice, /^torn.png: the PNG image is damaged/);
        assert.equal((await row(lab, "Box")).wrong, 0);
    });

    await t.test("shows progress on 300 frames, and can be cancelled", async () => {
        const solid = (x, y, i) => Math.hypot(x - 32, y - 32) < 22 + 7 * Math.sin(i + (3 + (i % 4)) * Math.atan2(y - 32, x - 32));
        await lab.drop([png("many.png", 1280, 960, (x, y) => [90, 170, 240, solid(x % 64, y % 64, (x >> 6) + 20 * (y >> 6)) ? 255 : 0])]);
        await lab.click("Cut into 20 × 15 frames");
        await lab.click("Export");
        await lab.widget(/^Fitting frame \d+ of 300/);
        await lab.click("Cancel");
        await lab.idle();
        assert(!(await lab.labels()).includes("Download"));
        await lab.click("Go on fitting");
        await lab.click("Plain JSON");
        await lab.click("This frame");
        await lab.idle();
        assert.equal(JSON.parse((await lab.download("Download")).bytes).frames.length, 1);
    });

    await t.test("finds a frame among them by its name, and ranks the worst first", async () => {
        const listed = async () => (await lab.labels()).filter((label) => label.startsWith("Go to ")).map((label) => label.slice(6));
        await lab.click("Box");
        await lab.click("Frames");
        await lab.fill("Search", "17");
        assert.deepEqual((await listed()).slice(0, 4), ["17", "117", "170", "171"]);
        await lab.click("Worst first");
        await lab.idle();
        const ranked = await listed();
        const errors = [];
        for (const name of [ranked[0], ranked[5], ranked.at(-1)]) {
            await lab.click(`Go to ${name}`);
            errors.push((await row(lab, "Box")).wrong);
        }
        assert(errors[0] > errors[1] && errors[1] > errors[2], String(errors));
    });
});

test("on a phone, built-in art is fitted, adjusted and exported by touch", async (t) => {
    const lab = await openLab(t, "", { paused: true, ...PHONE, deviceScaleFactor: 1 });
    for (const label of ["More", "Sprite studio", "rock"]) await lab.tap(label);
    const fitted = await row(lab, "Convex");
    await lab.tap("Convex");
    const [x, y] = await lab.point("Handle 2");
    await lab.touch([[x, y]], [[x - 15, y - 15]], [[x - 30, y - 30]]);
    assert((await row(lab, "By hand")).wrong > fitted.wrong);
    await lab.screenshot("studio-phone");
    await lab.tap("Export");
    await lab.tap("Tiled");
    await lab.idle();
    const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.tap("Download")]);
    assert.equal(download.suggestedFilename(), "rock_hitboxes.tsx");
});
