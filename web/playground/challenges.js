// The menu of challenges, the goal of the chosen one, and Python's verdict on it.

import { button, element, setText } from "../controls/elements.js";
import { read, update, watch } from "../work/store.js";
import { withOutcome } from "../work/tries.js";
import { createControl, follow } from "./controls.js";

/**
 * @param {Parts} parts
 * @param {{onSwitch: (panel?: PanelName) => void, onSolved: () => void}} events
 */
export function createChallenges({ store, opening }, { onSwitch, onSolved }) {
  const { challenges } = opening;
  /** @type {Setting["choices"]} */
  const choices = Object.entries(challenges).map(([name, { title }], i) => [
    name,
    `${i + 1}. ${title}`,
  ]);
  const menu = createControl(
    store,
    { label: "Challenge", control: "menu", choices: [["", "None"], ...choices] },
    {
      read: (state) => state.challenge,
      write: (name) => challenges[name]?.state ?? { challenge: "" },
    },
  );
  const goal = element("p", {});
  const verdict = element("p", { "aria-live": "polite" });
  const again = button("Start again", () => store.change(challenges[store.state.challenge].state));
  const card = element("div", { class: "playground-goal" }, goal, again);
  const line = element("div", { class: "playground-verdict" }, verdict);
  let current = "";

  watch(() => {
    const [, ...options] = menu.querySelectorAll("option");
    for (const [i, [name, title]] of choices.entries()) {
      const solved = read("challenges", String(name)).solved > 0;
      setText(options[i], solved ? `${title} ✓` : title);
    }
  });

  follow(store, () => {
    const challenge = challenges[store.state.challenge];
    card.hidden = !challenge;
    if (current === store.state.challenge) return;
    current = store.state.challenge;
    setText(goal, challenge?.goal ?? "");
    setText(verdict, "");
    line.classList.remove("solved");
    onSwitch(challenge?.panel);
  });

  return {
    menu,
    card,
    line,
    /** @param {Frame} frame */
    receive(frame) {
      if (!frame.verdict) return;
      const { solved, text } = frame.verdict;
      const wasSolved = line.classList.contains("solved");
      const stillTraining = frame.more && frame.epoch;
      verdict.ariaLive = stillTraining && !solved ? "off" : "polite";
      setText(verdict, text);
      line.classList.toggle("solved", solved);
      if (!solved || wasSolved) return;
      update("challenges", current, (tries) => withOutcome(tries, "solved"));
      onSolved();
    },
  };
}
