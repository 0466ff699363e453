// The row of tools: what a click on a picture does.

import { button, element, setText } from "../controls/elements.js";
import { GLYPHS } from "./marks.js";

/** @type {[Parts["board"]["tool"], string, string][]} */
const OTHERS = [
  ["erase", "Erase", "Erase a point"],
  ["hold", "Hold out", "Move a point between the training and the held-out points"],
  ["star", "★ Star", "Show the neighbors that decide a spot"],
];

/** @param {Parts} parts */
export function createTools({ store, board, opening }) {
  /** @param {Parts["board"]["tool"]} tool @param {string} name @param {string} title */
  function toolButton(tool, name, title) {
    const made = button(name, () => board.update({ tool }));
    made.title = title;
    board.watch(() => made.setAttribute("aria-pressed", `${board.tool === tool}`));
    return made;
  }

  const adders = GLYPHS.map((glyph, group) => {
    const made = toolButton(group, "", "Add a point, or drag one");
    const [mark, name] = [element("span", { "aria-hidden": "true" }, glyph), element("span", {})];
    made.append(mark, name);
    board.watch(() => {
      const { classes } = board.scene;
      made.hidden = group > 0 && !classes.length;
      mark.className = classes.length ? `class-${group}` : "";
      setText(name, classes[group] ?? "Point");
      if (made.hidden && board.tool === group) board.update({ tool: 0 });
    });
    return made;
  });

  function clear() {
    const { box, axes, classes } = board.scene;
    const data = classes.length ? "classes" : "curve";
    const { size } = opening.presets[data].state;
    store.change({ ...ERASED, data, size, box, names: [...axes, ...classes], challenge: "" });
  }

  const undo = button("Undo", () => store.undo());
  board.watch(() => undo.setAttribute("aria-disabled", `${!store.canUndo}`));
  const others = OTHERS.map((tool) => toolButton(...tool));
  return element(
    "div",
    { class: "playground-row playground-tools", role: "group", "aria-label": "Tools" },
    element("div", {}, ...adders),
    element("div", {}, ...others),
    element("div", {}, undo, button("Clear", clear)),
  );
}

/** @type {Partial<State>} */
export const ERASED = { removed: [], added: [], query: [], box: [], names: [] };

/** Undo and redo by key, wherever no text field has its own. @param {Parts["store"]} store */
export function listenForUndo(store) {
  document.addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).matches("textarea, [type=search]");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) store.redo();
    else store.undo();
  });
}
