// Mends the theme.

/** On a phone its sidebars are dialogs, which would stay over the section just chosen. */
export function closeDrawersOnLinks() {
  for (const drawer of document.querySelectorAll("dialog")) {
    drawer.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a[href]")) drawer.close();
    });
  }
}

/** Its icons are letters of a font, which a screen reader would try to say. */
export function silenceIcons() {
  for (const icon of document.querySelectorAll(".fas, .fab, .fa-solid")) icon.ariaHidden = "true";
}
