// The neighbors' panel: its four choices, and who decides at the spot pointed to.

import { element } from "../controls/elements.js";
import { rounded, written } from "./axes.js";
import { fold, setting } from "./controls.js";
import { GLYPHS } from "./marks.js";
import { createPanel } from "./panel.js";

const HINT = "Point at a spot, or put the star there, to see which neighbors decide it.";
const LISTED = 5;

/** @param {number} weight */
const percent = (weight) => (weight < 0.005 ? "under 1%" : `${Math.round(100 * weight)}%`);

/** @param {Explanation} explanation @param {Scene} scene @returns {(Node | string)[]} */
function sentence({ place, prediction, neighbors }, { box, classes }) {
  /** @param {number} value @param {number} axis */
  const number = (value, axis) =>
    written(rounded(value, (box[2 * axis + 1] - box[2 * axis]) / 100));
  /** @param {(typeof neighbors)[0]} neighbor */
  const name = ([, up, group]) =>
    classes.length
      ? element(
          "span",
          { class: `class-${group}`, role: "img", "aria-label": classes[group] },
          GLYPHS[group],
        )
      : `${number(up, 1)}\u00a0at`;
  const where = classes.length ? `(${place.map(number).join(", ")})` : number(place[0], 0);
  const rest = neighbors.slice(LISTED);
  const total = rest.reduce((sum, neighbor) => sum + neighbor[3], 0);
  return [
    `At ${where} the prediction is `,
    element("strong", {}, classes[prediction] ?? number(prediction, 1)),
    classes.length ? ". Weights, nearest first: " : ". Targets and weights, nearest first: ",
    ...neighbors
      .slice(0, LISTED)
      .flatMap((n, i) => [i ? ", " : "", name(n), `\u00a0${percent(n[3])}`]),
    rest.length ? `, and ${percent(total)} for ${rest.length} more.` : ".",
  ];
}

/** @param {Parts} parts @param {(frame: Frame, current: boolean) => void} onFrame */
export function createNeighbors(parts, onFrame) {
  const { store, engine, board, opening } = parts;
  const panel = createPanel(parts, "neighbors", "Nearest neighbors", (frame, current) => {
    if (frame.more) panel.goOn();
    onFrame(frame, current);
  });
  const readout = element("p", { class: "playground-readout", "aria-live": "polite" }, HINT);
  const spot = () => board.pointer ?? (store.state.query.length ? store.state.query : null);
  let [asked, scene] = ["", board.scene];

  async function explain() {
    const place = spot();
    const { explanation = null } = place ? await engine.ask("explain", { place }) : {};
    board.update({ explanation });
    readout.replaceChildren(...(explanation ? sentence(explanation, board.scene) : [HINT]));
  }

  board.watch(() => {
    const question = spot() ? `${spot()} ${store.version}` : "";
    if (question !== asked || scene !== board.scene) engine.want(explain);
    [asked, scene] = [question, board.scene];
  });

  /** @param {State} state */
  const classifies = (state) => opening.presets[state.data].classifies;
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
  panel.main.append(setting(parts, "k"), readout);
  panel.box.append(settings);
  return { ...panel, settings };
}
