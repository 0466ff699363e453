// What a reader has typed or chosen in a problem or a question, by the answer's name.

import { isListOf, isText } from "./shapes.js";

/** @param {any} entries */
export function isEntries(entries) {
  if (entries?.constructor !== Object) return false;
  return Object.values(entries).every((texts) => isListOf(texts, isText));
}

/** @param {string[]} texts */
const hasText = (texts) => texts.some((text) => text !== "");

/** @param {Entries} entries */
export const hasEntries = (entries) => Object.values(entries).some(hasText);

/**
 * Take each answer from `first`, unless it is empty there.
 * @param {Entries} first
 * @param {Entries} second
 * @returns {Entries}
 */
export function mergeEntries(first, second) {
  const filled = Object.entries(first).filter(([, texts]) => hasText(texts));
  return { ...second, ...Object.fromEntries(filled) };
}
