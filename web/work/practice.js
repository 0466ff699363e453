// The section "practice": a record for each kind of problem.

import { hasEntries, isEntries, mergeEntries } from "./entries.js";
import { isListOf, isText } from "./shapes.js";
import { isTries, mergeTries, NO_TRIES } from "./tries.js";

/** @param {any} draft */
function isDraft(draft) {
  const hasOutcomes = isListOf(draft?.outcomes, isText);
  return isText(draft?.version) && hasOutcomes && isEntries(draft.entries);
}

/** @param {Draft | null} draft */
function isBegunDraft(draft) {
  if (!draft) return false;
  return hasEntries(draft.entries) || draft.outcomes.length > 0;
}

/**
 * @param {Draft | null} mine
 * @param {Draft | null} loaded
 * @returns {Draft | null}
 */
function mergeDrafts(mine, loaded) {
  if (!mine || !loaded) return mine ?? loaded;
  if (mine.version !== loaded.version) return isBegunDraft(mine) ? mine : loaded;
  const length = Math.max(mine.outcomes.length, loaded.outcomes.length);
  const outcomes = Array.from({ length }, (_, i) => mine.outcomes[i] || loaded.outcomes[i] || "");
  return { ...mine, entries: mergeEntries(mine.entries, loaded.entries), outcomes };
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
    draft: mergeDrafts(mine.draft, loaded.draft),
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
