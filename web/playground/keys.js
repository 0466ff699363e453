// Drawing with the keyboard. book/playground.md lists the keys.

/** @type {Record<string, Place>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 10; // pixels; also the cursor's reach

/** @param {import("./panel.js").Plot} plot @param {Parts} parts */
export function listenToKeys({ canvas, axes, nearest }, { board, store }) {
  /** @type {Place | null} */
  let cursor = null;
  /** @type {{item: import("./board.js").Item, version: number} | null} */
  let carried = null;
  let [visible, visited] = [false, -1];

  // Any other change, such as Undo, may have taken the point away.
  const carrying = () => carried?.version === store.version;

  /** The cursor's pixel: at first, the middle. @returns {Place} */
  function pixel() {
    const { left, top, width, height } = axes();
    const at = cursor && axes().pixel(cursor);
    return at && axes().contains(at) ? at : [left + width / 2, top + height / 2];
  }

  /** @param {Place} place */
  function moveTo(place) {
    cursor = place;
    if (carried && carrying()) {
      carried.item = board.move(carried.item, place, carried);
      carried.version = store.version;
    }
  }

  /** Return whether the key does anything. @param {KeyboardEvent} event */
  function obey({ key, shiftKey }) {
    const [x, y] = pixel();
    const [place, item, items] = [axes().place([x, y]), nearest([x, y], STEP), board.items()];
    const turn = { n: 1, p: -1 }[key.toLowerCase()];
    cursor = place;
    if (key in ARROWS) {
      const [dx, dy] = ARROWS[key].map((d) => d * (shiftKey ? 2 : STEP));
      moveTo(axes().place([x + dx, y + dy]));
    } else if (turn && items.length) {
      visited = (Math.max(visited + turn, -1) + items.length) % items.length;
      [carried, cursor] = [null, [items[visited].point[0], items[visited].point[1]]];
    } else if (key === " ") carried = item && !carrying() ? { item, version: store.version } : null;
    else if (key === "Escape") carried = null;
    else if (key === "Enter") board.use(place, item);
    else if (["1", "2", "3"].includes(key)) board.add(place, Number(key) - 1);
    else if (key === "Delete" || key === "Backspace") item && board.erase(item);
    else return false;
    return true;
  }

  /** @param {boolean} on */
  function show(on) {
    if (!on && !visible) return;
    visible = on;
    if (!on) carried = null;
    board.update({ pointer: on ? cursor : null });
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !obey(event)) return;
    event.preventDefault();
    show(true);
  });
  canvas.addEventListener("focus", () => show(canvas.matches(":focus-visible")));
  canvas.addEventListener("blur", () => show(false));
  canvas.addEventListener("pointerdown", () => show(false));
  const look = () => visible && `${cursor} ${carrying()}`;
  return { pixel: () => (visible ? pixel() : null), carrying, look };
}
