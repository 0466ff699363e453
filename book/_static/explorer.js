// Swaps the frames that the build drew for each position of a figure's sliders.
"use strict";

/** @param {HTMLElement} figure @param {HTMLImageElement} picture */
function setUpExplorer(figure, picture) {
  /** @type {[string, string][]} address and readout, the last slider fastest */
  const frames = JSON.parse(figure.dataset.frames ?? "");
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const sliders = [...figure.querySelectorAll("input")];
  const fetched = []; // holding the images keeps them in the browser's memory

  function showFrame() {
    const index = sliders.reduce((i, s) => i * (Number(s.max) + 1) + s.valueAsNumber, 0);
    [picture.src, caption.textContent] = frames[index];
  }

  for (const slider of sliders) {
    const control = /** @type {HTMLElement} */ (slider.closest(".explorer-control"));
    /** @type {string[]} */
    const names = JSON.parse(slider.dataset.names ?? "");
    const value = /** @type {HTMLElement} */ (control.querySelector(".explorer-value"));
    // Room for the longest name, so that the track keeps its length during a drag.
    value.style.width = `${Math.max(...names.map((name) => name.length)) + 1}ch`;
    slider.addEventListener("input", () => {
      value.textContent = names[slider.valueAsNumber];
      slider.setAttribute("aria-valuetext", names[slider.valueAsNumber]);
      showFrame();
    });
    slider.disabled = false;
    const button = control.querySelector("button");
    if (button) setUpPlay(button, slider, caption);
  }

  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      for (const [src] of frames) fetched.push(Object.assign(new Image(), { src }));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(figure);
}

/** @param {HTMLButtonElement} button @param {HTMLInputElement} slider @param {HTMLElement} caption */
function setUpPlay(button, slider, caption) {
  let timer = 0;

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => moveTo(slider.valueAsNumber + 1), 600) : 0;
    button.textContent = playing ? "Pause" : "Play";
    button.ariaLabel = `${button.ariaLabel}`.replace(/^\w+/, button.textContent);
    caption.ariaLive = playing ? "off" : "polite"; // too fast to be read aloud
  }

  /** @param {number} position */
  function moveTo(position) {
    slider.valueAsNumber = position;
    if (slider.value === slider.max) setPlaying(false);
    slider.dispatchEvent(new Event("input"));
  }

  button.addEventListener("click", () => {
    setPlaying(timer === 0);
    if (timer !== 0 && slider.value === slider.max) moveTo(0);
  });
  slider.addEventListener("input", (event) => event.isTrusted && setPlaying(false));
  button.disabled = false;
}

/** @param {HTMLImageElement} picture */
function setUpEnlarging(picture) {
  function enlarge() {
    const dialog = Object.assign(document.createElement("dialog"), {
      className: "enlarged",
      ariaLabel: "Enlarged figure",
    });
    dialog.append(
      Object.assign(document.createElement("button"), { textContent: "Close" }),
      Object.assign(new Image(), { src: picture.src, alt: picture.alt }),
    );
    dialog.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }
  picture.addEventListener("click", enlarge);
}

for (const figure of document.querySelectorAll("figure")) {
  const picture = figure.querySelector("img");
  if (!picture || !figure.matches(".explorer")) continue;
  setUpExplorer(figure, picture);
  setUpEnlarging(picture);
}
