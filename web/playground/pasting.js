// A field for the reader's own columns of numbers.

import { button, element, setText } from "../controls/elements.js";
import { Refused } from "./engine.js";
import { row } from "./layout.js";

const LABEL = "Paste two columns (x and y) or three (two features and a class), up to 1,000 rows";

/** @param {Parts} parts */
export function createPasting({ store, engine }) {
  const field = element("textarea", { rows: "3", spellcheck: "false", wrap: "off" });
  const note = element("p", { "aria-live": "polite" });
  field.placeholder = "length\tweight\tkind\n4.1\t20\tcat\n9.5\t31\tdog";

  async function read() {
    try {
      const answer = await engine.ask("paste", { text: field.value });
      store.change(answer.state);
      setText(note, answer.note);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setText(note, `These points were not used, because ${error.message}.`);
    }
  }

  const use = button("Use these points", () => {
    setText(note, "Reading…");
    engine.want(read, true);
  });
  return element(
    "div",
    { class: "playground-paste" },
    element("label", {}, element("span", {}, LABEL), field),
    row(use, note),
  );
}
