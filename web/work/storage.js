// Where work lies in the browser's storage. Each record has a key of its own, so that two tabs
// cannot undo each other's work.

import { absolute } from "../controls/addresses.js";
import { decodeWork, encodeWork, UnreadableWork, WorkOfLaterEdition } from "./format.js";
import { sectionNamed } from "./sections.js";

// All the sites of a host share one storage, so an edition goes by its folder.
const EDITION_ROOT = new URL(absolute("."));
const RECORD_KEYS = `neighbors-and-neurons:work:${EDITION_ROOT.pathname}:`;
const NOTE_KEYS = `neighbors-and-neurons:note:${EDITION_ROOT.pathname}:`;
// Every edition reads these, and none writes them.
const VERSION_1_KEYS = "neighbors-and-neurons:answer:";

/**
 * @typedef {object} Found
 * @property {any} record
 * @property {string} key where its next state goes
 * @property {UnreadableWork | null} damage why an older state was passed over
 */

/**
 * Return a record as storage has it. Throws if storage is blocked, or a later edition wrote it.
 * @param {string} section
 * @param {string} name
 * @returns {Found}
 */
export function findStored(section, name) {
  const { empty } = sectionNamed(section);
  /** @type {UnreadableWork | null} */
  let damage = null;

  /** @param {string} text */
  function recordIn(text) {
    try {
      return decodeWork(text).get(section)?.get(name) ?? empty;
    } catch (error) {
      if (!(error instanceof UnreadableWork) || error instanceof WorkOfLaterEdition) throw error;
      damage = error;
      return undefined;
    }
  }

  // A damaged record stays as it is, and the work goes on under a key with one more "+".
  for (let spare = ""; ; spare += "+") {
    const key = `${RECORD_KEYS}${spare}${section}:${name}`;
    const text = localStorage.getItem(key);
    if (text === null) {
      const old = section === "exercises" ? localStorage.getItem(VERSION_1_KEYS + name) : null;
      const record = old === null ? empty : (recordIn(old) ?? empty);
      return { record, key, damage };
    }
    const record = recordIn(text);
    if (record !== undefined) return { record, key, damage: null };
  }
}

/**
 * Throws as `findStored` does, or if storage is full.
 * @param {string} section
 * @param {string} name
 * @param {unknown} record
 */
export function putStored(section, name, record) {
  const work = new Map([[section, new Map([[name, record]])]]);
  localStorage.setItem(findStored(section, name).key, encodeWork(work));
}

/** Return the section and name of each record in storage. Throws if storage is blocked. */
export function listStored() {
  const places = [];
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(VERSION_1_KEYS)) {
      places.push({ section: "exercises", name: key.slice(VERSION_1_KEYS.length) });
    } else if (key.startsWith(RECORD_KEYS)) {
      const [section, ...rest] = key.slice(RECORD_KEYS.length).replace(/^\++/, "").split(":");
      places.push({ section, name: rest.join(":") });
    }
  }
  return places;
}

/**
 * A note is a small fact about this browser. It goes in no file, and losing it does no harm.
 * @param {string} name
 */
export function readNote(name) {
  try {
    return localStorage.getItem(NOTE_KEYS + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text null removes the note
 */
export function writeNote(name, text) {
  try {
    if (text === null) localStorage.removeItem(NOTE_KEYS + name);
    else localStorage.setItem(NOTE_KEYS + name, text);
  } catch {
    // Storage is blocked or full.
  }
}
