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
const STAR = 10;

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

/**
 * Return the corners of a cross with thick arms.
 * @param {number} turn as a fraction of a right angle
 */
function cross(turn) {
  const arm = [
    [-0.42, -1.25],
    [0.42, -1.25],
    [0.42, -0.42],
  ];
  return [0, 1, 2, 3].flatMap((quarter) => {
    const angle = (Math.PI / 2) * (quarter + turn);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return arm.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
  });
}

// As MARKERS in coursekit.notebook.plots, and then the star.
const SHAPES = [
  polygon({ corners: 24, radius: 1 }),
  polygon({ corners: 3, radius: 1.35 }),
  polygon({ corners: 4, radius: 1.25, turn: 0.5 }),
  polygon({ corners: 4, radius: 1.35 }),
  polygon({ corners: 3, radius: 1.35, turn: 0.5 }),
  cross(0),
  cross(0.5),
  polygon({ corners: 3, radius: 1.35, turn: 0.25 }),
  polygon({ corners: 3, radius: 1.35, turn: 0.75 }),
  polygon({ corners: 5, radius: 1.15 }),
  polygon({ corners: 10, radius: 2.6, inner: 0.42 }),
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Place} pixel
 * @param {Look} look
 */
function drawMarker(pen, [x, y], { shape, size, fill, edge, edgeWidth }) {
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
function stamp(look) {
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

/**
 * Draw many markers quickly.
 * @param {CanvasRenderingContext2D} pen
 * @param {Place[]} pixels
 * @param {Look} look
 */
export function stampMarkers(pen, pixels, look) {
  const image = stamp(look);
  const ratio = devicePixelRatio; // which is slow to ask for each point
  pen.save();
  pen.resetTransform(); // stamps are sharp, and quick, only on whole pixels of the screen
  for (const [x, y] of pixels) {
    const left = Math.round(x * ratio - image.width / 2);
    const top = Math.round(y * ratio - image.height / 2);
    pen.drawImage(image, left, top);
  }
  pen.restore();
}

/**
 * @param {import("./surface.js").Sheet} sheet
 * @param {Place} pixel
 */
export function drawStarAt({ pen, colors }, pixel) {
  const look = { shape: STAR, size: 3.3, fill: colors.ink, edge: colors.paper, edgeWidth: 0.8 };
  drawMarker(pen, pixel, look);
}
