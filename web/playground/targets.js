// A clear button over each unit of the diagram. They are one stop for Tab; arrows do the rest.

import { button, element } from "../controls/elements.js";
import { clamp } from "../drawing/numbers.js";

/** @type {Record<string, [layers: number, units: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {object} events
 * @param {(unit: Unit | undefined) => void} events.onPoint
 * @param {(unit: Unit) => void} events.onPress
 */
export function createTargets({ onPoint, onPress }) {
  const label = "The network's units. Arrows move among them; Enter opens a unit's weights.";
  const box = element("div", { class: "playground-targets", role: "group", "aria-label": label });
  /** @type {HTMLButtonElement[][]} */
  let columns = [];
  let built = "";
  let placed = "";

  /**
   * @param {KeyboardEvent} event
   * @param {Unit} from
   */
  function move(event, { layer, unit }) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const column = columns[clamp(layer + across, 0, columns.length - 1)];
    const level = unit + Math.trunc((column.length - columns[layer].length) / 2);
    column[clamp(level + down, 0, column.length - 1)].focus();
  }

  /**
   * @param {string} name
   * @param {Unit} unit
   */
  function target(name, unit) {
    const made = button("", () => onPress(unit));
    made.ariaLabel = name;
    made.ariaExpanded = "false";
    made.tabIndex = -1;
    // Not on entering, which also happens when the page scrolls under a resting mouse.
    made.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") onPoint(unit); // a finger may only be scrolling
    });
    made.addEventListener("pointerleave", () => onPoint(undefined));
    made.addEventListener("focus", () => {
      for (const other of columns.flat()) other.tabIndex = other === made ? 0 : -1;
      if (made.matches(":focus-visible")) onPoint(unit);
    });
    made.addEventListener("blur", () => onPoint(undefined));
    made.addEventListener("keydown", (event) => move(event, unit));
    return made;
  }

  return {
    box,
    /** @param {string[][]} names of each layer's units */
    build(names) {
      if (built === JSON.stringify(names)) return;
      built = JSON.stringify(names);
      placed = "";
      const hadFocus = box.contains(document.activeElement);
      columns = names.map((column, layer) =>
        column.map((name, unit) => target(name, { layer, unit })),
      );
      box.replaceChildren(...columns.flat());
      const [first] = columns.flat();
      if (first) first.tabIndex = 0;
      if (hadFocus) first?.focus();
    },
    /** @param {import("./diagram.js").Grid} grid */
    place({ side, corner }) {
      const layout = `${side} ${corner({ layer: columns.length - 1, unit: 0 })}`;
      if (placed === layout) return;
      placed = layout;
      for (const [layer, column] of columns.entries()) {
        for (const [unit, { style }] of column.entries()) {
          const [left, top] = corner({ layer, unit });
          style.left = `${left}px`;
          style.top = `${top}px`;
          style.width = `${side}px`;
          style.height = `${side}px`;
        }
      }
    },
    /** @param {Unit | undefined} chosen */
    mark(chosen) {
      const open = chosen && columns[chosen.layer][chosen.unit];
      for (const each of columns.flat()) each.ariaExpanded = String(each === open);
    },
    /** @param {Unit} unit */
    focus: ({ layer, unit }) => columns[layer][unit].focus(),
  };
}
