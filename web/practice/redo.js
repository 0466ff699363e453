// Decides what a reader should redo. A topic stays until it is later answered with no help.

import { standingOfAnswer } from "../work/answers.js";
import { all, read } from "../work/store.js";
import { lastTry, NO_TRIES, standingOfTries } from "../work/tries.js";

/** @param {Standing} standing */
const isShaky = (standing) => standing === "tried" || standing === "helped";

/** @param {Kind} kind */
export function standingsOfParts({ name, sections }) {
  const { parts } = read("practice", name);
  return sections.map((_, place) => standingOfTries(parts[place] ?? NO_TRIES));
}

/**
 * Return the chapter's exercises and questions that were not solved alone.
 * @param {Chapter} chapter
 */
function shakyTasks({ exercises, questions }) {
  const tasks = [];
  for (const { number, section } of exercises) {
    const answer = read("exercises", number);
    const standing = standingOfAnswer(answer);
    tasks.push({ cause: `exercise ${number}`, section, standing, at: answer.at });
  }
  for (const { number, section } of questions) {
    const { tries } = read("questions", number);
    const standing = standingOfTries(tries);
    tasks.push({ cause: `question ${number}`, section, standing, at: lastTry(tries) });
  }
  return tasks.filter((task) => isShaky(task.standing));
}

/**
 * Return when the last mock exam began that gave a chapter full marks, or 0.
 * @param {Chapter} chapter
 * @param {Result[]} results
 */
function lastFullMarks({ number }, results) {
  const full = results.filter(({ scores }) =>
    scores.some(({ chapter, marks, of }) => chapter === number && marks === of),
  );
  return Math.max(0, ...full.map((result) => result.started));
}

/**
 * @param {Chapter} chapter
 * @param {Result[]} results
 * @returns {Redo[]}
 */
function redoOfChapter(chapter, results) {
  /** @type {Map<Kind | undefined, Redo>} */
  const byKind = new Map();
  /**
   * @param {Kind | undefined} kind
   * @param {string} cause
   * @param {Link} section
   */
  function add(kind, cause, section) {
    const redo = byKind.get(kind) ?? { chapter, kind, causes: [], sections: [] };
    if (!redo.causes.includes(cause)) redo.causes.push(cause);
    if (!redo.sections.some((s) => s.address === section.address)) redo.sections.push(section);
    byKind.set(kind, redo);
  }

  const { kinds } = chapter;
  for (const kind of kinds) {
    for (const [place, standing] of standingsOfParts(kind).entries()) {
      if (isShaky(standing)) add(kind, "a problem", kind.sections[place]);
    }
  }
  for (const { cause, section, standing, at } of shakyTasks(chapter)) {
    // An answer that has been seen cannot be given unaided again, so a new problem stands in.
    const nearest = kinds.filter((k) => k.sections.some((s) => s.address === section.address));
    const standIns = nearest.length > 0 ? nearest : kinds;
    if (standIns.some((kind) => read("practice", kind.name).solved > at)) continue;
    if (lastFullMarks(chapter, results) > at) continue;
    if (standIns.length === 0 && standing === "helped") continue;
    add(standIns.find((kind) => byKind.has(kind)) ?? standIns[0], cause, section);
  }
  return [...byKind.values()];
}

/**
 * Return what to redo, in the book's order, since later chapters build on earlier ones.
 * @param {Chapter[]} chapters
 */
export function whatToRedo(chapters) {
  const numbered = chapters.filter((chapter) => chapter.number !== null);
  const results = [...all("exams").values()].flatMap((exams) => exams.results);
  return numbered.flatMap((chapter) => redoOfChapter(chapter, results));
}
