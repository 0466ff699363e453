// Drawing with a mouse, a pen or a finger.

const REACH = { touch: 16, mouse: 8 }; // pixels from a point that still take hold of it
const SLIP = 5; // a shorter move is still a click
const SPACING = 18; // between the points of a stroke

/** @param {import("./panel.js").Plot} plot @param {Parts["board"]} board */
export function listenToPointer({ canvas, axes, nearest }, board) {
  /** @type {{id: number, last: Place, item?: import("./board.js").Item, click: boolean, holds: boolean} | null} */
  let press = null;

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
    if (event.button !== 0 || !event.isPrimary || !(inside || item)) return;
    const adds = typeof board.tool === "number";
    // A finger that starts away from the points may be about to scroll.
    const holds = !touch || Boolean(item) || board.tool === "star";
    press = { id: event.pointerId, last: pixel, item, click: adds && (touch || !!item), holds };
    canvas.setPointerCapture(event.pointerId);
    board.update({ pointer: null });
    if (!press.click) board.use(place, item, press);
  });

  canvas.addEventListener("pointermove", (event) => {
    const { pixel, place, inside, touch, item } = read(event);
    if (press?.id !== event.pointerId) {
      canvas.style.cursor = item && typeof board.tool === "number" ? "grab" : "";
      if (!touch) board.update({ pointer: inside ? place : null });
      return;
    }
    const moved = Math.hypot(pixel[0] - press.last[0], pixel[1] - press.last[1]);
    if ((press.click && moved < SLIP) || !press.holds || board.tool === "hold") return;
    press.click = false;
    if (typeof board.tool !== "number") board.use(place, item, press);
    else if (press.item) press.item = board.move(press.item, place, press);
    else if (moved >= SPACING && inside) {
      press.last = pixel;
      board.use(place, item, press);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    if (press.click) board.use(axes().place(press.last), press.item);
    press = null;
  });
  canvas.addEventListener("pointercancel", () => (press = null));
  canvas.addEventListener("pointerleave", () => board.update({ pointer: null }));
  canvas.addEventListener("touchstart", (event) => press?.holds && event.preventDefault(), {
    passive: false,
  });
}
