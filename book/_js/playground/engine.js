// Asks Python, and shares its time among the parts of the page that need it.

/** Python declined a request. The message says why, and follows the word "because". */
export class Refused extends Error {}
/** Python itself failed, and the reader has been told. */
class Failed extends Error {}

export class Engine {
  /** @type {Set<() => Promise<void>>} in the order of their turns */
  #wanted = new Set();
  #working = false;
  #failed = false;
  #python;
  #store;
  #notice;
  ready = false;

  /**
   * @param {import("../python.js").Python} python
   * @param {Parts["store"]} store
   * @param {Parts["notice"]} notice
   */
  constructor(python, store, notice) {
    this.#python = python;
    this.#store = store;
    this.#notice = notice;
  }

  /**
   * Call a method of session.py, with the present state.
   * @param {string} action
   * @param {object} [rest]
   * @returns {Promise<any>}
   */
  ask(action, rest) {
    return new Promise((resolve, reject) =>
      this.#python.run({
        name: action,
        texts: [JSON.stringify({ action, state: this.#store.state, ...rest })],
        onLoading: this.#notice.loading,
        onWaiting() {},
        onOutput() {},
        onRunning: () => {
          if (!this.ready) this.#notice.loaded();
          this.ready = true;
        },
        onEnd: (outcome) => {
          if ("failure" in outcome) {
            [this.ready, this.#failed] = [false, true];
            this.#notice.failed(outcome.failure, () => this.retry());
            return reject(new Failed());
          }
          const answer = JSON.parse(String(outcome.result));
          return "refused" in answer ? reject(new Refused(answer.refused)) : resolve(answer);
        },
      }),
    );
  }

  /**
   * Give a task a turn, unless it is waiting for one. If Python fails, it keeps its place.
   * @param {() => Promise<void>} task
   */
  want(task) {
    this.#wanted.add(task);
    queueMicrotask(() => this.#work()); // once every part has heard of the change
  }

  retry() {
    this.#failed = false;
    this.#work();
  }

  async #work() {
    const [task] = this.#wanted;
    if (!task || this.#working || this.#failed) return;
    this.#working = true;
    this.#wanted.delete(task);
    try {
      await task();
    } catch (error) {
      if (error instanceof Failed) this.#wanted = new Set([task, ...this.#wanted]);
      else if (error instanceof Refused) {
        this.#store.undo();
        this.#notice.say(`That change was undone, because ${error.message}.`);
      } else throw error;
    } finally {
      this.#working = false;
      this.#work();
    }
  }
}
