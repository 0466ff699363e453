// The stored form of work: one record in the browser's storage, or all of them in a file.
// Readers hold both, so a new version must go on reading every earlier one.

import { answerOfVersion1 } from "./answers.js";
import { sectionNamed } from "./sections.js";

const WORK_FORMAT = "neighbors-and-neurons-answers";
const WORK_VERSION = 2;

/** Its message completes the sentence "It cannot be read, because …". */
export class UnreadableWork extends Error {}
export class WorkOfLaterEdition extends UnreadableWork {}

/** @param {boolean} condition */
function requireSound(condition) {
  if (!condition) throw new UnreadableWork("it is damaged");
}

/**
 * @param {any} object
 * @returns {[string, any][]}
 */
function storedEntries(object) {
  requireSound(typeof object === "object" && object !== null && !Array.isArray(object));
  return Object.entries(object);
}

/**
 * @param {any} stored
 * @returns {Work}
 */
function workOfVersion1(stored) {
  const answers = new Map();
  for (const [number, old] of storedEntries(stored.answers)) {
    // Any number will do: another edition may have other exercises.
    requireSound(/^\w+\.\w+$/.test(number));
    requireSound(typeof old?.code === "string" || old?.code === null);
    requireSound(typeof old.solved === "boolean");
    answers.set(number, answerOfVersion1(old));
  }
  return new Map([["exercises", answers]]);
}

/**
 * @param {any} stored
 * @returns {Work}
 */
function workOfVersion2(stored) {
  const work = new Map();
  for (const [section, named] of storedEntries(stored.sections)) {
    const records = new Map(storedEntries(named));
    requireSound(/^[\w-]+$/.test(section));
    for (const record of records.values()) requireSound(sectionNamed(section).isValid(record));
    work.set(section, records);
  }
  return work;
}

/**
 * Return all the work in a text, or none: any fault throws UnreadableWork.
 * @param {string} text
 */
export function decodeWork(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new UnreadableWork("it is damaged, or does not hold answers");
  }
  if (stored?.format !== WORK_FORMAT) {
    throw new UnreadableWork("it does not hold answers to this book");
  }
  if (stored.version > WORK_VERSION) {
    throw new WorkOfLaterEdition("a later edition of the book saved it");
  }
  if (stored.version === 1) return workOfVersion1(stored);
  requireSound(stored.version === WORK_VERSION);
  return workOfVersion2(stored);
}

/**
 * @param {Work} work
 * @param {number} [indent]
 */
export function encodeWork(work, indent) {
  const entries = [...work].map(([section, records]) => [section, Object.fromEntries(records)]);
  const sections = Object.fromEntries(entries);
  return JSON.stringify({ format: WORK_FORMAT, version: WORK_VERSION, sections }, null, indent);
}
