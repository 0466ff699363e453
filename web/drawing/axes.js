// Axes with ticks and names, and the way between the data's units and pixels.

import { clamp, rounded, ticks, writtenAlike } from "./numbers.js";
import { stroke } from "./surface.js";

/** @typedef {import("./surface.js").Sheet} Sheet */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Tick[]} marks
 */
const widest = (pen, marks) => Math.max(0, ...marks.map(([, text]) => pen.measureText(text).width));

/**
 * Return the ticks for an axis that has room for about `most`.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 * @param {Ticking} ticking
 * @returns {Tick[]}
 */
function ticksOf(low, high, most, { ticks: given = [], whole = false }) {
  if (given.length) {
    const every = Math.ceil(given.length / Math.ceil(most));
    return given.filter((_, i) => i % every === 0);
  }
  const values = ticks(low, high, whole ? Math.min(most, high - low) : most);
  const texts = writtenAlike(values);
  return values.map((value, i) => [value, texts[i]]);
}

/**
 * Return the value at a fraction of the way between two limits, with few digits.
 * @param {number} low
 * @param {number} high
 * @param {number} fraction
 */
function between(low, high, fraction) {
  const span = high - low;
  return clamp(rounded(low + fraction * span, span / 400), low, high);
}

export class Axes {
  /**
   * Draw the axes.
   * @param {Sheet} sheet
   * @param {Box} box
   * @param {string[]} names
   * @param {object} [options]
   * @param {Ticking} [options.across]
   * @param {Ticking} [options.up]
   * @param {boolean} [options.equal] whether a unit is equally long on both axes
   */
  constructor(sheet, box, names, { across = {}, up = {}, equal = false } = {}) {
    const { pen, colors } = sheet;
    const [left, right, bottom, top] = box;
    this.box = box;
    this.top = 6;
    this.height = sheet.height - 42;
    const ticksUp = ticksOf(bottom, top, Math.max(3, this.height / 36), up);
    const margin = Math.max(44, Math.ceil(widest(pen, ticksUp)) + 24);
    this.left = margin;
    this.width = sheet.width - this.left - 8;
    if (equal) this.#shrinkTo((right - left) / (top - bottom));
    const roomForTick = Math.max(45, widest(pen, ticksOf(left, right, 6, across)) + 16);
    const ticksAcross = ticksOf(left, right, Math.max(2, this.width / roomForTick), across);

    pen.fillStyle = colors.ink;
    pen.textBaseline = "middle";
    this.#labelBottom(sheet, ticksAcross, names[0]);
    this.#labelLeft(sheet, ticksUp, names[1], margin);
    pen.strokeStyle = colors.gray;
    pen.strokeRect(this.left - 0.5, this.top - 0.5, this.width + 1, this.height + 1);
  }

  /**
   * Take this shape, in the middle of the present place.
   * @param {number} ratio of the width to the height
   */
  #shrinkTo(ratio) {
    const width = Math.round(Math.min(this.width, this.height * ratio));
    const height = Math.round(width / ratio);
    this.left += Math.round((this.width - width) / 2);
    this.top += Math.round((this.height - height) / 2);
    this.width = width;
    this.height = height;
  }

  /**
   * @param {Sheet} sheet
   * @param {Tick[]} marks
   * @param {string} name
   */
  #labelBottom({ pen, width, colors }, marks, name) {
    const y = this.top + this.height;
    pen.textAlign = "center";
    for (const [value, text] of marks) {
      const [x] = this.pixel([value, 0]);
      const start = [x, y];
      const end = [x, y + 4];
      stroke(pen, [start, end], colors.gray, 1);
      const half = pen.measureText(text).width / 2;
      pen.fillText(text, Math.min(x, width - half), y + 13);
    }
    pen.fillText(name, this.left + this.width / 2, y + 29, this.width);
  }

  /**
   * @param {Sheet} sheet
   * @param {Tick[]} marks
   * @param {string} name
   * @param {number} margin the room for these, at the left of the axes
   */
  #labelLeft({ pen, colors }, marks, name, margin) {
    pen.save();
    pen.textAlign = "center";
    pen.rotate(-Math.PI / 2);
    pen.fillText(name, -this.top - this.height / 2, this.left - margin + 8, this.height);
    pen.restore();
    pen.textAlign = "right";
    for (const [value, text] of marks) {
      const [, y] = this.pixel([0, value]);
      const start = [this.left - 4, y];
      const end = [this.left, y];
      stroke(pen, [start, end], colors.gray, 1);
      pen.fillText(text, this.left - 6, y);
    }
  }

  /**
   * Keep what is drawn next inside the axes.
   * @param {CanvasRenderingContext2D} pen
   */
  clip(pen) {
    pen.beginPath();
    pen.rect(this.left, this.top, this.width, this.height);
    pen.clip();
  }

  /**
   * @param {number[]} place
   * @returns {Place}
   */
  pixel([across, up]) {
    const [left, right, bottom, top] = this.box;
    return [
      this.left + ((across - left) / (right - left)) * this.width,
      this.top + ((top - up) / (top - bottom)) * this.height,
    ];
  }

  /**
   * Return the nearest place inside the axes, with few digits.
   * @param {Place} pixel
   * @returns {Place}
   */
  place([x, y]) {
    const [left, right, bottom, top] = this.box;
    return [
      between(left, right, (x - this.left) / this.width),
      between(bottom, top, 1 - (y - this.top) / this.height),
    ];
  }

  /** @param {Place} pixel */
  contains([x, y]) {
    const across = x - this.left;
    const down = y - this.top;
    return across >= 0 && across <= this.width && down >= 0 && down <= this.height;
  }
}
