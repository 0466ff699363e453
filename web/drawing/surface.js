// A canvas that stays sharp at any size, and takes its colors from the page's theme.

import { element } from "../controls/elements.js";
import { clamp } from "./numbers.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Record<"ink" | "gray" | "paper", string> & {classes: string[]}} Colors */
/** @typedef {{pen: Pen, width: number, height: number, colors: Colors}} Sheet */

const CLASSES = 10;

/** @type {WeakMap<HTMLCanvasElement, () => void>} how to draw each surface, while it lasts */
const painters = new WeakMap();

// At once, since a page that is about to be printed gets no further frame.
new MutationObserver(() => {
  for (const canvas of document.querySelectorAll("canvas")) painters.get(canvas)?.();
}).observe(document.documentElement, { attributeFilter: ["data-theme"] });

/**
 * @param {number} width
 * @param {number} height
 * @param {Record<string, string>} [attributes]
 */
export function blank(width, height, attributes = {}) {
  const canvas = element("canvas", attributes);
  canvas.width = width;
  canvas.height = height;
  // The option keeps it off the graphics card: where that is emulated, it slows Python.
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
  return { canvas, pen };
}

/**
 * @param {CSSStyleDeclaration} style
 * @returns {Colors}
 */
function colorsOf(style) {
  /** @param {string} name */
  const color = (name) => style.getPropertyValue(`--plot-${name}`).trim();
  return {
    ink: color("ink"),
    gray: color("gray"),
    paper: color("paper"),
    classes: Array.from({ length: CLASSES }, (_, group) => color(`class-${group}`)),
  };
}

/**
 * @param {Record<string, string>} attributes
 * @param {(sheet: Sheet) => void} paint
 */
export function createSurface(attributes, paint) {
  const { canvas, pen } = blank(1, 1, attributes);
  let request = 0;
  // Asking the canvas for its size would lay the page out again, for each of many.
  let width = 0;
  let height = 0;

  function draw() {
    request = 0;
    if (!width || !height) return;
    const across = Math.round(width * devicePixelRatio);
    const down = Math.round(height * devicePixelRatio);
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    pen.clearRect(0, 0, across, down);
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    pen.font = `12px ${style.fontFamily}`;
    pen.lineJoin = "round";
    paint({ pen, width, height, colors: colorsOf(style) });
    pen.restore();
  }

  function redraw() {
    if (!request) request = requestAnimationFrame(draw);
  }

  new ResizeObserver(([{ contentRect }]) => {
    width = Math.round(contentRect.width);
    height = Math.round(contentRect.height);
    draw();
  }).observe(canvas);
  painters.set(canvas, draw);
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
  for (const [x, y] of pixels) pen.lineTo(x, clamp(y, -1e5, 1e5));
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}
