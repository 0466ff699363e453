// Undo and redo: by a button, and by key unless the key is meant for what is being typed.

import { button } from "../controls/elements.js";

const TYPING = "textarea, [type=search], [data-typing]";

/**
 * Call this before a change that puts other data in the place of the reader's own points.
 * @param {Parts} parts
 */
export function sayIfClearing({ store, notice }) {
  const { own, added } = store.state;
  if (!(own?.added ?? added).length) return;
  const way = own ? "press Undo, and choose None under Challenge" : "press Undo";
  const words = `Your own points were cleared. To bring them back, ${way}.`;
  queueMicrotask(() => notice.say(words)); // the change itself empties the notice
}

/** @param {Parts} parts */
export function createUndoButton({ store, board }) {
  const undo = button("Undo", () => store.undo());
  board.watch(() => undo.setAttribute("aria-disabled", String(!store.canUndo)));
  return undo;
}

/** @param {Parts["store"]} store */
export function listenForUndo(store) {
  document.addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).matches(TYPING);
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (typing || !isUndoKey) return;
    event.preventDefault();
    if (event.shiftKey) store.redo();
    else store.undo();
  });
}
