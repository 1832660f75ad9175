// The code editor. It lives in a shadow root, where its styles need no inline style element.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--lamp)" },
  { tag: tags.string, color: "var(--stench)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--bats)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.definition(tags.className), color: "var(--breeze)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--breeze)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5", scrollbarWidth: "thin" },
  "&.cm-editor .cm-content": { padding: "0.625rem 0", caretColor: "var(--lamp)" },
  "&.cm-editor .cm-gutters": { border: "0", background: "var(--raised)", color: "var(--dim)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.5rem 0 0.75rem" },
  "&.cm-editor .cm-activeLine": { background: "var(--ground)" },
});

// Chromium would carry the selection's colour over in a style attribute, which the page's policy forbids.
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

export class Editor {
  #host = document.createElement("div");
  #view;

  /**
   * @param {string} code
   * @param {(code: string) => void} onChange
   * @param {() => void} onGrade
   */
  constructor(code, onChange, onGrade) {
    const grade = { key: "Mod-Enter", run: () => (onGrade(), true) };
    this.#view = new EditorView({
      doc: code,
      parent: this.#host.attachShadow({ mode: "open" }),
      extensions: [
        [lineNumbers(), highlightActiveLine(), history(), bracketMatching(), indentOnInput()],
        [pythonLanguage, indentUnit.of("    "), syntaxHighlighting(colours), theme, typingOver],
        keymap.of([grade, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "Agent", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(update.state.doc.toString());
        }),
      ],
    });
    // The page has uses of its own for keys and pasted text.
    for (const kind of ["keydown", "paste"]) {
      this.#host.addEventListener(kind, (event) => event.stopPropagation());
    }
  }

  /**
   * It keeps its history from one place to the next.
   * @param {Element} place
   * @returns {void}
   */
  moveInto(place) {
    place.append(this.#host);
    this.#view.requestMeasure();
  }

  /**
   * The change can be undone.
   * @param {string} code
   * @returns {void}
   */
  replace(code) {
    const { doc } = this.#view.state;
    if (code !== doc.toString())
      this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }

  /**
   * @param {number} number
   * @returns {void}
   */
  showLine(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.max(1, Math.min(number, doc.lines))).to;
    const effects = EditorView.scrollIntoView(doc.lineAt(anchor).from, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }
}
