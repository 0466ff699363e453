// The progress page: whether the reader is ready, what to redo, and the book at a glance.

import { element } from "../controls/elements.js";
import { watch } from "../work/store.js";
import { createGlance } from "./glance.js";
import { createReadiness } from "./readiness.js";
import { createRedoList } from "./redo-list.js";
import { whatToRedo } from "./redo.js";

/** @param {Outline} outline */
function redoOrNothing({ chapters }) {
  const list = whatToRedo(chapters);
  return list.length > 0 ? createRedoList(list) : element("p", {}, "Your list is empty.");
}

/**
 * @param {string} name
 * @param {Node[]} parts
 */
function showProgress(name, parts) {
  document.querySelector(`[data-progress="${name}"]`)?.replaceChildren(...parts);
}

/**
 * @param {HTMLElement} box
 * @param {Outline} outline
 */
export async function setUpProgress(box, outline) {
  watch(() => {
    box.replaceChildren(...outline.lectures.map((lecture) => createReadiness(outline, lecture)));
    showProgress("redo", [redoOrNothing(outline)]);
    showProgress("glance", createGlance(outline.chapters));
  });
}
