// Drawing with the keyboard. book/playground.md lists the keys.

/** @type {Record<string, Place>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 10; // pixels; also the cursor's reach
const SMALL_STEP = 2;

/**
 * @param {import("./panel.js").Plot} plot
 * @param {Parts} parts
 */
export function listenToKeys({ canvas, axes, nearest }, { board, store }) {
  /** @type {Place | null} */
  let cursor = null;
  /** @type {{item: import("./board.js").Item, version: number} | null} */
  let carried = null;
  let visible = false;
  let visited = -1; // which point N or P went to last

  // Any other change, such as Undo, may have taken the point away.
  const carrying = () => carried?.version === store.version;

  /**
   * The cursor's pixel: at first, the middle.
   * @returns {Place}
   */
  function pixel() {
    if (cursor) {
      const at = axes().pixel(cursor);
      if (axes().contains(at)) return at;
    }
    const { left, top, width, height } = axes();
    return [left + width / 2, top + height / 2];
  }

  /** @param {Place} place */
  function moveTo(place) {
    cursor = place;
    if (carried && carrying()) {
      carried.item = board.move(carried.item, place, carried);
      carried.version = store.version;
    }
  }

  /**
   * Go to the next point, or the previous one. Return whether there is any.
   * @param {1 | -1} turn
   */
  function visit(turn) {
    const items = board.items();
    if (items.length === 0) return false;
    visited += turn;
    if (visited < 0) visited = items.length - 1;
    else visited %= items.length;
    const [across, up] = items[visited].point;
    cursor = [across, up];
    carried = null;
    return true;
  }

  /**
   * Return whether the key does anything.
   * @param {KeyboardEvent} event
   */
  function obey({ key, shiftKey }) {
    const [x, y] = pixel();
    const place = axes().place([x, y]);
    const item = nearest([x, y], STEP);
    cursor = place;
    if (key in ARROWS) {
      const [dx, dy] = ARROWS[key];
      const step = shiftKey ? SMALL_STEP : STEP;
      moveTo(axes().place([x + dx * step, y + dy * step]));
      return true;
    }
    switch (key) {
      case "n":
      case "N":
        return visit(1);
      case "p":
      case "P":
        return visit(-1);
      case " ":
        if (item && !carrying()) carried = { item, version: store.version };
        else carried = null;
        return true;
      case "Escape":
        carried = null;
        return true;
      case "Enter":
        board.use(place, item);
        return true;
      case "1":
      case "2":
      case "3":
        board.add(place, Number(key) - 1);
        return true;
      case "Delete":
      case "Backspace":
        if (item) board.erase(item);
        return true;
      default:
        return false;
    }
  }

  /** @param {boolean} on */
  function show(on) {
    if (!on && !visible) return;
    visible = on;
    if (!on) carried = null;
    board.update({ pointer: on ? cursor : null });
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const obeyed = obey(event);
    if (!obeyed) return;
    event.preventDefault();
    show(true);
  });
  canvas.addEventListener("focus", () => show(canvas.matches(":focus-visible")));
  canvas.addEventListener("blur", () => show(false));
  canvas.addEventListener("pointerdown", () => show(false));
  return {
    carrying,
    pixel: () => (visible ? pixel() : null),
    /** A text that changes whenever the cursor must be drawn again. */
    look: () => (visible ? `${cursor} ${carrying()}` : ""),
  };
}
