// Round numbers, and how they are written.

/**
 * Return a number rounded to the decimal place of `unit`.
 * @param {number} x
 * @param {number} unit
 */
export function rounded(x, unit) {
  const place = 10 ** Math.floor(Math.log10(unit));
  const result = Number((Math.round(x / place) * place).toPrecision(15));
  return result || 0; // never −0 or NaN
}

/** @param {number} x */
export function written(x) {
  const huge = Math.abs(x) >= 1e7;
  const tiny = x !== 0 && Math.abs(x) < 1e-4;
  const text = huge || tiny ? x.toExponential() : String(x);
  return text.replace("-", "−");
}

/**
 * Write an axis's ticks, all in one form.
 * @param {number[]} values
 */
export function writtenAlike(values) {
  const largest = Math.max(...values.map(Math.abs));
  const isExtreme = largest >= 1e9 || (largest > 0 && largest < 1e-3);
  const { format } = new Intl.NumberFormat("en", {
    notation: isExtreme ? "scientific" : "standard",
    useGrouping: largest >= 1e4, // a year has none
    maximumSignificantDigits: 15,
  });
  return values.map((value) => {
    const text = value === 0 ? "0" : format(value);
    return text.toLowerCase().replaceAll("-", "−");
  });
}

/**
 * Return round numbers between two limits.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function ticks(low, high, most) {
  const span = high - low;
  const power = 10 ** Math.floor(Math.log10(span / most));
  const factor = [1, 2, 5].find((each) => span / (each * power) <= most) ?? 10;
  const step = power * factor;
  const first = Math.ceil(low / step - 1e-9);
  const last = Math.floor(high / step + 1e-9);
  return Array.from({ length: last - first + 1 }, (_, i) => rounded((first + i) * step, power));
}

/**
 * @param {number} x
 * @param {number} low
 * @param {number} high
 */
export const clamp = (x, low, high) => Math.max(low, Math.min(high, x));
