// Puts the playground together. It only draws: web/playground/computing does all the computing.

import { element } from "../controls/elements.js";
import { createAddress } from "./address.js";
import { Board } from "./board.js";
import { createChallenges } from "./challenges.js";
import { createDataMenu, createDataSettings } from "./data.js";
import { Engine } from "./engine.js";
import { bringIntoView } from "./layout.js";
import { createLinked } from "./linked.js";
import { createNeighbors } from "./neighbors.js";
import { createNetwork } from "./network.js";
import { createNotice } from "./notice.js";
import { createSharing } from "./sharing.js";
import { Store } from "./store.js";
import { createTools } from "./tools.js";
import { listenForUndo } from "./undo.js";

/**
 * @param {HTMLElement} box
 * @param {import("../runtime/python.js").Python} python
 */
export function setUpPlayground(box, python) {
  /** @type {Opening} */
  const opening = JSON.parse(box.dataset.opening ?? "");
  const store = new Store(opening.state);
  const notice = createNotice();
  const engine = new Engine(python, store, notice);
  const board = new Board(store, opening, notice.say);
  const parts = { opening, store, engine, notice, board };

  /**
   * @param {Frame} frame
   * @param {boolean} current
   */
  function onFrame(frame, current) {
    if (!current) return;
    sharing.receive(frame);
    address.receive(frame);
    challenges.receive(frame);
  }

  const panels = {
    neighbors: createNeighbors(parts, onFrame),
    network: createNetwork(parts, onFrame),
  };
  const both = element(
    "div",
    { class: "playground-panels" },
    panels.neighbors.box,
    panels.network.box,
  );
  const linked = createLinked(parts, box);
  const challenges = createChallenges(parts, {
    onSwitch(panel) {
      panels.network.rest();
      if (!panel) return;
      linked.clear();
      panels.network.closeUnit(); // it may cover the panel
      both.dataset.first = panel;
      panels[panel].settings.open = true;
      board.update({ tool: 0 });
    },
    onSolved: panels.network.rest,
  });
  const sharing = createSharing(parts);
  const address = createAddress(parts, {
    onArrival(waiting) {
      work.inert = waiting; // the link would replace whatever was done meanwhile
      panels.network.rest();
      for (const panel of Object.values(panels)) panel.refresh();
    },
    onOpened(link) {
      panels.network.closeUnit();
      const panel = linked.show(link);
      both.dataset.first = panel;
      if (box.getBoundingClientRect().bottom < 0) return; // the reader has gone on to the text
      bringIntoView(store.state.challenge ? challenges.card : linked.box, panels[panel].status);
    },
  });
  const work = element(
    "div",
    {},
    element("div", { class: "playground-menus" }, createDataMenu(parts), challenges.menu),
    challenges.card,
    createDataSettings(parts),
    createTools(parts),
    linked.box,
    both,
    sharing.box,
  );
  box.replaceChildren(
    work,
    element("div", { class: "playground-bar" }, challenges.line, ...notice.rows),
  );
  delete box.dataset.opening;
  store.watchChanges(() => notice.say(""));
  board.update({});
  listenForUndo(store);
  address.read();
}
