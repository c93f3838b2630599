// Drives the real page in Chromium, with real pointer, key and touch events.
//
//     const lab = await openLab(t, "#lesson=welcome", { paused: true });
//     await lab.click("Share");
//
// Without a test to end it, pass null for `t` and call closeBrowser() last.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../scripts/serve.mjs";
import { until } from "../support/sample.js";
import { chromiumPath } from "./browsers.js";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** The wide layout in few pixels, which are what a software rasteriser is slow at. */
export const SMALL = { viewport: { width: 900, height: 600 } };
const PATIENCE_MS = 60_000;
/** ImGui's, with a margin. */
const DOUBLE_CLICK_MS = 400;
const inTest = process.argv[1]?.endsWith(".test.js");

let shared;

const middleOf = ({ min, max }, along = 0.5) => [min[0] + (max[0] - min[0]) * along, (min[1] + max[1]) / 2];

/** The site, under a sub-path as on many hosts, and a browser. */
export function startBrowser() {
    assert(chromiumPath, "No Chromium found. Install it, or set CHROMIUM to a Chrome.");
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"];
    shared ??= Promise.all([
        serve("build/site", { base: "/some/course/" }),
        chromium.launch({ executablePath: chromiumPath, args }),
    ]).then(([site, browser]) => ({ ...site, browser }));
    return shared;
}

export async function closeBrowser() {
    if (!shared) return;
    const { server, browser } = await shared;
    shared = undefined;
    await browser.close();
    server.closeAllConnections();
    server.close();
}
if (inTest) after(closeBrowser);

/** Runs in the page. It leaves the storage alone, which some tests block and others count. */
function wantAllControls() {
    const tell = () => dispatchEvent(new StorageEvent("storage", { key: "hitlab.preference.controls", newValue: "all" }));
    window.addEventListener = (type, ...rest) => {
        EventTarget.prototype.addEventListener.call(window, type, ...rest);
        if (type === "storage") tell();
    };
}

/**
 * Opens the page in a profile of its own. `link` is a fragment, a query or a whole link. Options beyond these are
 * Playwright's for a context: `paused` starts at tick 0, `before` is a function to run ahead of the page's script,
 * `calm` leaves a lesson its few controls, where most tests want all, and `starts: false` is for a page that is not expected to.
 */
