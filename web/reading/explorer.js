// Shows the frame that the build drew for each position of a figure's sliders.

import { button, element, setText } from "../controls/elements.js";
import { setUpPlay } from "./play.js";
import { ignoreSwipes } from "./swipes.js";

/**
 * Make a box as large as the largest of its texts, so that nothing moves as they change.
 * @param {Element} box @param {string[]} texts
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
  const value = steady(/** @type {Element} */ (control.querySelector(".explorer-value")), names);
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
 * The figure sends "frame" when a picture has come, or has failed: `detail` says which.
 * @param {HTMLElement} figure @param {import("./frames.js").Frames} store
 */
export function setUpExplorer(figure, store) {
  /** @type {[string, string][]} address and readout, the last slider fastest */
  const frames = JSON.parse(figure.dataset.frames ?? "");
  const picture = /** @type {HTMLImageElement} */ (figure.querySelector("img"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const readouts = frames.map(([, text]) => text);
  const readout = steady(caption, readouts);
  const sliders = [...figure.querySelectorAll("input")];
  const notice = element("div", { class: "explorer-notice" });
  const loading = element("p", {}, "Loading the picture…");
  caption.before(notice);
  picture.decoding = "sync"; // or the readout could be painted first

  function showFrame() {
    const index = sliders.reduce((i, s) => i * (Number(s.max) + 1) + s.valueAsNumber, 0);
    const [address, text] = frames[index];
    figure.setAttribute("aria-busy", "true");
    if (!loading.isConnected) notice.replaceChildren(loading);
    store.expect([...frames.slice(index), ...frames.slice(0, index).reverse()].map(([a]) => a));
    store.want(figure, address, (arrived) => {
      figure.removeAttribute("aria-busy");
      notice.replaceChildren(...(arrived ? [] : [failure()]));
      if (arrived) {
        picture.src = address;
        setText(readout, text);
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
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      showFrame();
    },
    { rootMargin: "200px" },
  );
  watcher.observe(figure);
}
