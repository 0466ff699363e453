// The color for each value. The pictures and their scales both take it from here.

import { imageMaker } from "../drawing/images.js";

/** @typedef {[color: number, opacity: number]} Shade the color is one of the book's ten */

export const LEADS = 64; // a map's byte is its class × LEADS + that class's lead
export const ZERO = 127; // a unit's byte for the output 0
export const THICKEST = 4; // a weight of this size gets the thickest line, so that growth shows

const BLUE = 0;
const ORANGE = 1;
export const GREEN = 2;
const PURPLE = 9;

/**
 * @param {number} byte
 * @returns {Shade}
 */
export function mapShade(byte) {
  return [Math.floor(byte / LEADS), 0.1 + (0.16 * (byte % LEADS)) / LEADS];
}

/**
 * @param {number} byte
 * @returns {Shade}
 */
export function outputShade(byte) {
  return [byte < ZERO ? PURPLE : GREEN, (0.85 * Math.abs(byte - ZERO)) / ZERO];
}

/** @param {number} weight */
export function weightLook(weight) {
  const size = Math.min(1, Math.abs(weight) / THICKEST);
  return {
    color: weight < 0 ? BLUE : ORANGE,
    opacity: Math.min(0.9, 0.15 + 2 * size),
    width: 0.4 + 3 * size,
    dashes: weight < 0 ? [4, 2] : [],
  };
}

/**
 * Return a function that makes images. Its table is made again only for new colors.
 * @param {(byte: number) => Shade} shadeOf
 */
function shader(shadeOf) {
  let palette = "";
  /** @type {ReturnType<typeof imageMaker>} */
  let makeImage;

  /**
   * @param {Uint8Array} cells
   * @param {string[]} colors
   * @param {number} [width] if the image is not square
   */
  return (cells, colors, width) => {
    if (palette !== colors.join()) {
      palette = colors.join();
      makeImage = imageMaker((byte) => {
        const [color, opacity] = shadeOf(byte);
        return [colors[color], opacity];
      });
    }
    return makeImage(cells, width);
  };
}

export const mapImage = shader(mapShade);
export const outputImage = shader(outputShade);
