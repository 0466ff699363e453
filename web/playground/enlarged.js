// One unit's output over the whole picture, with the points.

import { element, setText } from "../controls/elements.js";
import { Axes } from "../drawing/axes.js";
import { bytes } from "../drawing/images.js";
import { written } from "../drawing/numbers.js";
import { createSurface } from "../drawing/surface.js";
import { drawHeights } from "./diagram.js";
import { drawImage, drawPoints } from "./marks.js";
import { unitName } from "./names.js";
import { createOutputScale } from "./scales.js";
import { outputImage } from "./shades.js";

const ROUGH = 49; // cells along a side, while the network keeps changing
const SHARP = 257;
const CALM = 120; // milliseconds without a change, after which the sharp picture is made

/** @param {number} value */
const short = (value) => written(Number(value.toFixed(2)));

/** @param {Enlarged} enlarged */
function rangeText({ lowest, highest, axis }) {
  if (!axis) return `Its output runs from ${short(lowest)} to ${short(highest)}.`;
  const [bottom, top] = axis.map(short);
  return `Its output is the green curve, from ${bottom} at the bottom to ${top} at the top.`;
}

/** @param {Parts} parts */
export function createEnlarged({ engine, board, opening }) {
  /** @type {{unit: Unit, inside: Inside} | undefined} */
  let shown;
  let cells = "";
  let side = ROUGH;
  let timer = 0;

  const title = element("strong", {});
  const range = element("p", {});
  const scale = createOutputScale(opening);
  const { canvas, redraw } = createSurface({ role: "img" }, paint);
  const box = element("div", { class: "playground-enlarged", hidden: "" });

  /** @param {import("../drawing/surface.js").Sheet} sheet */
  function paint(sheet) {
    if (!shown) return;
    const classifies = shown.inside.wiring.classes.length > 0;
    const axes = new Axes(sheet, board.scene.box, board.scene.axes);
    axes.clip(sheet.pen);
    if (classifies) drawImage(sheet, axes, outputImage(bytes(cells), sheet.colors.classes));
    const points = board.items().map((item) => item.point);
    drawPoints(sheet, axes, points, classifies, null);
    if (!classifies) drawHeights(sheet, bytes(cells), axes);
  }

  async function compute() {
    const asked = shown;
    const askedSide = side;
    if (!asked) return;
    /** @type {Enlarged} */
    const enlarged = await engine.ask("enlarge", { ...asked.unit, side });
    if (!enlarged.cells || !isShown(asked.unit)) return;
    cells = enlarged.cells;
    setText(range, rangeText(enlarged));
    box.ariaBusy = String(asked !== shown || askedSide !== SHARP);
    redraw();
    if (asked === shown && askedSide === ROUGH) timer = setTimeout(() => ask(SHARP), CALM);
  }

  /** @param {number} wanted */
  function ask(wanted) {
    clearTimeout(timer);
    side = wanted;
    engine.want(compute);
  }

  /** @param {Unit} unit */
  const isShown = ({ layer, unit }) => shown?.unit.layer === layer && shown.unit.unit === unit;

  function hide() {
    shown = undefined;
    box.hidden = true;
    box.ariaBusy = "false";
    box.replaceChildren();
  }

  /**
   * @param {Inside} inside
   * @param {Unit | undefined} unit
   */
  function show(inside, unit) {
    if (!unit) {
      if (shown) hide();
      return;
    }
    if (isShown(unit) && shown?.inside === inside) return;
    box.hidden = false;
    if (!shown) box.append(title, canvas, range, scale);
    if (!isShown(unit) || shown?.inside.wiring.mark !== inside.wiring.mark) {
      cells = inside.layers[unit.layer].units[unit.unit]; // until Python has a sharper one
      scale.hidden = !inside.wiring.classes.length;
      setText(range, "");
      redraw();
    }
    shown = { unit: { layer: unit.layer, unit: unit.unit }, inside };
    const name = unitName(inside, board.scene, unit);
    setText(title, name);
    canvas.ariaLabel = `${name}: its output over the whole picture, with the points`;
    box.ariaBusy = "true";
    ask(ROUGH);
  }

  return { box, show };
}
