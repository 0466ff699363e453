// Sliders, menus and switches that follow the state, and change it.

import { element, setText } from "../controls/elements.js";

/**
 * @typedef {object} Binding
 * @property {(state: State) => unknown} read
 * @property {(value: Value) => Partial<State>} write
 * @property {string} [sets] the state's field, so that a link that names it shows the control
 * @property {(state: State) => boolean} [acts] a control that would do nothing is hidden
 * @property {(state: State) => Setting["choices"]} [choices] if they depend on the state
 */

/**
 * @typedef {object} Widget one kind of control, which knows each choice only by its index
 * @property {HTMLElement} input
 * @property {HTMLElement[]} parts what follows the label
 * @property {() => number} chosen
 * @property {(index: number, choices: Setting["choices"]) => void} show
 */

/**
 * @param {Setting["choices"]} choices
 * @returns {Widget}
 */
function menuWidget(choices) {
  const options = choices.map(([key, text]) => new Option(text, String(key)));
  const input = element("select", {}, ...options);
  return {
    input,
    parts: [input],
    chosen: () => input.selectedIndex,
    show(index) {
      input.selectedIndex = index;
    },
  };
}

/** @returns {Widget} */
function switchWidget() {
  const input = element("input", { type: "checkbox" });
  return {
    input,
    parts: [input],
    chosen: () => Number(input.checked),
    show(index) {
      input.checked = index === 1;
    },
  };
}

/** @returns {Widget} */
function sliderWidget() {
  const input = element("input", { type: "range" });
  const value = element("span", { class: "playground-value", "aria-hidden": "true" });
  return {
    input,
    parts: [value, input],
    chosen: () => input.valueAsNumber,
    show(index, choices) {
      const [, text] = choices[index];
      input.max = String(choices.length - 1);
      input.value = String(index);
      input.setAttribute("aria-valuetext", text);
      setText(value, text);
    },
  };
}

const WIDGETS = { menu: menuWidget, switch: switchWidget, slider: sliderWidget };

/**
 * Call `show` now, and after each change.
 * @param {Parts["store"]} store
 * @param {() => void} show
 */
export function follow(store, show) {
  store.watchChanges(show);
  show();
}

/**
 * @param {Parts["store"]} store
 * @param {Setting} setting
 * @param {Binding} binding
 */
export function createControl(store, { label, control, choices }, binding) {
  const widget = WIDGETS[control](choices);
  widget.input.setAttribute("aria-label", label);
  const name = element("span", {}, label);
  const box = element("label", { class: `playground-${control}` }, name, ...widget.parts);
  if (binding.sets) box.dataset.sets = binding.sets;
  const offered = () => binding.choices?.(store.state) ?? choices;

  let drag = {};
  widget.input.addEventListener("input", () => {
    const [value] = offered()[widget.chosen()];
    store.change(binding.write(value), drag);
  });
  widget.input.addEventListener("change", () => {
    drag = {};
  });

  follow(store, () => {
    const acts = binding.acts?.(store.state) ?? true;
    box.hidden = !acts;
    if (!acts) return;
    const index = offered().findIndex(([value]) => value === binding.read(store.state));
    widget.show(index, offered());
  });
  return box;
}

/**
 * A control for one of computing/settings.py's settings.
 * @param {Parts} parts
 * @param {string} name
 * @param {Partial<Binding>} [binding]
 */
export function setting({ store, opening }, name, binding) {
  return createControl(store, opening.settings[name], {
    sets: name,
    read: (state) => state[name],
    write: (value) => ({ [name]: value }),
    ...binding,
  });
}
