// The rows of the benchmark: who contends on what, and how the results are compared.
import { median } from "./contest.js";

const node = [process.execPath, "--single-threaded", "--no-liftoff", "--no-deprecation"];

/** `need` is what tests/bench/run has to provide. */
const ours = (program, build, workload, question, ...words) => ({
    name: `hitlab ${build}`,
    build,
    ours: true,
    need: `${build === "native" ? "native" : "web"}/${program}`,
    command: build === "native" ? [`build/native/tests/bench/${program}`] : [...node, `build/web/tests/bench/${program}.js`],
    workload,
    question,
    words: [question, ...words],
});
const ticks = (build, workload, question = "circles", phase = "auto") => ours("bench_ticks", build, workload, question, phase);
const queries = (workload, question) => ["native", "WASM"].map((build) => ours("bench_queries", build, workload, question));

const peer = (build, need, command) => (name, workload, question, ...words) => ({ name, build, need, command, workload, question, words });
const nativePeer = peer("native", "native/bench_peers", ["build/native/tests/bench/bench_peers"]);
const npmPeer = peer("WASM", "npm", [...node, "tests/bench/peers/npm.js"]);
const pythonPeer = peer("native", "pygame", ["/usr/bin/python3", "tests/bench/peers/masks.py"]);
const cgal = (workload, cutoff) => nativePeer("CGAL", workload, "circles", "cgal", cutoff);
const pygame = (workload, job) => pythonPeer("pygame", workload, job, job);

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 3 });
const time = (ms) => (ms < 0.002 ? `${figure(ms * 1e6)} ns` : `${figure(ms)} ms`);
const whole = (block) => block.ms;
const withoutEvents = (block) => block.ms * (1 - block.events);
const typical = (result, part = whole) => median(result.blocks.map(part));
const ratioOf = (above, below, part = whole) => median(above.blocks.map((block, i) => block.ms / part(below.blocks[i])));
export const verdict = (met) => (met ? "met" : "MISSED");

/** A line of the table: one of ours against the fastest of some peers. */
function against(work, own, peers, target, part) {
    if (!own) return [];
    const [fastest] = peers.toSorted((a, b) => typical(a) - typical(b));
    const ratio = ratioOf(fastest, own, part);
    const aim = target ? `${target} ${verdict(ratio >= target)}` : "";
    return [[`${work}, ${own.build}`, time(typical(own, part)), `${fastest.name} ${time(typical(fastest))}`, figure(ratio), aim]];
}

/** Where a tick's time goes, and what the peers took. */
export function details(result) {
    const stages = ["move", "broad", "narrow", "events"].filter((stage) => stage in result.blocks[0]);
    const parts = stages.map((stage) => `${stage} ${time(typical(result, (block) => block.ms * block[stage]))}`);
    if (stages.length > 0) parts.push(`${result.blocks[0].candidates} candidates`, `${result.blocks.at(-1).bytes} bytes a body`);
    const job = [result.workload, ...result.words].join(" ");
    return `  ${result.name}, ${job}: ${[time(typical(result)), `${result.answer.count} hits`, ...parts].join(", ")}`;
}

const circles = (workload, cutoff, more = []) => ({
    contenders: [
        ticks("native", workload),
        cgal(workload, cutoff),
        nativePeer("Chipmunk", workload, "circles", "chipmunk", 28),
        ticks("WASM", workload),
        npmPeer("flatbush", workload, "circles", "flatbush"),
        npmPeer("Rapier", workload, "circles", "rapier"),
        ...more,
    ],
    lines(results) {
        const own = (build, question) => results.find((result) => result.ours && result.build === build && result.question === question);
        const peers = (build) => results.filter((result) => !result.ours && result.build === build);
        const flatbush = results.filter(({ name }) => name === "flatbush");
        const finding = (build, target) =>
            against(`${workload} 100k, move and find pairs`, own(build, "circles"), peers(build), target, withoutEvents);
        const lines = [...finding("native", 8), ...finding("WASM", 20)];
        if (more.length === 0) return lines;
        return [
            ...lines,
            ...against("swarm 100k, whole tick with events", own("WASM", "circles"), flatbush, 12),
            ...against("swarm 100k, whole tick with bounces", own("WASM", "bounces"), flatbush, 7),
        ];
    },
});

/** Both builds against native peers. The target is the native build's. */
const shapes = (work, workload, question, target, ...peers) => ({
    contenders: [...queries(workload, question), ...peers],
    lines(results) {
        const others = results.filter((result) => !result.ours);
        return results.flatMap((own) => (own.ours ? against(work, own, others, own.build === "native" ? target : 0) : []));
    },
});
const box2d = (question, job) => nativePeer("Box2D", "polygons", question, "box2d", job);
const masks = (work, workload, target) => shapes(`${work}, yes or no`, workload, "masks", target, pygame(workload, "masks"));

