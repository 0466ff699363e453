// Choosing the data: a preset with its size and noise, or pasted columns.

import { button, element, setText } from "../controls/elements.js";
import { fold, follow, row, setting } from "./controls.js";
import { Refused } from "./engine.js";
import { ERASED } from "./tools.js";

/** @param {Parts} parts */
export function createDataMenu(parts) {
  return setting(parts, "data", {
    write(data) {
      const { size, noise, width, standardize } = parts.opening.presets[data].state;
      return { ...ERASED, data: `${data}`, size, noise, width, standardize, challenge: "" };
    },
  });
}

/** @param {Parts} parts */
function createPasting({ store, engine }) {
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
  const label = "Paste two columns (x and y) or three (two features and a class), up to 1,000 rows";
  return element(
    "div",
    { class: "playground-paste" },
    element("label", {}, element("span", {}, label), field),
    row(use, note),
  );
}

/** @param {Parts} parts */
export function createDataSettings(parts) {
  const { store, engine, opening } = parts;
  /** @param {State} state */
  const sizes = (state) => opening.presets[state.data].sizes;
  /** @param {State} state */
  const preset = (state) => sizes(state).length > 0;

  async function split() {
    const { version } = store;
    const { state } = await engine.ask("split");
    if (version === store.version) store.amend({ added: state.added });
    else engine.want(split, true);
  }

  /** Erased rows mean nothing in another sample. @param {string} name */
  const resample = (name) => (/** @type {Value} */ value) => {
    if (!preset(store.state)) engine.want(split, true);
    return { [name]: value, removed: [] };
  };
  const again = button("", () =>
    store.change(resample("seed")((store.state.seed + 1) % opening.limits.seeds)),
  );
  follow(store, () => setText(again, preset(store.state) ? "New sample" : "Split again"));
  const sample = fold(
    "Size and noise",
    setting(parts, "size", {
      write: resample("size"),
      acts: preset,
      choices: (state) => sizes(state).map((n) => [n, `${n}`]),
    }),
    setting(parts, "noise", { acts: preset }),
    setting(parts, "held", { write: resample("held") }),
    row(again),
  );
  const pasting = fold("Paste your own", createPasting(parts));
  return element("div", { class: "playground-folds" }, sample, pasting);
}
