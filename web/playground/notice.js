// The line that stays at the bottom of the screen: Python's progress, and what went wrong.

import { button, element, setText } from "../controls/elements.js";

/** @type {Record<Failure | "stopped" | "died", string>} */
const FAILURES = {
  download: "Python did not finish downloading. Check your connection.",
  start: "This browser cannot start Python. Close other tabs, or use a recent browser.",
  crash: "Python crashed. Your points and settings are unchanged.",
  stopped: "Python was stopped.",
  died: "Last time, a tab closed while Python was loading, perhaps for lack of memory. Close other tabs first.",
};

export function createNotice() {
  const text = element("p", { role: "alert" });
  const close = button("Close", () => say(""));
  const python = element("p", { "aria-live": "polite" });
  const bar = element("progress", { "aria-label": "Loading Python", hidden: "" });
  let retry = () => {};
  const again = button("Try again", () => retry());
  close.hidden = true;
  again.hidden = true;

  /** @param {string} words */
  function say(words) {
    setText(text, words);
    close.hidden = !words;
  }

  /** @param {string} words */
  function aboutPython(words) {
    setText(python, words);
    bar.hidden = true;
    again.hidden = true;
  }

  return {
    rows: [element("div", {}, text, close), element("div", {}, python, bar, again)],
    say,
    /** @param {number} fraction */
    loading(fraction) {
      if (fraction < 1) {
        aboutPython("Downloading Python, about 11 MB.");
        bar.value = fraction;
      } else {
        aboutPython("Starting Python…");
        bar.removeAttribute("value");
      }
      bar.hidden = false;
    },
    loaded: () => aboutPython(""),
    /**
     * @param {Failure | "stopped" | "died"} cause
     * @param {() => void} onRetry
     */
    failed(cause, onRetry) {
      aboutPython(FAILURES[cause]);
      retry = onRetry;
      again.hidden = false;
    },
  };
}
