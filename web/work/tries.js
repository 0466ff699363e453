// What a reader has done with one question, or with one part of a kind of problem.

/** @type {Tries} */
export const NO_TRIES = { solved: 0, helped: 0, missed: 0 };

/** @param {any} tries */
export function isTries(tries) {
  return Object.keys(NO_TRIES).every((outcome) => Number.isFinite(tries?.[outcome]));
}

/**
 * @param {Tries} one
 * @param {Tries} other
 * @returns {Tries}
 */
export function mergeTries(one, other) {
  return {
    solved: Math.max(one.solved, other.solved),
    helped: Math.max(one.helped, other.helped),
    missed: Math.max(one.missed, other.missed),
  };
}

/** @param {Tries} tries */
export const lastTry = (tries) => Math.max(tries.solved, tries.helped, tries.missed);

/**
 * Add an outcome. It counts as the latest, even if another device's clock was ahead.
 * @param {Tries} tries
 * @param {keyof Tries} outcome
 * @returns {Tries}
 */
export function withOutcome(tries, outcome) {
  return { ...tries, [outcome]: Math.max(Date.now(), lastTry(tries) + 1) };
}

/**
 * The latest outcome decides.
 * @param {Tries} tries
 * @returns {Standing}
 */
export function standingOfTries(tries) {
  const last = lastTry(tries);
  if (last === 0) return "untried";
  if (last === tries.missed) return "tried";
  return last === tries.helped ? "helped" : "solved";
}
