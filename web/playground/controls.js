// Sliders, menus and switches that follow the state, and change it.

import { element, setText } from "../controls/elements.js";

/**
 * @typedef {object} Binding
 * @property {(state: State) => unknown} read
 * @property {(value: Value) => Partial<State>} write
 * @property {(state: State) => boolean} [acts] a control that would do nothing is hidden
 * @property {(state: State) => Setting["choices"]} [choices] if they depend on the state
 */

/** @param {Parts["store"]} store @param {() => void} show */
export function follow(store, show) {
  store.watch((onlyEpoch) => onlyEpoch || show());
  show();
}

/** @param {Parts["store"]} store @param {Setting} setting @param {Binding} binding */
export function createControl(store, { label, control, choices }, binding) {
  const input =
    control === "menu"
      ? element("select", {}, ...choices.map(([key, text]) => new Option(text, `${key}`)))
      : element("input", { type: control === "slider" ? "range" : "checkbox" });
  const value = element("span", { class: "playground-value", "aria-hidden": "true" });
  const box = element("label", { class: `playground-${control}` }, element("span", {}, label));
  box.append(...(control === "slider" ? [value, input] : [input]));
  input.setAttribute("aria-label", label);
  const offered = () => binding.choices?.(store.state) ?? choices;

  let drag = {};
  input.addEventListener("input", () => {
    const position = "selectedIndex" in input ? input.selectedIndex : input.valueAsNumber;
    const index = control === "switch" && "checked" in input ? Number(input.checked) : position;
    store.change(binding.write(offered()[index][0]), drag);
  });
  input.addEventListener("change", () => (drag = {}));

  follow(store, () => {
    box.hidden = !(binding.acts?.(store.state) ?? true);
    if (box.hidden) return;
    const index = offered().findIndex(([key]) => key === binding.read(store.state));
    if ("selectedIndex" in input) input.selectedIndex = index;
    else if (control === "switch") input.checked = index === 1;
    else {
      Object.assign(input, { max: offered().length - 1, value: index });
      input.setAttribute("aria-valuetext", offered()[index][1]);
      setText(value, offered()[index][1]);
    }
  });
  return box;
}

/** A control for one of settings.py's settings. @param {Parts} parts @param {string} name @param {Partial<Binding>} [binding] */
export const setting = ({ store, opening }, name, binding) =>
  createControl(store, opening.settings[name], {
    read: (state) => state[name],
    write: (value) => ({ [name]: value }),
    ...binding,
  });

/** @param {string} summary @param {Node[]} children */
export const fold = (summary, ...children) =>
  element(
    "details",
    { class: "playground-fold" },
    element("summary", {}, summary),
    element("div", {}, ...children),
  );

/** @param {Node[]} children */
export const row = (...children) => element("div", { class: "playground-row" }, ...children);
