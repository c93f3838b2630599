// For each language: takes recipes with their `code`, and gives the command with which `hitlab check` can ask one of them.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const snake = (name) => name.replaceAll("-", "_");
const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const pascal = (name) => camel(`-${name}`);
const FIELDS = { point: ["X", "Y"], segment: ["X1", "Y1", "X2", "Y2"], circle: ["X", "Y", "R"], rect: ["X", "Y", "W", "H"] };

/** The arguments of a call, each made by `shape(kind, key)`. */
const argumentsOf = ({ pair, question }, shape) =>
    [shape(pair[0], "a"), shape(pair[1], "b"), ...(question === "sweep" ? [shape("point", "move")] : [])].join(", ");

/** For a language whose programs are one file each. */
const scripts = (ending, text, command) => (folder, recipes) => {
    for (const recipe of recipes) writeFileSync(join(folder, `${recipe.name}.${ending}`), text(recipe));
    return ({ name }) => [...command(folder), join(folder, `${name}.${ending}`)];
};

const javascript = scripts("cjs", (recipe) => `${recipe.code}
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { a, b, move } = JSON.parse(line);
    console.log(JSON.stringify(${camel(recipe.name)}(${argumentsOf(recipe, (_, key) => key)})));
});`, () => [process.execPath]);

const python = scripts("py", (recipe) => `${recipe.code}
import json, sys
for line in sys.stdin:
    case = json.loads(line)
    got = ${snake(recipe.name)}(${argumentsOf(recipe, (kind, key) =>
        kind === "polygon" ? `[Point(**p) for p in case["${key}"]["points"]]` : `${pascal(kind)}(**case["${key}"])`)})
    print(json.dumps(got._asdict() if isinstance(got, tuple) else got), flush=True)`, () => ["python3"]);

const lua = scripts("lua", (recipe) => `${recipe.code}
io.stdout:setvbuf("line")
for line in io.lines() do
  local case = load("return " .. line:gsub('"(%w+)":', "%1="):gsub("%[", "{"):gsub("%]", "}"))()
  local x, y = ${camel(recipe.name)}(${argumentsOf(recipe, (_, key) => `case.${key}`)})
  print(y and ('{"x":%.17g,"y":%.17g}'):format(x, y) or x == nil and "null" or x)
end`, () => ["luajit"]);

const unpacked = join(process.env.HITLAB_CACHE ?? join(homedir(), ".cache/hitlab"), "godot/run");
export const godot = existsSync(unpacked) ? unpacked : "godot";

const GODOT_SHAPES = {
    point: (it) => `Vector2(${it}.x, ${it}.y)`,
    segment: (it) => `Vector2(${it}.x1, ${it}.y1), Vector2(${it}.x2, ${it}.y2)`,
    circle: (it) => `Vector2(${it}.x, ${it}.y), ${it}.r`,
    rect: (it) => `Rect2(${it}.x, ${it}.y, ${it}.w, ${it}.h)`,
    polygon: (it) => `PackedVector2Array(${it}.points.map(func(p): return Vector2(p.x, p.y)))`,
};

const gdscript = scripts("gd", (recipe) => `extends SceneTree
${recipe.code}
func _init():
\twhile true:
\t\tvar line := OS.read_string_from_stdin(65536)
\t\tif line.is_empty():
\t\t\tbreak
\t\tvar case = JSON.parse_string(line)
\t\tvar got = ${snake(recipe.name)}(${argumentsOf(recipe, (kind, key) => GODOT_SHAPES[kind](`case.${key}`))})
\t\tprint(JSON.stringify({"x": got.x, "y": got.y} if got is Vector2 else got, "", true, true))
\tquit()
`, (folder) => {
    writeFileSync(join(folder, "project.godot"), "config_version=5\n[application]\nrun/flush_stdout_on_print=true\n");
    return ["env", `HOME=${folder}`, godot, "--headless", "--no-header", "--path", folder, "-s"];
});

