// CodeMirror, set up for Python. Its colors are in exercises.css.

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { completeNames } from "./completion.js";

/**
 * Tab takes a suggestion. Enter takes only one chosen by the arrows, and else starts a line.
 * @param {EditorView} view
 */
function completeOrIndent(view) {
  const offered = selectedCompletion(view.state) || moveCompletionSelection(true)(view);
  return offered ? acceptCompletion(view) || true : indentMore(view);
}

/**
 * Let Tab leave the editor, until the reader clicks in it or presses another key.
 * @param {EditorView} view
 */
const letOut = (view) => view.setTabFocusMode(3_600_000);

/** @param {KeyboardEvent} event @param {EditorView} view */
const onEscape = (event, view) => event.key === "Escape" && letOut(view);

// CodeMirror's own Esc lasts two seconds, and not at all if it closes a suggestion.
const tabThrough = EditorView.domEventObservers({
  keydown: onEscape,
  keyup: onEscape,
  blur: (_, view) => letOut(view),
  mousedown: (_, view) => view.setTabFocusMode(false),
});

/**
 * Put an editor in the place of a text area, with its text, selection and focus.
 * @param {HTMLTextAreaElement} area
 * @param {import("./field.js").FieldOptions} options
 */
export function replaceArea(area, options) {
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      keymap.of([
        { key: "Shift-Enter", run: () => (options.onCheck(), true) },
        { key: "Tab", run: completeOrIndent, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      tabThrough,
      // Code that is copied from slides or the web has these, and Python refuses them.
      EditorView.clipboardInputFilter.of((text) =>
        text.replaceAll("\u00a0", " ").replace(/^\t+/gm, (tabs) => "    ".repeat(tabs.length)),
      ),
      history(),
      lineNumbers(),
      EditorView.lineWrapping,
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      autocompletion({ selectOnOpen: false, icons: false, interactionDelay: 0 }),
      pythonLanguage.data.of({ autocomplete: completeNames(options.names, options.members) }),
      EditorView.contentAttributes.of(options.attributes),
      EditorView.updateListener.of(({ transactions, state }) => {
        const typed = transactions.some((t) => t.docChanged && !t.annotation(Transaction.remote));
        if (typed) options.onEdit(state.doc.toString());
      }),
    ],
  });
  const focused = document.activeElement === area;
  area.replaceWith(view.dom);
  if (focused) view.focus();
  else letOut(view);

  const text = () => view.state.doc.toString();
  return {
    text,
    /** @param {string} insert */
    show(insert) {
      if (insert === text()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    },
  };
}
