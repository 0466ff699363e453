// The fold under a box with the texts that have left it. It shows only if there is one.

import { button, element, setText } from "../controls/elements.js";
import { asInBox } from "./texts.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @typedef {Texts & {passed?: string | null}} Kept only an exercise has a text that passed */
/** @typedef {{code: string, title: string, passed: boolean}} Entry */

/**
 * @param {Kept} record
 * @param {string} text in the box
 * @returns {Entry[]}
 */
function entriesOf({ passed = null, earlier }, text) {
  const entries = [];
  if (passed !== null) entries.push({ code: passed, title: "The text that passed", passed: true });
  for (const { code, at } of earlier) {
    const title = at ? `Replaced on ${WHEN.format(at)}` : "Saved by an earlier edition";
    if (code !== passed) entries.push({ code, title, passed: false });
  }
  return entries.filter(({ code }) => asInBox(code) !== text);
}

/** @param {{onRestore: (code: string) => void, onDelete: (code: string) => void}} events */
export function createEarlier({ onRestore, onDelete }) {
  const summary = element("summary", {});
  const list = element("ul", {});
  const fold = element("details", { class: "box-earlier" }, summary, list);
  let shown = "";

  /** @param {string} code */
  function askToDelete(code) {
    if (confirm("Delete this text for good?")) onDelete(code);
  }

  /** @param {Entry} entry */
  function createEntry({ code, title, passed }) {
    const buttons = [button("Bring back", () => onRestore(code))];
    if (!passed) buttons.push(button("Delete", () => askToDelete(code)));
    const name = element("span", {}, title);
    const head = element("div", { class: "exercise-buttons" }, name, ...buttons);
    return element("li", {}, head, element("pre", {}, code));
  }

  return {
    fold,
    /**
     * @param {Kept} record
     * @param {string} text in the box
     */
    show(record, text) {
      const entries = entriesOf(record, text);
      if (JSON.stringify(entries) === shown) return; // or a button would lose the focus
      shown = JSON.stringify(entries);
      fold.hidden = entries.length === 0;
      setText(summary, `Earlier texts (${entries.length})`);
      list.replaceChildren(...entries.map(createEntry));
    },
  };
}
