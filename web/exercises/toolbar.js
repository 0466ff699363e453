// Stands above a page's exercises: how to answer, and moving answers by file.

import { button, element } from "../controls/elements.js";
import { load, save } from "./files.js";
import { undoable } from "./undo.js";

/** @param {string} notices the address of the licenses */
export function createToolbar(notices) {
  const status = element("p", { role: "status" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const saveButton = button("Save answers to a file", () => {
    status.textContent = save();
  });
  const loadButton = button("Load answers from a file", () => picker.click());
  const { undo, replace } = undoable(() => {
    status.textContent = "The answers that were replaced are back.";
    loadButton.focus();
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) status.textContent = await load(file, replace);
    picker.value = ""; // so that the same file can be chosen again
  });
  return element(
    "div",
    { class: "exercise-toolbar" },
    element(
      "p",
      {},
      "Write each answer in its box and press Check. Python runs in your browser (",
      element("a", { href: notices }, "licenses"),
      "), and your work is kept there. ",
      element(
        "span",
        { id: "exercise-keys" },
        "Shift-Enter also checks. Tab completes a name or indents; to leave a box, press Esc and then Tab.",
      ),
    ),
    element("div", { class: "exercise-buttons" }, saveButton, loadButton, undo, picker),
    status,
  );
}
