// The Play button: moves a slider on by one step, a moment after each picture has come.

/** @param {HTMLButtonElement} button @param {HTMLInputElement} slider */
export function setUpPlay(button, slider) {
  const figure = /** @type {HTMLElement} */ (slider.closest("figure"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  let playing = false;
  let moved = false; // until then the slider is at its opening, which may be partway
  let timer = 0;

  /** @param {boolean} on */
  function setPlaying(on) {
    clearTimeout(timer);
    playing = on;
    button.textContent = on ? "Pause" : "Play";
    button.ariaLabel = `${button.ariaLabel}`.replace(/^\w+/, button.textContent);
    caption.ariaLive = on ? "off" : "polite"; // too fast to be read aloud
  }

  /** @param {number} position */
  function moveTo(position) {
    slider.valueAsNumber = position;
    slider.dispatchEvent(new CustomEvent("input"));
  }

  button.addEventListener("click", () => {
    setPlaying(!playing);
    if (playing) moveTo(moved && slider.value !== slider.max ? slider.valueAsNumber : 0);
  });
  slider.addEventListener("input", (event) => {
    moved = true;
    if (!(event instanceof CustomEvent)) setPlaying(false); // the reader has taken over
  });
  // Another slider of the figure may ask for a picture meanwhile.
  figure.addEventListener("input", () => clearTimeout(timer), { capture: true });
  figure.addEventListener("frame", (event) => {
    if (!playing) return;
    setPlaying(/** @type {CustomEvent} */ (event).detail && slider.value !== slider.max);
    if (playing) timer = setTimeout(() => moveTo(slider.valueAsNumber + 1), 600);
  });
  button.disabled = false;
}
