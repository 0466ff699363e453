// Drawing with a mouse, a pen or a finger.

const REACH = { touch: 16, mouse: 8 }; // pixels from a point that still take hold of it
const SLIP = 5; // a shorter move is still a click
const SPACING = 18; // between the points of a stroke

/**
 * @typedef {object} Press
 * @property {number} id the pointer's
 * @property {Place} last the pixel where it began, or where its stroke last added a point
 * @property {import("./board.js").Item} [item] the point that it took hold of
 * @property {boolean} click whether it waits to be lifted, to see if it is only a click
 * @property {boolean} holds whether it keeps the page from scrolling
 */

/**
 * @param {import("./panel.js").Plot} plot
 * @param {Parts["board"]} board
 */
export function listenToPointer({ canvas, axes, nearest }, board) {
  /** @type {Press | null} */
  let press = null;

  const adding = () => typeof board.tool === "number";

  /** @param {PointerEvent} event */
  function read(event) {
    const { left, top } = canvas.getBoundingClientRect();
    /** @type {Place} */
    const pixel = [event.clientX - left, event.clientY - top];
    const touch = event.pointerType === "touch";
    const item = nearest(pixel, touch ? REACH.touch : REACH.mouse);
    return { pixel, place: axes().place(pixel), inside: axes().contains(pixel), touch, item };
  }

  canvas.addEventListener("pointerdown", (event) => {
    const { pixel, place, inside, touch, item } = read(event);
    if (event.button !== 0 || !event.isPrimary) return;
    const onPoint = item !== undefined;
    if (!inside && !onPoint) return;
    const click = adding() && (touch || onPoint);
    // A finger that starts away from the points may be about to scroll.
    const holds = !touch || onPoint || board.tool === "star";
    press = { id: event.pointerId, last: pixel, item, click, holds };
    canvas.setPointerCapture(event.pointerId);
    board.update({ pointer: null });
    if (!press.click) board.use(place, item, press);
  });

  canvas.addEventListener("pointermove", (event) => {
    const { pixel, place, inside, touch, item } = read(event);
    if (press?.id !== event.pointerId) {
      canvas.style.cursor = item && adding() ? "grab" : "";
      if (!touch) board.update({ pointer: inside ? place : null });
      return;
    }
    const moved = Math.hypot(pixel[0] - press.last[0], pixel[1] - press.last[1]);
    const stillClick = press.click && moved < SLIP;
    if (stillClick || !press.holds || board.tool === "hold") return;
    press.click = false;
    if (!adding()) {
      board.use(place, item, press);
    } else if (press.item) {
      press.item = board.move(press.item, place, press);
    } else if (moved >= SPACING && inside) {
      press.last = pixel;
      board.use(place, item, press);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    if (press.click) board.use(axes().place(press.last), press.item);
    press = null;
  });
  canvas.addEventListener("pointercancel", () => {
    press = null;
  });
  canvas.addEventListener("pointerleave", () => board.update({ pointer: null }));

  /** @param {TouchEvent} event */
  function keepFromScrolling(event) {
    if (press?.holds) event.preventDefault();
  }

  canvas.addEventListener("touchstart", keepFromScrolling, { passive: false });
}
