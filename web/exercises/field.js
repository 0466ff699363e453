// Where an answer is typed: a plain text area, until the editor has been fetched.

import { element } from "../controls/elements.js";

/**
 * @typedef {object} FieldOptions
 * @property {Record<string, string>} attributes
 * @property {string[]} names what the set-up defines
 * @property {string} members the address of the lists of names that follow a dot
 * @property {(text: string) => void} onEdit
 * @property {() => void} onCheck
 */

/** @param {FieldOptions} options */
export function createField(options) {
  const area = element("textarea", {
    ...options.attributes,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const box = element("div", { class: "exercise-field" }, area);
  area.addEventListener("input", () => options.onEdit(area.value));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    options.onCheck();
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

  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      const editor = await import("./editor.js").catch(() => null);
      if (editor) Object.assign(field, editor.replaceArea(area, options));
      else
        box.append(
          element("p", {}, "The editor did not download, but you can type and check here."),
        );
    },
    { rootMargin: "800px" },
  );
  watcher.observe(box);
  return field;
}
