// Where code is typed: a plain text area, until the editor has been fetched.

import { element } from "../controls/elements.js";
import { whenNear } from "../controls/nearness.js";

const NO_EDITOR = "The editor did not download, but you can type and run your code here.";

/**
 * @typedef {object} FieldOptions
 * @property {Record<string, string>} attributes
 * @property {string[]} names what the set-up defines
 * @property {string} members the address of the lists of names that follow a dot
 * @property {(text: string) => void} onEdit
 * @property {() => void} onRun
 */

/** @param {FieldOptions} options */
export function createField(options) {
  const area = element("textarea", {
    ...options.attributes,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const box = element("div", { class: "box-field" }, area);
  area.addEventListener("input", () => options.onEdit(area.value));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    options.onRun();
  });
  // Or the site's own shortcuts would act: "/" opens the search.
  box.addEventListener("keydown", (event) => event.stopPropagation());

  const field = {
    box,
    text: () => area.value,
    /** @param {string} text */
    show(text) {
      if (area.value !== text) area.value = text;
      area.rows = text.split("\n").length;
    },
  };

  whenNear(box, 800, async () => {
    const editor = await import("./editor.js").catch(() => null);
    if (editor) Object.assign(field, editor.replaceArea(area, options));
    else box.append(element("p", {}, NO_EDITOR));
  });
  return field;
}
