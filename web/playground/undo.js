// Undo and redo: by a button, and by key wherever no text field has its own.

import { button } from "../controls/elements.js";

/** @param {Parts} parts */
export function createUndoButton({ store, board }) {
  const undo = button("Undo", () => store.undo());
  board.watch(() => undo.setAttribute("aria-disabled", String(!store.canUndo)));
  return undo;
}

/** @param {Parts["store"]} store */
export function listenForUndo(store) {
  document.addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).matches("textarea, [type=search]");
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (typing || !isUndoKey) return;
    event.preventDefault();
    if (event.shiftKey) store.redo();
    else store.undo();
  });
}
