// A canvas that stays sharp at any size, and takes its colors from the page's theme.

import { element } from "../elements.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Record<"ink" | "gray" | "paper", string> & {classes: string[]}} Colors */
/** @typedef {{pen: Pen, width: number, height: number, colors: Colors}} Sheet */

/**
 * @param {Record<string, string>} attributes
 * @param {(sheet: Sheet) => void} paint
 */
export function createSurface(attributes, paint) {
  const canvas = element("canvas", attributes);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  let request = 0;

  function draw() {
    request = 0;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    canvas.width = Math.round(width * devicePixelRatio); // which also clears it
    canvas.height = Math.round(height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    const [ink, gray, paper, ...classes] = "ink gray paper class-0 class-1 class-2"
      .split(" ")
      .map((name) => style.getPropertyValue(`--plot-${name}`).trim());
    pen.font = `12px ${style.fontFamily}`;
    pen.lineJoin = "round";
    paint({ pen, width, height, colors: { ink, gray, paper, classes } });
  }

  const redraw = () => void (request ||= requestAnimationFrame(draw));
  new ResizeObserver(draw).observe(canvas);
  new MutationObserver(redraw).observe(document.documentElement, {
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
 * Return a square image, with one pixel for each byte.
 * @param {Uint8Array} cells
 * @param {(byte: number) => [string, number]} look a byte's color as #rrggbb, and its opacity
 */
export function image(cells, look) {
  const table = new Uint8ClampedArray(1024);
  for (const byte of new Set(cells)) {
    const [color, opacity] = look(byte);
    const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    table.set([...rgb, 255 * opacity], 4 * byte);
  }
  const [side, words] = [Math.sqrt(cells.length), new Uint32Array(table.buffer)];
  const pixels = new Uint8ClampedArray(new Uint32Array(cells).map((byte) => words[byte]).buffer);
  const made = element("canvas", { width: `${side}`, height: `${side}` });
  made.getContext("2d")?.putImageData(new ImageData(pixels, side), 0, 0);
  return made;
}
