// A page for each lesson, and their index.
import { CATALOGUE } from "./catalogue.mjs";
import { escaped } from "./frame.mjs";
import { marked } from "./markdown.mjs";
import { svgOf } from "./picture.mjs";

/**
 * As src/hosts/pages/main.cpp writes it. The last four are of a lesson that is a figure.
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} chapter
 * @property {string} title
 * @property {string} notes
 * @property {boolean} embeds
 * @property {string} [goal]
 * @property {string} [task]
 * @property {string[]} [steps]
 * @property {import("./picture.mjs").Picture} picture
 * @property {import("./picture.mjs").Picture} [failing]
 * @property {string} [mistake]
 * @property {"hit" | "push" | "sweep"} [question]
 * @property {string[]} [pair]
 * @typedef {import("./frame.mjs").Page} Page
 */

/** @type {Record<string, string>} */
const LANGUAGES = { JavaScript: "javascript", Python: "python", "C++": "cpp", "C#": "csharp", Lua: "lua", GDScript: "gdscript" };
const KINDS = ["point", "segment", "circle", "rect", "polygon"];
/** @type {Record<string, string>} */
const NOUNS = { segment: "line", rect: "rectangle" };
const RULES = {
    hit: "Shapes that only touch count as a hit.",
    push: "Shapes that only touch need no push.",
    sweep: "Sliding along a shape, or moving away from it, is no hit. To find where the mover stops, multiply its move by the answer.",
};

/** @param {string} name */
export function snippetOf(name) {
    if (!CATALOGUE[name]) throw new Error(`the lesson ${name} is not in scripts/pages/catalogue.mjs`);
    return CATALOGUE[name][1] ?? name;
}

/** @type {(file: string, picture: import("./picture.mjs").Picture, words: string, more?: string) => string} */
function image(file, picture, words, more = "") {
    const { width, height } = svgOf(picture);
    return `<img src="${file}" alt="${escaped(words)}" width="${width}" height="${height}"${more}>`;
}

/** @param {Lesson} lesson */
function figure({ name, title, picture, embeds, goal }) {
    const live = embeds ? ` data-live="../../?embed=#lesson=${name}"` : "";
    return `<figure class="live">${image("picture.svg", picture, `${title}: the lesson as it opens`)}
<figcaption><a class="button" href="../../#lesson=${name}"${live}>${embeds ? "Try it live" : "Try it in the playground"}</a>
${goal ? `<span><b>Goal:</b> ${escaped(goal)}</span>` : ""}</figcaption></figure>`;
}

/** @type {(lesson: Lesson, code: Record<string, string>) => string} */
function codeSection({ question, pair }, code) {
    const listings = Object.entries(code).map(([language, text]) =>
        `<section data-language="${language}"><h3>${language}</h3>
<pre tabindex="0"><code class="language-${LANGUAGES[language]}" translate="no">${escaped(text)}</code></pre></section>`);
    const tested = question
        ? `${RULES[question]} Each version has been tried on thousands of cases, in its own language. To try yours, use
<a href="../../manual/checking.html">hitlab check</a> with <code>--pair ${pair}${question === "hit" ? "" : ` --question ${question}`}</code>.`
        : "This very text is tested against hitlab’s own answers.";
    return `<h2 id="code">The code</h2>\n<div class="listings">${listings.join("\n")}</div>\n<p class="aside">${tested}</p>`;
}

/** @type {(lesson: Lesson | undefined, relation: string, words: string) => string} */
const wayOn = (lesson, relation, words) =>
    lesson ? `<a rel="${relation}" href="../${lesson.name}/"><small>${words}</small>${escaped(lesson.title)}</a>` : "<span></span>";

/**
 * @param {Lesson[]} lessons
 * @param {number} place
 * @param {Record<string, string>} code by language
 * @returns {Page}
 */
export function lessonPage(lessons, place, code) {
    const lesson = lessons[place];
    const { name, chapter, notes, steps, failing, mistake } = lesson;
    const [title] = CATALOGUE[name];
    if (Object.keys(code).length === 0) throw new Error(`the lesson ${name} has no code`);
    const parts = [
        `<p class="chapter"><a href="../">The book</a> › ${escaped(chapter)}</p>`,
        `<h1>${escaped(title)}</h1>`,
        `<div class="lead">${marked(notes)}</div>`,
        figure(lesson),
        codeSection(lesson, code),
        steps && `<h2 id="steps">Step by step</h2>\n<p>With the numbers of the picture above:</p>`,
        steps && `<ol>${steps.map((step) => `<li>${escaped(step)}</li>`).join("\n")}</ol>`,
        mistake && `<h2 id="mistake">The usual mistake</h2>\n<p>${escaped(mistake.replace("The usual mistake. ", ""))}</p>`,
        failing && `<figure>${image("mistake.svg", failing, "Where the usual mistake gives the wrong answer", ' loading="lazy"')}</figure>`,
        `<nav class="ways">${wayOn(lessons[place - 1], "prev", "Before")}${wayOn(lessons[place + 1], "next", "Next")}</nav>`,
    ];
    const opening = notes.replace(/[*`]/g, "").match(/^.{60,}?[.?](?= |$)/s)?.[0] ?? title;
    return {
        path: `learn/${name}/index.html`,
        title,
        description: `${opening} With a live figure, and code in ${new Intl.ListFormat("en-GB").format(Object.keys(code))}.`,
        body: parts.filter(Boolean).join("\n"),
    };
}

function pairTable() {
    /** @param {string} kind */
    const noun = (kind) => NOUNS[kind] ?? kind;
    const rows = KINDS.map((a, row) => {
        const cells = KINDS.map((b, column) => {
            const name = row <= column ? `${a}-${b}` : `${b}-${a}`;
            const words = `${noun(a)} and ${noun(b)}`;
            return `<td><a href="${name}/" title="${words}"><img src="${name}/picture.svg" alt="${words}" width="560" height="420"></a></td>`;
        });
        return `<tr><th scope="row">${noun(a)}</th>${cells.join("")}</tr>`;
    });
    return `<table class="pairs"><tr><td></td>${KINDS.map((kind) => `<th scope="col">${noun(kind)}</th>`).join("")}</tr>\n${rows.join("\n")}</table>`;
}

/**
 * @param {Lesson[]} lessons
 * @returns {Page}
 */
export function indexPage(lessons) {
    const chapters = [...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => {
        const items = lessons.filter((lesson) => lesson.chapter === chapter).map(({ name, task }) =>
            `<li${task ? ` data-task="${task}"` : ""}><a href="${name}/">${escaped(CATALOGUE[name][0])}</a></li>`);
        return `<h2>${escaped(chapter)}</h2>\n<ul>${items.join("\n")}</ul>`;
    });
    const description = "Every pair of point, line, circle, rectangle and polygon, and how to push and sweep them. " +
        "Each test has a figure to drag, its usual mistake, and code in JavaScript, Python, C++, C#, Lua and GDScript.";
    return {
        path: "learn/index.html",
        title: "2D collision detection: every test, with code",
        description,
        body: `<h1>2D collision detection</h1>\n<div class="lead"><p>${description}</p></div>\n${pairTable()}\n${chapters.join("\n")}`,
        kind: "index",
    };
}
