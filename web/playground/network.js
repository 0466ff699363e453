// The network's panel, with its settings and the view inside it.

import { button, element } from "../controls/elements.js";
import { setting } from "./controls.js";
import { createEditsNote } from "./edits.js";
import { createInputs } from "./inputs.js";
import { createLayerControls } from "./layers.js";
import { fold, row } from "./layout.js";
import { createLosses } from "./losses.js";
import { createPanel } from "./panel.js";
import { createMapScale } from "./scales.js";
import { createTraining } from "./training.js";
import { createUnits } from "./units.js";

/**
 * @param {Parts} parts
 * @param {(frame: Frame, current: boolean) => void} onFrame
 */
export function createNetwork(parts, onFrame) {
  const { store, opening } = parts;
  const losses = createLosses();
  const units = createUnits(parts, () => training.pause());
  const edits = createEditsNote(parts);

  /** @param {Frame} frame */
  function showInside(frame) {
    if (!frame.layers && !frame.problem) return; // only the map has become sharper
    losses.show(frame.losses ?? []);
    units.show(frame);
  }

  const panel = createPanel(parts, "network", "Neural network", (frame, current) => {
    training.receive(frame);
    showInside(frame);
    if (current) {
      units.showWeights(); // an earlier frame would take back what is being changed
      edits.show(frame.wiring);
    }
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
  panel.main.append(createMapScale(parts, () => "probability"));
  const inside = element("div", { class: "playground-inside" }, losses.box, units.box);
  panel.box.append(inside, units.enlarged, units.weights, edits.box, createInputs(parts), settings);
  showInside(opening.frames.network);
  return { ...panel, settings, rest: training.rest, closeUnit: units.close };
}
