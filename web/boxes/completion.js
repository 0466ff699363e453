// Suggests the names that the editor cannot see: the set-up's, and those after a dot.

import { ifNotIn } from "@codemirror/autocomplete";

const NO_NAMES_IN = ["String", "FormatString", "Comment", "Number", "Ellipsis"];
/** Finds what stands before the last dot, if there is one, and the start of the last name. */
const OWNER_AND_START = /^(?:(.*)\.)?[^]*?(\w*)$/;

/** @type {Promise<Record<string, string[]>> | undefined} by module; "" has the others */
let members;

/**
 * @param {string} owner
 * @param {string} address of the members
 */
async function membersOf(owner, address) {
  if (!members) {
    members = fetch(address)
      .then((response) => response.json())
      .catch(() => ({}));
  }
  const lists = new Map(Object.entries(await members));
  return lists.get(owner) ?? lists.get("") ?? [];
}

/**
 * @param {string[]} names
 * @param {string} address of the members
 */
export function completeNames(names, address) {
  return ifNotIn(NO_NAMES_IN, async (context) => {
    const typed = context.matchBefore(/[\w.)\]]*/)?.text ?? "";
    const [, owner, start] = OWNER_AND_START.exec(typed) ?? [];
    let found = names;
    if (owner === undefined) {
      if (!start && !context.explicit) return null;
    } else {
      if (owner === "" || owner.endsWith(".")) return null; // the starter's three dots
      found = await membersOf(owner, address);
    }
    return {
      from: context.pos - start.length,
      options: found.map((label) => ({ label })),
      validFor: /^\w*$/,
    };
  });
}
