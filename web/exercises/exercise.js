// Turns one starter cell into a place to write, run and keep an answer.

import { button, element, setText } from "../controls/elements.js";
import * as answers from "./answers.js";
import { createField } from "./field.js";
import { createTranscript } from "./transcript.js";
import { undoable } from "./undo.js";

/**
 * @param {HTMLElement} box
 * @param {import("../runtime/python.js").Python} python
 * @param {string} members
 */
export function setUpExercise(box, python, members) {
  const { exercise: number = "", setup = "", starter = "", names = "" } = box.dataset;
  /** @type {import("../runtime/python.js").Job | null} */
  let job = null;

  /** @param {Partial<Answer>} change */
  function keep(change) {
    const { answer } = answers.read(number);
    answers.write([[number, { ...answer, ...change }]]);
  }

  const field = createField({
    attributes: {
      "aria-label": `Your answer to exercise ${number}`,
      "aria-describedby": "exercise-keys",
    },
    names: names.split(" "),
    members,
    onEdit(text) {
      keep({ code: text === starter ? null : text });
      if (!job) transcript.outdate();
      python.prepare();
    },
    onCheck: check,
  });
  const transcript = createTranscript();
  const checkButton = button("Check", check);
  const stopButton = button("Stop", stop);
  const resetButton = button("Reset", reset);
  const { undo, replace } = undoable(() => {
    transcript.restart("Your answer is back.");
    resetButton.focus();
  });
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
        else if (outcome.result) keep({ solved: true });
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
    replace(new Map([[number, answers.UNANSWERED]]));
    transcript.restart("The starter is back.");
  }

  setJob(null);
  answers.watch(() => {
    const { answer, problem } = answers.read(number);
    field.show(answer.code ?? starter);
    mark.hidden = !answer.solved;
    box.classList.toggle("solved", answer.solved);
    setText(warning, problem);
  });
  checkButton.className = "primary";
  const buttons = element(
    "div",
    { class: "exercise-buttons" },
    checkButton,
    stopButton,
    resetButton,
    undo,
    mark,
  );
  for (const part of box.querySelectorAll(".tag_exercise, .exercise-static")) part.remove();
  box.append(field.box, buttons, warning, ...transcript.parts);
}
