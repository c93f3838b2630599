import assert from "node:assert/strict";
import { test } from "node:test";
import { native, wasm } from "./program.js";

const COURSE = "tests/fixtures/course-v1/course.json";

for (const hitlab of [native, wasm]) {
    test(`${hitlab.name}: goal says no to a task and yes to its answer, under one code`, () => {
        const task = JSON.parse(hitlab.output(["scene", "bullet"]));
        const [set, answered] = [task, { ...task, sweep: true }].map((scene) => hitlab.attempt(["goal", "-"], { input: JSON.stringify(scene) }));
        assert.deepEqual([set.status, answered.status], [3, 0]);
        assert.deepEqual(JSON.parse(answered.stdout), { ...JSON.parse(set.stdout), met: true, status: "" });
    });

    test(`${hitlab.name}: goal refuses what it cannot verify`, () => {
        hitlab.refuses(["goal", "gjk"], 1, /has no goal/);
        hitlab.refuses(["goal", "write-it"], 1, /only the page runs/);
        hitlab.refuses(["goal", COURSE], 1, /this is a course/);
    });
}

test("a course's file gives the same link in both builds", () => {
    assert.equal(wasm.output(["link", COURSE]), native.output(["link", COURSE]));
});
