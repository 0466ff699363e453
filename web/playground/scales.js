// The scales that say what the colors mean.

import { element, setText } from "../controls/elements.js";
import { written } from "../drawing/numbers.js";
import { LEADS, mapShade, outputShade, THICKEST, weightLook, ZERO } from "./shades.js";

const LATER = 150; // milliseconds

/** @param {import("./shades.js").Shade} shade */
function cssColor([color, opacity]) {
  return `color-mix(in srgb, var(--plot-class-${color}) ${100 * opacity}%, transparent)`;
}

/** @param {import("./shades.js").Shade[]} shades from left to right */
function band(...shades) {
  const made = element("span", { class: "playground-band" });
  made.style.backgroundImage = `linear-gradient(to right, ${shades.map(cssColor).join()})`;
  return made;
}

/**
 * @param {Node | string} name
 * @param {string} meaning in words, for those who cannot see it
 * @param {HTMLElement} samples
 * @param {string[]} ticks
 */
function scale(name, meaning, samples, ticks) {
  const labels = element("span", {}, ...ticks.map((tick) => element("span", {}, tick)));
  const picture = element("span", { role: "img", "aria-label": meaning }, samples, labels);
  picture.style.setProperty("--ticks", String(ticks.length));
  return element("p", { class: "playground-scale" }, element("span", {}, name), picture);
}

/** @param {number[]} values of which the first and the last also stand for all beyond */
function openTicks(values) {
  const ticks = values.map(written);
  return [`≤${ticks[0]}`, ...ticks.slice(1, -1), `≥${ticks.at(-1)}`];
}

/** @param {Opening} opening */
export function createOutputScale({ outputScale }) {
  const shades = [0, ZERO, 2 * ZERO].map(outputShade);
  const meaning = "Purple is negative, green is positive, and a stronger color is further from 0.";
  return scale("Output", meaning, band(...shades), openTicks(outputScale));
}

/** @param {number} weight */
function sampleLine(weight) {
  const { color, opacity, width, dashes } = weightLook(weight);
  const ink = cssColor([color, opacity]);
  const [dash, gap] = dashes.length ? dashes : [1, 0];
  const line = element("span", {});
  line.style.height = `${width}px`;
  line.style.backgroundImage = `repeating-linear-gradient(to right,
    ${ink} 0 ${dash}px, transparent ${dash}px ${dash + gap}px)`;
  return line;
}

export function createWeightScale() {
  const weights = [-THICKEST, -2, -0.5, 0.5, 2, THICKEST];
  const samples = element("span", { class: "playground-lines" }, ...weights.map(sampleLine));
  const meaning = "Dashed blue is negative, solid orange is positive, and thicker is larger.";
  return scale("Weight", meaning, samples, openTicks(weights));
}

/**
 * The scale of a map's shading. A curve has none.
 * @param {Parts} parts
 * @param {(state: State) => string} scores what the classes are compared by
 */
export function createMapScale({ store, board }, scores) {
  const bands = [0, 1, 2].map((group) => {
    const made = band(mapShade(group * LEADS), mapShade((group + 1) * LEADS - 1));
    made.classList.add(`class-${group}`);
    return made;
  });
  const name = element("span", {});
  const meaning = "The color is faintest at a tie, and strongest for a lead of 1.";
  const ticks = ["0, a tie", "0.5", "1"];
  const box = scale(name, meaning, element("span", {}, ...bands), ticks);
  box.classList.add("playground-shading");

  let timer = 0;

  function showBands() {
    timer = 0;
    const training = board.items().filter(({ point: [, , , held] }) => !held);
    const present = new Set(training.map(({ point: [, , group] }) => group));
    for (const [group, each] of bands.entries()) each.hidden = !present.has(group);
  }

  function show() {
    if (!timer) timer = setTimeout(showBands, LATER); // a new point's map comes first
    box.hidden = !board.scene.classes.length;
    setText(name, `Shading: the winner's lead in ${scores(store.state)}`);
  }

  board.watch(show);
  showBands();
  show();
  return box;
}
