// Replaces answers, with a button that brings each back until it changes again.

import * as answers from "./answers.js";
import { button } from "../controls/elements.js";

/** @param {Answer} a @param {Answer} [b] */
const equal = (a, b) => a.code === b?.code && a.solved === b.solved;

/** @param {() => void} onUndo */
export function undoable(onUndo) {
  /** @type {[string, Answer][]} */
  let before = [];
  /** @type {Map<string, Answer>} */
  let after = new Map();
  const undo = button("Undo", () => {
    onUndo();
    answers.write(before);
  });
  answers.watch(() => {
    before = before.filter(([n]) => equal(answers.read(n).answer, after.get(n)));
    undo.hidden = !before.length;
  });

  /**
   * Return the numbers of the answers whose text was lost.
   * @param {Map<string, Answer>} next
   */
  function replace(next) {
    const lost = [...answers.all()].filter(([n, old]) => !equal(old, next.get(n) ?? old));
    if (lost.length) [before, after] = [lost, next];
    answers.write(next);
    return lost.map(([number]) => number);
  }

  return { undo, replace };
}