export async function openLab(t, link = "", { paused = false, calm = false, before, starts = true, ...options } = {}) {
    const { browser, address } = await startBrowser();
    const context = await browser.newContext({
        viewport: { width: 1440, height: 900 },
        permissions: ["clipboard-read", "clipboard-write"],
        colorScheme: "dark",
        reducedMotion: paused ? "reduce" : "no-preference",
        ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (!calm) await context.addInitScript(wantAllControls);
    if (before) await context.addInitScript(before);
    const lab = new Lab(await context.newPage(), address);
    t?.after(async () => {
        await context.close();
        assert.deepEqual(lab.errors, [], "errors in the page");
    });
    await lab.visit(link, starts);
    return lab;
}

/** The same in an iframe at the top left of a long page, so that both have the same coordinates. */
export async function openEmbedded(t, controls, fragment, options) {
    const host = await openLab(t, "licences.txt", { ...options, starts: false });
    const source = `${host.address}?embed=${controls}${fragment}`;
    const body = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0; height: 4000px">
        <iframe src="${source}" width="390" height="480" style="border: 0"></iframe><button id="after">Next</button>`;
    await host.page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await host.visit("course.html", false);
    const lab = new Lab(host.page, host.address, host.page.frames()[1]);
    await lab.ready();
    return lab;
}

/** Runs in the page. A software rasteriser would take most of a test's time, so most frames are only laid out. */
function paintSeldom() {
    const screen = window.hitlab._internal.screen();
    if (window.paintAll) return;
    const call = screen.core.call.bind(screen.core);
    let skipped = 0;
    let looking = false;
    screen.core.call = (name, ...values) => {
        if (name !== "draw" || !values[1]) return call(name, ...values);
        skipped = looking ? 0 : (skipped + 1) % 16;
        return call(name, values[0], skipped === 0);
    };
    window.paintAll = (look) => {
        looking = look;
        if (look && skipped > 0) screen.draw();
    };
}

export class Lab {
    errors = [];

    /** `frame` is the one that the playground is in. */
    constructor(page, address, frame = page.mainFrame()) {
        this.page = page;
        this.frame = frame;
        this.address = address;
        page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
        page.on("console", (message) => /GL_INVALID|WebGL: INVALID/.test(message.text()) && this.errors.push(message.text()));
    }

    async visit(link, starts = true) {
        await this.page.goto(link.startsWith("http") ? link : this.address + link);
        if (starts) await this.ready();
    }

    /** Another tab of the same profile. */
    async openTab(link) {
        const tab = new Lab(await this.page.context().newPage(), this.address);
        tab.errors = this.errors;
        await tab.visit(link);
        return tab;
    }

    async ready() {
        await this.frame.evaluate(() => window.hitlab.ready);
        if (inTest) await this.frame.evaluate(paintSeldom);
        await this.settle();
    }

    async reload() {
        const before = await this.frame.evaluate(() => performance.timeOrigin);
        await this.page.reload();
        // Firefox's driver may return before the new document has run its script.
        const renewed = (old) => performance.timeOrigin !== old && "hitlab" in window;
        await until("the reloaded page", () => this.frame.evaluate(renewed, before).catch(() => false));
        await this.ready();
    }

    /** Waits until all input has been acted on and the layout has followed. */
    settle() {
        return this.frame.evaluate(async () => {
            const screen = window.hitlab._internal.screen();
            for (let calm = 0; calm < 2; calm = screen.open && screen.core.call("has_input") ? 0 : calm + 1) {
                screen.wake();
                await new Promise(requestAnimationFrame);
            }
        });
    }

    /** Waits until the page stops drawing: it is paused, and has finished what it was working out. */
    idle() {
        return this.frame.waitForFunction(() => !window.hitlab._internal.screen().request, null, { polling: 100 });
    }

    // window.hitlab

    async call(method, ...values) {
        const result = await this.frame.evaluate(([name, list]) => window.hitlab[name](...list), [method, values]);
        if (method !== "state" && method !== "link") await this.settle();
        return result;
    }
    load = (source) => this.call("load", source);
    pause = () => this.call("pause");
    play = () => this.call("play");
    step = (ticks) => this.call("step", ticks);
    state = () => this.call("state");
    link = () => this.call("link");
    titles = async () => (await this.call("documents")).map(({ title }) => title);

    // Looking

    /** The controls on the screen: {label, takesText, inView, min, max}. */
    widgets = () => this.frame.evaluate(() => window.hitlab._internal.widgets());
    labels = async () => (await this.widgets()).map((widget) => widget.label);
    /** A point of the world, as a point of the window. */
    world = (x, y) => this.frame.evaluate((at) => window.hitlab._internal.toWindow(...at), [x, y]);
    /** What screen readers are told: {title, notes, verdict, notice, focus, playing}. */
    narration = () => this.frame.evaluate(() => window.hitlab._internal.screen().core.json("narration"));
    /** Waits for a message. */
    told = (pattern) => until(`the message ${pattern}`, async () => pattern.test((await this.narration()).notice), 10_000);
    clipboard = () => this.frame.evaluate(() => navigator.clipboard.readText());
    /** The processor's milliseconds for each frame since the last call, up to 600. */
    frameTimes = () => this.frame.evaluate(() => window.hitlab._internal.screen().frameTimes.splice(0));

    /** A control by its label or a pattern, scrolled into view; of several, the last drawn, which is on top. */
    async widget(label) {
        const matches = (widget) => (label instanceof RegExp ? label.test(widget.label) : widget.label === label);
        for (let tries = 0; tries < 30; ++tries) {
            const widgets = await this.widgets();
            const found = widgets.findLast(matches);
            if (found?.inView) return found;
            await (found ? this.scrollToward(found, widgets) : this.settle());
        }
        return assert.fail(`no control ${label} in view among: ${(await this.labels()).join(" | ")}`);
    }

    /** Turns the wheel over the visible control that was laid out nearest to a hidden one, in a panel that scrolls. */
    async scrollToward(hidden, widgets) {
        const distance = (widget) => Math.abs(widgets.indexOf(widget) - widgets.indexOf(hidden));
        const beside = (widget) => widget.min[0] < hidden.max[0] + 150 && widget.max[0] > hidden.min[0] - 150;
        const spots = widgets.filter((widget) => widget.inView && beside(widget)).sort((a, b) => distance(a) - distance(b));
        const spot = await this.frame.evaluate(
            (points) => points.find((point) => window.hitlab._internal.screen().core.call("begin_scroll", ...point)),
            spots.map((widget) => middleOf(widget)),
        );
        await (spot ? this.wheel(spot, Math.sign(hidden.min[1] - spot[1]) * 200) : this.settle());
    }

    /** A target is a point of the window, [x, y], or a control, so far `along` it from its left. */
    async point(target, along = 0.5) {
        if (Array.isArray(target)) return target;
        return middleOf(await this.widget(target), along);
    }

    /** Whether every frame is painted, as it is for a user. */
    paintAll = (on) => this.frame.evaluate((value) => window.paintAll?.(value), on);

    /** Returns the pixels; with a name, also writes build/screenshots/NAME.png. `options` are Playwright's. */
    async screenshot(name, options) {
        mkdirSync("build/screenshots", { recursive: true });
        await this.paintAll(true);
        const picture = await this.page.screenshot({ path: name && `build/screenshots/${name}.png`, ...options });
        await this.paintAll(false);
        return PNG.sync.read(picture);
    }

    // Acting

    async hover(target, along) {
        await this.page.mouse.move(...(await this.point(target, along)));
        await this.settle();
    }

    /** `options` are Playwright's, such as {button: "right"}, and `along`. */
    async click(target, { along, ...options } = {}) {
        const point = await this.point(target, along);
        await this.hover(point);
        await this.pressAnew(point, async () => {
            await this.page.mouse.down(options);
            await this.page.mouse.up(options);
        });
    }

    /** Two presses in one place must not make a double click. The page's time passes only while it draws. */
    async pressAnew(point, press) {
        const near = this.pressed && Math.hypot(point[0] - this.pressed[0], point[1] - this.pressed[1]) < 20;
        for (const began = Date.now(); near && Date.now() - began < DOUBLE_CLICK_MS; ) await this.settle();
        this.pressed = point;
        await press();
        await this.settle();
    }

    /** Opens a list and clicks one of its entries. */
    async choose(list, entry) {
        await this.click(list);
        await this.click(entry);
    }

    /** A frame of the software rasteriser can outlast a double click, or make a key repeat. None falls within `act`. */
    async quickly(act) {
        await this.frame.evaluate(() => {
            const screen = window.hitlab._internal.screen();
            cancelAnimationFrame(screen.request);
            Object.assign(screen, { request: 0, inView: false, resting: true });
        });
        await act();
        await this.frame.evaluate(() => (window.hitlab._internal.screen().inView = true));
        await this.settle();
    }

    async doubleClick(target) {
        const point = await this.point(target);
        await this.hover(point);
        await this.pressAnew(point, () => this.quickly(() => this.page.mouse.dblclick(...point)));
    }

    async drag(from, to, options) {
        const [start, end] = [await this.point(from), await this.point(to)];
        await this.hover(start);
        await this.pressAnew(start, () => this.page.mouse.down(options));
        await this.hover([(start[0] + end[0]) / 2, (start[1] + end[1]) / 2]);
        await this.hover(end);
        await this.page.mouse.up(options);
        await this.settle();
    }

    async wheel(target, pixels) {
        await this.hover(target);
        await this.page.mouse.wheel(0, pixels);
        await this.settle();
    }

    /** Keys as Playwright names them: "Control+z", "Delete". */
    press(...keys) {
        return this.quickly(async () => {
            for (const key of keys) await this.page.keyboard.press(key);
        });
    }

    type(text) {
        return this.quickly(() => this.page.keyboard.type(text));
    }

    /** Replaces the text of a field. */
    async fill(label, text) {
        await this.click(label);
        await this.press("Control+a");
        await this.type(text);
        await this.press("Enter");
    }

    /** Holds a key down until something has come about. */
    async holdUntil(key, what, ask) {
        await this.page.keyboard.down(key);
        await until(what, ask, 10_000).finally(() => this.page.keyboard.up(key));
        await this.settle();
    }

    /** Each argument is where all the fingers are at one moment: touch([a], [b]) drags, touch([a, b], [c, d]) pinches. */
    async touch(...moments) {
        const devtools = await this.page.context().newCDPSession(this.page);
        const send = (type, points) =>
            devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
        await Promise.all([
            ...moments.map((points, i) => send(i === 0 ? "touchStart" : "touchMove", points)),
            send("touchEnd", []),
        ]);
        await this.settle();
    }

    async tap(target) {
        const point = await this.point(target);
        await this.pressAnew(point, () => this.touch([point]));
    }

    /** Files are paths, or {name, bytes}. `how` is "drop" or "paste". */
    async drop(files, how = "drop") {
        const list = files
            .map((file) => (typeof file === "string" ? { name: basename(file), bytes: readFileSync(file) } : file))
            .map(({ name, bytes }) => ({ name, base64: Buffer.from(bytes).toString("base64") }));
        await this.frame.evaluate(async ([carried, type]) => {
            const data = new DataTransfer();
            for (const { name, base64 } of carried) {
                data.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
            }
            const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
            document.querySelector("canvas").dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
            // The page reads each file in turn; reading them twice over outlasts it.
            for (const file of [...data.files, ...data.files]) await file.arrayBuffer();
        }, [list, how]);
        await this.settle();
    }

    /** Clicks a control that opens the file picker, and picks these paths. */
    async pick(label, paths) {
        const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(label)]);
        await picker.setFiles(paths);
        await this.frame.evaluate(async () => {
            const { files } = document.querySelector("input[type=file]");
            for (const file of [...files, ...files]) await file.arrayBuffer();
        });
        await this.settle();
    }

    /** Clicks a control that saves a file, and returns {name, bytes}. */
    async download(label) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(label)]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    }
}
