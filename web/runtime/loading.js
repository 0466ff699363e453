// Notices a tab that died while it loaded Python, as one with little memory may. Such a tab gets
// no last event, so a note is written first, and removed when the loading ends in any other way.

import { readNote, writeNote } from "../work/storage.js";

const NOTE = "loading-python";
const LOCK = "neighbors-and-neurons:loading-python"; // a tab holds it only while it lives

/** @type {(() => void) | null} */
let unlock = null;

export function noteLoading() {
  const ended = new Promise((resolve) => {
    unlock = () => resolve(null);
  });
  // Only a secure address has locks, and blocked storage refuses them.
  navigator.locks?.request(LOCK, { mode: "shared" }, () => ended).catch(() => {});
  writeNote(NOTE, "yes");
}

export function noteLoadingEnded() {
  if (!unlock) return;
  writeNote(NOTE, null);
  unlock();
  unlock = null;
}

export async function diedWhileLoading() {
  if (readNote(NOTE) === null) return false;
  const locks = await navigator.locks?.query().catch(() => null);
  const anotherTabIsLoading = locks?.held?.some((lock) => lock.name === LOCK);
  return !anotherTabIsLoading && readNote(NOTE) !== null;
}

addEventListener("pagehide", noteLoadingEnded);
