// A real game in Chromium loads the atlas and the export, draws each frame, and is asked where its body is.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.mjs";
import { chromiumPath } from "../browser/browsers.js";
import { native } from "../cli/program.js";
import { artFolder, assertLands, exported, FITS, FRAMES, HITBOX, POINTS } from "./art.js";
import { assertFollows, ATLASES, built, NAMES, START, TARGETS, WAYS } from "./fighter.js";
import { exportedLevel, SAMPLES, SOLID } from "./level.js";

const args = ["--disable-quic", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath: chromiumPath, args });
after(() => browser.close());

async function openPage(t, cwd, version = "phaser") {
    writeFileSync(join(cwd, "index.html"), "<!doctype html>");
    const { server, address } = await serve(cwd);
    const page = await browser.newPage();
    t.after(async () => {
        await page.close();
        server.close();
    });
    await page.goto(address);
    await page.addScriptTag({ path: `tests/node_modules/${version}/dist/phaser.min.js` });
    return page;
}

async function openGame(t) {
    // Phaser 3 cannot draw a rotated frame.
    const cwd = artFolder(t, () => false);
    const page = await openPage(t, cwd);
    await page.evaluate(async (points) => {
        const { Phaser } = window;
        window.scene = await new Promise((resolve) => {
            const scene = {
                physics: { arcade: {}, matter: { gravity: { y: 0 } } },
                key: "test",
                preload() {
                    this.load.atlas("art", "atlas.png", "atlas.json");
                },
                create() {
                    this.game.loop.sleep();
                    resolve(this);
                },
            };
            new Phaser.Game({ type: Phaser.CANVAS, width: 200, height: 200, transparent: true, audio: { noAudio: true }, scene });
        });
        // For each point of the frame: whether the sprite is drawn there, and whether `holds` is true of it.
        window.probe = (sprite, holds, mirrored) => {
            const { game } = window.scene;
            game.step(0, 0);
            const { data } = game.context.getImageData(0, 0, 200, 200);
            const corner = sprite.getTopLeft();
            const placed = points.map(([x, y]) => ({ x: corner.x + (mirrored ? sprite.width - x : x), y: corner.y + y }));
            const marks = (ask) => placed.map((point) => (ask(point) ? "1" : "0")).join("");
            return { drawn: marks(({ x, y }) => data[4 * (200 * Math.floor(y) + Math.floor(x)) + 3] > 127), held: marks(holds) };
        };
    }, POINTS);
    return { cwd, page };
}

function assertProbe({ drawn, held }, index, claim, what) {
    const plain = (marks) => [...marks].map((mark) => mark === "1");
    assertLands(plain(drawn), index, { false_area: 0, missed_area: 0 }, `the picture under ${what}`);
    assertLands(plain(held), index, claim, what);
}

test("Matter bodies lie on their sprites, mirrored too", async (t) => {
    const { cwd, page } = await openGame(t);
    for (const [fit, mirrored] of [...FITS.map((kind) => [kind, false]), ["polygon", true]]) {
        const { text, claims } = exported(cwd, ["atlas.json"], fit, "phaser-matter", mirrored ? ["--mirror"] : []);
        for (const [index, { name }] of FRAMES.entries()) {
            const found = await page.evaluate(([json, frame, flip]) => {
                const { matter } = window.scene;
                const shape = JSON.parse(json)[frame];
                const sprite = matter.add.sprite(100, 100, "art", frame).setBody(shape).setOrigin(shape.origin.x, shape.origin.y);
                // On whole pixels, the picture can be read back exactly.
                const corner = sprite.setFlipX(flip).getTopLeft();
                sprite.setPosition(sprite.x + 70 - corner.x, sprite.y + 70 - corner.y);
                const { parts } = sprite.body;
                const holds = (point) =>
                    parts.slice(parts.length > 1 ? 1 : 0).some(({ circleRadius, position, vertices }) =>
                        circleRadius ? Math.hypot(point.x - position.x, point.y - position.y) < circleRadius : matter.vertices.contains(vertices, point));
                const result = { ...window.probe(sprite, holds, flip), label: sprite.body.label };
                sprite.destroy();
                return result;
            }, [text, name, mirrored]);
            assert.equal(found.label, name);
            assertProbe(found, index, claims[index], fit);
        }
    }
});

