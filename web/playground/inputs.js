// The switches for what the network is given: the features, and terms made of them.

import { element, setText } from "../controls/elements.js";
import { createControl } from "./controls.js";
import { fold } from "./layout.js";

/**
 * @param {Parts} parts
 * @param {keyof Opening["inputs"]} task
 */
function switchesFor({ store, opening }, task) {
  const all = Object.keys(opening.inputs.classes);
  return Object.entries(opening.inputs[task]).map(([name, label]) => {
    /** @type {Setting["choices"]} */
    const choices = [
      [0, "off"],
      [1, "on"],
    ];
    return createControl(
      store,
      { label, control: "switch", choices },
      {
        read: (state) => Number(state.inputs.includes(name)),
        write: (on) => ({
          inputs: all.filter((each) => (each === name ? on : store.state.inputs.includes(each))),
        }),
        acts: (state) => opening.presets[state.data].classifies === (task === "classes"),
      },
    );
  });
}

/** @param {Parts} parts */
export function createInputs(parts) {
  const { board } = parts;
  const note = element("p", { class: "playground-about-inputs" });
  board.watch(() => {
    const features = board.scene.classes.length
      ? "x₁ and x₂ are the horizontal and the vertical feature. They are"
      : "x is the horizontal feature. It is";
    setText(note, `${features} standardized first, and so is each input.`);
  });
  const switches = element(
    "div",
    { class: "playground-inputs", role: "group", "aria-label": "Inputs", "data-sets": "inputs" },
    ...switchesFor(parts, "classes"),
    ...switchesFor(parts, "curve"),
  );
  return fold("Inputs", switches, note);
}
