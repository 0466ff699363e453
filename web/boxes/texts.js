// Compares the texts of a box.

/**
 * Return a text as a box would hold it. A file may have other line ends.
 * @param {string} code
 */
export const asInBox = (code) => code.replace(/\r\n?/g, "\n");

/**
 * Whether one edit took most of a text away, as pasting over all of it does.
 * @param {string} before
 * @param {string} after
 */
export function replacesMost(before, after) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start += 1;
  let end = 0;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const removed = before.length - start - end;
  return removed > Math.max(1, before.length / 2);
}
