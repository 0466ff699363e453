// What belongs to the page, which may run two copies of these modules: one in the bundle, and
// one in a joined script. Only the first copy listens to the browser.

const PAGE_WORK_SLOT = Symbol.for("neighbors-and-neurons:work");

/** @returns {PageWork} */
function startPageWork() {
  /** @type {PageWork} */
  const started = { held: new Map(), listeners: [], promised: null, hasNotices: false };
  Reflect.set(window, PAGE_WORK_SLOT, started);
  addEventListener("storage", announceWork);
  addEventListener("pageshow", announceWork); // a page that Back restores has missed those events
  addEventListener("beforeunload", (event) => {
    if (started.held.size > 0) event.preventDefault();
  });
  // Only a secure address has `navigator.storage`.
  const persisted = navigator.storage?.persisted?.() ?? Promise.resolve(false);
  persisted.then(notePromise, () => notePromise(false));
  return started;
}

/** @type {PageWork} */
export const pageWork = Reflect.get(window, PAGE_WORK_SLOT) ?? startPageWork();

export function announceWork() {
  for (const listener of pageWork.listeners) listener();
}

/** @param {boolean} promised whether the browser will keep its storage */
export function notePromise(promised) {
  pageWork.promised = promised;
  announceWork();
}