test("Arcade bodies lie on their sprites, mirrored too", async (t) => {
    const { cwd, page } = await openGame(t);
    for (const [fit, mirrored] of [["box", false], ["circle", false], ["box", true], ["circle", true]]) {
        const { text, claims } = exported(cwd, ["atlas.json", "--bias", "cover"], fit, "phaser-arcade", mirrored ? ["--mirror"] : []);
        const file = `${fit}${mirrored}.js`;
        writeFileSync(join(cwd, file), text);
        for (const [index, { name }] of FRAMES.entries()) {
            const found = await page.evaluate(async ([path, frame, hitbox, flip]) => {
                const { applyHitbox } = await import(path);
                const sprite = window.scene.physics.add.sprite(100, 100, "art", frame).setFlipX(flip);
                const applied = applyHitbox(sprite, hitbox);
                sprite.body.updateFromGameObject();
                const result = { ...window.probe(sprite, ({ x, y }) => sprite.body.hitTest(x, y), flip), applied };
                sprite.destroy();
                return result;
            }, [`/${file}`, name, HITBOX, mirrored]);
            assert(found.applied);
            // The radius is rounded up to whole pixels.
            const { shape, false_area: area } = claims[index];
            const added = fit === "circle" ? Math.PI * (Math.ceil(shape.radius) ** 2 - shape.radius ** 2) : 0;
            assertProbe(found, index, { missed_area: 0, false_area: area + added }, fit);
        }
    }
});

test("a shape that Arcade lacks earns a warning", (t) => {
    assert.match(exported(artFolder(t), ["atlas.json"], "polygon", "phaser-arcade").warnings, /only upright boxes and circles/);
});

const PHYSICS = [
    ["arcade", "phaser-arcade", ["box", "box"]],
    ["arcade", "phaser-arcade", ["circle", "circle"]],
    ["matter", "phaser-matter-js", ["capsule", "polygon"]],
];

for (const [version, [physics, format, fits]] of ["phaser", "phaser4"].flatMap((each) => PHYSICS.map((kind) => [each, kind]))) {
    test(`${version}: ${physics} bodies of a ${fits[1]} follow the animation`, async (t) => {
        for (const art of Object.keys(ATLASES)) {
            const { cwd, truth } = built(t, format, "hitboxes.js", { art, fits });
            const pictures = built(t, "json", "pictures.json", { art }).truth;
            cpSync("tests/consumers/phaser_play.js", join(cwd, "play.js"));
            const page = await openPage(t, cwd, version);
            for (const way of [...WAYS, { ...WAYS[0], fixed: true }, { ...WAYS[1], fixed: true }]) {
                const plan = { start: START, targets: TARGETS, names: NAMES };
                const seen = await page.evaluate(async (given) => (await import("/play.js")).play(...given), [physics, art, way, plan]);
                const what = `${art}, ${JSON.stringify(way)}`;
                assertFollows(seen, truth, way, what);
                assertFollows(seen.map((each) => ({ ...each, hits: { hurt: each.picture } })), pictures, way, `the picture of ${what}`);
            }
        }
    });
}

test("the Matter JSON of a blank frame makes a body that meets nothing", async (t) => {
    const { cwd } = built(t, "json", "unused.json");
    const shapes = JSON.parse(native.attempt(["fit", "plain.json", "--format", "phaser-matter"], { cwd }).stdout);
    const { page } = await openGame(t);
    const meets = (shape) => page.evaluate((given) => {
        const { matter } = window.scene;
        const { body } = matter.add.sprite(100, 100, "art").setBody(given).setOrigin(given.origin.x, given.origin.y);
        return matter.detector.canCollide(body.collisionFilter, matter.add.circle(0, 0, 5).collisionFilter);
    }, shape);
    assert.deepEqual([await meets(shapes.jab), await meets(shapes.blink)], [true, false]);
});

test("Matter has a level's solids", async (t) => {
    const { cwd, page } = await openGame(t);
    writeFileSync(join(cwd, "level.js"), exportedLevel("phaser"));
    const held = await page.evaluate(async (points) => {
        (await import("./level.js")).addLevel(window.scene);
        return points.map(([x, y]) => window.scene.matter.intersectPoint(x, y).length > 0);
    }, SAMPLES);
    assert.deepEqual(held, SOLID);
});
