// Stands above a page's exercises: how to answer, and moving answers by file.

import { whyPythonWaits } from "../boxes/transcript.js";
import { element } from "../controls/elements.js";
import { createKeeping } from "../work/keeping.js";

/**
 * @param {string} notices the address of the licenses
 * @param {boolean} pythonWaits
 */
export function createToolbar(notices, pythonWaits) {
  return element(
    "div",
    { class: "exercise-toolbar" },
    element(
      "p",
      {},
      "Write each answer in its box and press Check. Python runs in your browser (",
      element("a", { href: notices }, "licenses"),
      "), and your work is kept there. To draw in a box, begin with ",
      element("code", {}, "from coursekit import draw"),
      ". ",
      element(
        "span",
        { id: "exercise-keys", class: "box-keys" },
        "Shift-Enter also checks. Tab completes a name or indents; to leave a box, press Esc and then Tab.",
      ),
    ),
    element("p", {}, pythonWaits ? whyPythonWaits("Check") : ""),
    createKeeping(),
  );
}
