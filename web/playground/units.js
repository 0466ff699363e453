// A small picture of what each unit computes, joined by lines for the weights.

import { element } from "../controls/elements.js";
import { bytes, createSurface, imageMaker, stroke } from "./surface.js";

const THICKEST = 4; // a weight of this size gets the thickest line, so that growth shows

/** @param {Parts["board"]} board */
export function createUnits(board) {
  /** @type {Layer[]} */
  let layers = [];
  let square = true;
  const attributes = { class: "playground-units", role: "img" };
  const { canvas, redraw } = createSurface(attributes, ({ pen, width, height, colors }) => {
    const most = Math.max(...layers.map((layer) => layer.units.length));
    const pitch = Math.min(height / most, 64);
    const side = Math.floor(Math.min(pitch - 4, width / layers.length / 1.6));
    /** The middle of a unit's left edge. @param {number} layer @param {number} unit */
    const at = (layer, unit) => [
      Math.round(1 + (layer * (width - side - 2)) / (layers.length - 1)),
      Math.round(height / 2 + pitch * (unit - (layers[layer].units.length - 1) / 2)),
    ];

    layers.forEach(({ weights }, layer) =>
      weights.forEach((outgoing, from) =>
        outgoing.forEach((weight, to) => {
          const [[x, y], size] = [at(layer - 1, from), Math.min(1, Math.abs(weight) / THICKEST)];
          const [color, dashes] = weight < 0 ? [0, [4, 2]] : [1, []];
          pen.globalAlpha = Math.min(0.9, 0.15 + 2 * size);
          stroke(
            pen,
            [[x + side, y], at(layer, to)],
            colors.classes[color],
            0.4 + 3 * size,
            dashes,
          );
        }),
      ),
    );
    pen.globalAlpha = 1;
    const shaded = imageMaker((byte) => [colors.classes[2], (0.85 * byte) / 255]);
    layers.forEach(({ units }, layer) =>
      units.map(bytes).forEach((outputs, unit) => {
        const [x, middle] = at(layer, unit);
        const y = middle - Math.floor(side / 2);
        if (square) {
          pen.drawImage(shaded(outputs), x, y, side, side);
        } else {
          const pixels = [...outputs].map((byte, i) => [
            x + (i * side) / (outputs.length - 1),
            y + side - 2 - (byte / 255) * (side - 4),
          ]);
          stroke(pen, pixels, colors.classes[2], 1.8);
        }
        Object.assign(pen, { strokeStyle: colors.gray, lineWidth: 1 });
        pen.strokeRect(x - 0.5, y - 0.5, side + 1, side + 1);
      }),
    );
  });
  const caption = element("p", { class: "playground-caption" }, "What each unit computes");
  return {
    box: element("div", {}, caption, canvas),
    /** @param {Layer[]} next */
    show(next) {
      [layers, square] = [next, board.scene.classes.length > 0];
      const sizes = layers.map((layer) => layer.units.length).join(", ");
      canvas.ariaLabel = sizes ? `Each unit's output, in layers of ${sizes} units` : "No network";
      caption.style.visibility = sizes ? "" : "hidden";
      redraw();
    },
  };
}
