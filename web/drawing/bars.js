// Bars from left to right, between their names and their values.

import { element } from "../controls/elements.js";

/** @param {Bars} picture */
export function createBars({ bars, zero }) {
  const grid = element("div", { class: "picture-bars" });
  grid.style.setProperty("--zero", String(zero));
  for (const { name, value, start, end } of bars) {
    const bar = element("div", { class: "picture-bar" });
    bar.style.setProperty("--start", String(start));
    bar.style.setProperty("--end", String(end));
    grid.append(element("span", {}, name), bar, element("span", {}, value));
  }
  return [grid];
}
