// The section "practice": a record for each kind of problem.

import { isEntries, isListOf, isText } from "./shapes.js";
import { isTries, mergeTries, NO_TRIES } from "./tries.js";

/** @param {any} draft */
function isDraft(draft) {
  const hasOutcomes = isListOf(draft?.outcomes, isText);
  return isText(draft?.version) && hasOutcomes && isEntries(draft.entries);
}

/** @param {Draft | null} draft */
function isBegunDraft(draft) {
  if (!draft) return false;
  return Object.keys(draft.entries).length > 0 || draft.outcomes.length > 0;
}

/**
 * @param {Practice} mine
 * @param {Practice} loaded
 * @returns {Practice}
 */
function mergePractice(mine, loaded) {
  const length = Math.max(mine.parts.length, loaded.parts.length);
  const parts = Array.from({ length }, (_, place) =>
    mergeTries(mine.parts[place] ?? NO_TRIES, loaded.parts[place] ?? NO_TRIES),
  );
  return {
    parts,
    solved: Math.max(mine.solved, loaded.solved),
    seen: [...new Set([...loaded.seen, ...mine.seen])],
    draft: isBegunDraft(mine.draft) ? mine.draft : (loaded.draft ?? mine.draft),
  };
}

/** @type {Section<Practice>} */
export const PRACTICE_SECTION = {
  empty: { parts: [], solved: 0, seen: [], draft: null },
  isValid: (record) =>
    isListOf(record?.parts, isTries) &&
    Number.isFinite(record.solved) &&
    isListOf(record.seen, isText) &&
    (record.draft === null || isDraft(record.draft)),
  merge: mergePractice,
  isWork: ({ parts, draft }) => parts.length > 0 || isBegunDraft(draft),
};
