// What is drawn inside a panel's axes, in the colors and markers of the book's figures.

import { bytes } from "../drawing/images.js";
import { GLYPHS, drawMarker, stamp, STAR } from "../drawing/markers.js";
import { stroke } from "../drawing/surface.js";
import { mapImage } from "./shades.js";

/** @typedef {import("../drawing/surface.js").Sheet} Sheet */
/** @typedef {import("../drawing/axes.js").Axes} Axes */

/** @type {WeakMap<Picture, {palette: string, image: HTMLCanvasElement}>} */
const images = new WeakMap();

/**
 * Return a map's image, which is made again only for new colors.
 * @param {Regions} picture
 * @param {string[]} classColors
 */
function imageOf(picture, classColors) {
  const palette = classColors.join();
  const known = images.get(picture);
  if (known?.palette === palette) return known.image;
  const image = mapImage(bytes(picture.cells), classColors);
  images.set(picture, { palette, image });
  return image;
}

/**
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {HTMLCanvasElement} image
 */
export function drawImage({ pen }, { left, top, width, height }, image) {
  const inner = image.width - 1; // the outer cells' centers lie on the axes
  pen.drawImage(image, 0.5, 0.5, inner, inner, left, top, width, height);
}

/**
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {Picture} picture
 */
export function drawRegions(sheet, axes, picture) {
  if ("cells" in picture) drawImage(sheet, axes, imageOf(picture, sheet.colors.classes));
}

/**
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {Picture} picture
 */
export function drawCurve({ pen, colors }, axes, picture) {
  if (!("curve" in picture)) return;
  const step = axes.width / (picture.curve.length - 1);
  const pixels = picture.curve.map((value, i) => {
    const [, y] = axes.pixel([0, value]);
    return [axes.left + i * step, y];
  });
  stroke(pen, pixels, colors.classes[0], 2.2);
}

/**
 * @param {Axes} axes
 * @param {number} count of the points
 */
function usualSize(axes, count) {
  const size = axes.width > 290 ? 4.2 : 3.8;
  return count > 400 ? size * 0.75 : size;
}

/** @param {Point} point */
const isHeld = (point) => point[3] !== 0;

/**
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {Point[]} points
 * @param {boolean} classifies
 * @param {Place[] | null} kept by condensing, which has dropped the other training points
 */
export function drawPoints({ pen, colors }, axes, points, classifies, kept) {
  const keptPlaces = new Set(kept?.map(String));
  const usual = usualSize(axes, points.length);

  /**
   * @param {number} shape
   * @param {number} size as a multiple of the usual one
   * @param {boolean} hollow
   */
  function stampOf(shape, size, hollow) {
    const color = classifies ? colors.classes[shape] : colors.gray;
    const [fill, edge] = hollow ? [colors.paper, color] : [color, colors.paper];
    return stamp({ shape, size: size * usual, fill, edge, edgeWidth: hollow ? 1.1 : 0.6 });
  }

  // Found once for each class, and not for each point.
  const stamps = GLYPHS.map((_, shape) => ({
    held: stampOf(shape, 0.72, true),
    training: stampOf(shape, kept ? 1.35 : 1, false),
    dropped: stampOf(shape, 0.55, false),
  }));

  /** @param {Point} point */
  function imageFor(point) {
    const { held, training, dropped } = stamps[point[2]];
    if (isHeld(point)) return held;
    return !kept || keptPlaces.has(String(point.slice(0, 2))) ? training : dropped;
  }

  const heldOut = points.filter(isHeld);
  const training = points.filter((point) => !isHeld(point));
  const ratio = devicePixelRatio;
  pen.save();
  pen.resetTransform(); // stamps are sharp, and quick, only on whole pixels of the screen
  for (const point of [...heldOut, ...training]) {
    const image = imageFor(point);
    const [x, y] = axes.pixel(point);
    const left = Math.round(x * ratio - image.width / 2);
    const top = Math.round(y * ratio - image.height / 2);
    pen.drawImage(image, left, top);
  }
  pen.restore();
}

/**
 * For regression the star sits on the curve.
 * @param {Axes} axes
 * @param {Explanation} explanation
 * @param {boolean} classifies
 */
function starPixel(axes, { place, prediction }, classifies) {
  return axes.pixel(classifies ? place : [place[0], prediction]);
}

/**
 * Under the points: the lines to the neighbors.
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {Explanation} explanation
 * @param {boolean} classifies
 */
export function drawNeighbors({ pen, colors }, axes, explanation, classifies) {
  const { neighbors, outline } = explanation;
  const star = starPixel(axes, explanation, classifies);
  const [, , , heaviest] = neighbors[0];
  const boldness = Math.min(1, 4 / Math.sqrt(neighbors.length)); // or many would hide the map
  for (const [across, up, , weight] of neighbors) {
    const pixel = axes.pixel([across, up]);
    const strength = weight / heaviest;
    pen.globalAlpha = (0.12 + 0.68 * strength) * boldness;
    stroke(pen, [star, pixel], colors.ink, 0.5 + 1.7 * strength * boldness);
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

/**
 * @param {Sheet} sheet
 * @param {Axes} axes
 * @param {Explanation} explanation
 * @param {boolean} classifies
 */
export function drawStar({ pen, colors }, axes, explanation, classifies) {
  const look = { shape: STAR, size: 3.3, fill: colors.ink, edge: colors.paper, edgeWidth: 0.8 };
  drawMarker(pen, starPixel(axes, explanation, classifies), look);
}

/**
 * @param {Sheet} sheet
 * @param {Place} pixel
 * @param {boolean} carrying
 */
export function drawCursor({ pen, colors }, [x, y], carrying) {
  pen.strokeStyle = colors.ink;
  pen.lineWidth = carrying ? 3 : 1.5;
  pen.strokeRect(x - 10, y - 10, 20, 20);
}
