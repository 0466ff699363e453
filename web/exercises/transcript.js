// What stands under an editor: the wait, the output and the verdict, or what went wrong.

import { element, setText } from "../controls/elements.js";

const LONG_RUN = 10; // seconds; no solution of the book takes longer
export const WAITING =
  "Last time, a tab closed while Python was loading, perhaps for lack of memory. So Python waits until you press Check. Close other tabs first.";
const FAILURES = {
  stopped: "Stopped. Your text is unchanged.",
  download:
    "Python did not finish downloading. Check your connection and press Check again, or reload the page. Your text is unchanged.",
  start:
    "This browser cannot start Python. Close other tabs and press Check again, or use a recent Chrome, Firefox or Safari. Your text is unchanged.",
  crash:
    "Python crashed, and is starting again. The usual causes are very deep recursion and very large arrays. Your text is unchanged.",
};

/** @param {import("../runtime/python.js").Outcome} outcome */
function noteOn(outcome) {
  if ("result" in outcome) return "";
  const sentence = FAILURES[outcome.failure];
  return outcome.detail ? `${sentence} (${outcome.detail.slice(0, 200)})` : sentence;
}

export function createTranscript() {
  const output = element("pre", {});
  const note = element("p", {});
  const status = element(
    "div",
    { role: "status", "aria-atomic": "false", class: "exercise-status" },
    output,
    note,
  );
  // Outside the status, or a screen reader would announce every step.
  const bar = element("progress", { "aria-label": "Loading Python", hidden: "" });
  let timer = 0;
  /** @type {string | null} the whole output, if its end is not yet shown */
  let pending = null;

  /** @param {string} text */
  function say(text) {
    clearTimeout(timer);
    setText(note, text);
    bar.hidden = true;
  }

  function flush() {
    if (pending === null) return;
    // A carriage return starts its line again, as in Jupyter.
    setText(output, pending.replace(/^.*\r(?=[^\r\n])/gm, ""));
    pending = null;
    output.scrollTop = output.scrollHeight;
    if (output.scrollHeight > output.clientHeight) output.tabIndex = 0;
  }

  /** @param {string} text */
  function restart(text) {
    pending = null;
    output.replaceChildren();
    output.removeAttribute("tabindex");
    output.classList.remove("outdated");
    say(text);
  }

  /** @type {Omit<import("../runtime/python.js").Job, "name" | "task" | "texts">} */
  const handlers = {
    onLoading(fraction) {
      if (fraction < 1) {
        say("Downloading Python. The first time, this is about 11 MB.");
        bar.value = fraction;
      } else {
        say("Starting Python…");
        bar.removeAttribute("value");
      }
      bar.hidden = false;
    },
    onWaiting: (number) => say(`Waiting for exercise ${number}, which is still running.`),
    onRunning() {
      say("Running…");
      const advice = `Still running after ${LONG_RUN} seconds. If a loop never ends, press Stop.`;
      timer = setTimeout(() => say(advice), LONG_RUN * 1000);
    },
    onOutput(text) {
      if (pending === null) setTimeout(flush, 100); // one layout for many prints
      pending = text;
    },
    onPicture() {},
    onEnd(outcome) {
      flush();
      say(noteOn(outcome));
    },
  };
  return {
    parts: [status, bar],
    restart,
    handlers,
    /** The text has changed, so what stands here no longer describes it. */
    outdate() {
      output.classList.add("outdated");
      say(output.textContent ? "That output is from before your last edit." : "");
    },
    sayWaiting: () => say(WAITING),
    reveal: () => status.scrollIntoView({ block: "nearest" }),
  };
}
