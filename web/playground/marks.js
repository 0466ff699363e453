// What is drawn inside a panel's axes, in the colors and markers of the book's figures.

import { bytes } from "../drawing/images.js";
import { drawStarAt, stampMarkers } from "../drawing/markers.js";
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
   * @param {Point[]} some
   * @param {number} size as a multiple of the usual one
   * @param {boolean} hollow
   */
  function draw(some, size, hollow) {
    for (const shape of new Set(some.map(([, , group]) => group))) {
      const color = classifies ? colors.classes[shape] : colors.gray;
      const [fill, edge] = hollow ? [colors.paper, color] : [color, colors.paper];
      const look = { shape, size: size * usual, fill, edge, edgeWidth: hollow ? 1.1 : 0.6 };
      const ofClass = some.filter(([, , group]) => group === shape);
      const pixels = ofClass.map((point) => axes.pixel(point));
      stampMarkers(pen, pixels, look);
    }
  }

  /** @param {Point} point */
  const isDropped = (point) => kept !== null && !keptPlaces.has(String(point.slice(0, 2)));

  const training = points.filter((point) => !isHeld(point));
  const used = training.filter((point) => !isDropped(point));
  draw(points.filter(isHeld), 0.72, true);
  draw(training.filter(isDropped), 0.55, false);
  draw(used, kept ? 1.35 : 1, false);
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
export function drawStar(sheet, axes, explanation, classifies) {
  drawStarAt(sheet, starPixel(axes, explanation, classifies));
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
