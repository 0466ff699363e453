// Curves and points between axes, under their legend.

import { element } from "../controls/elements.js";
import { Axes } from "./axes.js";
import { bytes, imageMaker } from "./images.js";
import { drawStarAt, stampMarkers } from "./markers.js";
import { createSurface, stroke } from "./surface.js";

/** @typedef {import("./surface.js").Sheet} Sheet */

const MANY = 400; // past so many points, markers are smaller
const TINT = 0.2;

/**
 * @param {Sheet} sheet
 * @param {Series} series
 * @param {Place[]} pixels
 * @param {number} size of a marker
 */
function drawSeries(sheet, { look, group }, pixels, size) {
  const { pen, colors } = sheet;
  const color = group === null ? colors.gray : colors.classes[group];

  if (look === "line" || look === "line and markers") stroke(pen, pixels, color, 2);
  if (look === "markers" || look === "line and markers") {
    const marker = { shape: group ?? 0, size, fill: color, edge: colors.paper, edgeWidth: 0.6 };
    stampMarkers(pen, pixels, marker);
  }
  if (look === "rings") {
    const ring = { shape: 0, size: 2 * size, fill: "transparent", edge: colors.ink, edgeWidth: 1 };
    stampMarkers(pen, pixels, ring);
  }
  if (look === "star") drawStarAt(sheet, pixels[0]);
}

/**
 * @param {Sheet} sheet
 * @param {Plot} plot
 */
function drawPlot(sheet, { across, up, equal, series, regions }) {
  const { pen, colors } = sheet;
  /** @type {Box} */
  const box = [across.low, across.high, up.low, up.high];
  const axes = new Axes(sheet, box, [across.name, up.name], { across, up, equal });
  axes.clip(pen);
  if (regions) {
    const makeImage = imageMaker((group) => [colors.classes[group] ?? colors.gray, TINT]);
    const image = makeImage(bytes(regions.cells), regions.width);
    pen.drawImage(image, axes.left, axes.top, axes.width, axes.height);
  }
  const dotted = series.filter(({ look }) => look === "markers");
  const count = dotted.reduce((sum, { x }) => sum + x.length, 0);
  const usual = axes.width > 350 ? 3.8 : 3.2;
  for (const each of series) {
    const pixels = each.x.map((x, i) => axes.pixel([x, each.y[i]]));
    drawSeries(sheet, each, pixels, count > MANY ? 0.75 * usual : usual);
  }
}

/** @param {Series} series */
function createKey(series) {
  const { canvas } = createSurface({}, (sheet) => {
    const { width, height } = sheet;
    // Only the middle one of these is in view, with any line through it.
    const xs = [-width, width / 2, 2 * width];
    /** @type {Place[]} */
    const pixels = xs.map((x) => [x, height / 2]);
    drawSeries(sheet, series, pixels, 4);
  });
  return element("span", {}, canvas, series.name);
}

/** @param {Plot} plot */
export function createPlot(plot) {
  const keys = plot.series.filter(({ name }) => name).map(createKey);
  const { canvas } = createSurface({ class: "picture-plot" }, (sheet) => drawPlot(sheet, plot));
  canvas.classList.toggle("equal", plot.equal);
  return [element("div", { class: "picture-legend" }, ...keys), canvas];
}
