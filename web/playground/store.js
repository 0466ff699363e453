// The playground's state, and the way back to earlier ones.

const MOST_STEPS = 200;

/**
 * A challenge only borrows the playground. Return a change that, if it starts one, also puts
 * the reader's own state aside, and if it leaves one, gives back all that it does not set.
 * @param {State} state
 * @param {Partial<State>} change
 * @returns {Partial<State>}
 */
function withOwn(state, change) {
  if (change.challenge === undefined) return change;
  if (change.challenge) return { ...change, own: state.own ?? state };
  return { ...state.own, ...change, own: undefined };
}

export class Store {
  /** @type {Partial<State>[]} each holds what one step replaced */
  #past = [];
  /** @type {Partial<State>[]} */
  #future = [];
  /** @type {((onlyEpoch: boolean) => void)[]} */
  #watchers = [];
  /** @type {object | undefined} */
  #gesture;
  /** Counts the changes, but not those that training makes. */
  version = 0;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {(onlyEpoch: boolean) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Watch all but the changes that training makes.
   * @param {() => void} watcher
   */
  watchChanges(watcher) {
    this.watch((onlyEpoch) => {
      if (!onlyEpoch) watcher();
    });
  }

  /**
   * @param {Partial<State>} change
   * @param {object} [gesture] changes in a row with the same one are undone together
   */
  change(change, gesture) {
    const whole = withOwn(this.state, change);
    const step = this.#replaced(whole);
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    if (goesOn) Object.assign(step, this.#past.pop());
    this.#past = [...this.#past.slice(-MOST_STEPS), step];
    this.#future = [];
    this.#apply(whole, gesture);
  }

  /**
   * Go to a state, with no step to undo.
   * @param {State} state
   */
  begin(state) {
    this.#past = [];
    this.#future = [];
    this.#apply(state.own ? state : withOwn(this.state, state));
  }

  /**
   * Add to the last step.
   * @param {Partial<State>} change
   */
  amend(change) {
    if (!this.#gesture) this.#gesture = {};
    this.change(change, this.#gesture);
  }

  /**
   * Training is no step to undo.
   * @param {number} epoch
   */
  setEpoch(epoch) {
    this.state = { ...this.state, epoch };
    for (const watcher of this.#watchers) watcher(true);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Partial<State>[]} from
   * @param {Partial<State>[]} to
   */
  #travel(from, to) {
    const change = from.pop();
    if (!change) return;
    to.push(this.#replaced(change));
    this.#apply(change);
  }

  /** @param {Partial<State>} change */
  #replaced(change) {
    return Object.fromEntries(Object.keys(change).map((name) => [name, this.state[name]]));
  }

  /**
   * @param {Partial<State>} change
   * @param {object} [gesture]
   */
  #apply(change, gesture) {
    this.state = { ...this.state, ...change };
    this.#gesture = gesture;
    this.version++;
    for (const watcher of this.#watchers) watcher(false);
  }
}
