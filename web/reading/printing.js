// Paper is white, so a page in dark mode takes the light colors while it is printed.

export function printInLight() {
  const { dataset } = document.documentElement;
  let wasDark = false;

  /** @param {boolean} printing */
  function setPrinting(printing) {
    if (printing && dataset.theme === "dark") {
      dataset.theme = "light";
      wasDark = true;
    } else if (!printing && wasDark) {
      dataset.theme = "dark";
      wasDark = false;
    }
  }

  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  // Some ways to print or preview change the medium, but send neither event.
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
}
