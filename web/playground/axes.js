// Axes with ticks and names, and the way between the data's units and pixels.

import { stroke } from "./surface.js";

/** Return a number rounded to the decimal place of `unit`. @param {number} x @param {number} unit */
export function rounded(x, unit) {
  const place = 10 ** Math.floor(Math.log10(unit));
  return Number((Math.round(x / place) * place).toPrecision(15)) || 0;
}

/** @param {number} x */
export const written = (x) =>
  (x && (Math.abs(x) >= 1e7 || Math.abs(x) < 1e-4) ? x.toExponential() : `${x}`).replace("-", "−");

/** Return round numbers between two limits. @param {number} low @param {number} high @param {number} most */
function ticks(low, high, most) {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = power * ([1, 2, 5].find((m) => (high - low) / (m * power) <= most) ?? 10);
  const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, i) => rounded((first + i) * step, power));
}

export class Axes {
  /** Draw the axes. @param {import("./surface.js").Sheet} sheet @param {Box} box @param {string[]} names */
  constructor({ pen, width, height, colors }, box, names) {
    /** @param {number[]} values */
    const widest = (values) => Math.max(...values.map((v) => pen.measureText(written(v)).width));
    this.box = box;
    this.top = 6;
    this.height = height - 42;
    const up = ticks(box[2], box[3], Math.max(3, this.height / 45));
    this.left = Math.max(44, Math.ceil(widest(up)) + 24);
    this.width = width - this.left - 8;
    const room = Math.max(45, widest(ticks(box[0], box[1], 6)) + 16);
    const bottom = this.top + this.height;

    Object.assign(pen, { fillStyle: colors.ink, textAlign: "center", textBaseline: "middle" });
    for (const value of ticks(box[0], box[1], Math.max(2, this.width / room))) {
      const [x] = this.pixel([value, 0]);
      const half = pen.measureText(written(value)).width / 2;
      stroke(pen, [[x, bottom], [x, bottom + 4]], colors.gray, 1); // prettier-ignore
      pen.fillText(written(value), Math.min(x, width - half), bottom + 13);
    }
    pen.fillText(names[0], this.left + this.width / 2, height - 7, this.width);
    pen.save();
    pen.rotate(-Math.PI / 2);
    pen.fillText(names[1], -this.top - this.height / 2, 8, this.height);
    pen.restore();
    pen.textAlign = "right";
    for (const value of up) {
      const [, y] = this.pixel([0, value]);
      stroke(pen, [[this.left - 4, y], [this.left, y]], colors.gray, 1); // prettier-ignore
      pen.fillText(written(value), this.left - 6, y);
    }
    pen.strokeStyle = colors.gray;
    pen.strokeRect(this.left - 0.5, this.top - 0.5, this.width + 1, this.height + 1);
  }

  /** Keep what is drawn next inside the axes. @param {CanvasRenderingContext2D} pen */
  clip(pen) {
    pen.beginPath();
    pen.rect(this.left, this.top, this.width, this.height);
    pen.clip();
  }

  /** @param {number[]} place @returns {Place} */
  pixel([across, up]) {
    const [left, right, bottom, top] = this.box;
    return [
      this.left + ((across - left) / (right - left)) * this.width,
      this.top + ((top - up) / (top - bottom)) * this.height,
    ];
  }

  /** Return the nearest place inside the axes, with few digits. @param {Place} pixel @returns {Place} */
  place([x, y]) {
    const [left, right, bottom, top] = this.box;
    /** @param {number} low @param {number} high @param {number} part */
    const between = (low, high, part) =>
      Math.max(low, Math.min(high, rounded(low + part * (high - low), (high - low) / 400)));
    return [
      between(left, right, (x - this.left) / this.width),
      between(bottom, top, 1 - (y - this.top) / this.height),
    ];
  }

  /** @param {Place} pixel */
  contains([x, y]) {
    const [across, down] = [x - this.left, y - this.top];
    return across >= 0 && across <= this.width && down >= 0 && down <= this.height;
  }
}
