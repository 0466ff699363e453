// What a reader has done with each question, by its number.

import { isListOf, isText } from "./shapes.js";
import { NO_TRIES, isTries, mergeTries } from "./tries.js";

/**
 * A mock exam changes only `tries`. The rest is the question as its chapter shows it.
 * @typedef {object} QuestionRecord
 * @property {Tries} tries
 * @property {string[]} chosen letters
 * @property {string[]} explained the letters whose reasons are shown
 * @property {boolean} checked whether `chosen` has its verdict
 * @property {number} at when these three last changed, or 0
 */

/** @type {Section<QuestionRecord>} */
export const QUESTIONS_SECTION = {
  empty: { tries: NO_TRIES, chosen: [], explained: [], checked: false, at: 0 },
  isValid: (record) =>
    isTries(record?.tries) &&
    isListOf(record.chosen, isText) &&
    isListOf(record.explained, isText) &&
    typeof record.checked === "boolean" &&
    Number.isFinite(record.at),
  merge: (mine, loaded) => ({
    ...(loaded.at > mine.at ? loaded : mine),
    tries: mergeTries(mine.tries, loaded.tries),
  }),
};
