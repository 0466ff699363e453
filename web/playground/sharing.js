// The state in the page's address, and as Python to copy.

import { button, element, setText } from "../controls/elements.js";
import { fold, row } from "./controls.js";
import { Refused } from "./engine.js";

const PAUSE = 350; // milliseconds; Safari refuses to change the address more often

/**
 * @param {Parts} parts
 * @param {(opening: boolean) => void} onOpening
 */
export function createSharing({ store, engine, notice, opening }, onOpening) {
  let { link, code } = opening.frames.network;
  let [timer, changed, unread] = [0, false, ""];
  const listing = element("pre", { tabindex: "0" }, code);

  function writeAddress() {
    if (timer || unread || !changed || location.hash === `#${link}`) return;
    history.replaceState(null, "", `#${link}`);
    timer = setTimeout(() => {
      timer = 0;
      writeAddress();
    }, PAUSE);
  }

  async function open() {
    const wanted = unread;
    try {
      store.change((await engine.ask("open", { link: wanted })).state);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notice.say(`This link was not opened, because ${error.message}. Ask for the link again.`);
      changed = false; // it stays in the address bar, to be looked at
    }
    if (unread === wanted) unread = "";
    onOpening(Boolean(unread));
  }

  function readAddress(address = location.href) {
    const fragment = new URL(address).hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return; // a section of this page
    unread = fragment;
    engine.want(open, true);
    onOpening(true);
  }

  /** @param {string} name @param {() => string} text */
  function copier(name, text) {
    const note = element("span", { "aria-live": "polite" });
    store.watch(() => setText(note, ""));
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text());
        setText(note, "Copied.");
      } catch {
        setText(note, "This browser does not allow that. Copy it by hand.");
      }
    };
    return row(button(name, copy), note);
  }

  store.watch(() => (changed = true));
  // The event comes late: by then, the page may have written over the new address.
  addEventListener("hashchange", (event) => readAddress(event.newURL));
  const python = fold(
    "Show the Python",
    copier("Copy the Python", () => code),
    listing,
  );
  const share = copier("Copy link", () => new URL(`#${link}`, location.href).href);
  return {
    box: element("div", { class: "playground-sharing" }, python, share),
    readAddress,
    /** @param {Frame} frame */
    receive(frame) {
      ({ link, code } = frame);
      setText(listing, code);
      writeAddress();
    },
  };
}
