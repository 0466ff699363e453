// Shows a page's figures one by one on the whole screen, each with its question and its answer.

import { button, element } from "../controls/elements.js";
import { stepFor } from "./clicker.js";
import { slideText } from "./slides.js";

/**
 * Keep a figure's room in the page while it is away. Return a function that puts it back.
 * @param {HTMLElement} figure
 */
function borrow(figure) {
  const home = /** @type {HTMLElement} */ (figure.parentElement);
  home.style.height = `${home.offsetHeight}px`;
  return () => {
    home.append(figure);
    home.style.height = "";
  };
}

/**
 * Make the text smaller until it fits, or until the back row could not read it: then it scrolls.
 * @param {HTMLElement} text
 */
function fit(text) {
  for (let percent = 100; percent >= 80; percent -= 5) {
    text.style.fontSize = `${percent}%`;
    if (text.scrollHeight <= text.clientHeight) return;
  }
}

/**
 * Each figure is one step, and telling its answer is another.
 * @param {HTMLElement[]} figures
 */
function stepsThrough(figures) {
  const steps = [];
  for (const figure of figures) {
    steps.push({ figure, told: false });
    if (slideText(figure).answer.length > 0) steps.push({ figure, told: true });
  }
  return steps;
}

/**
 * @param {HTMLElement[]} figures
 * @param {HTMLElement} first
 * @param {boolean} enlarged
 */
function present(figures, first, enlarged) {
  const steps = stepsThrough(figures);
  let at = steps.findIndex(({ figure }) => figure === first);
  let putBack = () => {};

  const title = element("h2", {});
  const count = element("span", {});
  const back = button("Back", () => move(-1));
  const next = button("Next", () => move(1));
  const close = button("Close", () => dialog.close());
  const question = element("div", {});
  const answer = element("div", { class: "present-answer" });
  const text = element("div", { class: "present-text" }, question, answer);
  const place = element("div", { class: "present-figure" });
  const slide = element("div", { class: "present-slide", tabindex: "-1" }, title, place, text);
  const stage = element("div", {}, slide, element("footer", {}, count, back, next, close));
  const dialog = element("dialog", { class: "present", "aria-label": "The figures" }, stage);

  function show() {
    const step = steps[at];
    if (step.figure.parentElement !== place) {
      putBack();
      const words = slideText(step.figure); // copied now, since the math may have come meanwhile
      putBack = borrow(step.figure);
      place.append(step.figure);
      title.replaceChildren(...words.title);
      question.replaceChildren(...words.question);
      answer.replaceChildren(...words.answer);
      fit(text);
    }
    answer.classList.toggle("told", step.told);
    if (step.told) {
      answer.scrollIntoView({ block: "nearest" });
    } else {
      text.scrollTop = 0;
      slide.scrollTop = 0;
    }
    count.textContent = `${figures.indexOf(step.figure) + 1} of ${figures.length}`;
    next.textContent = steps[at + 1]?.told ? "Answer" : "Next";
    back.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === steps.length - 1);
    if (!stage.contains(document.activeElement)) slide.focus(); // it left with the figure
  }

  /** @param {number} by */
  function move(by) {
    if (steps[at + by]) at += by;
    show();
  }

  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dialog.close();
    const by = stepFor(event);
    if (by === 0) return;
    event.preventDefault();
    move(by);
  });
  // After a drag with the mouse, the arrows are the clicker's again, and not the slider's.
  place.addEventListener("pointerup", () => setTimeout(() => slide.focus({ preventScroll: true })));
  place.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLImageElement) place.classList.toggle("enlarged");
  });
  // In full screen, a browser may keep Escape for itself.
  stage.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) dialog.close();
  });
  const resizing = new ResizeObserver(() => fit(text));
  dialog.addEventListener("close", () => {
    resizing.disconnect();
    putBack();
    dialog.remove();
    const { figure } = steps[at];
    if (figure !== first) figure.scrollIntoView({ block: "center", behavior: "instant" });
    const opener = /** @type {HTMLElement} */ (figure.querySelector(".present-button"));
    opener.focus({ preventScroll: true });
  });

  first.closest("article")?.append(dialog);
  dialog.showModal();
  place.classList.toggle("enlarged", enlarged);
  show();
  slide.focus();
  resizing.observe(slide);
  // An iPhone has no full screen, and a browser may refuse it: the dialog fills the window anyway.
  stage.requestFullscreen?.().catch(() => {});
}

/** @param {HTMLElement[]} figures */
export function setUpPresenting(figures) {
  for (const figure of figures) {
    const start = button("Present", () => present(figures, figure, false));
    start.className = "present-button";
    figure.querySelector("figcaption")?.before(start);
    figure.querySelector("img")?.addEventListener("click", () => {
      if (!figure.closest("dialog")) present(figures, figure, true);
    });
  }
}
