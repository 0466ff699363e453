// Answers "am I ready?" for each lecture, from its mock exams and from what is left to redo.

import { element } from "../controls/elements.js";
import { resultOfPaper } from "../work/exams.js";
import { read } from "../work/store.js";
import { redoOfLecture } from "./redo.js";
import { addUp, describeResult } from "./results.js";
import { linkTo } from "./site.js";

/**
 * Return a short answer, and the reason for it.
 * @param {Result | undefined} result the latest
 * @param {number} count of the lecture's topics to redo
 */
function readiness(result, count) {
  const topics = count === 1 ? "1 topic" : `${count} topics`;
  const left =
    count > 0 ? `This lecture has ${topics} to redo.` : "This lecture has nothing to redo.";
  if (!result) {
    const reason = "You have not finished a mock exam.";
    return count > 0 ? ["Not yet", `${reason} ${left}`] : ["Not known yet", reason];
  }
  const day = new Date(result.marked).toLocaleDateString("en", { dateStyle: "long" });
  const reason = `Your last mock exam was on ${day}. ${describeResult(result)} ${left}`;
  if (!addUp(result.scores).passed) return ["Not yet", reason];
  return [count > 0 ? "Nearly" : "Ready", reason];
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 */
export function createReadiness(outline, lecture) {
  const exams = read("exams", lecture.name);
  const [answer, reason] = readiness(exams.results.at(-1), redoOfLecture(outline, lecture).length);
  const card = element(
    "div",
    { class: "practice-card", "data-lecture": lecture.name, "data-ready": answer },
    element("p", {}, element("strong", {}, `${lecture.title}: ${answer.toLowerCase()}`)),
    element("p", {}, reason),
  );
  if (exams.results.length > 1) {
    const percents = exams.results.map(({ scores }) => `${addUp(scores).percent}%`);
    card.append(
      element("p", {}, `Your latest results, in order: ${percents.slice(-8).join(", ")}.`),
    );
  }
  const isOpen = exams.paper !== null && !resultOfPaper(exams);
  const words = `${isOpen ? "Go on with" : "Open"} the ${lecture.title} mock exam`;
  card.append(element("p", {}, linkTo(lecture, words)));
  return card;
}
