// What both panels have: a picture to draw on, and a line with the errors.

import { element, setText } from "../controls/elements.js";
import { Axes } from "../drawing/axes.js";
import { listenToKeys } from "./keys.js";
import * as marks from "./marks.js";
import { listenToPointer } from "./pointer.js";
import { createSurface } from "../drawing/surface.js";

const PATIENCE = 400; // milliseconds, after which an old picture fades

/**
 * @typedef {object} Plot what the mouse and the keys need to know about a picture
 * @property {HTMLCanvasElement} canvas
 * @property {() => Axes} axes
 * @property {(pixel: Place, reach: number) => import("./board.js").Item | undefined} nearest
 */

function createMarkerKey() {
  const filled = element("span", { role: "img", "aria-label": "Filled markers:" });
  const hollow = element("span", { role: "img", "aria-label": "Hollow markers:", class: "hollow" });
  return element("p", { class: "playground-markers" }, filled, "training", hollow, "held out");
}

/**
 * @param {Parts} parts
 * @param {PanelName} name
 * @param {string} title
 * @param {(frame: Frame, current: boolean) => void} onFrame
 */
export function createPanel(parts, name, title, onFrame) {
  const { store, engine, board } = parts;
  let drawn = parts.opening.frames[name]; // the last frame that changed the picture
  let drawnFor = board.scene.data;
  /** @type {unknown[]} all that the last painting depended on */
  let painted = [];
  /** @type {Axes} */
  let axes;
  let timer = 0;

  const attributes = {
    class: "playground-map",
    tabindex: "0",
    role: "application",
    "aria-label": `${title}: the points and the predictions. Arrows move a cursor; Enter adds a point.`,
  };
  const { canvas, redraw } = createSurface(attributes, paint);
  /** @type {Plot} */
  const plot = { canvas, axes: () => axes, nearest };
  const cursor = listenToKeys(plot, parts);
  listenToPointer(plot, board);

  const status = element("p", { role: "status" }, drawn.status);
  const lead = element("div", { class: "playground-lead" }); // for the panel's main control
  const main = element(
    "div",
    { class: "playground-main" },
    element("div", { class: "playground-title" }, element("h2", {}, title), createMarkerKey()),
    element("div", { class: "playground-stage" }, lead, canvas),
    status,
  );
  const box = element("div", { "data-panel": name, role: "group", "aria-label": title }, main);

  /** @type {Plot["nearest"]} */
  function nearest([x, y], reach) {
    let found;
    let shortest = reach;
    for (const item of board.items()) {
      const pixel = axes.pixel(item.point);
      const distance = Math.hypot(pixel[0] - x, pixel[1] - y);
      if (distance <= shortest) {
        found = item;
        shortest = distance;
      }
    }
    return found;
  }

  const ownExplanation = () => (name === "neighbors" ? board.explanation : null);

  /** @param {import("../drawing/surface.js").Sheet} sheet */
  function paint(sheet) {
    const { scene } = board;
    const classifies = scene.classes.length > 0;
    const picture = drawnFor === scene.data ? drawn.picture : null;
    const explanation = picture ? ownExplanation() : null;
    const points = board.items().map((item) => item.point);
    axes = new Axes(sheet, scene.box, scene.axes);
    axes.clip(sheet.pen);
    if (picture) marks.drawRegions(sheet, axes, picture);
    if (explanation) marks.drawNeighbors(sheet, axes, explanation, classifies);
    marks.drawPoints(sheet, axes, points, classifies, drawn.kept ?? null);
    if (picture) marks.drawCurve(sheet, axes, picture);
    if (explanation) marks.drawStar(sheet, axes, explanation, classifies);
    const pixel = cursor.pixel();
    if (pixel) marks.drawCursor(sheet, pixel, cursor.carrying());
  }

  /** Painting takes time from Python on a small computer, so do it only for a change. */
  function repaint() {
    const { added, erased } = store.state;
    const shown = [board.scene, added, erased, drawn, ownExplanation(), cursor.look()];
    if (shown.some((part, i) => part !== painted[i])) redraw();
    painted = shown;
  }

  function fade() {
    box.classList.add("waiting");
    setText(status, engine.ready ? "Computing…" : "Waiting for Python…");
  }

  /** @param {boolean} busy whether the picture is behind the state */
  function setBusy(busy) {
    box.setAttribute("aria-busy", String(busy));
    if (busy && !timer) timer = setTimeout(fade, engine.ready ? PATIENCE : 0);
  }

  async function draw() {
    const { state, version } = store;
    /** @type {Frame} */
    const frame = await engine.ask("draw", { panel: name });
    if (frame.undrawn) {
      goOn();
      return;
    }
    board.receive(frame, state);
    if (frame.picture || frame.problem) {
      drawn = frame;
      drawnFor = state.data;
    }
    clearTimeout(timer);
    timer = 0;
    box.classList.remove("waiting");
    // Training changes the state but not its version, and only the network's picture with it.
    setBusy(name === "network" ? state !== store.state : version !== store.version);
    setText(status, frame.status);
    status.classList.toggle("problem", Boolean(frame.problem));
    repaint();
    onFrame(frame, version === store.version);
  }

  const goOn = () => engine.want(draw);

  function refresh(urgent = true) {
    setBusy(true);
    engine.want(draw, urgent);
  }

  setBusy(false);
  board.watch(repaint);
  store.watch((onlyEpoch) => {
    if (!onlyEpoch) refresh();
    else if (name === "network") refresh(false);
  });
  return { box, lead, main, status, refresh, goOn };
}
