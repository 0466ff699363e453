// One paper of a mock exam: its items, handing it in, and its marks.

import { button, element } from "../controls/elements.js";
import { resultOfPaper } from "../work/exams.js";
import { read, update } from "../work/store.js";
import { createProblemItem, createQuestionItem } from "./items.js";
import { countMarks, createTypingNote } from "./problem.js";
import { addUp } from "./results.js";
import { fetchQuestions } from "./site.js";

/**
 * @param {Lecture} lecture
 * @param {number} place
 * @returns {import("./items.js").OnEnter}
 */
function keeperOfEntries(lecture, place) {
  return (name, texts) =>
    update("exams", lecture.name, (exams) => {
      if (!exams.paper || resultOfPaper(exams)) return exams;
      const items = [...exams.paper.items];
      items[place] = { ...items[place], entries: { ...items[place].entries, [name]: texts } };
      return { ...exams, paper: { ...exams.paper, items, changed: Date.now() } };
    });
}

/**
 * @param {Item[]} items
 * @returns {Score[]}
 */
function scoresByTopic(items) {
  const chapters = [...new Set(items.map((item) => item.chapter))];
  return chapters.map((chapter) => {
    const own = items.filter((item) => item.chapter === chapter);
    const { marks, of } = addUp(own.map((item) => ({ marks: item.marks(), of: item.of })));
    return { chapter: Number(chapter.number), marks, of };
  });
}

/**
 * @param {Lecture} lecture
 * @param {number} started
 * @param {Item[]} items
 */
function handIn(lecture, started, items) {
  if (resultOfPaper(read("exams", lecture.name))) return; // another tab has done it
  // A topic's problem comes after its question, but must not make up for missing it.
  for (const item of [...items].reverse()) item.keepOutcome(started);
  const result = { started, marked: Date.now(), scores: scoresByTopic(items) };
  update("exams", lecture.name, (exams) => ({ ...exams, results: [...exams.results, result] }));
}

/**
 * @param {Item[]} items
 * @param {() => void} onHandIn
 */
function createHandingIn(items, onHandIn) {
  const status = element("p", { role: "status" });
  const anyway = button("Hand in anyway", onHandIn);
  const first = button("Hand in", () => {
    const open = [...items.entries()].filter(([, item]) => !item.isComplete());
    if (open.length === 0) {
      onHandIn();
      return;
    }
    const numbers = open.map(([place]) => place + 1).join(", ");
    status.textContent = `These have a field that is empty or cannot be read: ${numbers}.`;
    anyway.hidden = false;
  });
  first.className = "primary";
  anyway.hidden = true;
  return element("div", {}, status, element("div", { class: "practice-buttons" }, first, anyway));
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 * @param {Paper} paper
 */
export async function createSitting(outline, lecture, paper) {
  const questions = await fetchQuestions(outline);
  const made = await Promise.all(
    paper.items.map((drawn, place) => {
      const keep = keeperOfEntries(lecture, place);
      if ("order" in drawn) return createQuestionItem(outline, questions, drawn, keep);
      return createProblemItem(outline, drawn, keep);
    }),
  );
  const items = made.filter((item) => item !== undefined);
  const notes = items.map((item) => element("small", {}, countMarks(item.of)));
  const shown = items.map((item, place) => {
    const heading = element("h3", {}, `${place + 1}. ${item.title} `, notes[place]);
    return element("div", { class: "practice-item" }, heading, item.box);
  });
  const handingIn = createHandingIn(items, () => handIn(lecture, paper.started, items));

  return {
    box: element("div", {}, createTypingNote(), ...shown, handingIn),
    /** @param {Paper} kept */
    fill(kept) {
      for (const [place, item] of made.entries()) item?.fill(kept.items[place].entries);
    },
    reveal() {
      handingIn.remove();
      for (const [place, item] of items.entries()) {
        item.reveal();
        notes[place].textContent = `${item.marks()} of ${countMarks(item.of)}`;
      }
    },
  };
}
