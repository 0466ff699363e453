// The network's loss at each epoch, on the training and the held-out points.

import { element, setText } from "../controls/elements.js";
import { Axes } from "./axes.js";
import { createSurface, stroke } from "./surface.js";

const CURVES = [
  { name: "training", dashes: [] },
  { name: "held-out", dashes: [5, 3] },
];

export function createLosses() {
  /** @type {number[][]} */
  let rows = [];
  const keys = CURVES.map(({ name }) => element("span", { class: `playground-key ${name}` }));
  const attributes = { class: "playground-losses", role: "img", "aria-label": "The loss by epoch" };
  const { canvas, redraw } = createSurface(attributes, (sheet) => {
    const last = rows.at(-1) ?? [0];
    const highest = Math.max(...rows.flatMap((losses) => losses.slice(1)), 0) || 1;
    const axes = new Axes(sheet, [0, Math.max(10, last[0]), 0, 1.08 * highest], ["Epoch", "Loss"]);
    last.slice(1).forEach((loss, i) => {
      const pixels = rows.map((losses) => axes.pixel([losses[0], losses[i + 1]]));
      const color = i ? sheet.colors.gray : sheet.colors.ink;
      stroke(sheet.pen, pixels, color, 1.8, CURVES[i].dashes);
      sheet.pen.beginPath();
      sheet.pen.arc(...axes.pixel([last[0], loss]), 2.5, 0, 2 * Math.PI);
      sheet.pen.fillStyle = color;
      sheet.pen.fill();
    });
  });
  return {
    box: element("div", {}, element("p", { class: "playground-caption" }, ...keys), canvas),
    /** @param {number[][]} losses */
    show(losses) {
      rows = losses;
      keys.forEach((key, i) => {
        const loss = rows.at(-1)?.[i + 1];
        setText(
          key,
          loss === undefined
            ? ""
            : `${CURVES[i].name} ${loss < 10 ? loss.toFixed(3) : loss.toPrecision(2)}`,
        );
      });
      redraw();
    },
  };
}
