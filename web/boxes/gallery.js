// The pictures of one run. The last run's stay until there is a new one, so that nothing jumps.

import { element } from "../controls/elements.js";
import { createPicture } from "../drawing/picture.js";

export function createGallery() {
  const box = element("div", { class: "box-pictures" });

  function clear() {
    box.replaceChildren();
    box.ariaBusy = null;
  }

  /** Drop any pictures that are left from the run before. */
  function dropOld() {
    if (box.ariaBusy) clear();
  }

  return {
    box,
    clear,
    dropOld,
    isEmpty: () => !box.hasChildNodes(),
    awaitNew() {
      box.ariaBusy = "true";
    },
    /** @param {string} picture */
    add(picture) {
      dropOld();
      box.append(createPicture(picture));
    },
  };
}
