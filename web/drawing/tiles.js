// Small pictures in rows, over their scale of shades.

import { element } from "../controls/elements.js";
import { bytes, imageMaker } from "./images.js";
import { createSurface } from "./surface.js";

const SHADES = 254;

/**
 * @param {import("./surface.js").Colors} colors
 * @param {boolean} signed
 * @param {number} byte
 * @returns {[string, number]}
 */
function shadeOf(colors, signed, byte) {
  if (!signed) return [colors.ink, byte / SHADES];
  const value = (2 * byte) / SHADES - 1;
  return [colors.classes[value < 0 ? 0 : 1], Math.abs(value)];
}

/**
 * @param {Uint8Array} cells
 * @param {number} across how many cells make a row
 * @param {boolean} signed
 */
function createShaded(cells, across, signed) {
  const { canvas } = createSurface({}, ({ pen, width, height, colors }) => {
    const image = imageMaker((byte) => shadeOf(colors, signed, byte))(cells, across);
    // Enlarged pixels stay square. Shrunken ones are averaged, so that none is lost.
    pen.imageSmoothingEnabled = image.width > pen.canvas.width || image.height > pen.canvas.height;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
  });
  return canvas;
}

/** @param {Tiles} picture */
export function createTiles({ tiles, columns, signed, scale: [low, high] }) {
  const grid = element("div", { class: "picture-tiles" });
  grid.style.setProperty("--columns", String(columns));
  for (const { label, ratio, pixels } of tiles) {
    const canvas = createShaded(bytes(pixels.cells), pixels.width, signed);
    canvas.style.setProperty("--ratio", String(ratio));
    grid.append(element("div", {}, canvas, element("span", {}, label)));
  }
  const shades = Uint8Array.from({ length: SHADES + 1 }, (_, byte) => byte);
  const ramp = createShaded(shades, shades.length, signed);
  return [grid, element("div", { class: "picture-scale" }, low, ramp, high)];
}
