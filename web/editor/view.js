// One CodeMirror, in the playground's colours.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** As limits::code_bytes, for any letters. */
const MOST_LETTERS = 60_000;

const COLOURS = HighlightStyle.define([
    { tag: [tags.keyword, tags.self], color: "var(--violet)" },
    { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
    { tag: [tags.string, tags.regexp], color: "var(--green)" },
    { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName)), tags.function(tags.propertyName)], color: "var(--accent)" },
    { tag: [tags.typeName, tags.className], color: "var(--teal)" },
    { tag: tags.comment, color: "var(--faint)" },
]);

/** @type {import("@codemirror/state").StateEffectType<{line: number, message: string} | undefined>} */
const setProblem = StateEffect.define();
/** Marks a change that is not the user's. */
const ours = Annotation.define();

const problemField = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
        const effect = effects.find((one) => one.is(setProblem));
        if (!effect?.value) return effect ? Decoration.none : marks.map(changes);
        // The style sheet shows it: an element of its own would get between the caret and the line's end.
        const mark = Decoration.line({ class: "faulty", attributes: { "data-remark": effect.value.message } });
        return Decoration.set(mark.range(newDoc.line(Math.min(effect.value.line, newDoc.lines)).from));
    },
    provide: (field) => EditorView.decorations.from(field),
});

export class CodeView {
    problem = "";

    /**
     * @param {HTMLElement} parent
     * @param {string} label
     * @param {{changed: (replaced: boolean) => void, save: () => void, tooLong: (most: number) => void}} listeners
     *     `replaced` says that a paste has brought most of the text
     */
    constructor(parent, label, { changed, save, tooLong }) {
        this.extensions = [
            lineNumbers(), history(), drawSelection(), highlightSpecialChars(), indentOnInput(), bracketMatching(), closeBrackets(),
            javascript({ typescript: true }), syntaxHighlighting(COLOURS), indentUnit.of("    "), problemField,
            EditorView.contentAttributes.of({ "aria-label": label }),
            keymap.of([{ key: "Mod-s", run: () => (save(), true) }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
            EditorState.changeFilter.of((step) => {
                const fits = step.annotation(ours) || step.newDoc.length <= Math.max(MOST_LETTERS, step.startState.doc.length);
                if (!fits) tooLong(MOST_LETTERS);
                return Boolean(fits);
            }),
            EditorView.updateListener.of(({ docChanged, transactions, changes, state }) => {
                if (!docChanged || transactions.some((step) => step.annotation(ours))) return;
                let added = 0;
                changes.iterChangedRanges((_from, _to, from, to) => (added += to - from));
                changed(2 * added > state.doc.length && transactions.some((step) => step.isUserEvent("input.paste") || step.isUserEvent("input.drop")));
            }),
        ];
        this.view = new EditorView({ parent, extensions: this.extensions });
    }

    get text() {
        return this.view.state.doc.toString();
    }

    /** @param {string} text */
    set text(text) {
        const insert = this.view.state.toText(text);
        if (insert.eq(this.view.state.doc)) return;
        this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, annotations: [ours.of(true), Transaction.addToHistory.of(false)] });
    }

    /** With its history, so that undo cannot carry one document's code into another. */
    clear() {
        this.view.setState(EditorState.create({ extensions: this.extensions }));
        this.problem = "";
    }

    /** @param {{line: number, message: string}} [problem] */
    mark(problem) {
        if (this.problem !== (this.problem = JSON.stringify(problem) ?? "")) this.view.dispatch({ effects: setProblem.of(problem) });
    }
}
