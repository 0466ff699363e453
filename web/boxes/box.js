// A place to write, run and keep code. An exercise adds a verdict to it, and a lab a first result.

import { button, element, setText } from "../controls/elements.js";
import { watch } from "../work/store.js";
import { withoutEarlierText, withReplacedText } from "../work/texts.js";
import { createEarlier } from "./earlier.js";
import { createField } from "./field.js";
import { asInBox, replacesMost } from "./texts.js";
import { createTranscript } from "./transcript.js";

/** @typedef {import("../runtime/python.js").Job} Job */

/**
 * @typedef {object} Run what one press of the button asks of Python
 * @property {string} task
 * @property {string[]} texts
 * @property {(output: string) => void} [onOutput]
 * @property {(result: boolean | string) => void} [onResult] not called after Stop or a failure
 */

/**
 * @typedef {object} BoxOptions
 * @property {import("../runtime/python.js").Python} python
 * @property {string} members the address of the lists of names that follow a dot
 * @property {string} name for a box that waits for this one
 * @property {string} action on the button that runs the code
 * @property {Record<string, string>} attributes of the field
 * @property {string} starter
 * @property {string[]} names what a set-up defines
 * @property {() => {record: Texts & {passed?: string | null}, problem: string}} lookUp
 * @property {(change: <Kept extends Texts>(record: Kept) => Kept) => void} keep
 * @property {(code: string) => Run} plan
 * @property {import("./transcript.js").Result} [result] what the starter gives
 */

/**
 * @param {HTMLElement} frame
 * @param {BoxOptions} options
 */
export function createBox(frame, options) {
  const { python, starter, lookUp, keep } = options;
  /** @type {Job | null} */
  let job = null;
  /** The code as this page found it, or last wrote it. Any other came from elsewhere. */
  let own = lookUp().record.code;
  /** @type {string | null} what Reset has just taken away */
  let beforeReset = null;

  const field = createField({
    attributes: options.attributes,
    names: options.names,
    members: options.members,
    onEdit: edit,
    onRun: run,
  });
  const transcript = createTranscript(options.action);
  const runButton = button(options.action, run);
  const stopButton = button("Stop", stop);
  const resetButton = button("Reset", reset);
  const undoButton = button("Undo", () => restore(beforeReset));
  const earlier = createEarlier({
    onRestore: restore,
    onDelete(code) {
      keep((record) => withoutEarlierText(record, code));
      runButton.focus();
    },
  });
  const warning = element("p", { role: "alert", class: "box-warning" });

  /** @param {typeof job} next */
  function setJob(next) {
    job = next;
    runButton.setAttribute("aria-disabled", String(job !== null));
    stopButton.setAttribute("aria-disabled", String(job === null));
  }

  /**
   * The box has another text, to which the last run's output does not belong.
   * @param {string} words
   */
  function startAfresh(words) {
    transcript.restart(words);
    if (options.result) transcript.showFirst(options.result, field.text() === starter);
  }

  /** @param {string} text */
  function edit(text) {
    const code = text === starter ? null : text;
    keep((record) => {
      const replaces = record.code !== own || replacesMost(record.code ?? "", text);
      return replaces ? withReplacedText(record, code) : { ...record, code };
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
    keep((record) => withReplacedText(record, code));
    own = code;
    startAfresh(words);
  }

  function reset() {
    beforeReset = lookUp().record.code ?? beforeReset;
    replace(null, "The starter is back.");
  }

  /** @param {string | null} code */
  function restore(code) {
    earlier.fold.open = false;
    replace(code, "That text is back.");
    runButton.focus();
  }

  function run() {
    if (job) return;
    transcript.begin();
    const code = field.text();
    const { task, texts, onOutput, onResult } = options.plan(code);
    /** @type {Job} */
    const next = {
      ...transcript.handlers,
      name: options.name,
      task,
      texts,
      onOutput(output) {
        transcript.handlers.onOutput(output);
        onOutput?.(output);
      },
      onEnd(outcome) {
        setJob(null);
        transcript.handlers.onEnd(outcome);
        if (frame.matches(":focus-within")) transcript.reveal();
        if ("failure" in outcome) return;
        if (field.text() !== code) transcript.outdate();
        onResult?.(outcome.result);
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
    const { record, problem } = lookUp();
    const text = asInBox(record.code ?? starter);
    // Another tab or a file may have replaced the text.
    const isNew = text !== field.text();
    field.show(text);
    if (isNew && !job) startAfresh("");
    earlier.show(record, text);
    if (record.code !== null) beforeReset = null;
    undoButton.hidden = beforeReset === null;
    setText(warning, problem);
  }

  setJob(null);
  watch(show);
  runButton.className = "primary";
  const buttons = element(
    "div",
    { class: "exercise-buttons" },
    runButton,
    stopButton,
    resetButton,
    undoButton,
  );
  frame.querySelector(".box-static")?.remove();
  frame.append(field.box, buttons, warning, transcript.box, earlier.fold);
  return { buttons, text: () => field.text() };
}
