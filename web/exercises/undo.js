// Replaces answers, with a button that brings each back until it changes again.

import { button } from "../controls/elements.js";
import * as answers from "./answers.js";

/**
 * @param {Answer} a
 * @param {Answer} [b]
 */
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
    before = before.filter(([number]) => equal(answers.read(number).answer, after.get(number)));
    undo.hidden = before.length === 0;
  });

  /**
   * Return the numbers of the answers whose text was lost.
   * @param {Map<string, Answer>} next
   */
  function replace(next) {
    const lost = [...answers.all()].filter(
      ([number, old]) => next.has(number) && !equal(old, next.get(number)),
    );
    if (lost.length) {
      before = lost;
      after = next;
    }
    answers.write(next);
    return lost.map(([number]) => number);
  }

  return { undo, replace };
}
