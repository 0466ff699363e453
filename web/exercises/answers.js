// Keeps the reader's answers in the browser, and tells the page when one changes.

import { decode, encode, FromLaterEdition, Unreadable } from "./format.js";

// A key for each exercise, so that two tabs cannot undo each other's work.
const PREFIX = "neighbors-and-neurons:answer:";
const RESCUE = "Before you leave this page, save your answers to a file.";

/** @type {Answer} */
export const UNANSWERED = { code: null, solved: false };

/** @type {Map<string, {answer: Answer, problem: string}>} what storage would not take */
const unsaved = new Map();
/** @type {(() => void)[]} */
const listeners = [];

function announce() {
  for (const listener of listeners) listener();
}

/** @param {Answer} answer */
const isBegun = (answer) => answer.code !== null || answer.solved;

/** @param {string} number */
function stored(number) {
  const text = localStorage.getItem(PREFIX + number);
  if (text === null) return UNANSWERED;
  return decode(text).get(number) ?? UNANSWERED;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Unreadable) {
    return `The saved answer cannot be read, because ${error.message}.`;
  }
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return `This browser's storage is ${full ? "full" : "blocked"}, so your work is not being kept.`;
}

/**
 * Return an answer, and a sentence if it is not safely kept.
 * @param {string} number
 */
export function read(number) {
  try {
    return unsaved.get(number) ?? { answer: stored(number), problem: "" };
  } catch (error) {
    return { answer: UNANSWERED, problem: explain(error) };
  }
}

/**
 * @param {string} number
 * @param {Answer} answer
 */
function store(number, answer) {
  try {
    stored(number);
  } catch (error) {
    if (error instanceof FromLaterEdition) throw error; // it may hold more than we can write
  }
  if (isBegun(answer)) localStorage.setItem(PREFIX + number, encode(new Map([[number, answer]])));
  else localStorage.removeItem(PREFIX + number);
}

/** @param {Iterable<[string, Answer]>} answers */
export function write(answers) {
  for (const [number, answer] of answers) {
    try {
      store(number, answer);
      unsaved.delete(number);
    } catch (error) {
      unsaved.set(number, { answer, problem: `${explain(error)} ${RESCUE}` });
    }
  }
  announce();
}

/** Return every answer that has been begun, by its number. */
export function all() {
  const numbers = new Set(unsaved.keys());
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours) numbers.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, as each exercise says.
  }
  const sorted = [...numbers].sort(new Intl.Collator("en", { numeric: true }).compare);
  /** @type {Map<string, Answer>} */
  const begun = new Map();
  for (const number of sorted) {
    const { answer } = read(number);
    if (isBegun(answer)) begun.set(number, answer);
  }
  return begun;
}

/**
 * Call `listener` now, and whenever an answer may have changed, in any tab.
 * @param {() => void} listener
 */
export function watch(listener) {
  listeners.push(listener);
  listener();
}

addEventListener("storage", announce);
addEventListener("pageshow", announce); // a page that Back restores has missed those events
addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
