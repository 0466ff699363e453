// Starts whichever of the three pages this is. extension.py joins these modules into one script.

import { createKeeping } from "../work/keeping.js";
import { setUpExam } from "./exam-page.js";
import { setUpPractice } from "./practice-page.js";
import { setUpProgress } from "./progress-page.js";
import { fetchOutline, whileFetching } from "./site.js";

const SET_UPS = { practice: setUpPractice, exam: setUpExam, progress: setUpProgress };

for (const [name, setUp] of Object.entries(SET_UPS)) {
  /** @type {HTMLElement | null} */
  const box = document.querySelector(`[data-page="${name}"]`);
  // A page that is opened from a file may fetch nothing. Its own words say so.
  if (box && location.protocol !== "file:") {
    document.querySelector("[data-keeping]")?.append(createKeeping());
    whileFetching(box, async () => setUp(box, await fetchOutline()));
  }
}
