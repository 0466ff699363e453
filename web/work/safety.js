// A browser may clear its storage, as Safari does after a week without a visit. Work is safe
// once the browser has promised not to, or while a file holds all of it.

import { announceWork, notePromise, pageWork } from "./page.js";
import { readNote, writeNote } from "./storage.js";

const BETWEEN_REQUESTS = 7 * 24 * 3_600_000; // milliseconds; Firefox asks the reader each time

/** There is new work, which no file holds. */
export function noteNewWork() {
  writeNote("in-file", null);
  const askedLately = Date.now() - Number(readNote("asked")) < BETWEEN_REQUESTS;
  if (pageWork.promised || askedLately || pageWork.held.size > 0) return;
  writeNote("asked", String(Date.now()));
  navigator.storage?.persist?.().then(notePromise, () => notePromise(false));
}

export function noteAllInFile() {
  writeNote("in-file", "yes");
  announceWork();
}

export const mayBeCleared = () => pageWork.promised === false && readNote("in-file") === null;
