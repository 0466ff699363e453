// Draws a small picture of what each unit computes, joined by lines for the weights.

import { bytes } from "../drawing/images.js";
import { stroke } from "../drawing/surface.js";
import { valueOf } from "./names.js";
import { GREEN, outputImage, weightLook } from "./shades.js";

/** @typedef {import("../drawing/surface.js").Sheet} Sheet */
/**
 * @typedef {object} Grid
 * @property {number} side of a unit's picture
 * @property {(unit: Unit) => Place} corner the top left one of a unit's picture
 */

const GAP = 5; // pixels between an input and its label

/**
 * @param {Sheet} sheet
 * @param {Inside} inside
 * @returns {Grid}
 */
export function gridFor({ pen, width, height }, { layers, wiring }) {
  const labels = wiring.inputs.map((label) => pen.measureText(label).width);
  const margin = Math.max(0, ...labels) + GAP + 1;
  const room = width - margin - 3;
  const counts = layers.map((layer) => layer.units.length);
  const pitch = Math.min(height / Math.max(...counts), 64);
  const side = Math.floor(Math.min(pitch - 4, room / layers.length / 1.6));
  return {
    side,
    corner({ layer, unit }) {
      const x = margin + (layer * (room - side)) / (layers.length - 1);
      const middle = height / 2 + pitch * (unit - (counts[layer] - 1) / 2);
      return [Math.round(x), Math.round(middle - side / 2)];
    },
  };
}

/**
 * @param {Inside} inside
 * @returns {Weight[]}
 */
function allWeights({ layers }) {
  return layers.flatMap(({ weights }, layer) =>
    weights.flatMap((outgoing, source) => outgoing.map((_, unit) => ({ layer, unit, source }))),
  );
}

/**
 * @param {Grid} grid
 * @param {Weight} weight
 */
function endsOf({ side, corner }, weight) {
  const [left, from] = corner({ layer: weight.layer - 1, unit: weight.source });
  const [right, to] = corner(weight);
  return [
    [left + side, from + side / 2],
    [right, to + side / 2],
  ];
}

/**
 * Return the weight whose line is nearest to a pixel, if one is within reach.
 * @param {Grid} grid
 * @param {Inside} inside
 * @param {Place} pixel
 * @param {number} reach
 */
export function weightAt(grid, inside, [x, y], reach) {
  let found;
  let shortest = reach;
  for (const weight of allWeights(inside)) {
    const [[left, from], [right, to]] = endsOf(grid, weight);
    if (x < left || x > right) continue;
    const slope = (to - from) / (right - left);
    const distance = Math.abs(from + slope * (x - left) - y) / Math.hypot(1, slope);
    if (distance < shortest) {
      found = weight;
      shortest = distance;
    }
  }
  return found;
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {Inside} inside
 * @param {Weight} weight
 */
function drawWeight({ pen, colors }, grid, inside, weight) {
  const { color, opacity, width, dashes } = weightLook(valueOf(inside, weight));
  pen.globalAlpha = opacity;
  stroke(pen, endsOf(grid, weight), colors.classes[color], width, dashes);
  pen.globalAlpha = 1;
}

/**
 * Draw a unit's output along a line, inside a rectangle.
 * @param {Sheet} sheet
 * @param {Uint8Array | number[]} heights from 0 to 255
 * @param {{left: number, top: number, width: number, height: number}} rectangle
 */
export function drawHeights({ pen, colors }, heights, { left, top, width, height }) {
  const pixels = [...heights].map((value, i) => [
    left + (i * width) / (heights.length - 1),
    top + height - 2 - (value / 255) * (height - 4),
  ]);
  stroke(pen, pixels, colors.classes[GREEN], 1.8);
}

/**
 * Return one image with square pictures under each other. A canvas for each would be slow.
 * @param {Uint8Array[]} pictures
 * @param {string[]} colors
 */
function stacked(pictures, colors) {
  const size = pictures[0].length;
  const cells = new Uint8Array(size * pictures.length);
  for (const [i, picture] of pictures.entries()) cells.set(picture, i * size);
  return outputImage(cells, colors, Math.sqrt(size));
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {Inside} inside
 */
function drawUnits(sheet, { side, corner }, { layers, wiring }) {
  const { pen, colors } = sheet;
  const all = layers.flatMap(({ units }, layer) => units.map((_, unit) => ({ layer, unit })));
  const pictures = layers.flatMap((layer) => layer.units).map(bytes);
  const image = wiring.classes.length ? stacked(pictures, colors.classes) : undefined;
  for (const [i, unit] of all.entries()) {
    const [left, top] = corner(unit);
    if (image) {
      const cells = image.width;
      const inner = cells - 1; // from center to center, or the next picture would show
      pen.drawImage(image, 0.5, i * cells + 0.5, inner, inner, left, top, side, side);
    } else {
      drawHeights(sheet, pictures[i], { left, top, width: side, height: side });
    }
    pen.strokeStyle = colors.gray;
    pen.lineWidth = 1;
    pen.strokeRect(left - 0.5, top - 0.5, side + 1, side + 1);
  }
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {string[]} labels
 */
function drawLabels({ pen, colors }, { side, corner }, labels) {
  pen.fillStyle = colors.ink;
  pen.textAlign = "right";
  pen.textBaseline = "middle";
  for (const [unit, label] of labels.entries()) {
    const [left, top] = corner({ layer: 0, unit });
    pen.fillText(label, left - GAP, top + side / 2);
  }
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {Inside} inside
 * @param {Weight | undefined} marked
 */
export function drawDiagram(sheet, grid, inside, marked) {
  for (const weight of allWeights(inside)) drawWeight(sheet, grid, inside, weight);
  if (marked) {
    stroke(sheet.pen, endsOf(grid, marked), sheet.colors.ink, 8);
    stroke(sheet.pen, endsOf(grid, marked), sheet.colors.paper, 6);
    drawWeight(sheet, grid, inside, marked);
  }
  drawUnits(sheet, grid, inside);
  drawLabels(sheet, grid, inside.wiring.inputs);
}
