// Keeps what a reader has done with each kind of problem, and chooses its next version.

import { read, update } from "../work/store.js";
import { NO_TRIES, withOutcome } from "../work/tries.js";

/**
 * @template Member
 * @param {Member[]} members
 */
export const anyOf = (members) => members[Math.floor(Math.random() * members.length)];

/**
 * Return a version that the reader has not seen, or else the one seen longest ago.
 * @param {string} kind
 * @param {Version[]} pool
 */
export function takeVersion(kind, pool) {
  const byId = new Map(pool.map((version) => [version.id, version]));
  const seen = read("practice", kind).seen.filter((id) => byId.has(id));
  const unseen = pool.filter((version) => !seen.includes(version.id));
  const taken = anyOf(unseen) ?? byId.get(seen[0]);
  const others = seen.filter((id) => id !== taken.id);
  update("practice", kind, (record) => ({ ...record, seen: [...others, taken.id] }));
  return taken;
}

/**
 * @param {Practice} record
 * @param {Map<number, keyof Tries>} outcomes by the part's place
 * @param {boolean} isSolved whether the whole problem is now answered with no help
 * @returns {Practice}
 */
export function withOutcomes(record, outcomes, isSolved) {
  const parts = [...record.parts];
  for (const [place, outcome] of outcomes) {
    while (parts.length <= place) parts.push(NO_TRIES);
    parts[place] = withOutcome(parts[place], outcome);
  }
  return { ...record, parts, solved: isSolved ? Date.now() : record.solved };
}

/**
 * A part that was solved alone stays so. One that was missed can only be solved with help.
 * @param {keyof Tries | ""} before
 * @param {Outcome} now
 * @returns {keyof Tries | ""}
 */
function nextOutcome(before, now) {
  if (before === "" && now === "wrong") return "missed";
  if (before === "" && now === "right") return "solved";
  if (before === "missed" && now === "right") return "helped";
  return before;
}

/**
 * Keep what the parts of the practice page's problem have come to.
 * @param {string} kind
 * @param {Outcome[]} judged for every part
 */
export function keepJudged(kind, judged) {
  update("practice", kind, (record) => {
    const { draft } = record;
    if (!draft) return record;
    const outcomes = judged.map((now, place) => nextOutcome(draft.outcomes[place] ?? "", now));
    /** @type {Map<number, keyof Tries>} */
    const changed = new Map();
    for (const [place, outcome] of outcomes.entries()) {
      if (outcome && outcome !== draft.outcomes[place]) changed.set(place, outcome);
    }
    const isSolved = changed.size > 0 && outcomes.every((outcome) => outcome === "solved");
    return { ...withOutcomes(record, changed, isSolved), draft: { ...draft, outcomes } };
  });
}