const growth = (build) => ({
    contenders: [ticks(build, "swarm"), ticks(build, "swarm-1m"), ...(build === "native" ? [cgal("swarm-1m", 1000)] : [])],
    lines([small, large, ...peers]) {
        const [ratio, { bytes }] = [ratioOf(large, small), large.blocks.at(-1)];
        return [
            [`growth to 1M, whole tick, ${build}`, time(typical(large)), `at 100k ${time(typical(small))}`, figure(ratio), `at most 15 ${verdict(ratio <= 15)}`],
            [`memory at 1M, ${build}`, `${bytes} B a body`, "", "", `under 250 ${verdict(bytes < 250)}`],
            ...(peers.length > 0 ? against("swarm 1M, move and find pairs", large, peers, 0, withoutEvents) : []),
        ];
    },
});

const cliff = (work, workload) => ({
    contenders: [ticks("native", workload), cgal(workload, 1000)],
    lines: ([own, ...peers]) => against(`cliff: ${work}`, own, peers, 0, withoutEvents),
});

/** Our own broad phases, which must agree too, each against the last. */
const phases = (work, workload, question, names) => ({
    contenders: names.map((phase) => ({ ...ticks("native", workload, question, phase), name: `hitlab ${phase}` })),
    lines: (results) => results.slice(0, -1).flatMap((own) => against(`${work}, ${own.words[1]}`, own, results.slice(-1))),
});

const scenes = (build, workload, question) => ours("bench_scenes", build, workload, question);
const box2d3 = (workload, question) => peer("WASM", "npm", [...node, "tests/bench/peers/box2d3.js"])("box2d3-wasm", workload, question, question);
const worlds = [...node, "tests/bench/worlds.js"];

/** One of ours against one peer. */
const duel = (work, own, other, target) => ({
    contenders: [own, other],
    lines: ([first, second]) => against(work, first, [second], target),
});

/** A line for a time that is to be at most so many times another. */
function beside(work, own, other, name, most) {
    const ratio = ratioOf(own, other);
    const aim = most ? `at most ${most} ${verdict(ratio <= most)}` : "";
    return [`${work}, ${own.build}`, time(typical(own)), `${name} ${time(typical(other))}`, `${figure(ratio)} times the time`, aim];
}

const level = (work, workload) => ({
    contenders: [scenes("WASM", workload, "rows"), scenes("WASM", `${workload}-1k`, "rows"), box2d3(workload, "rows")],
    lines: ([large, small, other]) => [beside(work, large, other, other.name, 2), beside(work, large, small, "with 1k tiles", 1.5)],
});

const piles = {
    contenders: ["boxes", "ellipses", "stars", "sprites"].map((shape) => scenes("native", `pile-${shape}`, "fall")),
    lines: ([boxes, ...others]) => others.map((own) => beside(own.workload.replace("-", " of 30 "), own, boxes, "of boxes", 3)),
};

/** Each row is one contest or more. */
export const rows = {
    swarm: [circles("swarm", 1000, [ticks("native", "swarm", "bounces"), ticks("WASM", "swarm", "bounces")])],
    mixed: [circles("mixed", 5000)],
    spinners: [
        duel("20k spinners, whole tick", scenes("native", "spinners", "pairs"), nativePeer("CGAL and Box2D", "spinners", "pairs", "spinners", 400), 2.5),
        duel("20k spinners, whole tick", scenes("WASM", "spinners", "pairs"), { ...box2d3("spinners", "pairs"), rough: true }, 8),
    ],
    level: [level("100k tiles as bodies", "level"), level("100k tiles as a grid", "grid")],
    sprites: [
        duel(
            "20k turned sprites, whole tick",
            scenes("native", "sprites", "pairs"),
            peer("native", "earlier", ["build/bench/earlier/bench_scenes"])("hitlab at 44cc4d2", "sprites", "pairs", "pairs"),
            4,
        ),
    ],
    piles: [piles],
    package: [
        duel(
            "5k polygons through the package",
            peer("WASM", "web/npm", worlds)("hitlab package", "spinners-5k", "pairs", "hitlab"),
            peer("WASM", "npm", worlds)("check2d", "spinners-5k", "pairs", "check2d"),
            15,
        ),
    ],
    polygons: [
        shapes("convex polygons, yes or no", "polygons", "polygons", 1.5, box2d("polygons", "distance"), box2d("polygons", "manifold")),
        shapes("convex polygons, depth and normal", "polygons", "depth", 1, box2d("depth", "depth")),
    ],
    masks: [masks("masks 64", "masks-64", 1.5), masks("masks 256", "masks-256"), masks("masks 1024", "masks-1024", 10)],
    offsets: [shapes("every offset of two 256 masks", "masks-256", "offsets", 30, pygame("masks-256", "offsets"))],
    growth: [growth("native"), growth("WASM")],
    cliffs: [
        cliff("all in one corner", "corner"),
        cliff("one huge body", "huge"),
        cliff("two clusters 1e8 apart", "clusters"),
        phases("cliff: 10k long segments", "segments", "segments", ["auto", "tree"]),
    ],
    perforated: [
        masks("cliff: perforated masks", "perforated"),
        shapes("cliff: perforated masks, every offset", "perforated", "offsets", 0, pygame("perforated", "offsets")),
    ],
    phases: [phases("swarm 10k, whole tick", "swarm-10k", "circles", ["grid", "sweep", "tree", "brute"])],
};
