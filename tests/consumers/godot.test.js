// Godot 4 is not to be had from the project's sources of programs, so this reads the scene by Godot's documented rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { artFolder, assertLands, CENTRED, exported, FITS, FRAMES, inRing, MOVED, POINTS, seenFrom } from "./art.js";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;

function valueOf(text) {
    const [, type, inside] = text.match(/^(\w+)\((.*)\)$/) ?? [];
    return JSON.parse(type ? `[${inside}]` : text);
}

/** Each section with its attributes and its properties. */
function sectionsOf(scene) {
    const sections = [];
    for (const line of scene.split("\n").filter(Boolean)) {
        const heading = line.match(new RegExp(String.raw`^\[(\w+)((?: \w+=(?:${STRING}|\d+))*)\]$`));
        if (heading) sections.push({ section: heading[1] });
        const pairs = heading ? heading[2].matchAll(new RegExp(String.raw`(\w+)=(${STRING}|\d+)`, "g")) : [line.match(/^([\w/]+) = (.*)$/)];
        for (const [, key, value] of pairs) sections.at(-1)[key] = valueOf(value);
    }
    return sections;
}

function holds(node, resources, point) {
    if (node.polygon) return inRing(node.polygon.flatMap((x, i) => (i % 2 ? [] : [[x, node.polygon[i + 1]]])), point);
    const { type, size, radius, height } = resources.find(({ id }) => id === node.shape[0]);
    const [x, y] = seenFrom(node.position, node.rotation ?? 0, point).map(Math.abs);
    if (type === "RectangleShape2D") return x < size[0] / 2 && y < size[1] / 2;
    return Math.hypot(x, type === "CapsuleShape2D" ? Math.max(y - (height / 2 - radius), 0) : y) < radius;
}

test("the Godot scene is well formed, and has every fit where the sprite is", (t) => {
    const cwd = artFolder(t);
    for (const [fit, { options, place }] of FITS.flatMap((kind) => [[kind, CENTRED], [kind, MOVED]])) {
        const { text, claims } = exported(cwd, ["atlas.json"], fit, "godot", options);
        const sections = sectionsOf(text);
        assert.match(sections.map(({ section }) => section).join(" "), /^gd_scene( sub_resource)*( node)+$/);
        const resources = sections.filter(({ section }) => section === "sub_resource");
        const childrenOf = (path) => sections.filter(({ parent }) => parent === path);
        assert.deepEqual(childrenOf(".").map((node) => node["metadata/frame"]), FRAMES.map((frame) => frame.name));
        childrenOf(".").forEach((frame, index) => {
            const [area] = childrenOf(frame.name);
            assert.equal(area.type, "Area2D");
            assert.doesNotMatch(frame.name + area.name, /[.:@/"%]/);
            const shapes = childrenOf(`${frame.name}/${area.name}`);
            assertLands(POINTS.map((point) => shapes.some((node) => holds(node, resources, place(point)))), index, claims[index], fit);
        });
    }
});
