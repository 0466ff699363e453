// What a Check, or a look at the answer, counts for.

import { standingOfTries, withOutcome } from "../work/tries.js";

/**
 * Every outcome, in a mock exam too, shows reasons. So only a first try can be unaided.
 * @param {Tries} tries
 * @param {boolean} right
 */
export function triesAfterCheck(tries, right) {
  if (!right) return withOutcome(tries, "missed");
  const standing = standingOfTries(tries);
  if (standing === "solved") return tries; // to be right again takes nothing away
  return withOutcome(tries, standing === "untried" ? "solved" : "helped");
}

/** @param {Tries} tries */
export function triesAfterLook(tries) {
  return standingOfTries(tries) === "untried" ? withOutcome(tries, "missed") : tries;
}
