// Turns one starter cell into a place to write, run and keep an answer.

import { button, element, setText } from "../controls/elements.js";
import * as answers from "../work/answers.js";
import { lookUpRecord, read, update, watch } from "../work/store.js";
import { createEarlier } from "./earlier.js";
import { createField } from "./field.js";
import { createMark } from "./mark.js";
import { revealedIn, watchSolutions } from "./seeing.js";
import { asInBox, replacesMost } from "./texts.js";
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
  /** The code as this page found it, or last wrote it. Any other came from elsewhere. */
  let own = read("exercises", number).code;
  /** @type {string | null} what Reset has just taken away */
  let beforeReset = null;

  /** @param {(answer: Answer) => Answer} change */
  const keep = (change) => update("exercises", number, change);

  const field = createField({
    attributes: {
      "aria-label": `Your answer to exercise ${number}`,
      "aria-describedby": "exercise-keys",
    },
    names: names.split(" "),
    members,
    onEdit: edit,
    onCheck: check,
  });
  const transcript = createTranscript();
  const checkButton = button("Check", check);
  const stopButton = button("Stop", stop);
  const resetButton = button("Reset", reset);
  const undoButton = button("Undo", () => restore(beforeReset));
  const { mark, show: showMark } = createMark(box);
  const earlier = createEarlier({
    onRestore: restore,
    onDelete(code) {
      keep((answer) => answers.withoutEarlierText(answer, code));
      checkButton.focus();
    },
  });
  const warning = element("p", { role: "alert", class: "exercise-warning" });

  /** @param {typeof job} next */
  function setJob(next) {
    job = next;
    checkButton.setAttribute("aria-disabled", String(job !== null));
    stopButton.setAttribute("aria-disabled", String(job === null));
  }

  /** @param {string} text */
  function edit(text) {
    const code = text === starter ? null : text;
    keep((answer) => {
      const replaces = answer.code !== own || replacesMost(answer.code ?? "", text);
      return replaces
        ? answers.withReplacedText(answer, code)
        : answers.withEditedText(answer, code);
    });
    own = code;
    if (python.waitsToBeAsked) transcript.sayWaiting();
    else if (!job) transcript.outdate();
    python.prepare();
  }

  /**
   * @param {string | null} code
   * @param {string} words
   */
  function replace(code, words) {
    stop();
    keep((answer) => answers.withReplacedText(answer, code));
    own = code;
    transcript.restart(words);
  }

  function reset() {
    beforeReset = read("exercises", number).code ?? beforeReset;
    replace(null, "The starter is back.");
  }

  /** @param {string | null} code */
  function restore(code) {
    earlier.fold.open = false;
    replace(code, "That text is back.");
    checkButton.focus();
  }

  function check() {
    if (job) return;
    transcript.restart("");
    const code = field.text();
    // What this very run reveals cannot have helped to write its text.
    const { seen } = read("exercises", number);
    const revealed = new Set();
    /** @type {import("../runtime/python.js").Job} */
    const next = {
      ...transcript.handlers,
      name: number,
      task: "run_answer",
      texts: [number, setup, code],
      onOutput(output) {
        transcript.handlers.onOutput(output);
        for (const other of revealedIn(output)) {
          if (!revealed.has(other)) update("exercises", other, answers.withAnswerSeen);
          revealed.add(other);
        }
      },
      onEnd(outcome) {
        setJob(null);
        transcript.handlers.onEnd(outcome);
        if (box.matches(":focus-within")) transcript.reveal();
        if ("failure" in outcome) return;
        if (field.text() !== code) transcript.outdate();
        if (outcome.result) keep((answer) => answers.withPassedCheck(answer, code, seen));
        else if (code !== starter) keep(answers.withFailedCheck);
      },
    };
    setJob(next);
    python.run(next);
    transcript.reveal();
  }

  function stop() {
    if (job) python.stop(job);
  }

  function show() {
    const { record: answer, problem } = lookUpRecord("exercises", number);
    const text = asInBox(answer.code ?? starter);
    // A verdict belongs to its text, which another tab or a file may have replaced.
    if (text !== field.text() && !job) transcript.restart("");
    field.show(text);
    showMark(answer, text);
    earlier.show(answer, text);
    if (answer.code !== null) beforeReset = null;
    undoButton.hidden = beforeReset === null;
    setText(warning, problem);
  }

  setJob(null);
  watch(show);
  watchSolutions(box, () => keep(answers.withAnswerSeen));
  checkButton.className = "primary";
  const buttons = element(
    "div",
    { class: "exercise-buttons" },
    checkButton,
    stopButton,
    resetButton,
    undoButton,
    mark,
  );
  for (const part of box.querySelectorAll(".tag_exercise, .exercise-static")) part.remove();
  box.append(field.box, buttons, warning, ...transcript.parts, earlier.fold);
}
