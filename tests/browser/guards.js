// What the sandbox must keep the user's code from, for any browser. All of it is aimed at a server of the test's own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { sceneOf, until } from "../support/sample.js";

export const RIGHT = "function hit(a, b) {\n    return dist(a.x, a.y, b.x, b.y) < a.r + b.r;\n}";
const circle = (x) => ({ shape: { type: "circle", radius: 2 }, position: [x, 0] });
export const checkOf = (code) => ({ bodies: [circle(0), circle(3)], view: { panel: "check" }, check: { pair: ["circle", "circle"], code } });

/** Waits for a verdict that is not out of date, and gives it. */
export const verdict = (lab, pattern) =>
    until(`the verdict ${pattern}`, async () => {
        const [labels, told] = [await lab.labels(), (await lab.narration()).verdict];
        return !labels.includes("Checking…") && pattern.test(told) && told;
    }).catch(async (error) => assert.fail(`${error.message}: ${(await lab.narration()).verdict}`));

export const shown = (lab, pattern) => until(`the words ${pattern}`, async () => (await lab.labels()).find((label) => pattern.test(label)));

async function run(lab, code) {
    await lab.load(checkOf(code));
    await lab.click("Run");
}

const reachingOut = (address) => `
const ways = {
    fetch: () => fetch("${address}/fetch", { mode: "no-cors" }),
    request() { const request = new XMLHttpRequest(); request.open("GET", "${address}/request", false); request.send(); },
    script: () => importScripts("${address}/script"),
    module: () => import("${address}/module"),
    socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${address.replace("http", "ws")}/socket"), { onopen, onerror })),
    events: () => new Promise((onopen, onerror) => Object.assign(new EventSource("${address}/events"), { onopen, onerror })),
    font: () => new FontFace("any", "url(${address}/font)").load(),
    database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("hitlab"), { onsuccess, onerror })),
    cache: () => caches.open("any"),
    files: () => navigator.storage.getDirectory(),
    local: () => localStorage.length,
    page: () => document.title,
    parent: () => parent.location,
};
const outcomes = Object.keys(ways).map(() => "pending");
Object.keys(ways).forEach((name, i) => Promise.resolve().then(ways[name]).then(() => (outcomes[i] = name), () => (outcomes[i] = "refused")));
function hit(a, b) {
    console.log("origin", origin, [...new Set(outcomes)].join());
    return dist(a.x, a.y, b.x, b.y) < a.r + b.r;
}`;

const ACCIDENTS = {
    "an endless loop": ["while (a.r > 0) { try { for (;;); } catch {} }", /^Stopped\. It does not come to an end/],
    "a flood of logs": ["for (;;) console.log(a, b);", /^Stopped\. It logs more than 10,000 lines/],
    "a grab for buffers": ["for (const all = []; ; ) all.push(new Uint8Array(5e7).fill(1));", /^Stopped\. It (takes more than 256 MB|does not come to an end)/],
    "a grab for one array": ["new Array(2e9).fill(0);", /^Stopped\. It takes more than 256 MB/],
    "a leak from call to call": ["(hit.all ??= []).push(new Array(1e6).fill(0.5));", /^Stopped\. It takes more than 256 MB/],
    "a slow leak": ["for (let i = 0; i < 1e5; ++i) (hit.all ??= []).push({ i });", /^Stopped\. It (is too slow|does not come to an end|stopped answering)/],
    "a grab for objects": ["for (const all = []; ; ) all.push({ ...a });", /^Stopped\. (It does not come to an end|It has run out of memory)/],
    "a recursion": ["const twice = (n) => (n ? twice(n - 1) + twice(n - 1) : 1); twice(60);", /^Stopped\. It does not come to an end/],
    "a hang in a built-in call": ["[].includes.call({ length: 2 ** 53 }, 1);", /^Stopped\. It stopped answering/],
};

/** As subtests of `t`. */
export async function tryGuards(t, lab) {
    await t.test("code reaches no network, storage or page", async (inner) => {
        let connections = 0;
        const server = createServer((_, response) => response.end()).on("connection", () => (connections += 1));
        await once(server.listen(0, "127.0.0.1"), "listening");
        inner.after(() => server.close().closeAllConnections());
        const address = `http://127.0.0.1:${server.address().port}`;
        await run(lab, reachingOut(address));
        await verdict(lab, /^No fault found/);
        assert.equal(await shown(lab, /^origin/), "origin null refused");
        assert.equal(connections, 0);
        // Firefox reports each refusal as an error in the page.
        lab.errors.splice(0, Infinity, ...lab.errors.filter((error) => !error.includes(address.slice("http".length))));
        await lab.frame.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), address);
        assert(connections > 0, "the page itself does reach the server");
    });

    for (const [name, [line, message]] of Object.entries(ACCIDENTS)) {
        await t.test(`${name} ends with a message, and the scene and the code stay`, async () => {
            const code = `function hit(a, b) {\n    ${line}\n}`;
            await run(lab, code);
            await verdict(lab, message);
            const { check, bodies } = sceneOf(await lab.link());
            assert.deepEqual([check.code, bodies[1].position], [code, [3, 0]]);
            const marked = () => lab.frame.evaluate(() => document.querySelector("#code .faulty")?.textContent.trim());
            if (!/hang|slow/.test(name)) assert.equal(await until("the marked line", marked), line);
        });
    }

    await t.test("a right function passes afterwards", async () => {
        await run(lab, RIGHT);
        await verdict(lab, /^No fault found/);
    });
}
