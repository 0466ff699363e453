// Notices when the reader sees an exercise's answer: in a fold, or in what `check` prints.

// A hint is no answer.
const SOLUTIONS = ":scope > details:not([data-hint]), :scope > .tag_solution details";
// A verdict of coursekit/exercises/values.py, up to the first right value that it gives away.
const REVEALING = /Exercise (\S+): .*\n(?: {2}.*\n)*? {2}part: .*\n {2}expected: /g;

/**
 * @param {HTMLElement} box
 * @param {() => void} onSeen
 */
export function watchSolutions(box, onSeen) {
  const folds = box.parentElement?.querySelectorAll(SOLUTIONS) ?? [];
  for (const fold of folds) {
    const look = () => {
      if (fold.hasAttribute("open")) onSeen();
    };
    fold.classList.add("exercise-solution");
    fold.addEventListener("toggle", look);
    look(); // on a slow connection, the reader may have come first
  }
}

/**
 * Return the numbers of the exercises whose answers an output shows, however it was asked to.
 * @param {string} output
 */
export function revealedIn(output) {
  return [...output.matchAll(REVEALING)].map(([, number]) => number);
}
