// The network's panel, with its settings and the view inside it.

import { button, element } from "../controls/elements.js";
import { setting } from "./controls.js";
import { createLayerControls } from "./layers.js";
import { fold, row } from "./layout.js";
import { createLosses } from "./losses.js";
import { createPanel } from "./panel.js";
import { createTraining } from "./training.js";
import { createUnits } from "./units.js";

/**
 * @param {Parts} parts
 * @param {(frame: Frame, current: boolean) => void} onFrame
 */
export function createNetwork(parts, onFrame) {
  const { store, board, opening } = parts;
  const losses = createLosses();
  const units = createUnits(board);

  /** @param {Frame} frame */
  function showInside(frame) {
    if (!frame.layers && !frame.problem) return; // only the map has become sharper
    losses.show(frame.losses ?? []);
    units.show(frame.layers ?? []);
  }

  const panel = createPanel(parts, "network", "Neural network", (frame, current) => {
    training.receive(frame);
    showInside(frame);
    onFrame(frame, current); // a solved challenge ends the playing here
    training.proceed(frame, current);
  });
  const training = createTraining(parts, panel);

  const reseed = () => store.change({ start: (store.state.start + 1) % opening.limits.seeds });
  const newWeights = row(button("New weights", reseed));
  newWeights.dataset.sets = "start hidden";
  const settings = fold(
    "Layers and training",
    setting(parts, "rate"),
    setting(parts, "momentum"),
    setting(parts, "batch"),
    setting(parts, "decay"),
    setting(parts, "activation", { acts: (state) => state.hidden.length > 0 }),
    newWeights,
    ...createLayerControls(parts),
  );
  panel.lead.append(training.buttons);
  panel.box.append(element("div", { class: "playground-inside" }, losses.box, units.box), settings);
  showInside(opening.frames.network);
  return { ...panel, settings, rest: training.rest };
}
