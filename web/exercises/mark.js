// The words beside a box's buttons: how far the reader has come, and with which text.

import { element, setText } from "../controls/elements.js";
import { hasPassed } from "../work/answers.js";
import { asInBox } from "../boxes/texts.js";

/**
 * @param {Answer} answer
 * @param {boolean} passes whether the text in the box is the one that passed
 */
function wordsFor(answer, passes) {
  if (answer.standing === "untried") return "";
  if (!hasPassed(answer)) return answer.seen ? "Answer seen, not solved yet" : "Not solved yet";
  if (answer.standing === "helped") {
    return `${passes ? "Solved" : "An earlier text passed,"} after seeing the answer`;
  }
  if (answer.passed === null) return "✓ Solved earlier, perhaps with another text";
  return passes ? "✓ Solved" : "An earlier text passed";
}

/** @param {HTMLElement} box its edge takes the mark's color */
export function createMark(box) {
  const mark = element("span", { class: "exercise-mark" });
  return {
    mark,
    /**
     * @param {Answer} answer
     * @param {string} text in the box
     */
    show(answer, text) {
      const passes = answer.passed !== null && asInBox(answer.passed) === text;
      setText(mark, wordsFor(answer, passes));
      box.classList.toggle("solved", passes && answer.standing === "solved");
      box.classList.toggle("helped", passes && answer.standing === "helped");
    },
  };
}
