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

/** @type {Map<Element, string>} */
const lastShown = new Map();

/**
 * Leave a box alone if nothing in it changes, so that its fold and its focus stay.
 * @param {Element | null} box
 * @param {HTMLElement[]} parts
 */
function showProgress(box, parts) {
  const html = parts.map((part) => part.outerHTML).join("");
  if (!box || lastShown.get(box) === html) return;
  lastShown.set(box, html);
  box.replaceChildren(...parts);
}

/**
 * @param {HTMLElement} box
 * @param {Outline} outline
 */
export async function setUpProgress(box, outline) {
  watch(() => {
    const cards = outline.lectures.map((lecture) => createReadiness(outline, lecture));
    showProgress(box, cards);
    showProgress(document.querySelector("[data-progress=redo]"), [redoOrNothing(outline)]);
    showProgress(document.querySelector("[data-progress=glance]"), createGlance(outline.chapters));
  });
}
