// Reads numbers, names and corners as people type them.

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}([ ,.']\d{3})+$/;
const THOUSANDS_AND_POINT = /^[+-]?[1-9]\d{0,2}([ ,']\d{3})+\.\d+$/;
const MIXED_FRACTION = /^([+-]?)(\d+) (\d+\/\d+)$/;

/**
 * Give the characters of any keyboard their plain form.
 * @param {string} text
 */
function plainly(text) {
  return text
    .replace(/[¼-¾⅐-⅞]/g, " $&") // or 1½ would become 11/2
    .replace(/[²³¹⁰-⁹]/g, "^$&") // and 3² would become 32
    .normalize("NFKC")
    .replace(/[−‐-―ー]/g, "-")
    .replace(/[⁄∕÷]/g, "/")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * 1,250 is one number in England and another in France, so there may be two readings.
 * @param {string} text
 */
function readDecimal(text) {
  const spellings = [text.replace(",", ".")];
  if (THOUSANDS.test(text)) spellings.push(text.replace(/[ ,.']/g, ""));
  if (THOUSANDS_AND_POINT.test(text)) spellings.push(text.replace(/[ ,']/g, ""));
  return spellings.filter((spelling) => DECIMAL.test(spelling)).map(Number);
}

/**
 * @param {string} text
 * @returns {number[]}
 */
function readPlainNumber(text) {
  if (text.endsWith("%")) return readPlainNumber(text.slice(0, -1)).map((n) => n / 100);
  const mixed = text.match(MIXED_FRACTION);
  if (mixed) {
    const [, sign, whole, fraction] = mixed;
    const factor = sign === "-" ? -1 : 1;
    return readPlainNumber(fraction).map((n) => factor * (Number(whole) + n));
  }
  const [above, below = "1", ...more] = text.split("/");
  if (more.length > 0) return [];
  return readDecimal(above).flatMap((a) => readDecimal(below).map((b) => a / b));
}

/**
 * Return what a text can mean as a number, the likeliest first. It may mean none.
 * @param {string} text
 */
export function readNumber(text) {
  const bare = plainly(text)
    .toLowerCase()
    .replace(/^[=≈] ?/, "")
    .replace(/[.,;]$/, "")
    .replace(/^\((.*)\)$/, "$1")
    .replace(/ ?[*×x] ?10\^/, "e")
    .replace(/ ?([-+/%]) ?/g, "$1");
  return readPlainNumber(bare).filter(Number.isFinite);
}

/**
 * Return how many decimals a number was typed with.
 * @param {string} text
 */
export function decimalsIn(text) {
  return plainly(text).match(/^[-+ ]*\d*[.,](\d+)$/)?.[1].length ?? 0;
}

/**
 * Return the ways to read a text as a list of names, each a run of capitals.
 * The names may be parted by spaces, by commas or by brackets, or be single letters.
 * @param {string} text
 */
export function readNames(text) {
  const capitals = plainly(text).toUpperCase();
  const bare = capitals.replace(/\b(AND|THEN)\b/g, ",");
  return [/[^\p{L}\d]/u, /[,;>→]/, /[()[\]{};]/, ""].map((between) => {
    const names = bare.split(between).map((name) => name.replace(/[^\p{L}\d]/gu, ""));
    return names.filter((name) => name !== "");
  });
}

/**
 * Return the numbers of a list of points, such as "(0, 3) (4, 3)".
 * @param {string} text
 */
export function readCoordinates(text) {
  const numbers = plainly(text).match(/-?\d+(\.\d+)?/g) ?? [];
  return numbers.map(Number);
}
