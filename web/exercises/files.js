// Moves the answers of the whole book to and from a file. Each way returns what to tell the reader.

import { element } from "../controls/elements.js";
import * as answers from "./answers.js";
import { decode, encode, Unreadable } from "./format.js";

const FILE_NAME = "neighbors-and-neurons-answers.json";
const LARGEST_FILE = 20e6; // more than a browser's storage holds

/** @param {number} n */
const count = (n) => (n === 1 ? "1 answer" : `${n} answers`);

export function save() {
  const all = answers.all();
  if (!all.size) return "There are no answers to save yet.";
  const href = URL.createObjectURL(new Blob([encode(all)], { type: "application/json" }));
  element("a", { href, download: FILE_NAME }).click();
  return `Saved ${count(all.size)}, from the whole book, as ${FILE_NAME}.`;
}

/**
 * @param {File} file
 * @param {(answers: Map<string, Answer>) => string[]} replace
 */
export async function load(file, replace) {
  let loaded;
  try {
    if (file.size > LARGEST_FILE) throw new Unreadable("it is too large to hold answers");
    loaded = decode(await file.text());
  } catch (error) {
    const reason = error instanceof Unreadable ? error.message : "it cannot be opened";
    return `${file.name} was not loaded, because ${reason}. Nothing has changed.`;
  }

  // An older file must not take a solution away.
  const kept = [];
  for (const [number, answer] of loaded) {
    if (!answer.solved && answers.read(number).answer.solved) kept.push(number);
  }
  for (const number of kept) loaded.delete(number);
  const replaced = replace(loaded);

  const sentences = [`Loaded ${count(loaded.size)}.`];
  if (replaced.length) sentences.push(`This replaced what you had for ${replaced.join(", ")}.`);
  if (kept.length) sentences.push(`What you had solved here stays: ${kept.join(", ")}.`);
  const problems = [...loaded.keys()].map((number) => answers.read(number).problem);
  const problem = problems.find((sentence) => sentence !== "");
  if (problem) sentences.push(problem);
  return sentences.join(" ");
}
