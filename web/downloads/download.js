// A downloaded notebook names the site, for the kit and the solutions. The build could only
// guess that address, so put in the one at which the reader has found the book.
"use strict";

/** @param {string} source The notebook's address, under `_sources/`. */
async function saveNotebook(source) {
  const response = await fetch(source);
  const text = await response.text();
  const guessed = JSON.parse(text).metadata.site;
  const site = source.slice(0, source.lastIndexOf("_sources/"));
  const notebook = text.split(guessed).join(site);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([notebook], { type: "application/x-ipynb+json" }));
  link.download = source.slice(source.lastIndexOf("/") + 1);
  link.click();
}

// A page that is opened from a file may fetch nothing, and has no address for pip.
if (location.protocol !== "file:") {
  const button = document.querySelector('a.btn-download-source-button[href$=".ipynb"]');
  if (button instanceof HTMLAnchorElement) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      saveNotebook(button.href).catch(() => location.assign(button.href));
    });
  }
}
