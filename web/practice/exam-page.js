// The page of mock exams: the choice of a lecture, then its paper or its marks.

import { button, element } from "../controls/elements.js";
import { resultOfPaper } from "../work/exams.js";
import { read, update, watch } from "../work/store.js";
import { drawPaper } from "./paper.js";
import { createReadiness } from "./readiness.js";
import { createRedoList } from "./redo-list.js";
import { redoOfLecture } from "./redo.js";
import { createScoreTable, describeResult } from "./results.js";
import { askedFor, whileFetching } from "./site.js";
import { createSitting } from "./sitting.js";

/** @param {HTMLElement} box */
async function typesetMath(box) {
  // If MathJax has not arrived yet, it will find these formulas by itself.
  const { MathJax } = /** @type {any} */ (window);
  await MathJax?.startup?.promise;
  await MathJax?.typesetPromise?.([box]);
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 * @param {HTMLElement} stage
 * @param {string} words
 */
function createStart(outline, lecture, stage, words) {
  const start = button(words, () => {
    start.setAttribute("aria-disabled", "true");
    whileFetching(stage, async () => {
      const paper = await drawPaper(outline, lecture);
      update("exams", lecture.name, (exams) => ({ ...exams, paper }));
    });
  });
  start.className = "primary";
  return element("p", {}, start);
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 * @param {Result} result
 */
function describeMarks(outline, lecture, result) {
  const verdict = element("p", { role: "status" }, element("strong", {}, describeResult(result)));
  const parts = [verdict, createScoreTable(outline, result)];
  const list = redoOfLecture(outline, lecture);
  if (list.length === 0) return parts;
  return [...parts, element("h3", {}, "What to redo"), createRedoList(list)];
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 */
function createExam(outline, lecture) {
  const heading = element("h2", { tabindex: "-1" }, `The ${lecture.title} mock exam`);
  const stage = element("div", {});
  const marks = element("div", {});
  const box = element("div", { "data-exam": lecture.name }, heading, stage);
  /** @type {Awaited<ReturnType<typeof createSitting>> | null} */
  let sitting = null;
  let shownState = "";

  /** @param {string} state which a later change may overtake */
  async function showState(state) {
    const { paper } = read("exams", lecture.name);
    if (!paper) {
      const about = element("p", {}, `It has ${lecture.topics.length} topics.`);
      stage.replaceChildren(about, createStart(outline, lecture, stage, "Start the exam"));
      return;
    }
    const made = await createSitting(outline, lecture, paper);
    if (state !== shownState) return;
    sitting = made;
    refresh();
    stage.replaceChildren(sitting.box);
    if (resultOfPaper(read("exams", lecture.name))) {
      sitting.reveal();
      const again = createStart(outline, lecture, stage, "Start a new exam");
      stage.prepend(marks, again, element("h2", {}, "Your paper"));
    }
    await typesetMath(stage);
  }

  /** Show what is kept, which another tab or a loaded file may have changed. */
  function refresh() {
    const exams = read("exams", lecture.name);
    const result = resultOfPaper(exams);
    const state = `${exams.paper?.started} ${result?.marked}`;
    if (state !== shownState) {
      const isFirst = shownState === "";
      shownState = state;
      sitting = null;
      whileFetching(stage, () => showState(state));
      if (isFirst) return;
      heading.focus({ preventScroll: true });
      box.scrollIntoView({ behavior: "instant" });
    } else if (sitting && exams.paper) {
      sitting.fill(exams.paper);
      if (result) marks.replaceChildren(...describeMarks(outline, lecture, result));
    }
  }

  return { box, refresh };
}

/**
 * @param {HTMLElement} box
 * @param {Outline} outline
 */
export async function setUpExam(box, outline) {
  /** @type {ReturnType<typeof createExam> | null} */
  let exam = null;

  function refresh() {
    if (exam) exam.refresh();
    else box.replaceChildren(...outline.lectures.map((entry) => createReadiness(outline, entry)));
  }

  function followAddress() {
    const lecture = outline.lectures.find(({ name }) => name === askedFor("lecture"));
    const isAHeading = location.hash !== "" && !lecture;
    if (isAHeading && exam) return;
    exam = lecture ? createExam(outline, lecture) : null;
    if (exam) box.replaceChildren(exam.box);
    refresh();
  }

  addEventListener("hashchange", () => {
    followAddress();
    if (askedFor("lecture")) box.querySelector("h2")?.focus();
  });
  followAddress();
  watch(refresh);
}
