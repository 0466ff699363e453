// The two kinds of item in a mock exam, behind one interface: `Item` in types.d.ts.

import { element } from "../controls/elements.js";
import { createChoices } from "../questions/choices.js";
import { triesAfterCheck } from "../questions/outcomes.js";
import { read, update } from "../work/store.js";
import { standingOfTries } from "../work/tries.js";
import { judgePart } from "./judging.js";
import { createProblem } from "./problem.js";
import { withOutcomes } from "./records.js";
import { addUp } from "./results.js";
import { fetchPool, fromBuild } from "./site.js";

const QUESTION_MARKS = 2;

/** @typedef {(name: string, texts: string[]) => void} OnEnter */

/**
 * Return nothing if this edition does not have the question.
 * @param {Outline} outline
 * @param {Record<string, string>} questions
 * @param {QuestionItem} drawn
 * @param {OnEnter} onEnter
 * @returns {Item | undefined}
 */
export function createQuestionItem({ chapters }, questions, { name, order }, onEnter) {
  const chapter = chapters.find((c) => c.questions.some(({ number }) => number === name));
  if (!chapter) return undefined;
  const box = /** @type {HTMLElement} */ (fromBuild("div", questions[name]).firstElementChild);
  const choices = createChoices(box, { order });
  box.addEventListener("change", () => onEnter("chosen", choices.chosen()));
  return {
    chapter,
    title: "A question",
    box,
    of: QUESTION_MARKS,
    fill: (entries) => choices.choose(entries.chosen ?? []),
    isComplete: () => choices.chosen().length > 0,
    marks: () => (choices.isRight() ? QUESTION_MARKS : 0),
    keepOutcome() {
      update("questions", name, (record) => {
        return { ...record, tries: triesAfterCheck(record.tries, choices.isRight()) };
      });
      return standingOfTries(read("questions", name).tries) === "solved";
    },
    reveal() {
      choices.lock();
      choices.explain();
      if (choices.chosen().length === 0) box.append(element("p", {}, "Not answered."));
    },
  };
}

/**
 * Return nothing if this edition does not have the version.
 * @param {Outline} outline
 * @param {ProblemItem} drawn
 * @param {OnEnter} onEnter
 * @returns {Promise<Item | undefined>}
 */
export async function createProblemItem(outline, { name, version: id, parts }, onEnter) {
  const chapter = outline.chapters.find((c) => c.kinds.some((kind) => kind.name === name));
  const kind = chapter?.kinds.find((entry) => entry.name === name);
  if (!chapter || !kind) return undefined;
  const version = (await fetchPool(outline, name)).find((entry) => entry.id === id);
  if (!version) return undefined;
  const problem = createProblem(kind, version, parts, onEnter);
  for (const answer of problem.answers) answer.box.addEventListener("change", answer.showIfUnread);

  const scores = () =>
    parts.map((place) => {
      const part = version.parts[place];
      return { place, of: part.marks, ...judgePart(part, problem.entries()) };
    });

  return {
    chapter,
    title: kind.title,
    box: problem.form,
    of: addUp(scores()).of,
    fill: problem.fill,
    isComplete: () => problem.answers.every((answer) => answer.isComplete()),
    marks: () => addUp(scores()).marks,
    keepOutcome() {
      /** @type {Map<number, keyof Tries>} */
      const outcomes = new Map();
      for (const { place, outcome } of scores()) {
        outcomes.set(place, outcome === "right" ? "solved" : "missed");
      }
      const isSolved = ![...outcomes.values()].includes("missed");
      update("practice", name, (record) => withOutcomes(record, outcomes, isSolved));
      return isSolved;
    },
    reveal() {
      for (const answer of problem.answers) {
        answer.lock();
        answer.showVerdict();
      }
      problem.offerWorking();
    },
  };
}
