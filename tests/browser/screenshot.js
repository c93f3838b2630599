// Writes build/screenshots/NAME.png of the page, paused:
//     node tests/browser/screenshot.js NAME [LINK] [--phone] [--light] [--all] [--ticks N] [--click LABEL]...
import { parseArgs } from "node:util";
import { closeBrowser, openLab, PHONE } from "./harness.js";

const [flag, text] = [{ type: "boolean" }, { type: "string" }];
const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { phone: flag, light: flag, all: flag, ticks: text, click: { ...text, multiple: true } },
});
const [name = "page", link = ""] = positionals;

try {
    const device = values.phone ? PHONE : { viewport: { width: 1366, height: 768 } };
    const lab = await openLab(null, link, { paused: true, calm: !values.all, colorScheme: values.light ? "light" : "dark", ...device });
    await lab.step(Number(values.ticks ?? 0));
    for (const label of values.click ?? []) await lab.click(label);
    await lab.idle();
    await lab.screenshot(name);
    console.log([`build/screenshots/${name}.png`, (await lab.labels()).join(" | "), ...lab.errors].join("\n"));
} finally {
    await closeBrowser();
}