/** Each listing has a namespace to itself, so that none can lean on another. */
function cpp(folder, recipes) {
    const shape = (kind, key) => kind === "polygon"
        ? `polygon<Polygon>(numbers(line, "${key}"))`
        : `[](auto n) { return ${pascal(kind)}{${FIELDS[kind].map((_, i) => `n[${i}]`)}}; }(numbers(line, "${key}"))`;
    const includes = new Set(recipes.flatMap(({ code }) => code.match(/^#include.*/gm)));
    writeFileSync(join(folder, "book.cpp"), `${[...includes].join("\n")}
#include <cstdio>
#include <iostream>
#include <string>
std::vector<float> numbers(const std::string& line, const std::string& key) {
    std::vector<float> all;
    const std::size_t end = line.find(key == "a" ? "\\"b\\"" : key == "b" ? "\\"move\\"" : "\\n");
    for (std::size_t at = line.find('"' + key + '"'); (at = line.find(':', at)) < end;)
        if (line[++at] != '{' && line[at] != '[') all.push_back(std::strtof(&line[at], nullptr));
    return all;
}
template <class Polygon> Polygon polygon(std::vector<float> n) {
    Polygon made;
    for (std::size_t i = 0; i < n.size(); i += 2) made.push_back({n[i], n[i + 1]});
    return made;
}
void print(bool hit) { std::puts(hit ? "true" : "false"); }
void print(std::optional<float> time) { time ? std::printf("%.9g\\n", *time) : std::puts("null"); }
template <class Point> void print(std::optional<Point> p) { p ? std::printf("{\\"x\\":%.9g,\\"y\\":%.9g}\\n", p->x, p->y) : std::puts("null"); }
${recipes.map((recipe, i) => `namespace n${i} {\n${recipe.code.replace(/^#include.*/gm, "")}
void answer(const std::string& line) { print(${snake(recipe.name)}(${argumentsOf(recipe, shape)})); }\n}`).join("\n")}
int main(int, char** words) {
    void (*const all[])(const std::string&){${recipes.map((_, i) => `n${i}::answer`)}};
    for (std::string line; std::getline(std::cin, line); std::fflush(stdout)) all[std::stoi(words[1])](line);
}`);
    execFileSync(process.env.CXX ?? "c++", ["-std=c++17", "-Wall", "-Wextra", "-Werror", "book.cpp", "-o", "book"], { cwd: folder });
    return (recipe) => [join(folder, "book"), String(recipes.indexOf(recipe))];
}

function csharp(folder, recipes) {
    const made = (kind, at) => `new Collisions.${pascal(kind)} { ${FIELDS[kind].map((field, i) => `${field} = ${at(i)}`)} }`;
    const shape = (kind, key) => kind === "polygon"
        ? `Enumerable.Range(0, ${key}.Length / 2).Select(i => ${made("point", (i) => `${key}[2 * i + ${i}]`)}).ToArray()`
        : made(kind, (i) => `${key}[${i}]`);
    const written = {
        hit: 'got ? "true" : "false"',
        push: 'got == null ? "null" : "{\\"x\\":" + (double)got.Value.X + ",\\"y\\":" + (double)got.Value.Y + "}"',
        sweep: 'got == null ? "null" : "" + (double)got.Value',
    };
    writeFileSync(join(folder, "book.cs"), `using System.Linq;
using System.Text.RegularExpressions;
${recipes.map((recipe, i) => `namespace N${i} {\n${recipe.code}
static class Driver { public static string Answer(float[] a, float[] b, float[] move) {
    var got = Collisions.${pascal(recipe.name)}(${argumentsOf(recipe, shape)});
    return ${written[recipe.question]};
} }\n}`).join("\n")}
static class Program {
    static void Main(string[] words) {
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        System.Func<float[], float[], float[], string>[] all = { ${recipes.map((_, i) => `N${i}.Driver.Answer`)} };
        for (string line; (line = System.Console.ReadLine()) != null;) {
            var parts = Regex.Split(line, "\\"b\\"|\\"move\\"")
                .Select(part => Regex.Matches(part, ":([-0-9][^,}]*)").Cast<Match>().Select(m => float.Parse(m.Groups[1].Value)).ToArray()).ToArray();
            System.Console.WriteLine(all[int.Parse(words[0])](parts[0], parts[1], parts.Last()));
        }
    }
}`);
    execFileSync("mcs", ["-warnaserror", "book.cs"], { cwd: folder });
    return (recipe) => ["mono", join(folder, "book.exe"), String(recipes.indexOf(recipe))];
}

export const RUNTIMES = { javascript, python, cpp, csharp, lua, gdscript };
