// Turns one starter cell into a place to write, check and keep an answer.

import { createBox } from "../boxes/box.js";
import * as answers from "../work/answers.js";
import { lookUpRecord, read, update, watch } from "../work/store.js";
import { createMark } from "./mark.js";
import { revealedIn, watchSolutions } from "./seeing.js";

/**
 * @param {HTMLElement} frame
 * @param {import("../runtime/python.js").Python} python
 * @param {string} members
 */
export function setUpExercise(frame, python, members) {
  const { exercise: number = "", setup = "", starter = "", names = "" } = frame.dataset;

  /** @param {(answer: Answer) => Answer} change */
  const keep = (change) => update("exercises", number, change);

  /**
   * @param {string} code
   * @returns {import("../boxes/box.js").Run}
   */
  function plan(code) {
    // What this very run reveals cannot have helped to write its text.
    const { seen } = read("exercises", number);
    const revealed = new Set();
    return {
      task: "run_answer",
      texts: [number, setup, code],
      onOutput(output) {
        for (const other of revealedIn(output)) {
          if (!revealed.has(other)) update("exercises", other, answers.withAnswerSeen);
          revealed.add(other);
        }
      },
      onResult(passed) {
        if (passed) keep((answer) => answers.withPassedCheck(answer, code, seen));
        else if (code !== starter) keep(answers.withFailedCheck);
      },
    };
  }

  frame.querySelector(".tag_exercise")?.remove();
  const box = createBox(frame, {
    python,
    members,
    name: `exercise ${number}`,
    action: "Check",
    attributes: {
      "aria-label": `Your answer to exercise ${number}`,
      "aria-describedby": "exercise-keys",
    },
    starter,
    names: names.split(" "),
    lookUp: () => lookUpRecord("exercises", number),
    keep: (change) => keep((answer) => answers.withTextCounted(change(answer))),
    plan,
  });
  const { mark, show: showMark } = createMark(frame);
  box.buttons.append(mark);
  watch(() => showMark(read("exercises", number), box.text()));
  watchSolutions(frame, () => keep(answers.withAnswerSeen));
}
