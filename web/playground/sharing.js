// The state to copy: as a link, and as Python.

import { button, element, setText } from "../controls/elements.js";
import { fold, row } from "./layout.js";

/** @param {Parts} parts */
export function createSharing({ store, opening }) {
  let { link, code } = opening.frames.network;
  const listing = element("pre", { tabindex: "0" }, code);

  /**
   * @param {string} name
   * @param {() => string} text
   */
  function copier(name, text) {
    const note = element("span", { "aria-live": "polite" });
    store.watch(() => setText(note, ""));

    async function copy() {
      try {
        await navigator.clipboard.writeText(text());
        setText(note, "Copied.");
      } catch {
        setText(note, "This browser does not allow that. Copy it by hand.");
      }
    }

    return row(button(name, copy), note);
  }

  const copyCode = copier("Copy the Python", () => code);
  const copyLink = copier("Copy link", () => new URL(`#${link}`, location.href).href);
  const python = fold("Show the Python", copyCode, listing);
  return {
    box: element("div", { class: "playground-sharing" }, python, copyLink),
    /** @param {Frame} frame */
    receive(frame) {
      link = frame.link;
      code = frame.code;
      setText(listing, code);
    },
  };
}
