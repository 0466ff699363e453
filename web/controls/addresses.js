// Finds a file of the site from any of its pages.

/** @param {string} address from the site's root */
export function absolute(address) {
  const root = new URL(document.documentElement.dataset.content_root ?? ".", location.href);
  return new URL(address, root).href;
}
