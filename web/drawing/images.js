// Python sends a picture as Base64, with one byte for each pixel.

import { blank } from "../drawing/surface.js";

/** @param {string} base64 */
export function bytes(base64) {
  const text = atob(base64);
  const found = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) found[i] = text.charCodeAt(i);
  return found;
}

/**
 * @param {string} color as #rrggbb
 * @param {number} opacity
 */
function channels(color, opacity) {
  const red = parseInt(color.slice(1, 3), 16);
  const green = parseInt(color.slice(3, 5), 16);
  const blue = parseInt(color.slice(5, 7), 16);
  return [red, green, blue, 255 * opacity];
}

/**
 * Return a function that makes an image, with one pixel for each byte.
 * @param {(byte: number) => [string, number]} look a byte's color as #rrggbb, and its opacity
 */
export function imageMaker(look) {
  const table = new Uint8ClampedArray(4 * 256);
  for (let byte = 0; byte < 256; byte++) {
    const [color, opacity] = look(byte);
    table.set(channels(color, opacity), 4 * byte);
  }
  const pixelFor = new Uint32Array(table.buffer); // copies a pixel's four channels at once

  /**
   * @param {Uint8Array} cells
   * @param {number} [width] if the image is not square
   */
  function makeImage(cells, width = Math.sqrt(cells.length)) {
    const pixels = new Uint32Array(cells.length);
    for (let i = 0; i < cells.length; i++) pixels[i] = pixelFor[cells[i]];
    const { canvas, pen } = blank(width, cells.length / width);
    pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    return canvas;
  }

  return makeImage;
}
