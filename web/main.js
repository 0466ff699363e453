// Brings a page's exercises, or the playground, to life. The build calls `start` from every page.

import { setUpExercise } from "./exercises/exercise.js";
import { Python } from "./runtime/python.js";
import { showCounts } from "./exercises/sidebar.js";
import { createToolbar } from "./exercises/toolbar.js";

/** @param {Site} site */
export async function start({ pages, runtime, members, notices }) {
  const root = new URL(document.documentElement.dataset.content_root ?? "", location.href);
  const url = (/** @type {string} */ address) => new URL(address, root).href;

  showCounts(new Map(Object.entries(pages).map(([page, numbers]) => [url(page), numbers])));
  const located = {
    worker: url(runtime.worker),
    pyodide: url(runtime.pyodide),
    stdlib: url(runtime.stdlib),
    files: Object.fromEntries(
      Object.entries(runtime.files).map(([file, size]) => [url(file), size]),
    ),
    packages: runtime.packages.map(url),
  };
  /** @type {HTMLElement | null} */
  const playground = document.querySelector(".playground");
  if (playground) {
    const { setUpPlayground } = await import("./playground/playground.js");
    return setUpPlayground(playground, new Python(located, "web.playground.computing.session.answer"));
  }
  const python = new Python(located, "coursekit.exercises.running.run_answer");
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll("[data-exercise]");
  boxes[0]?.closest("section")?.before(createToolbar(url(notices)));
  for (const box of boxes) setUpExercise(box, python, url(members));
}
