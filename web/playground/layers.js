// The sliders for the network's shape: how many hidden layers, and how many units in each.

import { createControl } from "./controls.js";

const FIRST_UNITS = 4; // in a new layer, if there is none before it to copy

/**
 * @param {string} label
 * @param {number} first
 * @param {number} last
 * @returns {Setting}
 */
function countSlider(label, first, last) {
  /** @type {Setting["choices"]} */
  const choices = [];
  for (let count = first; count <= last; count++) choices.push([count, String(count)]);
  return { label, control: "slider", choices };
}

/** @param {Parts} parts */
function depthControl({ store, opening }) {
  return createControl(store, countSlider("Hidden layers", 0, opening.limits.layers), {
    sets: "hidden",
    read: (state) => state.hidden.length,
    write(count) {
      const hidden = store.state.hidden.slice(0, Number(count));
      while (hidden.length < Number(count)) hidden.push(hidden.at(-1) ?? FIRST_UNITS);
      return { hidden };
    },
  });
}

/**
 * @param {Parts} parts
 * @param {number} layer
 */
function unitsControl({ store, opening }, layer) {
  return createControl(store, countSlider(`Units in layer ${layer + 1}`, 1, opening.limits.units), {
    sets: "hidden",
    read: (state) => state.hidden[layer],
    write(count) {
      const hidden = [...store.state.hidden];
      hidden[layer] = Number(count);
      return { hidden };
    },
    acts: (state) => layer < state.hidden.length,
  });
}

/** @param {Parts} parts */
export function createLayerControls(parts) {
  const controls = [depthControl(parts)];
  for (let layer = 0; layer < parts.opening.limits.layers; layer++) {
    controls.push(unitsControl(parts, layer));
  }
  return controls;
}
