// Moves the work of the whole book to and from a file. Each way returns what to tell the reader.

import { element } from "../controls/elements.js";
import { isUnderWay } from "./exams.js";
import { decodeWork, encodeWork, UnreadableWork } from "./format.js";
import { announceWork } from "./page.js";
import { noteAllInFile } from "./safety.js";
import { sectionNamed } from "./sections.js";
import { changeRecord, hasAnyWork, read, wholeWork } from "./store.js";

const WORK_FILE_NAME = "neighbors-and-neurons-answers.json";
const LARGEST_WORK_FILE = 20e6; // more than a browser's storage holds

/** @param {Work} work */
function countAnswers(work) {
  let count = 0;
  for (const records of work.values()) count += records.size;
  return count === 1 ? "1 answer" : `${count} answers`;
}

export function saveWorkFile() {
  const work = wholeWork();
  if (!work.size) return "There are no answers to save yet.";
  const blob = new Blob([encodeWork(work, 2), "\n"], { type: "application/json" });
  element("a", { href: URL.createObjectURL(blob), download: WORK_FILE_NAME }).click();
  noteAllInFile();
  return `Saved ${countAnswers(work)}, from the whole book, as ${WORK_FILE_NAME}.`;
}

/**
 * Return the text in each box, by the name that the reader knows it by.
 * @param {Work} work
 */
function textsIn(work) {
  /** @type {Map<string, string | null>} */
  const texts = new Map();
  for (const [number, { code }] of work.get("labs") ?? []) texts.set(`lab ${number}`, code);
  for (const [number, { code }] of work.get("exercises") ?? []) texts.set(number, code);
  return texts;
}

/**
 * Say where a text has had to give way to another.
 * @param {Work} before
 * @param {Work} loaded
 */
function describeClashes(before, loaded) {
  const former = textsIn(before);
  const present = textsIn(wholeWork());
  const replaced = [];
  const stayed = [];
  for (const [name, code] of textsIn(loaded)) {
    const mine = former.get(name) ?? null;
    if (mine === null || code === null || mine === code) continue;
    if (present.get(name) === mine) stayed.push(name);
    else replaced.push(name);
  }
  const sentences = [];
  if (replaced.length) sentences.push(`This replaced what you had for ${replaced.join(", ")}.`);
  if (stayed.length) sentences.push(`What you had solved here stays: ${stayed.join(", ")}.`);
  if (sentences.length) sentences.push("The other text is under “Earlier texts” in each box.");
  return sentences;
}

/**
 * Say if the file's unfinished exam has had to give way to the reader's own.
 * @param {Map<string, Exams>} loaded
 */
function describeLeftExams(loaded) {
  const isLeft = [...loaded].some(([lecture, { paper }]) => {
    const merged = read("exams", lecture);
    const isKept = merged.paper?.started === paper?.started;
    return !isKept && isUnderWay({ paper, results: merged.results });
  });
  if (!isLeft) return [];
  return ["The file has another unfinished mock exam. Hand in yours, then load the file again."];
}

/** @param {File} file */
export async function loadWorkFile(file) {
  let loaded;
  try {
    if (file.size > LARGEST_WORK_FILE) throw new UnreadableWork("it is too large to hold answers");
    loaded = decodeWork(await file.text());
  } catch (error) {
    const reason = error instanceof UnreadableWork ? error.message : "it cannot be opened";
    return `${file.name} was not loaded, because ${reason}. Nothing has changed.`;
  }

  const hadWork = hasAnyWork();
  const before = wholeWork();
  for (const [section, records] of loaded) {
    for (const [name, record] of records) {
      changeRecord(section, name, (mine) => sectionNamed(section).merge(mine, record));
    }
  }
  if (!hadWork) noteAllInFile();
  announceWork();
  const clashes = describeClashes(before, loaded);
  const leftExams = describeLeftExams(loaded.get("exams") ?? new Map());
  return [`Loaded ${countAnswers(loaded)}.`, ...clashes, ...leftExams].join(" ");
}
