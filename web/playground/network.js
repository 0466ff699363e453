// The network's panel: its settings, and the buttons that train it.

import { button, element, setText } from "../controls/elements.js";
import { createControl, fold, row, setting } from "./controls.js";
import { createLosses } from "./losses.js";
import { createPanel } from "./panel.js";
import { createUnits } from "./units.js";

const BEAT = 45; // milliseconds between frames at the least, so that the eye can follow

/** @param {number} first @param {number} last @returns {Setting["choices"]} */
const counts = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, i) => [first + i, `${first + i}`]);

/** @param {Parts} parts */
function layerControls({ store, opening: { limits } }) {
  const layers = createControl(
    store,
    { label: "Hidden layers", control: "slider", choices: counts(0, limits.layers) },
    {
      read: (state) => state.hidden.length,
      write(count) {
        const { hidden } = store.state;
        const length = Number(count);
        return { hidden: Array.from({ length }, (_, i) => hidden[i] ?? hidden.at(-1) ?? 4) };
      },
    },
  );
  const units = Array.from({ length: limits.layers }, (_, layer) =>
    createControl(
      store,
      { label: `Units in layer ${layer + 1}`, control: "slider", choices: counts(1, limits.units) },
      {
        read: (state) => state.hidden[layer],
        write: (n) => ({ hidden: store.state.hidden.map((old, i) => (i === layer ? +n : old)) }),
        acts: (state) => layer < state.hidden.length,
      },
    ),
  );
  return [layers, ...units];
}

/** @param {Parts} parts @param {(frame: Frame, current: boolean) => void} onFrame */
export function createNetwork(parts, onFrame) {
  const { store, opening } = parts;
  const [losses, units] = [createLosses(), createUnits(parts.board)];
  const counter = element("span", { class: "playground-epoch" });
  let [playing, halting, stuck] = [false, false, false];
  let [reached, timer, lastBeat] = [0, 0, 0];

  const lastEpoch = () =>
    opening.challenges[store.state.challenge]?.lastEpoch ?? opening.limits.epoch;
  const behind = () => reached < store.state.epoch && !stuck;
  const moving = () => playing || (behind() && !halting);

  function beat() {
    const { epoch } = store.state;
    lastBeat = performance.now();
    // Later epochs change less, so each frame takes more of them.
    store.setEpoch(Math.min(lastEpoch(), epoch + Math.ceil((epoch + 1) / 40)));
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearTimeout(timer);
    playing = on;
    halting = !on && behind(); // where Python has got to, its next frame will say
    if (on && store.state.epoch >= lastEpoch()) store.setEpoch(0);
    else if (on) beat();
    showButtons();
  }

  /** Stop playing, but still train up to the state's epoch. */
  function rest() {
    clearTimeout(timer);
    playing = halting = false;
    showButtons();
  }

  function step() {
    const next = (moving() ? reached : store.state.epoch) + 1;
    rest();
    store.setEpoch(Math.min(lastEpoch(), next));
  }

  function restart() {
    rest();
    store.change({ epoch: 0 });
  }

  function showButtons() {
    setText(playButton, moving() ? "Pause" : "Play");
    for (const each of [playButton, stepButton]) each.setAttribute("aria-disabled", `${stuck}`);
    panel.status.ariaLive = moving() ? "off" : "polite"; // too fast to be read aloud
    setText(counter, `Epoch ${reached.toLocaleString("en")}`);
  }

  /** @param {Frame} frame */
  function show(frame) {
    [reached, stuck] = [frame.epoch ?? 0, Boolean(frame.problem)];
    if (!frame.layers && !stuck) return; // only the map has become sharper
    losses.show(frame.losses ?? []);
    units.show(frame.layers ?? []);
  }

  const panel = createPanel(parts, "network", "Neural network", (frame, current) => {
    show(frame);
    onFrame(frame, current);
    if (current && (stuck || (playing && reached >= lastEpoch()))) setPlaying(false);
    if (current && halting) {
      halting = false;
      store.setEpoch(reached);
    }
    clearTimeout(timer);
    const early = lastBeat + BEAT - performance.now();
    if (playing && !behind() && early > 0) timer = setTimeout(beat, early);
    else if (playing && !behind())
      beat(); // Python works while this frame is painted
    else if (frame.more) panel.goOn();
    showButtons();
  });
  store.watch((onlyEpoch) => {
    if (onlyEpoch) return;
    clearTimeout(timer);
    halting = stuck = false;
  });

  const playButton = button("Play", () => setPlaying(!moving()));
  const stepButton = button("Step", step);
  playButton.className = "primary";
  const reseed = () => store.change({ start: (store.state.start + 1) % opening.limits.seeds });
  const settings = fold(
    "Layers and training",
    ...["rate", "momentum", "batch", "decay"].map((name) => setting(parts, name)),
    setting(parts, "activation", { acts: (state) => state.hidden.length > 0 }),
    row(button("New weights", reseed)),
    ...layerControls(parts),
  );
  panel.main.append(row(playButton, stepButton, button("Restart", restart), counter));
  panel.box.append(element("div", { class: "playground-inside" }, losses.box, units.box), settings);
  show(opening.frames.network);
  showButtons();
  return { ...panel, settings, rest };
}
