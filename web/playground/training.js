// Play, Step and Restart. They move the state's epoch on, and Python's frames follow it.

import { button, element, setText } from "../controls/elements.js";
import { backToStart, editsOf } from "./edits.js";
import { row } from "./layout.js";

const BEAT = 45; // milliseconds between frames at the least, so that the eye can follow

/**
 * @param {Parts} parts
 * @param {ReturnType<typeof import("./panel.js").createPanel>} panel
 */
export function createTraining({ store, opening }, panel) {
  let playing = false;
  let halting = false; // paused, but Python's next frame has yet to say at which epoch
  let stuck = false; // this network cannot be trained
  let reached = 0; // the epoch of the last frame
  /** @type {Wiring | undefined} that of the last frame */
  let wiring;
  let timer = 0;
  let lastBeat = 0;

  const playButton = button("Play", () => setPlaying(!moving()));
  playButton.className = "primary";
  const stepButton = button("Step", step);
  const counter = element("span", { class: "playground-epoch" });

  const lastEpoch = () =>
    opening.challenges[store.state.challenge]?.lastEpoch ?? opening.limits.epoch;
  const behind = () => reached < store.state.epoch && !stuck;
  const moving = () => playing || (behind() && !halting);

  function beat() {
    const { epoch } = store.state;
    lastBeat = performance.now();
    const stride = Math.ceil((epoch + 1) / 40); // later epochs change less
    store.setEpoch(Math.min(lastEpoch(), epoch + stride));
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearTimeout(timer);
    const again = on && store.state.epoch >= lastEpoch();
    if (again && editsOf(store.state, wiring).length) restart();
    playing = on;
    halting = !on && behind();
    if (on) {
      if (again) store.setEpoch(0);
      else beat();
    }
    showButtons();
  }

  function pause() {
    if (playing) setPlaying(false);
  }

  /** Stop playing, but still train up to the state's epoch. */
  function rest() {
    clearTimeout(timer);
    playing = false;
    halting = false;
    showButtons();
  }

  function step() {
    const epoch = moving() ? reached : store.state.epoch;
    rest();
    store.setEpoch(Math.min(lastEpoch(), epoch + 1));
  }

  function restart() {
    rest();
    store.change(backToStart(store.state, wiring));
  }

  function showButtons() {
    setText(playButton, moving() ? "Pause" : "Play");
    playButton.setAttribute("aria-disabled", String(stuck));
    stepButton.setAttribute("aria-disabled", String(stuck));
    panel.status.ariaLive = moving() ? "off" : "polite"; // too fast to be read aloud
    setText(counter, `Epoch ${reached.toLocaleString("en")}`);
  }

  /**
   * Note how far Python has come.
   * @param {Frame} frame
   */
  function receive(frame) {
    reached = frame.epoch ?? 0;
    wiring = frame.wiring;
    stuck = Boolean(frame.problem);
  }

  /**
   * Ask for what follows a frame.
   * @param {Frame} frame
   * @param {boolean} current whether the reader has changed nothing since it was asked for
   */
  function proceed(frame, current) {
    const finished = playing && reached >= lastEpoch();
    if (current && (stuck || finished)) setPlaying(false);
    if (current && halting) {
      halting = false;
      store.setEpoch(reached);
    }
    clearTimeout(timer);
    if (playing && !behind()) {
      const wait = lastBeat + BEAT - performance.now();
      if (wait > 0) timer = setTimeout(beat, wait);
      else beat(); // Python works while this frame is painted
    } else if (frame.more) {
      panel.goOn();
    }
    showButtons();
  }

  store.watchChanges(() => {
    clearTimeout(timer);
    halting = false;
    stuck = false;
  });
  receive(opening.frames.network);
  showButtons();
  const buttons = row(playButton, stepButton, button("Restart", restart), counter);
  return { buttons, receive, proceed, pause, rest };
}
