// Writes build/screenshots/NAME.png of the page, paused:
//     node tests/browser/screenshot.js NAME [LINK] [--phone] [--ticks N] [--click LABEL]...
import { parseArgs } from "node:util";
import { closeBrowser, openLab, PHONE } from "./harness.js";

const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { phone: { type: "boolean" }, ticks: { type: "string" }, click: { type: "string", multiple: true } },
});
const [name = "page", link = ""] = positionals;

try {
    const lab = await openLab(null, link, { paused: true, ...(values.phone ? PHONE : {}) });
    await lab.step(Number(values.ticks ?? 0));
    for (const label of values.click ?? []) await lab.click(label);
    await lab.idle();
    await lab.screenshot(name);
    console.log([`build/screenshots/${name}.png`, (await lab.labels()).join(" | "), ...lab.errors].join("\n"));
} finally {
    await closeBrowser();
}
