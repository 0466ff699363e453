// The points that both panels show, and the changes that a reader can make to them.

/** @typedef {{point: Point, given?: number, added?: number}} Item a point and its row */

const SAMPLE = ["data", "size", "noise", "held", "seed", "box"];
/** @param {State} state */
const sampleOf = (state) => JSON.stringify(SAMPLE.map((name) => state[name]));

export class Board {
  /** @type {(() => void)[]} */
  #watchers = [];
  #store;
  #most;
  #say;
  #sample;
  /** @type {number | "erase" | "hold" | "star"} a number is the class to add */
  tool = 0;
  /** @type {Place | null} where the mouse or the keyboard's cursor is */
  pointer = null;
  /** @type {Explanation | null} */
  explanation = null;

  /**
   * @param {Parts["store"]} store
   * @param {Opening} opening
   * @param {(words: string) => void} say
   */
  constructor(store, opening, say) {
    this.#store = store;
    this.#most = opening.limits.points;
    this.#say = say;
    this.scene = /** @type {Scene} */ (opening.frames.neighbors.scene);
    this.#sample = sampleOf(store.state);
    store.watchChanges(() => this.update({}));
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {Partial<Pick<Board, "tool" | "pointer" | "explanation" | "scene">>} change */
  update(change) {
    Object.assign(this, change);
    for (const watcher of this.#watchers) watcher();
  }

  /**
   * @param {Frame} frame
   * @param {State} state the one that it was drawn for
   */
  receive({ scene }, state) {
    this.#sample = sampleOf(state);
    if (scene) this.update({ scene, explanation: null });
  }

  /** @returns {Item[]} */
  items() {
    const { erased, added } = this.#store.state;
    const { given, rows } = this.scene;
    const gone = new Set(erased);
    const givenItems = given.map((point, i) => ({ point, given: rows[i] }));
    const addedItems = added.map((point, row) => ({ point, added: row }));
    return [...givenItems.filter((item) => !gone.has(item.given)), ...addedItems];
  }

  /**
   * @param {Place} place
   * @param {number} group
   * @param {object} [gesture]
   */
  add(place, group, gesture) {
    if (this.items().length >= this.#most) {
      const most = this.#most.toLocaleString("en");
      this.#say(`The limit is ${most} points. Erase some before you add more.`);
      return;
    }
    /** @type {Point} */
    const point = [...place, this.scene.classes.length ? group : 0, 0];
    this.#change({ added: [...this.#store.state.added, point] }, gesture);
  }

  /**
   * @param {Item} item
   * @param {object} [gesture]
   */
  erase(item, gesture) {
    this.#change(this.#without(item), gesture);
  }

  /**
   * Put another point in an item's place, and return its item.
   * @param {Item} item
   * @param {Point} point
   * @param {object} [gesture]
   * @returns {Item}
   */
  replace(item, point, gesture) {
    const { erased, added } = this.#without(item);
    const row = item.added ?? added.length;
    const next = [...added.slice(0, row), point, ...added.slice(row)];
    const changed = this.#change({ erased, added: next }, gesture);
    return changed ? { point, added: row } : item;
  }

  /**
   * @param {Item} item
   * @param {Place} place
   * @param {object} gesture
   */
  move(item, place, gesture) {
    const [, , group, held] = item.point;
    return this.replace(item, [...place, group, held], gesture);
  }

  /**
   * Use the chosen tool at a place, where `item` is the point within reach.
   * @param {Place} place
   * @param {Item | undefined} item
   * @param {object} [gesture]
   */
  use(place, item, gesture) {
    if (typeof this.tool === "number") {
      this.add(place, this.tool, gesture);
    } else if (this.tool === "star") {
      this.#change({ query: place }, gesture);
    } else if (item && this.tool === "erase") {
      this.erase(item, gesture);
    } else if (item && this.tool === "hold") {
      const [across, up, group, held] = item.point;
      this.replace(item, [across, up, group, 1 - held], gesture);
    }
  }

  /** @param {Item} item */
  #without(item) {
    const { erased, added } = this.#store.state;
    if (item.given !== undefined) return { erased: [...erased, item.given], added };
    return { erased, added: added.filter((_, row) => row !== item.added) };
  }

  /**
   * Return whether the change was made.
   * @param {Partial<State>} change
   * @param {object} [gesture]
   */
  #change(change, gesture) {
    // Until Python has made newly chosen data, the picture still has the old points.
    const current = this.#sample === sampleOf(this.#store.state);
    if (current) this.#store.change(change, gesture);
    return current;
  }
}
