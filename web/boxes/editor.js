// CodeMirror, set up for Python. Its colors are in boxes.css.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionStatus,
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
  syntaxTree,
} from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { completeNames } from "./completion.js";

const INDENT = "    ";
const AN_HOUR = 3_600_000; // milliseconds

/**
 * Tab takes a suggestion. Enter takes only one chosen by the arrows, and else starts a line.
 * @param {EditorView} view
 */
function completeOrIndent(view) {
  if (!selectedCompletion(view.state)) {
    const offered = moveCompletionSelection(true)(view);
    if (!offered) return indentMore(view);
  }
  acceptCompletion(view);
  return true;
}

/**
 * Let Tab leave the editor, until the reader clicks in it or presses another key.
 * @param {EditorView} view
 */
const letOut = (view) => view.setTabFocusMode(AN_HOUR);

/**
 * @param {KeyboardEvent} event
 * @param {EditorView} view
 */
function onEscape(event, view) {
  if (event.key === "Escape") letOut(view);
}

// CodeMirror's own Esc lasts two seconds, and not at all if it closes a suggestion.
const tabThrough = EditorView.domEventObservers({
  keydown: onEscape,
  keyup: onEscape,
  blur: (_, view) => letOut(view),
  mousedown: (_, view) => view.setTabFocusMode(false),
});

// CodeMirror closes only a list that is open when the reader leaves. One that is still being
// made would open afterwards, and stay, over the buttons.
const noLateSuggestions = EditorView.updateListener.of(({ view, state }) => {
  if (!view.hasFocus && completionStatus(state) === "pending") closeCompletion(view);
});

/**
 * Code that is copied from slides or the web has blanks that Python refuses.
 * Inside a string they are data, such as the tabs of a pasted table.
 * @param {string} text
 * @param {import("@codemirror/state").EditorState} state
 */
function withPlainSpaces(text, state) {
  if (syntaxTree(state).resolveInner(state.selection.main.from).name === "String") return text;
  return text.replaceAll("\u00a0", " ").replace(/^\t+/gm, (tabs) => INDENT.repeat(tabs.length));
}

/**
 * Whether the reader has changed the text, and not `show`.
 * @param {Transaction} transaction
 */
const isEdit = (transaction) =>
  transaction.docChanged && !transaction.annotation(Transaction.remote);

/**
 * Put an editor in the place of a text area, with its text, selection and focus.
 * @param {HTMLTextAreaElement} area
 * @param {import("./field.js").FieldOptions} options
 */
export function replaceArea(area, options) {
  function run() {
    closeCompletion(view); // the list would cover the buttons and the output
    options.onRun();
    return true; // the key has been dealt with
  }

  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      keymap.of([
        { key: "Shift-Enter", run },
        { key: "Tab", run: completeOrIndent, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      tabThrough,
      noLateSuggestions,
      EditorView.clipboardInputFilter.of(withPlainSpaces),
      history(),
      lineNumbers(),
      EditorView.lineWrapping,
      python(),
      indentUnit.of(INDENT),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      autocompletion({ selectOnOpen: false, icons: false, interactionDelay: 0 }),
      pythonLanguage.data.of({ autocomplete: completeNames(options.names, options.members) }),
      EditorView.contentAttributes.of(options.attributes),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some(isEdit)) options.onEdit(state.doc.toString());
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
