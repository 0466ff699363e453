// Round numbers, and how they are written.

/** @param {Intl.NumberFormatOptions} options */
const formatWith = (options) =>
  new Intl.NumberFormat("en", { maximumSignificantDigits: 15, ...options }).format;

// Made once, since making one takes far longer than using it.
const plain = formatWith({ useGrouping: false });
const grouped = formatWith({ useGrouping: true });
const scientific = formatWith({ notation: "scientific" });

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

/**
 * Write one number as an axis would.
 * @param {number} x
 */
export const written = (x) => writtenAlike([x])[0];

/**
 * Write an axis's ticks, all in one form.
 * @param {number[]} values
 */
export function writtenAlike(values) {
  const largest = Math.max(...values.map(Math.abs));
  const isExtreme = largest >= 1e9 || (largest > 0 && largest < 1e-3);
  const inFull = largest >= 1e4 ? grouped : plain; // a year has no comma
  const format = isExtreme ? scientific : inFull;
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
