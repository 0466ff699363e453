// Turns a chapter's lab into a box that can be changed and run.

import { createBox } from "../boxes/box.js";
import { lookUpRecord, update } from "../work/store.js";

/**
 * Return what the lab printed and drew when the site was built.
 * @param {Element} cell
 * @returns {import("../boxes/transcript.js").Result}
 */
function resultOf(cell) {
  const printed = [...cell.querySelectorAll(".output.stream pre")];
  const images = [...cell.querySelectorAll("img")];
  return {
    printed: printed.map((part) => part.textContent).join(""),
    pictures: images.flatMap((image) => image.dataset.picture ?? []),
  };
}

/**
 * @param {HTMLElement} frame
 * @param {import("../runtime/python.js").Python} python
 * @param {string} members
 */
export function setUpLab(frame, python, members) {
  const { lab: number = "", starter = "" } = frame.dataset;
  const cell = /** @type {Element} */ (frame.querySelector(".tag_lab"));
  cell.remove();
  createBox(frame, {
    python,
    members,
    name: "the lab",
    action: "Run",
    attributes: { "aria-label": `The code of lab ${number}`, "aria-describedby": "lab-keys" },
    starter,
    names: [],
    lookUp: () => lookUpRecord("labs", number),
    keep: (change) => update("labs", number, change),
    plan: (code) => ({ task: "run_lab", texts: [code] }),
    result: resultOf(cell),
  });
}
