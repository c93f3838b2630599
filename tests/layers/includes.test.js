// Holds every #include in src/ to what its folder's hitlab_layer names, and the folders to their wings.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** From the bottom up, each with the others that it may use. */
const WINGS = {
    core: [],
    io: ["core"],
    gui: ["core", "io"],
    playground: ["core", "io", "gui"],
    studio: ["core", "io", "gui"],
    hosts: ["core", "io", "gui", "playground", "studio"],
};
const LIBRARIES = {
    fmt: /^fmt\//,
    gl: /^(GLES3|OpenGL)\//,
    glfw: /^GLFW\//,
    imgui: /imgui/,
    libdeflate: /^libdeflate/,
    libwebp: /^webp\//,
    md4c: /^md4c/,
    pango: /^pango\//,
    pugixml: /^pugixml/,
    stb: /^stb_/,
    utf8: /^utf8/,
    xsimd: /^xsimd\//,
    yyjson: /^yyjson/,
};
const WINDOWED = ["gl", "glfw", "imgui"];
/** Clocks, files and threads. */
const NOT_IN_THE_CORE = /^(chrono|ctime|cstdio|[fi]\w*stream|filesystem|thread|future|.*\.h)$/;

const layers = Object.keys(WINGS).flatMap((wing) =>
    [...readFileSync(`src/${wing}/CMakeLists.txt`, "utf8").matchAll(/hitlab_layer\((\S+)([^)]*)\)/g)].map(([, folder, rest]) => {
        const named = (keyword) => rest.match(new RegExp(`${keyword}([^A-Z]*)`))?.[1].trim().split(/\s+/) ?? [];
        return { folder, wing, uses: named("USES"), needs: named("NEEDS"), offers: named("OFFERS").map((name) => `hitlab/${name}.hpp`) };
    }),
);
const layerAt = (folder) => layers.find((layer) => layer.folder === folder);
const ownerOf = (header) => layers.find((layer) => header.startsWith(`${layer.folder}/`) || layer.offers.includes(header));
const includesOf = (source) => [...source.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)].map(([, mark, header]) => ({ header, ours: mark === '"' }));

// Snippets are text for users to copy, and are not compiled here.
const files = readdirSync("src", { recursive: true }).filter((name) => /\.[ch]pp$/.test(name) && !name.startsWith("io/snippets/code/"));
const sourceOf = (file) => readFileSync(`src/${file}`, "utf8");
const sourcesOf = (layer) => files.filter((file) => ownerOf(file.replace(/^include\//, "")) === layer).map((file) => [file, sourceOf(file)]);

function allowed(layer, { header, ours }) {
    if (ours) return ownerOf(header) === layer || layer.uses.includes(ownerOf(header)?.folder);
    const library = Object.keys(LIBRARIES).find((name) => LIBRARIES[name].test(header));
    return library ? layer.needs.includes(library) : layer.wing !== "core" || !NOT_IN_THE_CORE.test(header);
}

const faults = (layer, source) => includesOf(source).filter((include) => !allowed(layer, include)).map(({ header }) => header);

test("an include that goes the wrong way, or past the folders that are named, is caught", () => {
    const wrong = ['"hitlab/simulation.hpp"', '"io/text/json.hpp"', '"../sim/run.hpp"', "<imgui.h>", "<chrono>", "<xsimd/xsimd.hpp>"];
    const source = ['"hitlab/vec2.hpp"', "<vector>", ...wrong].map((header) => `#include ${header}`).join("\n");
    assert.deepEqual(faults(layerAt("core/geometry"), source), wrong.map((header) => header.slice(1, -1)));
    assert.deepEqual(faults(layerAt("io/snippets"), '#include "core/text/format.hpp"'), ["core/text/format.hpp"]);
});

test("every source belongs to a folder, and public headers include no internal one", () => {
    assert.deepEqual(files.filter((file) => !ownerOf(file.replace(/^include\//, ""))), ["include/hitlab/hitlab.hpp"]);
    const included = files.filter((file) => file.startsWith("include/")).flatMap((file) => includesOf(sourceOf(file)));
    assert.deepEqual(included.filter(({ header, ours }) => (ours ? !header.startsWith("hitlab/") : header.includes("."))), []);
});

for (const [place, layer] of layers.entries()) {
    test(`${layer.folder} includes what it names, and nothing else`, () => {
        const sources = sourcesOf(layer);
        assert.deepEqual(sources.flatMap(([file, source]) => faults(layer, source).map((header) => `${file}: ${header}`)), []);
        const included = sources.flatMap(([, source]) => includesOf(source).map(({ header }) => ownerOf(header)?.folder));
        for (const used of layer.uses.map(layerAt)) {
            assert(included.includes(used.folder), `${used.folder} is named, but not used`);
            assert(layers.indexOf(used) < place && [layer.wing, ...WINGS[layer.wing]].includes(used.wing), `${used.folder} is not below it`);
        }
        if (/^(core|io)\/|\/(model|desk|cli)$/.test(layer.folder)) {
            assert.deepEqual([layer, ...layer.uses.map(layerAt)].flatMap(({ needs }) => needs.filter((name) => WINDOWED.includes(name))), []);
        }
    });
}
