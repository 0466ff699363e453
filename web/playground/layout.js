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

/**
 * Scroll no further than needed to show all from `first` to `last`, or else what fits of it.
 * @param {Element} first
 * @param {Element} last
 */
export function bringIntoView(first, last) {
  for (const end of [last, first]) end.scrollIntoView({ block: "nearest", behavior: "instant" });
}

/** @param {Node[]} children */
export function row(...children) {
  return element("div", { class: "playground-row" }, ...children);
}
