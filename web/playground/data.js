// Choosing the data: a preset with its size and noise, or pasted columns.

import { button, element, setText } from "../controls/elements.js";
import { follow, setting } from "./controls.js";
import { fold, row } from "./layout.js";
import { createPasting } from "./pasting.js";
import { ERASED } from "./tools.js";
import { sayIfClearing } from "./undo.js";

/** @param {Parts} parts */
export function createDataMenu(parts) {
  return setting(parts, "data", {
    write(data) {
      if (data === parts.store.state.own?.data) return { challenge: "" }; // which gives it back
      sayIfClearing(parts);
      const { size, noise, width, standardize } = parts.opening.presets[data].state;
      return { ...ERASED, data: String(data), size, noise, width, standardize, challenge: "" };
    },
  });
}

/** @param {Parts} parts */
export function createDataSettings(parts) {
  const { store, engine, opening } = parts;
  /** @param {State} state */
  const sizes = (state) => opening.presets[state.data].sizes;
  /** @param {State} state */
  const isPreset = (state) => sizes(state).length > 0;

  async function split() {
    const { version } = store;
    const { state } = await engine.ask("split");
    if (version === store.version) store.amend({ added: state.added });
    else engine.want(split, true);
  }

  /**
   * Return a change to the sample, and have the reader's own points split to match it.
   * @param {string} name
   * @param {Value} value
   */
  function resample(name, value) {
    if (name === "held" || !isPreset(store.state)) engine.want(split, true);
    return { [name]: value };
  }

  const again = button("", () => {
    const seed = (store.state.seed + 1) % opening.limits.seeds;
    store.change(resample("seed", seed));
  });
  follow(store, () => setText(again, isPreset(store.state) ? "New sample" : "Split again"));
  const sample = fold(
    "Size and noise",
    setting(parts, "size", {
      write: (size) => resample("size", size),
      acts: isPreset,
      choices: (state) => sizes(state).map((size) => [size, String(size)]),
    }),
    setting(parts, "noise", { acts: isPreset }),
    setting(parts, "held", { write: (held) => resample("held", held) }),
    row(again),
  );
  return element("div", { class: "playground-folds" }, sample, createPasting(parts));
}
