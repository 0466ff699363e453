// On a phone the theme shows its sidebars as dialogs, and leaves them over the section just chosen.

export function closeDrawersOnLinks() {
  for (const drawer of document.querySelectorAll("dialog")) {
    drawer.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a[href]")) drawer.close();
    });
  }
}
