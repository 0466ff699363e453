// The section "exams": a record for each lecture.

import { hasEntries, isEntries, mergeEntries } from "./entries.js";
import { isListOf, isText } from "./shapes.js";

/** @param {any} item */
function isItem(item) {
  const isProblem = isText(item?.version) && isListOf(item.parts, Number.isInteger);
  const isQuestion = isListOf(item?.order, isText);
  return (isProblem || isQuestion) && isText(item.name) && isEntries(item.entries);
}

/** @param {any} score */
const isScore = (score) =>
  [score?.chapter, score?.marks, score?.of].every(Number.isFinite) &&
  typeof score.alone === "boolean";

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
 * Say whether the paper has been begun, and not handed in.
 * @param {Exams} exams
 */
export function isUnderWay(exams) {
  const isBegun = exams.paper?.items.some((item) => hasEntries(item.entries)) ?? false;
  return isBegun && !resultOfPaper(exams);
}

/**
 * Join the entries of two copies of one paper.
 * @param {Paper} later
 * @param {Paper} earlier
 * @returns {Paper}
 */
function mergeCopies(later, earlier) {
  const items = later.items.map((item, place) => {
    const entries = mergeEntries(item.entries, earlier.items[place]?.entries ?? {});
    return { ...item, entries };
  });
  return { ...later, items };
}

/**
 * @param {Exams} mine
 * @param {Exams} loaded
 * @param {Result[]} results those of both
 */
function paperToKeep(mine, loaded, results) {
  if (!mine.paper || !loaded.paper) return mine.paper ?? loaded.paper;
  const isLoadedLater = loaded.paper.changed > mine.paper.changed;
  const later = isLoadedLater ? loaded.paper : mine.paper;
  const earlier = isLoadedLater ? mine.paper : loaded.paper;
  if (later.started === earlier.started) {
    if (resultOfPaper(mine)) return mine.paper;
    return resultOfPaper(loaded) ? loaded.paper : mergeCopies(later, earlier);
  }
  if (isUnderWay(mine)) return mine.paper;
  return isUnderWay({ paper: loaded.paper, results }) ? loaded.paper : later;
}

/**
 * @param {Exams} mine
 * @param {Exams} loaded
 * @returns {Exams}
 */
function mergeExams(mine, loaded) {
  const byStart = new Map([...loaded.results, ...mine.results].map((r) => [r.started, r]));
  const results = [...byStart.values()].sort((a, b) => a.marked - b.marked);
  return { paper: paperToKeep(mine, loaded, results), results };
}

/** @type {Section<Exams>} */
export const EXAMS_SECTION = {
  empty: { paper: null, results: [] },
  isValid: (record) =>
    isListOf(record?.results, isResult) && (record.paper === null || isPaper(record.paper)),
  merge: mergeExams,
  isWork: (exams) => exams.results.length > 0 || isUnderWay(exams),
};
