// A small picture of what each unit computes, joined by lines for the weights.

import { element } from "../controls/elements.js";
import { bytes, imageMaker } from "../drawing/images.js";
import { createSurface, stroke } from "../drawing/surface.js";

/** @typedef {import("../drawing/surface.js").Sheet} Sheet */
/**
 * @typedef {object} Grid
 * @property {number} side of a unit's picture
 * @property {(layer: number, unit: number) => Place} at the middle of a unit's left edge
 */

const THICKEST = 4; // a weight of this size gets the thickest line, so that growth shows

/**
 * @param {Sheet} sheet
 * @param {Layer[]} layers
 * @returns {Grid}
 */
function gridFor({ width, height }, layers) {
  const counts = layers.map((layer) => layer.units.length);
  const pitch = Math.min(height / Math.max(...counts), 64);
  const side = Math.floor(Math.min(pitch - 4, width / layers.length / 1.6));
  return {
    side,
    at(layer, unit) {
      const x = 1 + (layer * (width - side - 2)) / (layers.length - 1);
      const y = height / 2 + pitch * (unit - (counts[layer] - 1) / 2);
      return [Math.round(x), Math.round(y)];
    },
  };
}

/**
 * @param {Sheet} sheet
 * @param {Place[]} ends
 * @param {number} weight
 */
function drawWeight({ pen, colors }, ends, weight) {
  const size = Math.min(1, Math.abs(weight) / THICKEST);
  const width = 0.4 + 3 * size;
  pen.globalAlpha = Math.min(0.9, 0.15 + 2 * size);
  if (weight < 0) stroke(pen, ends, colors.classes[0], width, [4, 2]);
  else stroke(pen, ends, colors.classes[1], width);
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {Layer[]} layers
 */
function drawWeights(sheet, { side, at }, layers) {
  for (const [layer, { weights }] of layers.entries()) {
    for (const [from, outgoing] of weights.entries()) {
      const [left, y] = at(layer - 1, from);
      for (const [to, weight] of outgoing.entries()) {
        drawWeight(sheet, [[left + side, y], at(layer, to)], weight);
      }
    }
  }
  sheet.pen.globalAlpha = 1;
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {Layer[]} layers
 * @param {boolean} square whether the outputs cover a square, and not a line
 */
function drawUnits({ pen, colors }, { side, at }, layers, square) {
  const shaded = imageMaker((byte) => [colors.classes[2], (0.85 * byte) / 255]);
  for (const [layer, { units }] of layers.entries()) {
    for (const [unit, encoded] of units.entries()) {
      const outputs = bytes(encoded);
      const [left, middle] = at(layer, unit);
      const top = middle - Math.floor(side / 2);
      if (square) {
        pen.drawImage(shaded(outputs), left, top, side, side);
      } else {
        const pixels = [...outputs].map((byte, i) => [
          left + (i * side) / (outputs.length - 1),
          top + side - 2 - (byte / 255) * (side - 4),
        ]);
        stroke(pen, pixels, colors.classes[2], 1.8);
      }
      pen.strokeStyle = colors.gray;
      pen.lineWidth = 1;
      pen.strokeRect(left - 0.5, top - 0.5, side + 1, side + 1);
    }
  }
}

/** @param {Parts["board"]} board */
export function createUnits(board) {
  /** @type {Layer[]} */
  let layers = [];
  let square = true;
  const attributes = { class: "playground-units", role: "img" };
  const { canvas, redraw } = createSurface(attributes, (sheet) => {
    const grid = gridFor(sheet, layers);
    drawWeights(sheet, grid, layers);
    drawUnits(sheet, grid, layers, square);
  });
  const caption = element("p", { class: "playground-caption" }, "What each unit computes");
  return {
    box: element("div", {}, caption, canvas),
    /** @param {Layer[]} next */
    show(next) {
      layers = next;
      square = board.scene.classes.length > 0;
      const sizes = layers.map((layer) => layer.units.length).join(", ");
      canvas.ariaLabel = sizes ? `Each unit's output, in layers of ${sizes} units` : "No network";
      caption.style.visibility = sizes ? "" : "hidden";
      redraw();
    },
  };
}
