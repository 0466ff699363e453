// One picture of coursekit.draw, in the page's colors and at any width.

import { element } from "../controls/elements.js";
import { createBars } from "./bars.js";
import { createPlot } from "./plot.js";
import { createTiles } from "./tiles.js";

/** @param {Drawing} drawing */
function partsOf(drawing) {
  switch (drawing.kind) {
    case "plot":
      return createPlot(drawing);
    case "tiles":
      return createTiles(drawing);
    case "bars":
      return createBars(drawing);
  }
}

/** @param {string} json */
export function createPicture(json) {
  /** @type {Drawing} */
  const drawing = JSON.parse(json);
  return element(
    "div",
    { class: "picture mathjax_ignore", role: "img", "aria-label": drawing.description },
    element("div", { class: "picture-title" }, drawing.title),
    ...partsOf(drawing),
  );
}
