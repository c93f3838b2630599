// The book and the manual in a browser. tests/book has what their files must hold.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { until } from "../support/sample.js";
import { Lab, openLab, PHONE } from "./harness.js";

test("without JavaScript, on a phone, every page fits the width and shows all its code", async (t) => {
    const { page, address } = await openLab(t, "learn/", { ...PHONE, javaScriptEnabled: false, starts: false });
    for (const path of readdirSync("build/site", { recursive: true }).filter((name) => /^(learn|manual).*\.html$/.test(name))) {
        await page.goto(address + path);
        assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= 390, path);
    }
    await page.goto(`${address}learn/circle-rect/`);
    assert.equal(await page.locator("pre code:visible").count(), 6);

    await page.goto(`${address}manual/teaching.html`);
    const cell = page.locator('td[data-heading="Met when"]').first();
    assert((await cell.boundingBox()).width > 300, "a table of four columns gives each cell the whole width");
});

test("a page loads the playground only when it is wanted, and keeps the language and the goal", async (t) => {
    const { page, address } = await openLab(t, "licences.txt", { starts: false, calm: true });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`${address}learn/`);
    await page.getByRole("link", { name: "Circle–rectangle collision detection" }).click();
    await page.getByRole("button", { name: "Python" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^from typing import NamedTuple[^]*def circle_rect/);
    assert.deepEqual(asked.filter((url) => /playground|main\.js/.test(url)), []);

    await page.getByRole("link", { name: "Try it live" }).click();
    await until("the live figure", () => page.frames()[1]?.evaluate(() => "hitlab" in window).catch(() => false));
    const lab = new Lab(page, address, page.frames()[1]);
    await lab.ready();
    await page.locator("iframe").scrollIntoViewIfNeeded();
    const { x, y } = await page.locator("iframe").boundingBox();
    const inPage = async (...at) => (await lab.world(...at)).map((value, axis) => value + [x, y][axis]);
    await lab.drag(await inPage(150, 44), await inPage(146, 56));
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("goal")));

    await page.getByRole("link", { name: "Next" }).click();
    await page.locator(".language-python:visible").waitFor();
    await page.getByRole("link", { name: "Book", exact: true }).click();
    assert.equal(await page.locator(".met").textContent(), "Circle–rectangle collision detection");
});

test("the playground leads to a lesson's page, the book and the manual", async (t) => {
    const lab = await openLab(t, "#lesson=circle-rect", { calm: true });
    const ways = [[["Read it as a page"], /^Circle–rectangle/], [["Read the book"], /^2D collision/], [["More", "The manual"], /^Manual/]];
    for (const [labels, title] of ways) {
        const opened = lab.page.context().waitForEvent("page");
        for (const label of labels) await lab.click(label);
        const page = await opened;
        await page.waitForLoadState();
        assert.match(await page.title(), title);
        await page.close();
    }
});
