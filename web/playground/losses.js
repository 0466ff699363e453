// The network's loss at each epoch, on the training and the held-out points.

import { element, setText } from "../controls/elements.js";
import { Axes } from "../drawing/axes.js";
import { written } from "../drawing/numbers.js";
import { createSurface, stroke } from "../drawing/surface.js";

/** @type {{name: string, color: "ink" | "gray", dashes: number[]}[]} */
const CURVES = [
  { name: "training", color: "ink", dashes: [] },
  { name: "held-out", color: "gray", dashes: [5, 3] },
];

/**
 * @param {import("../drawing/surface.js").Sheet} sheet
 * @param {number[][]} rows an epoch, then its loss on each curve
 */
function drawLosses(sheet, rows) {
  const { pen, colors } = sheet;
  const [lastEpoch, ...lastLosses] = rows.at(-1) ?? [0];
  const highest = Math.max(0, ...rows.flatMap((row) => row.slice(1)));
  const right = Math.max(10, lastEpoch);
  const top = 1.08 * (highest > 0 ? highest : 1);
  const axes = new Axes(sheet, [0, right, 0, top], ["Epoch", "Loss"]);
  for (const [curve, lastLoss] of lastLosses.entries()) {
    const { color, dashes } = CURVES[curve];
    const pixels = rows.map((row) => axes.pixel([row[0], row[curve + 1]]));
    stroke(pen, pixels, colors[color], 1.8, dashes);
    pen.beginPath();
    pen.arc(...axes.pixel([lastEpoch, lastLoss]), 2.5, 0, 2 * Math.PI);
    pen.fillStyle = colors[color];
    pen.fill();
  }
}

/**
 * @param {string} name
 * @param {number | undefined} loss
 */
function keyText(name, loss) {
  if (loss === undefined) return "";
  const digits = loss < 10 ? loss.toFixed(3) : written(Number(loss.toPrecision(2)));
  return `${name} ${digits}`;
}

export function createLosses() {
  /** @type {number[][]} */
  let rows = [];
  const keys = CURVES.map(({ name }) => element("span", { class: `playground-key ${name}` }));
  const attributes = { class: "playground-losses", role: "img", "aria-label": "The loss by epoch" };
  const { canvas, redraw } = createSurface(attributes, (sheet) => drawLosses(sheet, rows));
  return {
    box: element("div", {}, element("p", { class: "playground-caption" }, ...keys), canvas),
    /** @param {number[][]} losses */
    show(losses) {
      rows = losses;
      const [, ...lastLosses] = rows.at(-1) ?? [];
      for (const [curve, key] of keys.entries()) {
        setText(key, keyText(CURVES[curve].name, lastLosses[curve]));
      }
      redraw();
    },
  };
}
