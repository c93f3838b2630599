// What the JavaScript contenders share: their side of the exchange that contest.js describes.
import { createInterface } from "node:readline";

const WARM_TICKS = 60;

/** A set of pairs, in any order, as two numbers. */
export const answer = { count: 0, checksum: 0, total: 0 };

export function add(a, b) {
    answer.count += 1;
    answer.checksum = (answer.checksum + Math.imul(a + 1, b + 1) + a + b) >>> 0;
}

/** A tick that does not keep the answer up to date has a `finish` that works it out. */
export async function contend(tick) {
    for (let i = 0; i < WARM_TICKS; ++i) tick();
    tick.finish?.();
    console.log(JSON.stringify(answer));
    for await (const line of createInterface(process.stdin)) {
        const started = process.cpuUsage();
        for (let i = 0; i < Number(line); ++i) tick();
        const { user, system } = process.cpuUsage(started);
        const ms = (user + system) / 1000 / Number(line);
        console.log(JSON.stringify({ pass: ms, ms }));
    }
}
