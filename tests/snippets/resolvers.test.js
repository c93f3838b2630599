// Each resolver's function must take a hero where the stage takes it, tick by tick.
import assert from "node:assert/strict";
import { test } from "node:test";
import { moveByAxes } from "../../src/io/snippets/code/move_axes.js";
import { moveAndPush } from "../../src/io/snippets/code/move_push.js";
import { moveAndSlide } from "../../src/io/snippets/code/move_slide.js";
import { moveInSubsteps } from "../../src/io/snippets/code/move_substeps.js";
import { native } from "../cli/program.js";

const ROWS = [
    "####################",
    "#..................#",
    "#..........|.......#",
    "#....---...|....#..#",
    "#..........|.......#",
    "#......./#\\....---.#",
    "#.._.../###\\..^....#",
    "####################",
];
const SHAPES = {
    "#": [[0, 0], [16, 0], [16, 16], [0, 16]],
    "/": [[16, 0], [16, 16], [0, 16]],
    "\\": [[0, 0], [16, 16], [0, 16]],
    _: [[0, 13], [16, 13], [16, 16], [0, 16]],
    "^": [[8, 0], [16, 16], [0, 16]],
    "|": [[7, 0], [9, 0], [9, 16], [7, 16]],
    "-": [[0, 0], [16, 0], [16, 16], [0, 16]],
};
const tiles = ROWS.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === "." ? [] : { points: SHAPES[sign].map(([u, v]) => ({ x: 16 * x + u, y: 16 * y + v })), oneWay: sign === "-" })),
);
const TICKS = 400;

let seed = 7;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

for (const [resolver, move] of Object.entries({ slide: moveAndSlide, push: moveAndPush, axes: moveByAxes, substeps: moveInSubsteps })) {
    test(`the function for ${resolver} moves as the hero on the stage does`, () => {
        for (let round = 0; round < 20; ++round) {
            const gait = { speed: 0.5 + 9 * random() ** 2, jump: 4 + 4 * random(), gravity: 0.3 + 0.4 * random() };
            const input = Array.from({ length: TICKS / 20 }, (_, i) => ({
                tick: 20 * i,
                keys: [random() < 0.8 && (random() < 0.55 ? "right" : "left"), random() < 0.3 && "jump"].filter(Boolean),
            }));
            const hero = { x: 30 + 250 * random(), y: 24.5, w: 11.3, h: 14.7, vx: 0, vy: 0, onFloor: false };
            const bodies = [
                { shape: { type: "box", width: hero.w, height: hero.h }, position: [hero.x, hero.y], behaviours: [{ type: "platformer", resolver, ...gait }] },
                ...tiles.map(({ points, oneWay }) => ({ shape: { type: "polygon", points: points.map(({ x, y }) => [x, y]) }, one_way: oneWay })),
            ];
            const states = native.objects(["run", "-", "--ticks", String(TICKS), "--every", "1", "--bodies"], { input: JSON.stringify({ bodies, input }) });
            for (let tick = 0; tick < TICKS; ++tick) {
                const { keys } = input[Math.floor(tick / 20)];
                hero.vx = gait.speed * (Number(keys.includes("right")) - Number(keys.includes("left")));
                hero.vy += gait.gravity;
                if (keys.includes("jump") && hero.onFloor) hero.vy = -gait.jump;
                move(hero, tiles);
                const [x, y] = states[tick + 1].bodies[0].position;
                assert(Math.hypot(hero.x - x, hero.y - y) < 1e-4, `round ${round}, tick ${tick + 1}: ${JSON.stringify(hero)} is not at ${x}, ${y}`);
            }
        }
    });
}
