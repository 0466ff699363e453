// The section "exams": a record for each lecture.

import { isEntries, isListOf, isText } from "./shapes.js";

/** @param {any} item */
function isItem(item) {
  const isProblem = isText(item?.version) && isListOf(item.parts, Number.isInteger);
  const isQuestion = isListOf(item?.order, isText);
  return (isProblem || isQuestion) && isText(item.name) && isEntries(item.entries);
}

/** @param {any} score */
const isScore = (score) => [score?.chapter, score?.marks, score?.of].every(Number.isFinite);

/** @param {any} result */
const isResult = (result) =>
  [result?.started, result?.marked].every(Number.isFinite) && isListOf(result.scores, isScore);

/** @param {any} paper */
const isPaper = (paper) =>
  [paper?.started, paper?.changed].every(Number.isFinite) && isListOf(paper.items, isItem);

/**
 * Return the result of the paper, if it has been marked.
 * @param {Exams} exams
 */
export function resultOfPaper({ paper, results }) {
  return results.find((result) => result.started === paper?.started);
}

/**
 * @param {Exams} mine
 * @param {Exams} loaded
 */
function paperToKeep(mine, loaded) {
  if (!mine.paper || !loaded.paper) return mine.paper ?? loaded.paper;
  const isAnother = mine.paper.started !== loaded.paper.started;
  if (isAnother && !resultOfPaper(mine)) return mine.paper; // the reader is still at it
  return loaded.paper.changed > mine.paper.changed ? loaded.paper : mine.paper;
}

/**
 * @param {Exams} mine
 * @param {Exams} loaded
 * @returns {Exams}
 */
function mergeExams(mine, loaded) {
  const byStart = new Map([...loaded.results, ...mine.results].map((r) => [r.started, r]));
  const results = [...byStart.values()].sort((a, b) => a.marked - b.marked);
  return { paper: paperToKeep(mine, loaded), results };
}

/** @type {Section<Exams>} */
export const EXAMS_SECTION = {
  empty: { paper: null, results: [] },
  isValid: (record) =>
    isListOf(record?.results, isResult) && (record.paper === null || isPaper(record.paper)),
  merge: mergeExams,
};
