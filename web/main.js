// Brings a page's lab and exercises, or the playground, to life. The build calls `start` from every page.

import { absolute } from "./controls/addresses.js";
import { setUpExercise } from "./exercises/exercise.js";
import { showCounts } from "./exercises/sidebar.js";
import { createToolbar } from "./exercises/toolbar.js";
import { setUpLab } from "./labs/lab.js";
import { diedWhileLoading } from "./runtime/loading.js";
import { Python } from "./runtime/python.js";

const PLAYGROUND_ENTRY = "web.playground.computing.session";
const BOX_ENTRY = "coursekit.exercises.running";

/**
 * Make a runtime's addresses absolute, for the worker.
 * @param {Runtime} runtime
 * @returns {Runtime}
 */
function locate(runtime) {
  const files = Object.entries(runtime.files).map(([file, size]) => [absolute(file), size]);
  return {
    worker: absolute(runtime.worker),
    pyodide: absolute(runtime.pyodide),
    stdlib: absolute(runtime.stdlib),
    files: Object.fromEntries(files),
    packages: runtime.packages.map(absolute),
  };
}

/** @param {Site} site */
export async function start({ pages, runtime, members, notices }) {
  showCounts(new Map(Object.entries(pages).map(([page, numbers]) => [absolute(page), numbers])));

  const located = locate(runtime);
  const died = await diedWhileLoading();
  /** @type {HTMLElement | null} */
  const playground = document.querySelector(".playground");
  if (playground) {
    const { setUpPlayground } = await import("./playground/playground.js");
    setUpPlayground(playground, new Python(located, PLAYGROUND_ENTRY, died));
    return;
  }

  const python = new Python(located, BOX_ENTRY, died);
  /** @type {HTMLElement | null} */
  const lab = document.querySelector("[data-lab]");
  if (lab) setUpLab(lab, python, absolute(members));
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll("[data-exercise]");
  boxes[0]?.closest("section")?.before(createToolbar(absolute(notices), died));
  for (const box of boxes) setUpExercise(box, python, absolute(members));
}
