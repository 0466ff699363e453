// Asks Python, and shares its time among the parts of the page that need it.

/** Python declined a request. The message says why, and follows the word "because". */
export class Refused extends Error {}
/** Python itself failed, and the reader has been told. */
class Failed extends Error {}

export class Engine {
  /** @type {Map<() => Promise<void>, boolean>} each task in turn, and whether it is urgent */
  #wanted = new Map();
  #working = false;
  #failed = false;
  #python;
  #store;
  #notice;
  ready = false;

  /**
   * @param {import("../runtime/python.js").Python} python
   * @param {Parts["store"]} store
   * @param {Parts["notice"]} notice
   */
  constructor(python, store, notice) {
    this.#python = python;
    this.#store = store;
    this.#notice = notice;
    if (python.waitsToBeAsked) this.#waitForReader("died");
  }

  /**
   * Call a method of computing/session.py, with the present state.
   * @param {string} action
   * @param {object} [rest]
   * @returns {Promise<any>}
   */
  ask(action, rest) {
    const state = { ...this.#store.state, own: undefined }; // that is for the page alone
    return new Promise((resolve, reject) =>
      this.#python.run({
        name: action,
        task: "answer",
        texts: [JSON.stringify({ action, state, ...rest })],
        onLoading: this.#notice.loading,
        onWaiting() {},
        onOutput() {},
        onPicture() {},
        onRunning: () => {
          if (!this.ready) this.#notice.loaded();
          this.ready = true;
        },
        onEnd: (outcome) => {
          if ("failure" in outcome) {
            this.ready = false;
            this.#waitForReader(outcome.failure);
            reject(new Failed());
            return;
          }
          const answer = JSON.parse(String(outcome.result));
          if ("refused" in answer) reject(new Refused(answer.refused));
          else resolve(answer);
        },
      }),
    );
  }

  /**
   * Give a task a turn, unless it is waiting for one. If Python fails, it keeps its place.
   * @param {() => Promise<void>} task
   * @param {boolean} [urgent] whether it answers something that the reader has just done
   */
  want(task, urgent = false) {
    if (urgent && !this.#wanted.get(task)) this.#wanted.delete(task);
    if (!this.#wanted.has(task)) this.#wanted.set(task, urgent);
    queueMicrotask(() => this.#work()); // once every part has heard of the change
  }

  /** @param {Failure | "stopped" | "died"} cause */
  #waitForReader(cause) {
    this.#failed = true;
    this.#notice.failed(cause, () => this.retry());
  }

  retry() {
    this.#failed = false;
    this.#notice.loaded(); // a task that waits will show the progress
    this.#python.load();
    this.#work();
  }

  async #work() {
    const tasks = [...this.#wanted.keys()];
    const task = tasks.find((each) => this.#wanted.get(each)) ?? tasks[0];
    if (!task || this.#working || this.#failed) return;
    this.#working = true;
    this.#wanted.delete(task);
    try {
      await task();
    } catch (error) {
      if (error instanceof Failed) {
        this.#wanted = new Map([[task, true], ...this.#wanted]);
      } else if (error instanceof Refused) {
        this.#store.undo();
        this.#notice.say(`That change was undone, because ${error.message}.`);
      } else {
        throw error;
      }
    } finally {
      this.#working = false;
      this.#work();
    }
  }
}
