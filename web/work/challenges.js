// Which of the playground's challenges a reader has solved, by the challenge's name.

import { isTries, mergeTries, NO_TRIES } from "./tries.js";

/** @type {Section<Tries>} */
export const CHALLENGES_SECTION = { empty: NO_TRIES, isValid: isTries, merge: mergeTries };
