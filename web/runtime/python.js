// The page's side of the worker: start it when it is needed, and give it one job at a time.

import { noteLoading, noteLoadingEnded } from "./loading.js";

/**
 * @typedef {{result: boolean | string} | {failure: Failure | "stopped", detail: string}} Outcome
 * @typedef {object} Job
 * @property {string} name
 * @property {string} task a function of the entry. It gets the texts, then ways to print and to draw
 * @property {string[]} texts
 * @property {(fraction: number) => void} onLoading
 * @property {(name: string) => void} onWaiting
 * @property {() => void} onRunning
 * @property {(text: string) => void} onOutput gets all that the job has printed so far
 * @property {(picture: string) => void} onPicture gets each picture that it draws, as JSON
 * @property {(outcome: Outcome) => void} onEnd
 */

const PATIENCE = 45_000; // milliseconds without a sign of life, while starting

export class Python {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} the first is running, if the worker is ready */
  #jobs = [];
  #ready = false;
  #asked = false;
  #loaded = 0;
  #watchdog = 0;
  #runtime;
  #entry;
  #died;

  /**
   * @param {Runtime} runtime
   * @param {string} entry the Python module that does the jobs
   * @param {boolean} died whether the last tab that loaded Python died of it
   */
  constructor(runtime, entry, died) {
    this.#runtime = runtime;
    this.#entry = entry;
    this.#died = died;
  }

  /** Whether loading might end this tab too, so that only the reader may start it. */
  get waitsToBeAsked() {
    return this.#died && !this.#asked;
  }

  /** Begin loading ahead of the first job. If that fails, only a job tries again. */
  prepare() {
    if (!this.#asked && !this.waitsToBeAsked) this.#start();
  }

  /** Begin loading because the reader has asked for it. */
  load() {
    if (!this.#worker) this.#start();
  }

  /** @param {Job} job */
  run(job) {
    this.#jobs.push(job);
    if (!this.#worker) this.#start();
    else if (!this.#ready) job.onLoading(this.#loaded);
    else if (this.#jobs.length > 1) job.onWaiting(this.#jobs[0].name);
    else this.#next();
  }

  /** @param {Job} job */
  stop(job) {
    const running = this.#ready && job === this.#jobs[0];
    this.#jobs = this.#jobs.filter((other) => other !== job);
    job.onEnd({ failure: "stopped", detail: "" });
    if (running) this.#start(); // nothing gentler interrupts it on a static site
  }

  #start() {
    this.#discard();
    this.#asked = true;
    noteLoading();
    this.#report(0);
    try {
      this.#worker = new Worker(this.#runtime.worker, { type: "module" });
    } catch (error) {
      this.#fail("start", String(error));
      return;
    }
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // An event without a message means that the worker's own script did not arrive.
      const detail = event.message ?? "";
      if (this.#ready) this.#fail("crash", detail);
      else if (detail) this.#fail("start", detail);
      else this.#fail("download", detail);
    };
    this.#post({ kind: "start", runtime: this.#runtime, entry: this.#entry });
  }

  #discard() {
    noteLoadingEnded();
    clearTimeout(this.#watchdog);
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#ready = false;
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {number} fraction */
  #report(fraction) {
    this.#loaded = fraction;
    for (const job of this.#jobs) job.onLoading(fraction);
    clearTimeout(this.#watchdog);
    const cause = fraction < 1 ? "download" : "start";
    this.#watchdog = setTimeout(
      () => this.#fail(cause, "nothing happened for a long time"),
      PATIENCE,
    );
  }

  #next() {
    const [job, ...waiting] = this.#jobs;
    if (!job) return;
    job.onRunning();
    for (const other of waiting) other.onWaiting(job.name);
    this.#post({ kind: "run", task: job.task, texts: job.texts });
  }

  /**
   * @param {Failure} failure
   * @param {string} detail
   */
  #fail(failure, detail) {
    this.#discard();
    // A crash is one job's doing, and the others get a new Python.
    const ended = this.#jobs.splice(0, failure === "crash" ? 1 : Infinity);
    for (const job of ended) job.onEnd({ failure, detail });
    if (failure === "crash") this.#start();
  }

  /** @param {FromWorker} message */
  #hear(message) {
    switch (message.kind) {
      case "progress":
        this.#report(message.fraction);
        break;
      case "ready":
        clearTimeout(this.#watchdog);
        noteLoadingEnded();
        this.#ready = true;
        this.#next();
        break;
      case "output":
        this.#jobs[0]?.onOutput(message.text);
        break;
      case "picture":
        this.#jobs[0]?.onPicture(message.picture);
        break;
      case "done": {
        const finished = this.#jobs.shift();
        finished?.onEnd({ result: message.result });
        this.#next();
        break;
      }
      case "failed":
        this.#fail(message.cause, message.detail);
        break;
    }
  }
}
