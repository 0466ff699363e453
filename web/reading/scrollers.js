// Lets the keyboard reach whatever scrolls sideways inside the page: code, tables, math.

const BOXES = "pre, div.math, mjx-container, .pst-scrollable-table-container, .cell_output";

/**
 * A formula's italic letters stick out of its box a little, but the box does not scroll.
 * @param {Element} box
 */
function scrolls(box) {
  return box.scrollWidth > box.clientWidth && /auto|scroll/.test(getComputedStyle(box).overflowX);
}

export function markScrollers() {
  const article = document.querySelector("article");
  if (!article) return;
  // The article changes size when math is typeset, a fold opens or the phone turns.
  new ResizeObserver(() => {
    const boxes = [...article.querySelectorAll(BOXES)];
    for (const box of boxes.filter(scrolls)) box.setAttribute("tabindex", "0");
  }).observe(article);
}
