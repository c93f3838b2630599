// Runs contenders against each other. Each is a program that is given a workload's file and prints a line of JSON
// with its answer. Then, for each number that it reads, it makes so many passes and prints a line with the processor
// time of one `pass`, and the `ms` of one item. They take turns, so that a machine's changing speed falls on all alike.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { games } from "./games.js";
import { workloads } from "./workloads.js";

const ROUNDS = 7;
const BLOCK_MS = 150;
/** A block has several passes even of a slow contender, since some rebuild their structure only now and then. */
const FEWEST_PASSES = 3;
/** Box2D measures depth at clipped contact points, which is a little less than the shortest way out. */
const DEPTH_TOLERANCE = 0.02;
/** For a `rough` contender, whose floats drift and whose shapes have a skin. */
const COUNT_TOLERANCE = 0.005;

const written = new Set();

function fileOf(workload) {
    const game = games[workload];
    const path = `build/bench/${workload}.${game ? "json" : "bin"}`;
    mkdirSync("build/bench", { recursive: true });
    if (!written.has(workload)) writeFileSync(path, game ? JSON.stringify(game()) : Float64Array.from(workloads[workload]()));
    written.add(workload);
    return path;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function start({ name, command, workload, words }) {
    const child = spawn(command[0], [...command.slice(1), fileOf(workload), ...words], { stdio: ["pipe", "pipe", "inherit"] });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const next = async () => {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${name} stopped on ${workload}`);
        return JSON.parse(value);
    };
    return {
        next,
        block(passes) {
            child.stdin.write(`${passes}\n`);
            return next();
        },
        stop: () => child.kill(),
    };
}

function checkAgreement(results) {
    for (const own of results) {
        const first = results.find(({ workload, question }) => workload === own.workload && question === own.question);
        const [a, b] = [first.answer, own.answer];
        const close = Math.abs(a.total - b.total) <= DEPTH_TOLERANCE * a.total;
        const same = own.rough ? Math.abs(a.count - b.count) <= COUNT_TOLERANCE * a.count : a.count === b.count && a.checksum === b.checksum;
        if (a.count > 0 && same && close) continue;
        throw new Error(`on ${own.workload}, ${first.name} answers ${JSON.stringify(a)} but ${own.name} ${JSON.stringify(b)}`);
    }
}

/**
 * Gives back the contenders, each with its `answer` and its `blocks`, one a round.
 * Those with the same `workload` and `question` must agree.
 */
export async function contest(contenders) {
    const results = [];
    try {
        for (const contender of contenders) {
            const result = { ...contender, program: start(contender), blocks: [] };
            results.push(result);
            result.answer = await result.program.next();
            // The second trial finds the code compiled.
            await result.program.block(1);
            const { pass } = await result.program.block(FEWEST_PASSES);
            result.passes = Math.max(FEWEST_PASSES, Math.ceil(BLOCK_MS / Math.max(pass, 0.01)));
        }
        checkAgreement(results);
        for (let round = 0; round < ROUNDS; ++round) {
            for (const { program, passes, blocks } of results) blocks.push(await program.block(passes));
        }
    } finally {
        for (const { program } of results) program.stop();
    }
    return results;
}
