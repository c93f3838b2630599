// How long a verdict takes in the page, from the start of a check to its report: node tests/bench/verdicts.js
import { readFileSync } from "node:fs";
import { closeBrowser, openLab, SMALL } from "../browser/harness.js";
import { questions } from "../check/right.js";

const code = readFileSync("tests/check/right.js", "utf8");
const lab = await openLab(null, "", { paused: true, ...SMALL });
await lab.choose("More", "Check my code");
await lab.page.waitForSelector("#code .cm-content");
await lab.idle();
await lab.frame.evaluate(() => {
    const { examiner } = window.hitlab._internal.screen().check.editor;
    const [examine, deliver] = [examiner.examine.bind(examiner), examiner.deliver.bind(examiner)];
    let check;
    examiner.examine = (id, what, request) => ((check = what.checks ? { id, began: performance.now() } : check), examine(id, what, request));
    examiner.deliver = (id, message) => ((window.took = id === check?.id ? performance.now() - check.began : window.took), deliver(id, message));
});

const rows = {};
for (const [{ name }, asked] of questions) {
    const [pair, question] = asked.split(" ");
    for (const [column, shift] of [["right", ""], ["wrong", "a.x += 1; a.x1 += 1; a.points?.forEach((p) => (p.x += 1));"]]) {
        const adapter = `function adapter(a, b, move) { ${shift} return ${name}(a, b, move); }`;
        await lab.load({ bodies: [], view: { panel: "check" }, check: { pair: pair.split(","), question, code, adapter } });
        await lab.idle();
        await lab.click("Run");
        await lab.idle();
        (rows[asked] ??= {})[column] = Math.round(await lab.frame.evaluate(() => window.took));
    }
}
console.table(rows);
await closeBrowser();
