// Lets a reader draw a line on squared paper. A field holds its corners, and may be typed in too.

import { button, element } from "../controls/elements.js";
import { readCoordinates } from "./typed.js";
import { fromBuild } from "./site.js";

const HOW_TO_DRAW =
  "Click or tap the crossings of the grid: one end of the line, each corner, then the other end. " +
  "Or type them.";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} text */
function cornersIn(text) {
  const numbers = readCoordinates(text);
  const corners = [];
  for (let i = 1; i < numbers.length; i += 2) corners.push([numbers[i - 1], numbers[i]]);
  return corners;
}

/**
 * @param {LineKey} key
 * @param {HTMLInputElement} field
 */
export function createDrawing(key, field) {
  const picture = fromBuild("div", key.picture, { class: "practice-paper" });
  const paper = /** @type {SVGSVGElement} */ (picture.querySelector("svg"));
  const [left, bottom, cell, side] = ["left", "bottom", "cell", "side"].map((name) =>
    Number(paper.dataset[name]),
  );
  const ink = shape("g", { class: "practice-ink" });
  paper.append(ink);

  function redraw() {
    const spots = cornersIn(field.value).map(([x, y]) => [left + cell * x, bottom - cell * y]);
    const dots = spots.map(([cx, cy]) => shape("circle", { cx, cy, r: cell / 8 }));
    ink.replaceChildren(shape("polyline", { points: spots.join(" ") }), ...dots);
  }

  /** @param {number[][]} corners */
  function enter(corners) {
    if (field.readOnly) return;
    field.value = corners.map(([x, y]) => `(${x}, ${y})`).join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {number} position in cells */
  const nearestCrossing = (position) => Math.min(Math.max(Math.round(position), 0), side);

  paper.addEventListener("click", (event) => {
    const toPaper = paper.getScreenCTM()?.inverse();
    const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPaper);
    const x = nearestCrossing((spot.x - left) / cell);
    const y = nearestCrossing((bottom - spot.y) / cell);
    enter([...cornersIn(field.value), [x, y]]);
  });
  field.addEventListener("input", redraw);
  const undo = button("Undo", () => enter(cornersIn(field.value).slice(0, -1)));
  const row = element("div", { class: "practice-fields" }, field, undo);
  return { parts: [element("p", { class: "practice-note" }, HOW_TO_DRAW), picture, row], redraw };
}
