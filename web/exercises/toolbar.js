// Stands above a page's exercises: how to answer, and moving answers by file.

import * as answers from "./answers.js";
import { button, element } from "../controls/elements.js";
import { decode, encode, Unreadable } from "./format.js";
import { undoable } from "./undo.js";

const FILE_NAME = "neighbors-and-neurons-answers.json";
const LARGEST_FILE = 20e6; // more than a browser's storage holds

/** @param {number} n */
const count = (n) => `${n} answer${n === 1 ? "" : "s"}`;

function save() {
  const all = answers.all();
  if (!all.size) return "There are no answers to save yet.";
  const href = URL.createObjectURL(new Blob([encode(all)], { type: "application/json" }));
  element("a", { href, download: FILE_NAME }).click();
  return `Saved ${count(all.size)}, from the whole book, as ${FILE_NAME}.`;
}

/**
 * @param {File} file
 * @param {(answers: Map<string, Answer>) => string[]} replace
 */
async function load(file, replace) {
  let loaded;
  try {
    if (file.size > LARGEST_FILE) throw new Unreadable("it is too large to hold answers");
    loaded = decode(await file.text());
  } catch (error) {
    const reason = error instanceof Unreadable ? error.message : "it cannot be opened";
    return `${file.name} was not loaded, because ${reason}. Nothing has changed.`;
  }
  // An older file must not take a solution away.
  const kept = [...loaded].filter(([n, { solved }]) => !solved && answers.read(n).answer.solved);
  for (const [number] of kept) loaded.delete(number);
  const replaced = replace(loaded);
  const problem = [...loaded.keys()].map((number) => answers.read(number).problem).find(Boolean);
  const sentences = [
    `Loaded ${count(loaded.size)}.`,
    replaced.length && `This replaced what you had for ${replaced.join(", ")}.`,
    kept.length && `What you had solved here stays: ${kept.map(([n]) => n).join(", ")}.`,
    problem,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} notices the address of the licenses */
export function createToolbar(notices) {
  const status = element("p", { role: "status" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const saveButton = button("Save answers to a file", () => (status.textContent = save()));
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
