// The weights that the reader has set by hand: the state's list for each network, and a line about it.

import { button, element, setText } from "../controls/elements.js";

const ASIDE =
  "Your changes to the weights are set aside. They return with the layers, the inputs, the " +
  "classes, the starting weights and the choice under Data that you made them with.";
const LISTED = 4;

/**
 * @param {State} state
 * @param {Wiring | undefined} wiring
 */
export function editsOf({ edits }, wiring) {
  return (wiring && edits[wiring.mark]) ?? [];
}

/**
 * Return the change that gives one network these edits, and leaves the others theirs.
 * @param {State} state
 * @param {Wiring | undefined} wiring
 * @param {Edit[]} list
 * @returns {Partial<State>}
 */
export function withEdits(state, wiring, list) {
  if (!wiring) return {};
  const edits = { ...state.edits, [wiring.mark]: list };
  if (!list.length) delete edits[wiring.mark];
  return { edits };
}

/**
 * Return a network's edits, but for any of the same weight in the same epoch, and a new one.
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
  return [...editsOf(state, wiring).filter((each) => placeOf(each) !== placeOf(edit)), edit];
}

/**
 * Return the change that goes back to epoch 0. What was set there is a part of the start.
 * @param {State} state
 * @param {Wiring | undefined} wiring
 */
export function backToStart(state, wiring) {
  const first = editsOf(state, wiring).filter(([epoch]) => epoch === 0);
  return { epoch: 0, ...withEdits(state, wiring, first) };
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
  /** @type {Wiring | undefined} */
  let shown;
  const words = element("span", { "aria-live": "polite" });
  // It removes the changes that the note is about.
  const remove = button("Remove my changes", () => {
    const inForce = editsOf(store.state, shown).length > 0;
    store.change(inForce ? withEdits(store.state, shown, []) : { edits: {} });
  });
  remove.hidden = true;
  return {
    box: element("p", { class: "playground-edits" }, words, remove),
    /** @param {Wiring | undefined} wiring of the present state's network, if it has one */
    show(wiring) {
      shown = wiring;
      const edits = editsOf(store.state, wiring);
      const none = Object.keys(store.state.edits).length === 0;
      const text = edits.length ? summary(edits) : ASIDE;
      setText(words, none ? "" : text);
      if (remove.hidden !== none) remove.hidden = none;
    },
  };
}
