// Suggests the names that the editor cannot see: the set-up's, and those after a dot.

import { ifNotIn } from "@codemirror/autocomplete";

/** @type {Promise<Record<string, string[]>> | undefined} by module; "" has the others */
let members;

/**
 * @param {string[]} names
 * @param {string} address of the members
 */
export function completeNames(names, address) {
  return ifNotIn(["String", "FormatString", "Comment", "Number", "Ellipsis"], async (context) => {
    const typed = context.matchBefore(/[\w.)\]]*/)?.text ?? "";
    const [, owner, start] = /^(?:(.*)\.)?[^]*?(\w*)$/.exec(typed) ?? [];
    let found = names;
    if (owner !== undefined) {
      if (/(^|\.)$/.test(owner)) return null; // the starter's three dots
      members ??= fetch(address)
        .then((response) => response.json())
        .catch(() => ({}));
      const lists = new Map(Object.entries(await members));
      found = lists.get(owner) ?? lists.get("") ?? [];
    } else if (!start && !context.explicit) return null;
    return {
      from: context.pos - start.length,
      options: found.map((label) => ({ label })),
      validFor: /^\w*$/,
    };
  });
}
