// Keeps the state in the page's address and in the browser's history, and opens it from there.
//
// A visit begins with a link, or with none, and a jump to a heading stays within it. An entry
// of the history holds the visit's state, because its address may name a heading instead, or
// may be waiting for Python to write the link.

import { Refused } from "./engine.js";

/**
 * @typedef {object} Entry
 * @property {number} visit
 * @property {string} link the one that began the visit
 * @property {State} [state] if the reader has changed it since
 */

const PAUSE = 350; // milliseconds; Safari refuses to change the history more often

/** Return the link in the address, or "" if it has none or names a section of this page. */
function linkInAddress() {
  const fragment = location.hash.slice(1);
  return document.getElementById(fragment) ? "" : fragment;
}

/**
 * @param {Parts} parts
 * @param {object} events
 * @param {(waiting: boolean) => void} events.onArrival says whether a link waits for Python
 * @param {(link: string) => void} events.onOpened
 */
export function createAddress({ store, engine, notice, opening }, { onArrival, onOpened }) {
  /** @type {Entry} */
  let entry = { visit: 0, link: "" };
  /** @type {Map<number, Entry>} visits as they ended; the history may lack their last change */
  const left = new Map();
  let seen = ""; // the address that the entry belongs to
  let latest = ""; // Python's link for the changed state
  let pinned = true; // until the next change, the address stays as the reader gave it
  let arriving = false; // the visit's state has yet to be put in place
  let unsaved = false;
  let timer = 0;

  function saveNow() {
    // The browser reports a new address late, and it must not be written over meanwhile.
    if (!unsaved || location.href !== seen) return;
    unsaved = false;
    history.replaceState(entry, "", latest && !pinned ? `#${latest}` : seen);
    seen = location.href;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      saveNow();
    }, PAUSE);
  }

  function save() {
    unsaved = true;
    if (!timer) saveNow();
  }

  async function open() {
    const { visit, link } = entry;
    if (!arriving) return; // the reader has gone back
    try {
      const { state } = await engine.ask("open", { link });
      if (entry.visit !== visit) return;
      store.begin(state);
      onOpened(link);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (entry.visit !== visit) return;
      notice.say(`This link was not opened, because ${error.message}. Ask for the link again.`);
    }
    arriving = false;
    onArrival(false);
  }

  /** @param {Entry} next */
  function changeVisit(next) {
    const untouched = store.state === opening.state && !arriving;
    left.set(entry.visit, entry);
    entry = next;
    latest = "";
    if (!next.state && !next.link && untouched) return; // so Python need not load
    arriving = true;
    if (next.link && !next.state) {
      engine.want(open, true);
    } else {
      store.begin(next.state ?? opening.state);
      arriving = false;
    }
    onArrival(arriving);
  }

  /** Follow the address: as the page loads, and whenever the reader has changed it. */
  function read() {
    const link = linkInAddress();
    /** @type {Entry | null} */
    const stored = left.get(history.state?.visit) ?? history.state;
    const isNew = link || !entry.visit;
    const next = stored ?? (isNew ? { visit: Math.random(), link } : entry);
    if (next.visit !== entry.visit) changeVisit(next);
    seen = location.href;
    pinned = !entry.state || Boolean(location.hash && !link);
    unsaved = true;
    saveNow(); // the reader's next step may be Back
  }

  store.watch(() => {
    if (arriving) return;
    entry = { ...entry, state: store.state };
    pinned = false;
    save();
  });
  addEventListener("popstate", read); // unlike hashchange, also between equal addresses
  addEventListener("beforeunload", saveNow);
  return {
    read,
    /** @param {Frame} frame */
    receive(frame) {
      if (arriving || !entry.state || frame.link === latest) return;
      latest = frame.link;
      save();
    },
  };
}
