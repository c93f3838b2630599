// What the book and the manual gain with JavaScript: the live figure, one language at a time, and marks of progress.
import { followPreferences, keepPreference, useTheme } from "./preferences.js";

const KEYWORDS = "function|func|def|return|const|let|var|local|if|then|else|end|for|in|of|do|while|continue|break|and|or|not|" +
    "class|struct|inline|static|public|new|using|import|from|export|true|false|True|False|null|nil|None";

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(words: string, act: (button: HTMLButtonElement) => void) => HTMLButtonElement} */
function button(words, act) {
    const made = Object.assign(document.createElement("button"), { type: "button", textContent: words });
    made.addEventListener("click", () => act(made));
    return made;
}

/** Ranges leave the code as one plain text, for whoever copies or reads it. */
function colourCode() {
    if (!CSS.highlights) return;
    /** @type {Record<string, Range[]>} */
    const found = { comment: [], keyword: [], number: [] };
    const tokens = new RegExp(String.raw`(?<comment>(?://|# |-- ).*|/\*[^]*?\*/|""".*""")|\b(?:(?<keyword>${KEYWORDS})|(?<number>\d[\d.]*[fF]?))\b`, "g");
    for (const { firstChild: text } of all(".listings code")) {
        for (const match of text?.textContent?.matchAll(tokens) ?? []) {
            const range = new Range();
            range.setStart(/** @type {Node} */ (text), match.index);
            range.setEnd(/** @type {Node} */ (text), match.index + match[0].length);
            for (const kind of Object.keys(found)) if (match.groups?.[kind]) found[kind].push(range);
        }
    }
    for (const [kind, ranges] of Object.entries(found)) CSS.highlights.set(kind, new Highlight(...ranges));
}

/** @param {string} language */
function showLanguage(language) {
    const sections = all(".listings section");
    const shown = sections.find((section) => section.dataset.language === language) ?? sections[0];
    for (const section of sections) section.hidden = section !== shown;
    for (const tab of all(".tabs button")) tab.setAttribute("aria-pressed", String(tab.textContent === shown.dataset.language));
}

/** @param {HTMLElement} listings */
function addTabs(listings) {
    const tabs = Object.assign(document.createElement("div"), { className: "tabs" });
    for (const section of all("section", listings)) {
        const language = section.dataset.language ?? "";
        tabs.append(button(language, () => {
            showLanguage(language);
            keepPreference("language", language);
        }));
        section.prepend(button("Copy", async (pressed) => {
            const [code] = all("code", section);
            try {
                await navigator.clipboard.writeText(code.textContent ?? "");
                pressed.textContent = "Copied";
            } catch {
                getSelection()?.selectAllChildren(code);
                pressed.textContent = "Selected: copy it now";
            }
        }));
    }
    listings.prepend(tabs);
    showLanguage("");
}

/** @param {HTMLElement} link */
function offerLiveFigure(link) {
    link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        const frame = Object.assign(document.createElement("iframe"), { src: link.dataset.live, title: "The live figure" });
        link.closest("figure")?.replaceChildren(frame);
        // An embedded view keeps nothing itself.
        addEventListener("message", ({ source, data }) => {
            if (source === frame.contentWindow && data?.type === "hitlab:goal") keepPreference(`goal-${data.task}`, "met");
        });
    });
}

all(".listings").forEach(addTabs);
all("[data-live]").forEach(offerLiveFigure);
colourCode();
followPreferences((key, value) => {
    if (key === "theme") useTheme(value);
    if (key === "language") showLanguage(value);
    for (const item of all("[data-task]")) if (key === `goal-${item.dataset.task}`) item.classList.toggle("met", value !== "");
});
