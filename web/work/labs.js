// What a reader has written in a chapter's lab.

import { hasAnyText, hasValidTexts, withEarlierTexts, withReplacedText } from "./texts.js";

/** @type {Section<Texts>} */
export const LABS_SECTION = {
  empty: { code: null, earlier: [] },
  isValid: hasValidTexts,
  isWork: hasAnyText,

  // The box shows the loaded text, if there is one.
  merge(mine, loaded) {
    const merged = withReplacedText(mine, loaded.code ?? mine.code);
    return withEarlierTexts(merged, loaded.earlier);
  },
};
