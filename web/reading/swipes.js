// A browser moves a slider to the finger at once, even if the finger has come to scroll the page.

/**
 * Hold back a finger's move until it goes sideways or taps. Call this before adding listeners.
 * @param {HTMLInputElement} slider
 */
export function ignoreSwipes(slider) {
  /** @type {{x: number, y: number, before: string, asked: string} | null} */
  let touch = null;

  function forget() {
    touch = null;
  }

  function obey() {
    if (!touch) return;
    const { before, asked } = touch;
    forget();
    slider.value = asked;
    if (asked !== before) slider.dispatchEvent(new Event("input"));
  }

  slider.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    if (pointerType === "touch") touch = { x, y, before: slider.value, asked: slider.value };
    else forget();
  });
  slider.addEventListener("input", (event) => {
    if (!touch) return;
    event.stopImmediatePropagation();
    touch.asked = slider.value;
    slider.value = touch.before;
  });
  slider.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (!touch) return;
    const across = Math.abs(x - touch.x);
    const down = Math.abs(y - touch.y);
    if (across > 4 && across > down) obey();
  });
  slider.addEventListener("pointerup", obey); // a scroll ends in "pointercancel"
  // Not at "pointercancel": the slider follows the finger until it is lifted.
  for (const end of ["touchend", "touchcancel"]) {
    slider.addEventListener(end, () => setTimeout(forget));
  }
}
