// Turns what a reader types into the book's own words.

/** @typedef {{words: string[], spellings: Record<string, string[]>}} Book */

const WORD = /\d+\.\d+|\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu;
const CHINESE = /\p{sc=Han}/u;
const FILLER = /^(an?|and|are|do|does|for|how|in|is|of|or|s|the|to|vs|what|why)$/;
const AMERICAN = { our: "or", is: "iz", ys: "yz", tre: "ter", lled: "led", lling: "ling" };
const MOST_LETTERS = 120;

/**
 * Does as `fold` in web/search/words.py does.
 * @param {string} phrase
 */
const fold = (phrase) => phrase.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Yields what a word may stand for, the likeliest first.
 * @param {string} word
 */
function* guesses(word) {
  for (const [british, american] of Object.entries(AMERICAN)) {
    const guess = word.replace(new RegExp(`(.{3,})${british}`), `$1${american}`);
    if (guess !== word) yield guess;
  }
  yield word;
  if (CHINESE.test(word)) {
    // No space marks where a term starts and ends.
    for (let length = word.length - 1; length >= 2; length--) {
      for (let start = 0; start + length <= word.length; start++) {
        yield word.slice(start, start + length);
      }
    }
  } else {
    // Another ending, or a slip near the end. More than two thirds of the word stay.
    for (let cut = 1; cut <= 3; cut++) {
      if (3 * cut < word.length) yield word.slice(0, -cut);
    }
  }
}

/**
 * Returns the first guess that starts a word of the book, or the spelling that it starts.
 * @param {string} word
 * @param {Book} book
 */
function recognize(word, { words, spellings }) {
  for (const guess of guesses(word)) {
    const start = fold(guess);
    if (Object.hasOwn(spellings, start)) return guess;
    if (words.some((known) => known.startsWith(start))) return guess;
    const whole = Object.keys(spellings).find((key) => key.startsWith(start));
    if (whole) return whole;
  }
}

/**
 * Returns the length of the longest run of the first words that spells a term, and its forms.
 * @param {string[]} words
 * @param {Book} book
 */
function leadingTerm(words, { spellings }) {
  for (let length = words.length; length > 0; length--) {
    const run = fold(words.slice(0, length).join(""));
    const singular = run.replace(/s$/, "");
    const key = [run, singular].find((each) => Object.hasOwn(spellings, each));
    if (key) return { length, forms: spellings[key] };
  }
}

/**
 * Returns the queries to run, the best first, and the words that the book does not have.
 * Those must be left out: Pagefind would cut "zzzz" down until it found the letter z.
 * @param {string} typed
 * @param {Book} book
 */
export function understand(typed, book) {
  const text = typed.normalize("NFKC").toLowerCase().slice(0, MOST_LETTERS);
  const typedWords = text.match(WORD) ?? [];
  const onlyFillers = typedWords.every((word) => FILLER.test(word));
  const words = typedWords.map((word) => recognize(word, book) ?? word);
  const long = [];
  const short = [];
  const unknown = [];
  while (words.length) {
    const term = leadingTerm(words, book);
    const run = words.splice(0, term?.length ?? 1).join("");
    if (term) {
      // A section may say only "k-NN", or only "LOESS".
      const [longForm, shortForm] = term.forms;
      long.push(longForm);
      if (shortForm !== undefined) short.push(shortForm);
      else if (book.words.includes(run)) short.push(run);
      else short.push(longForm);
    } else if (!recognize(run, book)) {
      unknown.push(run);
    } else if (onlyFillers || !FILLER.test(run)) {
      long.push(run);
      short.push(run);
    }
  }
  const queries = new Set([long.join(" "), short.join(" ")]);
  return { queries: [...queries], unknown };
}
