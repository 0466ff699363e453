// A field for the reader's own cells. They replace no points until their preview is accepted.

import { button, element } from "../controls/elements.js";
import { follow } from "./controls.js";
import { fold, row } from "./layout.js";
import { createPreview } from "./preview.js";
import { sayIfClearing } from "./undo.js";

const LABEL = "Paste two columns (x and y) or three (two features and a class), up to 1,000 rows";
const MOST_LINES = 4000; // more than the points, since cells can hold line breaks
const TOO_LONG = "That text is too long: the limit is 1,000 points. Copy fewer rows or columns.";

/** @param {Parts} parts */
export function createPasting(parts) {
  const { store, engine, opening } = parts;
  const field = element("textarea", { rows: "3", spellcheck: "false", wrap: "off" });
  field.placeholder = "length\tweight\tkind\n4.1\t20\tcat\n9.5\t31\tdog";
  /** @type {Record<string, number>} */
  let answers = {};
  let edits = 0;
  let accepted = false;
  let split = "";

  const preview = createPreview((label, choice) => {
    answers = { ...answers, [label]: choice };
    refresh();
  });
  const use = button("Use these points", () => {
    accepted = true;
    engine.want(read, true); // again, since the other settings may have changed
  });

  /** @param {boolean} usable */
  function allow(usable) {
    use.setAttribute("aria-disabled", String(!usable));
  }

  async function read() {
    const asked = edits;
    const { version } = store;
    const state = store.state.own ?? store.state; // pasted points end a challenge
    /** @type {Preview} */
    const answer = await engine.ask("paste", { state, text: field.value, answers });
    if (asked !== edits) return;
    preview.show(answer);
    allow(answer.state !== null);
    if (!accepted || !answer.state) return;
    if (version !== store.version) {
      engine.want(read, true);
      return;
    }
    accepted = false;
    sayIfClearing(parts);
    store.change({ ...answer.state, edits: state.edits }); // also those that are set aside
    box.open = false;
    box.querySelector("summary")?.focus();
  }

  function refresh() {
    edits++;
    accepted = false;
    allow(false);
    if (field.value.trim()) {
      preview.wait();
      engine.want(read, true);
    } else {
      preview.say("");
    }
  }

  field.addEventListener("input", () => {
    answers = {}; // they were about another text
    refresh();
  });
  // The browser would need a minute only to lay out a huge text.
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isShort = text.length <= opening.limits.pasted;
    if (isShort && text.trim().split(/\r\n?|\n/).length <= MOST_LINES) return;
    event.preventDefault();
    field.value = "";
    refresh();
    preview.say(TOO_LONG);
  });
  follow(store, () => {
    const present = `${store.state.held} ${store.state.seed}`;
    if (present !== split) refresh();
    split = present;
  });

  const label = element("label", {}, element("span", {}, LABEL), field);
  const box = fold(
    "Paste your own",
    element("div", { class: "playground-paste" }, label, preview.box, row(use, preview.next)),
  );
  return box;
}
