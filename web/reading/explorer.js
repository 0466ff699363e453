// Shows the frame that the build drew for each position of a figure's sliders.

import { button, element, setText } from "../controls/elements.js";
import { whenNear } from "../controls/nearness.js";
import { setUpPlay } from "./play.js";
import { ignoreSwipes } from "./swipes.js";

/**
 * Make a box as large as the largest of its texts, so that nothing moves as they change.
 * @param {Element} box
 * @param {string[]} texts
 * @returns {HTMLElement} the part that shows the present text
 */
function steady(box, texts) {
  const shown = element("span", {}, ...box.childNodes);
  const others = [...new Set(texts)].map((text) => element("span", { "data-room-for": text }));
  box.classList.add("steady");
  box.append(shown, ...others);
  return shown;
}

/** @param {HTMLInputElement} slider */
function setUpSlider(slider) {
  const control = /** @type {HTMLElement} */ (slider.closest(".explorer-control"));
  /** @type {string[]} */
  const names = JSON.parse(slider.dataset.names ?? "");
  const valueBox = /** @type {Element} */ (control.querySelector(".explorer-value"));
  const value = steady(valueBox, names);
  ignoreSwipes(slider);
  slider.addEventListener("input", () => {
    value.textContent = names[slider.valueAsNumber];
    slider.setAttribute("aria-valuetext", names[slider.valueAsNumber]);
  });
  slider.disabled = false;
  const play = control.querySelector("button");
  if (play) setUpPlay(play, slider);
}

/**
 * Return which frame the sliders ask for. The last one counts fastest.
 * @param {HTMLInputElement[]} sliders
 */
function frameIndex(sliders) {
  let index = 0;
  for (const slider of sliders) {
    const positions = Number(slider.max) + 1;
    index = index * positions + slider.valueAsNumber;
  }
  return index;
}

/**
 * The figure sends "frame" when a picture has come, or has failed: `detail` says which.
 * @param {HTMLElement} figure
 * @param {import("./frames.js").Frames} store
 */
export function setUpExplorer(figure, store) {
  /** @type {[string, string][]} address and readout */
  const frames = JSON.parse(figure.dataset.frames ?? "");
  const picture = /** @type {HTMLImageElement} */ (figure.querySelector("img"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const addresses = frames.map(([address]) => address);
  const readouts = frames.map(([, text]) => text);
  const readout = steady(caption, readouts);
  const sliders = [...figure.querySelectorAll("input")];
  const notice = element("div", { class: "explorer-notice" });
  const loading = element("p", {}, "Loading the picture…");
  caption.before(notice);
  picture.decoding = "sync"; // or the readout could be painted first

  function showFrame() {
    const index = frameIndex(sliders);
    figure.setAttribute("aria-busy", "true");
    if (!loading.isConnected) notice.replaceChildren(loading);
    const onward = addresses.slice(index);
    const backward = addresses.slice(0, index).reverse();
    store.expect([...onward, ...backward]);
    store.want(figure, addresses[index], (arrived) => {
      figure.removeAttribute("aria-busy");
      if (arrived) {
        notice.replaceChildren();
        picture.src = addresses[index];
        setText(readout, readouts[index]);
      } else {
        notice.replaceChildren(failure());
      }
      figure.dispatchEvent(new CustomEvent("frame", { detail: arrived }));
    });
  }

  function failure() {
    const retry = button("Retry", () => {
      sliders[0]?.focus({ preventScroll: true }); // the button is about to go
      showFrame();
    });
    return element("p", { role: "alert" }, "This picture could not be loaded. ", retry);
  }

  for (const slider of sliders) {
    setUpSlider(slider);
    slider.addEventListener("input", showFrame);
  }
  whenNear(figure, 200, showFrame);
}
