// Lets the keyboard reach whatever scrolls sideways inside the page: code, tables, math.
"use strict";

function markScrollers() {
  const boxes = "pre, div.math, mjx-container, .pst-scrollable-table-container, .cell_output";
  for (const box of document.querySelectorAll(`article :is(${boxes})`)) {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
  }
}

// The article changes size when math is typeset, a fold opens or the phone turns.
const article = document.querySelector("article");
if (article) new ResizeObserver(markScrollers).observe(article);
