// What both panels have: a picture to draw on, and a line with the errors.

import { element, setText } from "../controls/elements.js";
import { Axes } from "./axes.js";
import { listenToKeys } from "./keys.js";
import * as marks from "./marks.js";
import { listenToPointer } from "./pointer.js";
import { createSurface } from "./surface.js";

const PATIENCE = 400; // milliseconds, after which an old picture fades

/**
 * @typedef {object} Plot what the mouse and the keys need to know about a picture
 * @property {HTMLCanvasElement} canvas
 * @property {() => Axes} axes
 * @property {(pixel: Place, reach: number) => import("./board.js").Item | undefined} nearest
 */

/**
 * @param {Parts} parts
 * @param {PanelName} name
 * @param {string} title
 * @param {(frame: Frame, current: boolean) => void} onFrame
 */
export function createPanel(parts, name, title, onFrame) {
  const { store, engine, board } = parts;
  /** The last frame that changed the picture, and the data that it shows. */
  let [drawn, drawnFor] = [parts.opening.frames[name], board.scene.data];
  /** @type {unknown[]} */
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
  const { canvas, redraw } = createSurface(attributes, (sheet) => {
    const { scene } = board;
    const classifies = scene.classes.length > 0;
    const shown = drawnFor === scene.data && drawn.picture;
    const explanation = name === "neighbors" && shown && board.explanation;
    const points = board.items().map((item) => item.point);
    axes = new Axes(sheet, scene.box, scene.axes);
    axes.clip(sheet.pen);
    if (shown) marks.drawRegions(sheet, axes, shown);
    if (explanation) marks.drawNeighbors(sheet, axes, explanation, classifies);
    marks.drawPoints(sheet, axes, points, classifies, drawn.kept ?? null);
    if (shown) marks.drawCurve(sheet, axes, shown);
    if (explanation) marks.drawStar(sheet, axes, explanation, classifies);
    const pixel = cursor.pixel();
    if (pixel) marks.drawCursor(sheet, pixel, cursor.carrying());
  });
  /** @type {Plot} */
  const plot = {
    canvas,
    axes: () => axes,
    nearest([x, y], reach) {
      let found;
      for (const item of board.items()) {
        const pixel = axes.pixel(item.point);
        const distance = Math.hypot(pixel[0] - x, pixel[1] - y);
        if (distance <= reach) [found, reach] = [item, distance];
      }
      return found;
    },
  };
  const cursor = listenToKeys(plot, parts);
  listenToPointer(plot, board);

  const status = element("p", { role: "status" }, drawn.status);
  const main = element(
    "div",
    { class: "playground-main" },
    element("h2", {}, title),
    canvas,
    status,
  );
  const box = element("div", { "data-panel": name, role: "group", "aria-label": title }, main);

  /** Painting takes time from Python on a small computer, so do it only for a change. */
  function repaint() {
    const { added, removed } = store.state;
    const pointing = [name === "neighbors" && board.explanation, cursor.look()];
    const shown = [board.scene, added, removed, drawn, ...pointing];
    if (shown.some((part, i) => part !== painted[i])) redraw();
    painted = shown;
  }

  /** @param {boolean} busy whether the picture is behind the state */
  function setBusy(busy) {
    box.setAttribute("aria-busy", String(busy));
    if (!busy || timer) return;
    timer = setTimeout(
      () => {
        box.classList.add("waiting");
        setText(status, engine.ready ? "Computing…" : "Waiting for Python…");
      },
      engine.ready ? PATIENCE : 0,
    );
  }

  async function draw() {
    const { state, version } = store;
    /** @type {Frame} */
    const frame = await engine.ask("draw", { panel: name });
    board.receive(frame, state);
    if (frame.picture || frame.problem) [drawn, drawnFor] = [frame, state.data];
    clearTimeout(timer);
    timer = 0;
    box.classList.remove("waiting");
    setBusy(state !== store.state && (name === "network" || version !== store.version));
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
  store.watch((onlyEpoch) => (!onlyEpoch || name === "network") && refresh(!onlyEpoch));
  return { box, main, status, refresh, goOn };
}
