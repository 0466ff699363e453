// What a reader has done with one exercise: its texts, and how far it has come.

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
 * Add texts to the earlier ones. Each stands there once, with its latest time.
 * @param {Answer} answer
 * @param {{code: string | null, at: number}[]} texts
 * @returns {Answer}
 */
function withEarlierTexts(answer, texts) {
  const newestFirst = [...texts, ...answer.earlier].sort((a, b) => b.at - a.at);
  /** @type {EarlierText[]} */
  const earlier = [];
  for (const { code, at } of newestFirst) {
    if (!code?.trim() || earlier.some((text) => text.code === code)) continue;
    earlier.push({ code, at });
  }
  return { ...answer, earlier };
}

/**
 * The reader has edited the text.
 * @param {Answer} answer
 * @param {string | null} code
 */
export function withEditedText(answer, code) {
  const edited = { ...answer, code };
  return code === null ? edited : raisedTo(edited, "tried");
}

/**
 * Another text takes the place of the one in the box, which is kept.
 * @param {Answer} answer
 * @param {string | null} code
 */
export function withReplacedText(answer, code) {
  if (code === answer.code) return answer;
  const kept = withEarlierTexts(answer, [{ code: answer.code, at: Date.now() }]);
  return withEditedText(kept, code);
}

/**
 * @param {Answer} answer
 * @param {string} code
 */
export function withoutEarlierText(answer, code) {
  return { ...answer, earlier: answer.earlier.filter((text) => text.code !== code) };
}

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
  const answer = withEditedText(NO_ANSWER, code);
  if (!solved) return answer;
  return raisedTo(withEarlierTexts(answer, [{ code, at: 0 }]), "solved");
}

/** @param {unknown} code */
const isTextOrNull = (code) => typeof code === "string" || code === null;

/** @param {any} at */
const isMoment = (at) => typeof at === "number" && !Number.isNaN(new Date(at).getTime());

/** @param {any} text */
const isEarlierText = (text) => typeof text?.code === "string" && isMoment(text.at);

/** @type {Section<Answer>} */
export const EXERCISES_SECTION = {
  empty: NO_ANSWER,

  isValid: (answer) =>
    isTextOrNull(answer?.code) &&
    isTextOrNull(answer.passed) &&
    RISING_STANDINGS.includes(answer.standing) &&
    typeof answer.seen === "boolean" &&
    isMoment(answer.at) &&
    Array.isArray(answer.earlier) &&
    answer.earlier.every(isEarlierText),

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
  isWork: (answer) => answer.code !== null || answer.earlier.length > 0 || hasPassed(answer),
};
