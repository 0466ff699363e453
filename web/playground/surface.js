// A canvas that stays sharp at any size, and takes its colors from the page's theme.

import { element } from "../controls/elements.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Record<"ink" | "gray" | "paper", string> & {classes: string[]}} Colors */
/** @typedef {{pen: Pen, width: number, height: number, colors: Colors}} Sheet */

/** @param {number} width @param {number} height @param {Record<string, string>} [attributes] */
export function blank(width, height, attributes = {}) {
  const canvas = Object.assign(element("canvas", attributes), { width, height });
  // The option keeps it off the graphics card: where that is emulated, it slows Python.
  return {
    canvas,
    pen: /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true })),
  };
}

/**
 * @param {Record<string, string>} attributes
 * @param {(sheet: Sheet) => void} paint
 */
export function createSurface(attributes, paint) {
  const { canvas, pen } = blank(1, 1, attributes);
  let request = 0;

  function draw() {
    request = 0;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down)
      [canvas.width, canvas.height] = [across, down];
    pen.clearRect(0, 0, across, down);
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    const [ink, gray, paper, ...classes] = "ink gray paper class-0 class-1 class-2"
      .split(" ")
      .map((name) => style.getPropertyValue(`--plot-${name}`).trim());
    pen.font = `12px ${style.fontFamily}`;
    pen.lineJoin = "round";
    paint({ pen, width, height, colors: { ink, gray, paper, classes } });
    pen.restore();
  }

  const redraw = () => void (request ||= requestAnimationFrame(draw));
  new ResizeObserver(draw).observe(canvas);
  // At once, since a page that is about to be printed gets no further frame.
  new MutationObserver(draw).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  return { canvas, redraw };
}

/**
 * @param {Pen} pen
 * @param {number[][]} pixels
 * @param {string} color
 * @param {number} width
 * @param {number[]} [dashes]
 */
export function stroke(pen, pixels, color, width, dashes = []) {
  pen.beginPath();
  // A canvas drops a whole line that goes very far outside it.
  for (const [x, y] of pixels) pen.lineTo(x, Math.max(-1e5, Math.min(1e5, y)));
  Object.assign(pen, { strokeStyle: color, lineWidth: width });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** @param {string} base64 */
export function bytes(base64) {
  const text = atob(base64);
  const found = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) found[i] = text.charCodeAt(i);
  return found;
}

/**
 * Return a function that makes a square image, with one pixel for each byte.
 * @param {(byte: number) => [string, number]} look a byte's color as #rrggbb, and its opacity
 */
export function imageMaker(look) {
  const table = Array.from({ length: 256 }, (_, byte) => {
    const [color, opacity] = look(byte);
    return [...[1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)), 255 * opacity];
  });
  const words = new Uint32Array(new Uint8ClampedArray(table.flat()).buffer);
  return (/** @type {Uint8Array} */ cells) => {
    const [side, pixels] = [Math.sqrt(cells.length), new Uint32Array(cells.length)];
    for (let i = 0; i < cells.length; i++) pixels[i] = words[cells[i]];
    const { canvas, pen } = blank(side, side);
    pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), side), 0, 0);
    return canvas;
  };
}
