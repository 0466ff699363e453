// Runs the query in search.html's address, and lists the results.

import { understand } from "./search-query.js";

/**
 * @typedef {object} Entry
 * @property {Record<string, string>} meta
 * @property {{address: string[]}} filters
 * @property {string} excerpt
 */
/** @typedef {{id: string, data: () => Promise<Entry>}} Result */

const FOLDER = new URL("../_search/", import.meta.url);
const AT_A_TIME = 15;
const OPTIONS = {
  noWorker: true,
  excerptEllipsis: "…",
  // The fields of web/search/pagefind.py. A section that explains a term comes first.
  ranking: {
    metaWeights: { terms: 12, heading: 6, chinese: 6, page: 5, label: 3, code: 0.2 },
  },
};

/** @param {string} selector */
const part = (selector) =>
  /** @type {HTMLElement} */ (document.querySelector(`.bd-search-container ${selector}`));

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, FOLDER), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} typed */
async function find(typed) {
  const [pagefind, book] = await Promise.all([
    import(new URL("pagefind.js", FOLDER).href),
    load("book.json").then((response) => response.json()),
  ]);
  await pagefind.options(OPTIONS);
  const { queries, unknown } = understand(typed, book);
  /** @type {Map<string, Result>} */
  const found = new Map();
  for (const query of queries) {
    const { results } = await pagefind.search(query);
    for (const result of results) {
      if (!found.has(result.id)) found.set(result.id, result);
    }
  }
  // Pagefind takes a chunk that it could not fetch for one with no match.
  if (queries[0] && !found.size) await Promise.all(book.chunks.map(load));
  return { results: [...found.values()], query: queries[0], unknown };
}

/** @param {Entry} entry */
function item({ meta, filters, excerpt }) {
  const row = document.createElement("li");
  const link = document.createElement("a");
  const page = document.createElement("small");
  const quote = document.createElement("p");
  link.setAttribute("href", filters.address[0]);
  link.textContent = meta.heading ?? meta.label;
  if (meta.page !== link.textContent) page.textContent = meta.page;
  quote.innerHTML = excerpt; // the book's text, which Pagefind has escaped and marked
  row.append(page, link, quote);
  return row;
}

/** @param {number} n */
function count(n) {
  if (n === 0) return "No results";
  return n === 1 ? "1 result" : `${n} results`;
}

/** @param {Awaited<ReturnType<typeof find>>} outcome */
function summary({ results, query, unknown }) {
  const sentences = [];
  if (unknown.length) sentences.push(`The book does not have “${unknown.join("”, “")}”.`);
  if (query) sentences.push(`${count(results.length)} for “${query}”.`);
  else sentences.push("Try another word.");
  return sentences.join(" ");
}

/** @param {(cause: unknown) => void} fail says that the index did not load */
export async function start(fail) {
  const typed = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  const field = /** @type {HTMLInputElement} */ (part("input"));
  const status = part("[role=status]");
  const list = part("ol");
  const more = part("#search-results button");
  field.value = typed;
  if (!typed) {
    field.focus();
    return;
  }
  status.textContent = "Searching…";
  const outcome = await find(typed);

  async function showMore() {
    more.hidden = true;
    const shown = list.children.length;
    const next = outcome.results.slice(shown, shown + AT_A_TIME);
    const entries = await Promise.all(next.map((result) => result.data()));
    list.append(...entries.map(item));
    more.hidden = list.children.length === outcome.results.length;
    if (shown) list.children[shown].querySelector("a")?.focus();
  }

  more.addEventListener("click", () => showMore().catch(fail));
  await showMore();
  status.textContent = summary(outcome);
}
