// Brings what a link sets into view: its controls leave their folds, and stand above the pictures.

import { element } from "../controls/elements.js";

/**
 * @param {Parts} parts
 * @param {HTMLElement} playground
 */
export function createLinked({ store, opening }, playground) {
  const box = element("div", {
    class: "playground-linked",
    role: "group",
    "aria-label": "Settings of this link",
  });
  /** @type {Map<HTMLElement, Comment>} each control that is here, and the mark of its place */
  const places = new Map();

  /** @param {Element} within put back the controls whose places are in this */
  function putBack(within) {
    for (const [control, place] of places) {
      if (!within.contains(place)) continue;
      place.replaceWith(control);
      places.delete(control);
    }
  }

  /** @param {string[]} names of the state's fields */
  function bringOut(names) {
    /** @type {NodeListOf<HTMLElement>} */
    const folded = playground.querySelectorAll("details [data-sets]");
    for (const control of folded) {
      const sets = control.dataset.sets?.split(" ") ?? [];
      if (!sets.some((name) => names.includes(name))) continue;
      control.closest("details")?.removeAttribute("open");
      const place = document.createComment("");
      control.replaceWith(place);
      places.set(control, place);
      box.append(control);
    }
  }

  /** @param {Event} event */
  function onToggle({ target }) {
    if (target instanceof HTMLDetailsElement && target.open) putBack(target);
  }

  playground.addEventListener("toggle", onToggle, { capture: true });
  return {
    box,
    clear: () => putBack(playground),
    /**
     * Show a link's controls, and return the panel that it is about.
     * @param {string} link
     * @returns {PanelName}
     */
    show(link) {
      const { data, challenge } = store.state;
      if (challenge) return opening.challenges[challenge].panel; // it opens that panel's fold
      const names = [...new URLSearchParams(link).keys(), ...opening.presets[data].shows];
      putBack(playground);
      bringOut(names);
      const aboutNeighbors = opening.aboutNeighbors.some((name) => names.includes(name));
      return aboutNeighbors ? "neighbors" : "network";
    },
  };
}
