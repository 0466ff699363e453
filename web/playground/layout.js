// The boxes that hold the playground's controls.

import { element } from "../controls/elements.js";

/**
 * @param {string} summary
 * @param {Node[]} children
 */
export function fold(summary, ...children) {
  return element(
    "details",
    { class: "playground-fold" },
    element("summary", {}, summary),
    element("div", {}, ...children),
  );
}

/** @param {Node[]} children */
export function row(...children) {
  return element("div", { class: "playground-row" }, ...children);
}
