// Fetches the figures' frames: first those that a reader waits for, then those near the screen.

export class Frames {
  /** Few, so that little is lost when they must give way. */
  static AT_ONCE = 2;
  /** Milliseconds until a frame counts as failed: a dead connection may never say so. */
  static PATIENCE = 30_000;
  /** @type {Map<string, HTMLImageElement>} Holding an image keeps it in the browser's memory. */
  #fetched = new Map();
  /** @type {Map<string, () => void>} Each function ends its download. */
  #fetching = new Map();
  /** @type {Set<string>} */
  #failed = new Set();
  /** @type {Map<Element, {address: string, done: (arrived: boolean) => void}>} */
  #wanted = new Map();
  /** @type {string[]} */
  #ahead = [];

  /**
   * Call `done` when the frame arrives or fails, unless the figure has asked for another by then.
   * @param {Element} figure
   * @param {string} address
   * @param {(arrived: boolean) => void} done
   */
  want(figure, address, done) {
    this.#wanted.delete(figure);
    if (this.#fetched.has(address)) done(true);
    else this.#wanted.set(figure, { address, done });
    this.#plan();
  }

  /**
   * Fetch these next, in this order, whenever nobody waits.
   * @param {string[]} addresses
   */
  expect(addresses) {
    this.#ahead = [...new Set([...addresses, ...this.#ahead])];
    this.#plan();
  }

  #plan() {
    const urgent = [...this.#wanted.values()].map(({ address }) => address);
    this.#ahead = this.#ahead.filter(
      (address) => !this.#fetched.has(address) && !this.#failed.has(address),
    );
    const next = urgent.length ? urgent : this.#ahead.slice(0, Frames.AT_ONCE);
    for (const [address, end] of this.#fetching) {
      if (!next.includes(address)) end();
    }
    for (const address of next) {
      if (!this.#fetching.has(address)) this.#fetch(address);
    }
  }

  /** @param {string} address */
  #fetch(address) {
    const image = new Image();
    const timer = setTimeout(() => settle(false), Frames.PATIENCE);
    const end = () => {
      clearTimeout(timer);
      image.onload = null;
      image.onerror = null;
      if (!image.complete) image.src = "";
      this.#fetching.delete(address);
    };
    /** @param {boolean} arrived */
    const settle = (arrived) => {
      end();
      if (arrived) this.#fetched.set(address, image);
      else this.#failed.add(address);
      for (const [figure, wish] of [...this.#wanted]) {
        if (wish.address !== address) continue;
        this.#wanted.delete(figure);
        wish.done(arrived);
      }
      this.#plan();
    };
    image.onload = () => settle(true);
    image.onerror = () => settle(false);
    image.src = address;
    this.#fetching.set(address, end);
  }
}
