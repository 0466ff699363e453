// Keeps the reader's work in the browser, and tells the page when it changes.

import { UnreadableWork } from "./format.js";
import { announceWork, pageWork } from "./page.js";
import { noteNewWork } from "./safety.js";
import { sectionNamed } from "./sections.js";
import { findStored, listStored, putStored } from "./storage.js";

/** @typedef {typeof import("./sections.js").SECTIONS} Sections */

const RESCUE_ADVICE = "Before you leave this page, save your answers to a file.";

/** @param {unknown} error */
function explainStorage(error) {
  if (error instanceof UnreadableWork) {
    return `A saved answer cannot be read, because ${error.message}.`;
  }
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return `This browser's storage is ${full ? "full" : "blocked"}, so your work is not being kept.`;
}

/**
 * @param {string} section
 * @param {string} name
 */
function lookInStorage(section, name) {
  try {
    const { record, damage } = findStored(section, name);
    return { record, problem: damage ? explainStorage(damage) : "" };
  } catch (error) {
    // Blocked storage is no fault of one record: `storageProblem` tells of it.
    const problem = error instanceof UnreadableWork ? explainStorage(error) : "";
    return { record: sectionNamed(section).empty, problem };
  }
}

/**
 * Return a record as it is at this moment, and a sentence if it is not safely kept.
 * @param {string} section
 * @param {string} name
 */
export function lookUpRecord(section, name) {
  const stored = lookInStorage(section, name);
  const held = pageWork.held.get(`${section}:${name}`);
  if (!held) return stored;
  const changedElsewhere = JSON.stringify(stored.record) !== held.base;
  if (!changedElsewhere) return { record: held.record, problem: held.problem };
  return { record: sectionNamed(section).merge(stored.record, held.record), problem: held.problem };
}

/**
 * Put a record in storage, or else hold it for as long as the page is open.
 * @param {string} section
 * @param {string} name
 * @param {unknown} record
 */
function keepRecord(section, name, record) {
  try {
    putStored(section, name, record);
    pageWork.held.delete(`${section}:${name}`);
  } catch (error) {
    const base = JSON.stringify(lookInStorage(section, name).record);
    const problem = `${explainStorage(error)} ${RESCUE_ADVICE}`;
    pageWork.held.set(`${section}:${name}`, { section, name, record, base, problem });
  }
}

/**
 * @param {string} section
 * @param {unknown} record
 */
const countsAsWork = (section, record) => sectionNamed(section).isWork?.(record) ?? true;

/**
 * As `update`, but for any section, and without telling the page.
 * @param {string} section
 * @param {string} name
 * @param {(record: any) => unknown} change
 */
export function changeRecord(section, name, change) {
  const { record: before } = lookUpRecord(section, name);
  const textBefore = JSON.stringify(before);
  const after = change(before);
  if (!sectionNamed(section).isValid(after)) {
    throw new TypeError(`The section "${section}" cannot hold ${JSON.stringify(after)}.`);
  }
  if (JSON.stringify(after) === textBefore) return;
  keepRecord(section, name, after);
  if (countsAsWork(section, after)) noteNewWork();
}

function listPlaces() {
  const held = [...pageWork.held.values()];
  try {
    return [...held, ...listStored()];
  } catch {
    return held; // storage is blocked
  }
}

/**
 * Return the records that are not empty, in the order of their names.
 * @param {string} section
 */
function recordsOfSection(section) {
  const places = listPlaces().filter((place) => place.section === section);
  const names = [...new Set(places.map((place) => place.name))];
  const empty = JSON.stringify(sectionNamed(section).empty);
  const records = new Map();
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const { record } = lookUpRecord(section, name);
    if (JSON.stringify(record) !== empty) records.set(name, record);
  }
  return records;
}

/** @returns {Work} also of sections that this edition does not know */
export function wholeWork() {
  const sections = [...new Set(listPlaces().map((place) => place.section))].sort();
  /** @type {Work} */
  const work = new Map(sections.map((section) => [section, recordsOfSection(section)]));
  return new Map([...work].filter(([, records]) => records.size > 0));
}

export function hasAnyWork() {
  return listPlaces().some(({ section, name }) =>
    countsAsWork(section, lookUpRecord(section, name).record),
  );
}

/** Return a sentence if storage is blocked, or has refused a record. */
export function storageProblem() {
  const [held] = pageWork.held.values();
  if (held) return held.problem;
  try {
    listStored();
    return "";
  } catch (error) {
    return explainStorage(error);
  }
}

/**
 * Return a record, or the section's empty one.
 * @template {keyof Sections} Name
 * @param {Name} section
 * @param {string} name
 * @returns {Sections[Name]["empty"]}
 */
export function read(section, name) {
  return lookUpRecord(section, name).record;
}

/**
 * Read a record afresh, and keep what `change` returns for it.
 * @template {keyof Sections} Name
 * @param {Name} section
 * @param {string} name
 * @param {(record: Sections[Name]["empty"]) => Sections[Name]["empty"]} change
 */
export function update(section, name, change) {
  // Storage may have room again.
  for (const held of [...pageWork.held.values()]) {
    keepRecord(held.section, held.name, lookUpRecord(held.section, held.name).record);
  }
  changeRecord(section, name, change);
  announceWork();
}

/**
 * Return the records that are kept, by name.
 * @template {keyof Sections} Name
 * @param {Name} section
 * @returns {Map<string, Sections[Name]["empty"]>}
 */
export function all(section) {
  return recordsOfSection(section);
}

/**
 * Call `listener` now, and whenever work may have changed, in any tab.
 * @param {() => void} listener
 */
export function watch(listener) {
  pageWork.listeners.push(listener);
  listener();
}
