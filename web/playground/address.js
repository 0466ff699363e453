// Keeps the state in the page's address, and opens the state that an address holds.

import { Refused } from "./engine.js";

const PAUSE = 350; // milliseconds; Safari refuses to change the address more often

/**
 * @param {Parts} parts
 * @param {(opening: boolean) => void} onOpening
 */
export function createAddress({ store, engine, notice, opening }, onOpening) {
  let { link } = opening.frames.network;
  let timer = 0;
  let changed = false; // until then the address stays as the reader gave it
  let unread = ""; // a link that Python has yet to open

  function write() {
    if (timer || unread || !changed || location.hash === `#${link}`) return;
    history.replaceState(null, "", `#${link}`);
    timer = setTimeout(() => {
      timer = 0;
      write();
    }, PAUSE);
  }

  async function open() {
    const wanted = unread;
    try {
      const { state } = await engine.ask("open", { link: wanted });
      store.change(state);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notice.say(`This link was not opened, because ${error.message}. Ask for the link again.`);
      changed = false; // it stays in the address bar, to be looked at
    }
    if (unread === wanted) unread = "";
    onOpening(Boolean(unread));
  }

  function read(address = location.href) {
    const fragment = new URL(address).hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return; // a section of this page
    unread = fragment;
    engine.want(open, true);
    onOpening(true);
  }

  store.watch(() => {
    changed = true;
  });
  // The event comes late: by then, the page may have written over the new address.
  addEventListener("hashchange", (event) => read(event.newURL));
  return {
    read,
    /** @param {Frame} frame */
    receive(frame) {
      link = frame.link;
      write();
    },
  };
}
