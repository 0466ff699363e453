// The stored form of answers: one in the browser's storage, or all of them in a file.
// Readers hold both, so a new version must go on reading every earlier one.

const FORMAT = "neighbors-and-neurons-answers";
const VERSION = 1;

/** Its message completes the sentence "It cannot be read, because …". */
export class Unreadable extends Error {}
export class FromLaterEdition extends Unreadable {}

/** @param {Map<string, Answer>} answers */
export function encode(answers) {
  const stored = { format: FORMAT, version: VERSION, answers: Object.fromEntries(answers) };
  return `${JSON.stringify(stored, null, 2)}\n`;
}

/**
 * Return all the answers in a text, or none: any fault throws Unreadable.
 * @param {string} text
 * @returns {Map<string, Answer>}
 */
export function decode(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new Unreadable("it is damaged, or does not hold answers");
  }
  if (stored?.format !== FORMAT) throw new Unreadable("it does not hold answers to this book");
  if (stored.version > VERSION) throw new FromLaterEdition("a later edition of the book saved it");
  if (stored.version !== VERSION || stored.answers?.constructor !== Object) {
    throw new Unreadable("it is damaged");
  }
  const answers = new Map();
  for (const [number, answer] of Object.entries(stored.answers)) {
    const { code, solved } = answer ?? {};
    // Any number will do: another edition may have other exercises.
    const hasNumber = /^\w+\.\w+$/.test(number);
    const hasCode = typeof code === "string" || code === null;
    const hasMark = typeof solved === "boolean";
    if (!hasNumber || !hasCode || !hasMark) throw new Unreadable("it is damaged");
    answers.set(number, { code, solved });
  }
  return answers;
}
