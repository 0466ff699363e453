// The weights that the reader has set by hand: the state's list of them, and a line about it.

import { button, element, setText } from "../controls/elements.js";

const ASIDE =
  "Your changes to the weights are not used: they were made with other layers, inputs, " +
  "data, classes or starting weights. They return if you undo that.";
const LISTED = 4;

/**
 * Return the state's edits, but for any of the same weight in the same epoch, and a new one.
 * @param {State} state
 * @param {Wiring} wiring
 * @param {Weight} weight
 * @param {number} value
 * @returns {Edit[]}
 */
export function editsWith(state, wiring, { layer, source, unit }, value) {
  /** @type {Edit} */
  const edit = [state.epoch, layer - 1, source, unit, value];
  /** @param {Edit} each */
  const placeOf = (each) => String(each.slice(0, -1));
  const earlier = state.edited === wiring.mark ? state.edits : [];
  return [...earlier.filter((each) => placeOf(each) !== placeOf(edit)), edit];
}

/**
 * Return the change that goes back to epoch 0. What was set there is a part of the start.
 * @param {State} state
 */
export function backToStart({ edits }) {
  return { epoch: 0, edits: edits.filter(([epoch]) => epoch === 0) };
}

/** @param {Edit[]} edits */
function summary(edits) {
  const epochs = [...new Set(edits.map(([epoch]) => epoch))].sort((a, b) => a - b);
  const count = edits.length === 1 ? "1 change" : `${edits.length} changes`;
  if (epochs.length > LISTED) return `${count} by hand, in ${epochs.length} epochs.`;
  const noun = epochs.length === 1 ? "epoch" : "epochs";
  return `${count} by hand, at ${noun} ${new Intl.ListFormat("en").format(epochs.map(String))}.`;
}

/** @param {Parts} parts */
export function createEditsNote({ store }) {
  const words = element("span", { "aria-live": "polite" });
  const remove = button("Remove my changes", () => store.change({ edits: [] }));
  remove.hidden = true;
  return {
    box: element("p", { class: "playground-edits" }, words, remove),
    /** @param {Wiring | undefined} wiring of the present state's network, if it has one */
    show(wiring) {
      const { edits, edited } = store.state;
      const text = edited === wiring?.mark ? summary(edits) : ASIDE;
      setText(words, edits.length ? text : "");
      if (remove.hidden !== !edits.length) remove.hidden = !edits.length;
    },
  };
}
