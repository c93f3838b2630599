// Breaks right functions in every small way, and counts how many of the really wrong ones the checker catches:
//     node tests/check/mutants.js [FILE]
// FILE is a module like right.js, whose `questions` says what each function answers.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { load } from "../../build/npm/node.js";

const OPERATORS = {
    "+": ["-"], "-": ["+"], "*": ["/", "+"], "/": ["*"], "**": ["*"], "%": ["*"], "&&": ["||"], "||": ["&&"], "+=": ["-=", "="], "-=": ["+="],
    "<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"], ">=": [">", "<="], "===": ["!=="], "!==": ["==="],
};
const NAMES = { x: "y", y: "x", w: "h", h: "w", x1: "x2", x2: "x1", y1: "y2", y2: "y1", rx: "ry", ry: "rx", min: "max", max: "min", sin: "cos", cos: "sin", some: "every", every: "some", abs: "fround", sqrt: "abs" };
const ORACLE_CASES = 100_000;
const AROUND = Array.from({ length: 63 }, (_, k) => (k + 0.5) / 10);

/** Each as [start, end, new text]. */
function editsOf(node, source) {
    const text = (part) => source.slice(part.start, part.end);
    const replace = (...texts) => texts.map((other) => [node.start, node.end, `(${other})`]);
    if (node.left && OPERATORS[node.operator]) {
        const swapped = OPERATORS[node.operator].map((operator) => `(${text(node.left)}) ${operator} (${text(node.right)})`);
        return replace(...swapped, ...(/^(&&|\|\||\+|-)$/.test(node.operator) ? [text(node.left), text(node.right)] : []));
    }
    if (node.type === "UnaryExpression") return replace(text(node.argument));
    if (node.type === "ConditionalExpression") return replace(text(node.consequent), text(node.alternate));
    if (node.type === "IfStatement") return [[node.start, node.end, ";"]];
    if (node.type === "Literal" && typeof node.value === "number") return replace(node.value + 1, node.value - 1);
    const name = node.type === "MemberExpression" && !node.computed && Object.hasOwn(NAMES, node.property.name) && NAMES[node.property.name];
    return name ? [[node.property.start, node.property.end, name]] : [];
}

/** Each function that `questions` lists, with one edit in it or in a helper of its. */
export function mutantsOf(module) {
    const source = module.replaceAll(/^export /gm, "");
    const declared = new Map(parse(source, { ecmaVersion: "latest" }).body.map((node) => [(node.declarations?.[0] ?? node).id.name, node]));
    const make = (text, name) => new Function(`${text}\nreturn ${name};`)();
    return [...make(source, "questions")].flatMap(([{ name }, asked]) => {
        const used = new Set([declared.get(name)]);
        const edits = [];
        for (const declaration of used) {
            full(declaration, (node) => {
                if (node.type === "Identifier" && declared.has(node.name)) used.add(declared.get(node.name));
                edits.push(...editsOf(node, source));
            });
        }
        const [pair, question] = asked.split(" ");
        return edits.map(([start, end, text]) => ({
            title: `${name}: ${source.slice(start, end)} -> ${text}, line ${source.slice(0, start).split("\n").length}`,
            options: { pair: pair.split(","), question },
            right: make(source, name),
            test: make(source.slice(0, start) + text + source.slice(end), name),
        }));
    });
}

function attempt(test, shapes) {
    try {
        return test(...shapes) ?? false;
    } catch {
        return "thrown";
    }
}

function differ(one, other, slack) {
    if (typeof one !== typeof other || typeof one === "boolean") return one !== other;
    return !((typeof one === "number" ? Math.abs(one - other) : Math.hypot(one.x - other.x, one.y - other.y)) <= slack);
}

/** Plain random shapes, which owe nothing to the checker's. Half of the cases are in whole numbers. */
function* plainCases({ pair, question }) {
    let state = 7;
    const unit = () => (state = (state * 48271) % 2147483647) / 2147483647;
    for (let i = 0; i < ORACLE_CASES; ++i) {
        const reach = [3, 8, 20][i % 3];
        const tidy = (value) => (i % 2 ? value : Math.round(value));
        const any = () => tidy((2 * unit() - 1) * reach);
        const size = () => tidy(0.5 + unit() * reach);
        const shapeOf = (kind) => {
            const [x, y, r, count] = [any(), any(), size() + 1, kind === "triangle" ? 3 : 3 + Math.floor(5 * unit())];
            if (!/triangle|convex|polygon/.test(kind)) return { x, y, r: size(), w: size(), h: size(), rx: size(), ry: size(), angle: any(), x1: x, y1: y, x2: x + any(), y2: y + any() };
            const [first, way] = [7 * unit(), Math.sign(unit() - 0.5)];
            const points = Array.from({ length: count }, (_, k) => {
                const [angle, out] = [first + (way * (k + 0.4 * unit()) * 2 * Math.PI) / count, kind === "polygon" ? r * (2 + 3 * unit()) : 3 * r];
                return { x: tidy(x + out * Math.cos(angle)), y: tidy(y + out * Math.sin(angle)) };
            });
            return { points };
        };
        const shapes = pair.map(shapeOf);
        if (shapes.some((shape, k) => /segment|capsule/.test(pair[k]) && shape.x1 === shape.x2 && shape.y1 === shape.y2)) continue;
        yield question === "sweep" ? [...shapes, { x: any(), y: any() }] : shapes;
    }
}

const shifted = (shape, dx, dy) => JSON.parse(JSON.stringify(shape), (key, value) => (/^x\d?$/.test(key) ? value + dx : /^y\d?$/.test(key) ? value + dy : value));

/** A case where the mutant differs from the original, whose answer is the same all around: so no matter of touching. */
function counterexample({ right, test, options }) {
    for (const shapes of plainCases(options)) {
        const want = attempt(right, shapes);
        if (!differ(want, attempt(test, shapes), 0.05)) continue;
        const near = AROUND.map((angle) => shapes.with(1, shifted(shapes[1], Math.cos(angle) / 100, Math.sin(angle) / 100)));
        if (near.every((others) => !differ(want, attempt(right, others), 0.04))) return shapes;
    }
    return null;
}

/** `accused` are those called wrong on a case where they answer as the original does. */
export async function judge(mutants) {
    const hitlab = await load();
    const tally = { caught: 0, small: 0, alike: 0, missed: [], accused: [] };
    for (const mutant of mutants) {
        // One that returns something else altogether is refused, which also catches it.
        const report = await hitlab.check(mutant.test, mutant.options).catch((error) => (/returned/.test(error.message) ? null : Promise.reject(error)));
        if (report?.verdict === "right") {
            const found = counterexample(mutant);
            if (found) tally.missed.push(`${mutant.title}: ${JSON.stringify(found)}`);
            else tally.alike += 1;
            continue;
        }
        const cases = report?.faults.map(({ a, b, move }) => (move ? [a, b, move] : [a, b])) ?? [[]];
        const real = !report || cases.every((shapes) => differ(attempt(mutant.right, shapes), attempt(mutant.test, shapes), 1e-6));
        if (real) tally.caught += 1;
        else tally.accused.push(mutant.title);
        if (JSON.stringify(cases[0]).match(/(?<=:)-?[\d.e]+/g)?.every((number) => /^-?(\d|1[0-6])$/.test(number)) ?? true) tally.small += 1;
    }
    return tally;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const mutants = mutantsOf(readFileSync(process.argv[2] ?? new URL("right.js", import.meta.url), "utf8"));
    console.log({ mutants: mutants.length, ...(await judge(mutants)) });
}
