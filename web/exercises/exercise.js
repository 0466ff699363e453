// Turns one starter cell into a place to write, run and keep an answer.

import { button, element, setText } from "../controls/elements.js";
import { hasPassed, withEditedText, withPassedCheck, withReplacedText } from "../work/answers.js";
import { lookUpRecord, update, watch } from "../work/store.js";
import { createField } from "./field.js";
import { createTranscript } from "./transcript.js";

/**
 * @param {HTMLElement} box
 * @param {import("../runtime/python.js").Python} python
 * @param {string} members
 */
export function setUpExercise(box, python, members) {
  const { exercise: number = "", setup = "", starter = "", names = "" } = box.dataset;
  /** @type {import("../runtime/python.js").Job | null} */
  let job = null;

  /** @param {(answer: Answer) => Answer} change */
  const keep = (change) => update("exercises", number, change);

  const field = createField({
    attributes: {
      "aria-label": `Your answer to exercise ${number}`,
      "aria-describedby": "exercise-keys",
    },
    names: names.split(" "),
    members,
    onEdit(text) {
      keep((answer) => withEditedText(answer, text === starter ? null : text));
      if (!job) transcript.outdate();
      python.prepare();
    },
    onCheck: check,
  });
  const transcript = createTranscript();
  const checkButton = button("Check", check);
  const stopButton = button("Stop", stop);
  const resetButton = button("Reset", reset);
  const mark = element("span", { class: "exercise-solved" }, "✓ Solved");
  const warning = element("p", { role: "alert", class: "exercise-warning" });

  /** @param {typeof job} next */
  function setJob(next) {
    job = next;
    checkButton.setAttribute("aria-disabled", String(job !== null));
    stopButton.setAttribute("aria-disabled", String(job === null));
  }

  function check() {
    if (job) return;
    transcript.restart("");
    const code = field.text();
    /** @type {import("../runtime/python.js").Job} */
    const next = {
      ...transcript.handlers,
      name: number,
      texts: [number, setup, code],
      onEnd(outcome) {
        setJob(null);
        transcript.handlers.onEnd(outcome);
        if (box.matches(":focus-within")) transcript.reveal();
        if ("failure" in outcome) return;
        if (field.text() !== code) transcript.outdate();
        else if (outcome.result) keep((answer) => withPassedCheck(answer, code, answer.seen));
      },
    };
    setJob(next);
    python.run(next);
    transcript.reveal();
  }

  function stop() {
    if (job) python.stop(job);
  }

  function reset() {
    stop();
    keep((answer) => withReplacedText(answer, null));
    transcript.restart("The starter is back.");
  }

  setJob(null);
  watch(() => {
    const { record: answer, problem } = lookUpRecord("exercises", number);
    field.show(answer.code ?? starter);
    mark.hidden = !hasPassed(answer);
    box.classList.toggle("solved", hasPassed(answer));
    setText(warning, problem);
  });
  checkButton.className = "primary";
  const buttons = element(
    "div",
    { class: "exercise-buttons" },
    checkButton,
    stopButton,
    resetButton,
    mark,
  );
  for (const part of box.querySelectorAll(".tag_exercise, .exercise-static")) part.remove();
  box.append(field.box, buttons, warning, ...transcript.parts);
}
