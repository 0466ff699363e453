// What is drawn inside a panel's axes, in the colors and markers of the book's figures.

import { blank, bytes, imageMaker, stroke } from "./surface.js";

/** @typedef {import("./surface.js").Sheet} Sheet */
/** @typedef {import("./axes.js").Axes} Axes */

export const GLYPHS = ["●", "▲", "■"];
const SHADES = 64;

/** The corners of each class's marker, and last of the star. */
const SHAPES = [
  [24, 1, 0],
  [3, 1.35, 0],
  [4, 1.25, 0.5],
  [10, 2.6, 0, 0.42],
].map(([corners, size, turn, inner = 1]) =>
  Array.from({ length: corners }, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * (i + turn)) / corners, i % 2 ? size * inner : size];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  }),
);

/**
 * @param {CanvasRenderingContext2D} pen @param {Place} pixel @param {number} shape
 * @param {number} size @param {string} fill @param {string} edge @param {number} width
 */
function marker(pen, [x, y], shape, size, fill, edge, width) {
  pen.beginPath();
  for (const [dx, dy] of SHAPES[shape]) pen.lineTo(x + size * dx, y + size * dy);
  pen.closePath();
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: width });
  pen.fill();
  pen.stroke();
}

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/**
 * Return a marker as an image: copying that is far quicker than drawing it again.
 * @param {[shape: number, size: number, fill: string, edge: string, width: number]} look
 */
function stamp(...look) {
  const key = `${look} ${devicePixelRatio}`;
  let made = stamps.get(key);
  if (!made) {
    const side = 2 * Math.ceil((1.4 * look[1] + 1) * devicePixelRatio);
    const { canvas, pen } = blank(side, side);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, side / 2, side / 2);
    pen.lineJoin = "round";
    marker(pen, [0, 0], ...look);
    stamps.set(key, (made = canvas));
  }
  return made;
}

/** @type {WeakMap<Picture, {colors: string, image: HTMLCanvasElement}>} */
const images = new WeakMap();

/** @param {Sheet} sheet @param {Axes} axes @param {Picture} picture */
export function drawRegions({ pen, colors }, axes, picture) {
  if (!("cells" in picture)) return;
  let made = images.get(picture);
  if (made?.colors !== `${colors.classes}`) {
    /** @type {(byte: number) => [string, number]} */
    const look = (byte) => [
      colors.classes[Math.floor(byte / SHADES) % 3],
      0.1 + (0.16 * (byte % SHADES)) / SHADES,
    ];
    made = { colors: `${colors.classes}`, image: imageMaker(look)(bytes(picture.cells)) };
    images.set(picture, made);
  }
  // The outer cells' centers lie on the axes.
  const [inner, { left, top, width, height }] = [picture.side - 1, axes];
  pen.drawImage(made.image, 0.5, 0.5, inner, inner, left, top, width, height);
}

/** @param {Sheet} sheet @param {Axes} axes @param {Picture} picture */
export function drawCurve({ pen, colors }, axes, picture) {
  if (!("curve" in picture)) return;
  const step = axes.width / (picture.curve.length - 1);
  const pixels = picture.curve.map((y, i) => [axes.left + i * step, axes.pixel([0, y])[1]]);
  stroke(pen, pixels, colors.classes[0], 2.2);
}

/**
 * @param {Sheet} sheet @param {Axes} axes @param {Point[]} points @param {boolean} classifies
 * @param {Place[] | null} kept by condensing, which has dropped the other training points
 */
export function drawPoints({ pen, colors }, axes, points, classifies, kept) {
  const keys = new Set(kept?.map(String));
  const usual = (axes.width > 290 ? 4.2 : 3.8) * (points.length > 400 ? 0.75 : 1);
  pen.save();
  pen.resetTransform(); // stamps are sharp, and quick, only on whole pixels of the screen
  for (const point of [...points].sort((a, b) => b[3] - a[3])) {
    const [, , group, held] = point;
    const color = classifies ? colors.classes[group] : colors.gray;
    const size = kept && !held ? (keys.has(`${point.slice(0, 2)}`) ? 1.35 : 0.55) : 1;
    const image = held
      ? stamp(group, usual * 0.72, colors.paper, color, 1.1)
      : stamp(group, usual * size, color, colors.paper, 0.6);
    const [x, y] = axes
      .pixel(point)
      .map((at) => Math.round(at * devicePixelRatio - image.width / 2));
    pen.drawImage(image, x, y);
  }
  pen.restore();
}

/** Under the points: the lines to the neighbors. @param {Sheet} sheet @param {Axes} axes @param {Explanation} explanation @param {boolean} classifies */
export function drawNeighbors({ pen, colors }, axes, explanation, classifies) {
  const { neighbors, outline } = explanation;
  const [star, heaviest] = [starOf(axes, explanation, classifies), neighbors[0][3]];
  const boldness = Math.min(1, 4 / Math.sqrt(neighbors.length)); // or many would hide the map
  for (const neighbor of neighbors) {
    const [pixel, weight] = [axes.pixel(neighbor), neighbor[3] / heaviest];
    pen.globalAlpha = (0.12 + 0.68 * weight) * boldness;
    stroke(pen, [star, pixel], colors.ink, 0.5 + 1.7 * weight * boldness);
    pen.beginPath();
    pen.arc(...pixel, 6.5, 0, 2 * Math.PI);
    pen.lineWidth = 1.2;
    pen.stroke();
  }
  pen.globalAlpha = 1;
  const pixels = outline.map((place) => axes.pixel(place));
  if (classifies) stroke(pen, pixels, colors.ink, 1, [4, 3]);
  else stroke(pen, pixels, colors.classes[1], 2.2);
}

/** For regression the star sits on the curve. @param {Axes} axes @param {Explanation} explanation @param {boolean} classifies */
const starOf = (axes, { place, prediction }, classifies) =>
  axes.pixel(classifies ? place : [place[0], prediction]);

/** @param {Sheet} sheet @param {Axes} axes @param {Explanation} explanation @param {boolean} classifies */
export function drawStar({ pen, colors }, axes, explanation, classifies) {
  marker(pen, starOf(axes, explanation, classifies), 3, 3.3, colors.ink, colors.paper, 0.8);
}

/** @param {Sheet} sheet @param {Place} pixel @param {boolean} carrying */
export function drawCursor({ pen, colors }, [x, y], carrying) {
  Object.assign(pen, { strokeStyle: colors.ink, lineWidth: carrying ? 3 : 1.5 });
  pen.strokeRect(x - 10, y - 10, 20, 20);
}
