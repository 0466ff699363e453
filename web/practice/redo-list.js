// Shows what to redo: each topic with its sections and a new problem.

import { element } from "../controls/elements.js";
import { linkTo } from "./site.js";

const SHOWN_AT_FIRST = 5;
const IN_WORDS = new Intl.ListFormat("en");

/**
 * With `&new`, the practice page does not return to a problem whose answer has been seen.
 * @param {Kind} kind
 * @param {string} words
 */
export function linkToNewProblem(kind, words) {
  return linkTo({ title: words, address: `${kind.address}&new` });
}

/** @param {Redo} redo */
function redoItem({ chapter, kind, causes, sections }) {
  const links = sections.flatMap((section) => [", ", linkTo(section)]).slice(1);
  const item = element(
    "li",
    { "data-redo": kind?.name ?? "" },
    element("strong", {}, chapter.title),
    element("span", {}, `Not solved alone: ${IN_WORDS.format(causes)}.`),
    element("span", {}, "Read again: ", ...links),
  );
  if (kind) item.append(linkToNewProblem(kind, `New problem: ${kind.title}`));
  return item;
}

/** @param {Redo[]} list */
export function createRedoList(list) {
  const items = list.map(redoItem);
  const later = items.splice(SHOWN_AT_FIRST);
  const box = element("div", { class: "practice-redo" }, element("ul", {}, ...items));
  if (later.length > 0) {
    const summary = element("summary", {}, `${later.length} more, for later`);
    box.append(element("details", {}, summary, element("ul", {}, ...later)));
  }
  return box;
}
