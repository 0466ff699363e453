// Puts work off until the reader has scrolled near the place that needs it.

/**
 * Call `action` once, when `target` first comes near the screen.
 * @param {Element} target
 * @param {number} pixels how near
 * @param {() => void} action
 */
export function whenNear(target, pixels, action) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      action();
    },
    { rootMargin: `${pixels}px` },
  );
  watcher.observe(target);
}
