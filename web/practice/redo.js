// Decides what a reader should redo. A topic stays until it is later answered with no help.

import { standingOfAnswer } from "../work/answers.js";
import { all, read } from "../work/store.js";
import { NO_TRIES, standingOfTries } from "../work/tries.js";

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
 * @param {Topic} [topic]
 */
function shakyTasks({ exercises, questions }, topic) {
  const tasks = [];
  for (const { number, section } of exercises) {
    const answer = read("exercises", number);
    const standing = standingOfAnswer(answer);
    if (answer.at === 0 && answer.code === null) continue; // an edit that was taken back
    tasks.push({ cause: `exercise ${number}`, section, standing, at: answer.at });
  }
  for (const { number, section } of questions) {
    if (topic && !topic.questions.includes(number)) continue;
    const { tries } = read("questions", number);
    const standing = standingOfTries(tries);
    tasks.push({ cause: `question ${number}`, section, standing, at: tries.missed });
  }
  return tasks.filter((task) => isShaky(task.standing));
}

/**
 * Return when the last mock exam began in which a chapter was solved alone, or 0.
 * @param {Chapter} chapter
 */
function lastSolvedInExam({ number }) {
  const results = [...all("exams").values()].flatMap((exams) => exams.results);
  const solved = results.filter(({ scores }) =>
    scores.some(({ chapter, alone }) => chapter === number && alone),
  );
  return Math.max(0, ...solved.map((result) => result.started));
}

/**
 * @param {Chapter} chapter
 * @param {Topic} [topic] leaves out the questions and parts that a lecture does not teach
 * @returns {Redo[]}
 */
function redoOfChapter(chapter, topic) {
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
    const taught = topic?.problems.find((problem) => problem.kind === kind.name)?.parts;
    for (const [place, standing] of standingsOfParts(kind).entries()) {
      if (topic && !taught?.includes(place)) continue;
      if (isShaky(standing)) add(kind, "a problem", kind.sections[place]);
    }
  }
  for (const { cause, section, standing, at } of shakyTasks(chapter, topic)) {
    // An answer that has been seen cannot be given unaided again, so a new problem stands in.
    const nearest = kinds.filter((k) => k.sections.some((s) => s.address === section.address));
    const standIns = nearest.length > 0 ? nearest : kinds;
    if (standIns.some((kind) => read("practice", kind.name).solved > at)) continue;
    if (lastSolvedInExam(chapter) > at) continue;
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
  return numbered.flatMap((chapter) => redoOfChapter(chapter));
}

/** @param {Outline} outline */
export function firstKindToRedo({ chapters }) {
  return whatToRedo(chapters).find((redo) => redo.kind)?.kind;
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 */
export function redoOfLecture({ chapters }, { topics }) {
  return chapters.flatMap((chapter) => {
    const topic = topics.find((entry) => entry.chapter === chapter.number);
    return topic ? redoOfChapter(chapter, topic) : [];
  });
}
