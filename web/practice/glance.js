// The whole book at a glance: a sign for each exercise, question and part of a problem.

import { element } from "../controls/elements.js";
import { standingOfAnswer } from "../work/answers.js";
import { read } from "../work/store.js";
import { standingOfTries } from "../work/tries.js";
import { letterOfPart } from "./problem.js";
import { standingsOfParts } from "./redo.js";
import { linkTo } from "./site.js";

/** @type {Record<Standing, string>} */
const STANDINGS = {
  untried: "not tried",
  tried: "tried",
  helped: "solved with help",
  solved: "solved alone",
};

/** @param {string} standing */
const signOf = (standing) => element("span", { class: "practice-sign", "data-standing": standing });

/**
 * @param {Link} target
 * @param {Standing[]} standings
 * @param {string} label
 */
function signsLink(target, standings, label) {
  const link = linkTo(target, "");
  link.title = label;
  link.setAttribute("aria-label", label);
  link.append(...standings.map(signOf));
  return link;
}

/** @param {Chapter["exercises"][number]} exercise */
function exerciseSign({ number, section }) {
  const standing = standingOfAnswer(read("exercises", number));
  return signsLink(section, [standing], `Exercise ${number}: ${STANDINGS[standing]}`);
}

/** @param {Chapter["questions"][number]} question */
function questionSign({ number, address }) {
  const standing = standingOfTries(read("questions", number).tries);
  return signsLink(
    { title: "", address },
    [standing],
    `Question ${number}: ${STANDINGS[standing]}`,
  );
}

/** @param {Kind} kind */
function problemSigns(kind) {
  const standings = standingsOfParts(kind);
  const parts = standings.map((standing, i) => `${letterOfPart(i)} ${STANDINGS[standing]}`);
  return signsLink(kind, standings, `${kind.title}: ${parts.join(", ")}`);
}

/** @param {Chapter} chapter */
function glanceAt(chapter) {
  const columns = {
    Exercises: chapter.exercises.map(exerciseSign),
    Questions: chapter.questions.map(questionSign),
    Problems: chapter.kinds.map(problemSigns),
  };
  const row = element("li", {}, linkTo(chapter));
  for (const [name, signs] of Object.entries(columns)) {
    if (signs.length === 0) continue;
    row.append(element("div", {}, element("small", {}, name), element("div", {}, ...signs)));
  }
  return row;
}

/** @param {Chapter[]} chapters */
export function createGlance(chapters) {
  const legend = Object.entries(STANDINGS).map(([standing, words]) =>
    element("span", {}, signOf(standing), words),
  );
  return [
    element("p", { class: "practice-legend" }, ...legend),
    element("ul", { class: "practice-glance" }, ...chapters.map(glanceAt)),
  ];
}
