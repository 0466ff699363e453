// The neighbors' panel, with its settings.

import { element } from "../controls/elements.js";
import { follow, setting } from "./controls.js";
import { fold } from "./layout.js";
import { createPanel } from "./panel.js";
import { createReadout } from "./readout.js";
import { createMapScale } from "./scales.js";

/**
 * @param {Parts} parts
 * @param {(frame: Frame, current: boolean) => void} onFrame
 */
export function createNeighbors(parts, onFrame) {
  const panel = createPanel(parts, "neighbors", "Nearest neighbors", (frame, current) => {
    if (frame.more) panel.goOn();
    onFrame(frame, current);
  });
  const readout = createReadout(parts);

  /** @param {State} state */
  const classifies = (state) => parts.opening.presets[state.data].classifies;
  /** @param {State} state */
  const hasWidth = (state) => !["uniform", "distance"].includes(state.weighting);
  const settings = fold(
    "Metric, weights and fit",
    setting(parts, "metric", { acts: classifies }),
    setting(parts, "standardize", { acts: (state) => classifies(state) || hasWidth(state) }),
    setting(parts, "weighting"),
    setting(parts, "width", { acts: hasWidth }),
    setting(parts, "degree"),
    setting(parts, "condense", { acts: classifies }),
  );
  panel.lead.append(setting(parts, "k"));
  const scale = createMapScale(parts, (state) => (state.degree ? "fit, up to 1" : "the vote"));
  const shading = element("div", {}, scale);
  follow(parts.store, () => {
    shading.hidden = parts.store.state.k === 1; // one neighbor always wins the whole vote
  });
  panel.main.append(shading, readout);
  panel.box.append(settings);
  return { ...panel, settings };
}
