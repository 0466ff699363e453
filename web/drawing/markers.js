// The markers of the book's figures: one for each class, and the star.

import { blank } from "./surface.js";

/**
 * @typedef {object} Look
 * @property {number} shape a class, or STAR
 * @property {number} size
 * @property {string} fill
 * @property {string} edge
 * @property {number} edgeWidth
 */

export const GLYPHS = ["●", "▲", "■"];
export const STAR = 3;

/**
 * Return the corners of a regular shape.
 * @param {object} shape
 * @param {number} shape.corners
 * @param {number} shape.radius
 * @param {number} [shape.turn] as a fraction of the step from one corner to the next
 * @param {number} [shape.inner] how far out every second corner lies, as a fraction
 */
function polygon({ corners, radius, turn = 0, inner = 1 }) {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * (i + turn)) / corners;
    const reach = i % 2 === 0 ? radius : radius * inner;
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
}

const SHAPES = [
  polygon({ corners: 24, radius: 1 }),
  polygon({ corners: 3, radius: 1.35 }),
  polygon({ corners: 4, radius: 1.25, turn: 0.5 }),
  polygon({ corners: 10, radius: 2.6, inner: 0.42 }),
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Place} pixel
 * @param {Look} look
 */
export function drawMarker(pen, [x, y], { shape, size, fill, edge, edgeWidth }) {
  pen.beginPath();
  for (const [dx, dy] of SHAPES[shape]) pen.lineTo(x + size * dx, y + size * dy);
  pen.closePath();
  pen.fillStyle = fill;
  pen.strokeStyle = edge;
  pen.lineWidth = edgeWidth;
  pen.fill();
  pen.stroke();
}

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/**
 * Return a marker as an image: copying that is far quicker than drawing it again.
 * @param {Look} look
 */
export function stamp(look) {
  const { shape, size, fill, edge, edgeWidth } = look;
  const key = `${shape} ${size} ${fill} ${edge} ${edgeWidth} ${devicePixelRatio}`;
  const known = stamps.get(key);
  if (known) return known;
  const side = 2 * Math.ceil((1.4 * size + 1) * devicePixelRatio);
  const { canvas, pen } = blank(side, side);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, side / 2, side / 2);
  pen.lineJoin = "round";
  drawMarker(pen, [0, 0], look);
  stamps.set(key, canvas);
  return canvas;
}
