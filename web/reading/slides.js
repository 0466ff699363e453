// Finds the text that goes with a figure. A chapter asks above a figure, and answers below it.

/**
 * List the blocks on one side of a figure's cell, nearest first, as far as they are its own.
 * @param {Element} cell
 * @param {"previousElementSibling" | "nextElementSibling"} side
 */
function blocksBeside(cell, side) {
  const blocks = [];
  let block = cell[side];
  while (block && !block.matches("section, :has(figure)")) {
    blocks.push(block);
    block = block[side];
  }
  return blocks;
}

/** @param {Element} paragraph */
const asks = (paragraph) => /\?|guess/i.test(paragraph.textContent ?? "");

/**
 * The last paragraph, and the one before it if only that one asks.
 * @param {Element} cell
 */
function questionFor(cell) {
  const above = blocksBeside(cell, "previousElementSibling");
  const [last, earlier] = above.filter((block) => block.matches("p"));
  if (!last) return [];
  if (earlier && asks(earlier) && !asks(last)) return [earlier, last];
  return [last];
}

/**
 * The next paragraph, and its formula or one more paragraph.
 * @param {Element} cell
 */
function answerTo(cell) {
  const [first, second] = blocksBeside(cell, "nextElementSibling");
  if (!first?.matches("p")) return [];
  // A paragraph that leads on to code, a formula or the playground is no longer the answer.
  const goesOn = "div.math, p:not(:has(+ .cell, + div.math, .to-playground))";
  return second?.matches(goesOn) ? [first, second] : [first];
}

/**
 * A link would leave the presentation, so only its words are kept.
 * @param {Element} block
 */
function copyOf(block) {
  const copy = /** @type {Element} */ (block.cloneNode(true));
  copy.querySelector(".headerlink")?.remove();
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return copy;
}

/** @param {Element} figure */
export function slideText(figure) {
  const cell = /** @type {Element} */ (figure.closest(".cell"));
  const heading = /** @type {Element} */ (cell.closest("section")?.querySelector("h1, h2, h3, h4"));
  return {
    title: [...copyOf(heading).childNodes],
    question: questionFor(cell).map(copyOf),
    answer: answerTo(cell).map(copyOf),
  };
}
