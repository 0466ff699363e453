// What a reader has done with one exercise: its texts, and how far it has come.

import { hasAnyText, hasValidTexts, isMoment, isTextOrNull, withEarlierTexts } from "./texts.js";

/** @type {Standing[]} */
const RISING_STANDINGS = ["untried", "tried", "helped", "solved"];

/** @type {Answer} */
const NO_ANSWER = {
  code: null,
  standing: "untried",
  passed: null,
  seen: false,
  at: 0,
  earlier: [],
};

/** @param {Answer} answer */
export const standingOfAnswer = (answer) => answer.standing;

/** @param {Answer} answer */
const rankOfAnswer = (answer) => RISING_STANDINGS.indexOf(answer.standing);

/** @param {Answer} answer */
export const hasPassed = (answer) => ["helped", "solved"].includes(answer.standing);

/**
 * @param {Answer} answer
 * @param {Standing} standing
 * @returns {Answer}
 */
function raisedTo(answer, standing) {
  const isHigher = RISING_STANDINGS.indexOf(standing) > rankOfAnswer(answer);
  return isHigher ? { ...answer, standing } : answer;
}

/**
 * A text of the reader's own counts as a try.
 * @param {Answer} answer
 */
export const withTextCounted = (answer) =>
  answer.code === null ? answer : raisedTo(answer, "tried");

/**
 * The reader has seen the answer. Once a text has passed, that changes nothing.
 * @param {Answer} answer
 */
export function withAnswerSeen(answer) {
  if (hasPassed(answer)) return answer;
  return raisedTo({ ...answer, seen: true, at: Date.now() }, "tried");
}

/** @param {Answer} answer */
export const withFailedCheck = (answer) => raisedTo({ ...answer, at: Date.now() }, "tried");

/**
 * @param {Answer} answer
 * @param {string} code the text that was checked, which the box may hold no more
 * @param {boolean} seen whether the answer had been seen when Check was pressed
 */
export function withPassedCheck(answer, code, seen) {
  const former = answer.passed === code ? [] : [{ code: answer.passed, at: Date.now() }];
  const passed = { ...withEarlierTexts(answer, former), passed: code, at: Date.now() };
  return raisedTo(passed, seen ? "helped" : "solved");
}

/**
 * Version 1 had a text, and a mark that some text had passed. It may be this one, so it is kept.
 * @param {{code: string | null, solved: boolean}} old
 */
export function answerOfVersion1({ code, solved }) {
  const answer = withTextCounted({ ...NO_ANSWER, code });
  if (!solved) return answer;
  return raisedTo(withEarlierTexts(answer, [{ code, at: 0 }]), "solved");
}

/** @type {Section<Answer>} */
export const EXERCISES_SECTION = {
  empty: NO_ANSWER,

  isValid: (answer) =>
    hasValidTexts(answer) &&
    isTextOrNull(answer.passed) &&
    RISING_STANDINGS.includes(answer.standing) &&
    typeof answer.seen === "boolean" &&
    isMoment(answer.at),

  // The box shows the text of the one that has come further, or else the loaded one.
  merge(mine, loaded) {
    const mineLeads = rankOfAnswer(mine) > rankOfAnswer(loaded);
    const first = mineLeads ? mine : loaded;
    const second = mineLeads ? loaded : mine;
    const merged = {
      ...second,
      ...first,
      code: first.code ?? second.code,
      passed: first.passed ?? second.passed,
      seen: mine.seen || loaded.seen,
      at: Math.max(mine.at, loaded.at),
    };
    const placed = [merged.code, merged.passed];
    const displaced = [second.code, second.passed].filter((code) => !placed.includes(code));
    const texts = displaced.map((code) => ({ code, at: Date.now() }));
    return withEarlierTexts(merged, [...texts, ...second.earlier]);
  },

  // Opening a solution is only reading.
  isWork: (answer) => hasAnyText(answer) || hasPassed(answer),
};
