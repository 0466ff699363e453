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

/** Lets a reader who arrives by Tab go on by Tab. Any other key makes Tab indent again. */
function tabThrough() {
  let pressedHere = false;
  return EditorView.domEventObservers({
    keydown: () => (pressedHere = true),
    blur: () => (pressedHere = false),
    mousedown: (_, view) => view.setTabFocusMode(false),
    keyup: (event, view) => event.key === "Tab" && !pressedHere && view.setTabFocusMode(600_000),
  });
}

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
      tabThrough(),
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
