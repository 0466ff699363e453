// The text in a box of code, and those that have left it. Exercises and labs both keep these.

/**
 * Add texts to the earlier ones. Each stands there once, with its latest time.
 * @template {Texts} Kept
 * @param {Kept} record
 * @param {{code: string | null, at: number}[]} texts
 * @returns {Kept}
 */
export function withEarlierTexts(record, texts) {
  const newestFirst = [...texts, ...record.earlier].sort((a, b) => b.at - a.at);
  /** @type {EarlierText[]} */
  const earlier = [];
  for (const { code, at } of newestFirst) {
    if (!code?.trim() || earlier.some((text) => text.code === code)) continue;
    earlier.push({ code, at });
  }
  return { ...record, earlier };
}

/**
 * Another text takes the place of the one in the box, which is kept.
 * @template {Texts} Kept
 * @param {Kept} record
 * @param {string | null} code
 * @returns {Kept}
 */
export function withReplacedText(record, code) {
  if (code === record.code) return record;
  return { ...withEarlierTexts(record, [{ code: record.code, at: Date.now() }]), code };
}

/**
 * @template {Texts} Kept
 * @param {Kept} record
 * @param {string} code
 * @returns {Kept}
 */
export function withoutEarlierText(record, code) {
  return { ...record, earlier: record.earlier.filter((text) => text.code !== code) };
}

/** @param {unknown} code */
export const isTextOrNull = (code) => typeof code === "string" || code === null;

/** @param {any} at */
export const isMoment = (at) => typeof at === "number" && !Number.isNaN(new Date(at).getTime());

/** @param {any} text */
const isEarlierText = (text) => typeof text?.code === "string" && isMoment(text.at);

/** @param {any} record */
export const hasValidTexts = (record) =>
  isTextOrNull(record?.code) &&
  Array.isArray(record.earlier) &&
  record.earlier.every(isEarlierText);

/** @param {Texts} record */
export const hasAnyText = (record) => record.code !== null || record.earlier.length > 0;
