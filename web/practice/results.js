// Adds up a mock exam's marks, and shows them topic by topic.

import { element } from "../controls/elements.js";
import { linkTo } from "./site.js";

export const PASS_PERCENT = 70;

/** @param {{marks: number, of: number}[]} scores */
export function addUp(scores) {
  let marks = 0;
  let of = 0;
  for (const score of scores) {
    marks += score.marks;
    of += score.of;
  }
  const percent = of > 0 ? Math.floor((100 * marks) / of) : 0;
  return { marks, of, percent, passed: percent >= PASS_PERCENT };
}

/** @param {Result} result */
export function describeResult({ scores }) {
  const { marks, of, percent, passed } = addUp(scores);
  return `${passed ? "Passed" : "Not passed"}: ${marks} of ${of} marks (${percent}%).`;
}

/**
 * @param {Outline} outline
 * @param {Result} result
 */
export function createScoreTable({ chapters }, { scores }) {
  const rows = scores.map(({ chapter: number, marks, of }) => {
    const chapter = chapters.find((entry) => entry.number === number);
    const bar = element("meter", { max: String(of), value: String(marks), "aria-hidden": "true" });
    return element(
      "tr",
      { "data-topic": String(number) },
      element("th", { scope: "row" }, chapter ? linkTo(chapter) : `Chapter ${number}`),
      element("td", {}, `${marks} of ${of}`, bar),
    );
  });
  const head = element("tr", {}, element("th", {}, "Topic"), element("th", {}, "Marks"));
  const parts = [element("thead", {}, head), element("tbody", {}, ...rows)];
  return element("table", { class: "practice-scores" }, ...parts);
}
