// Times a move. While the page is out of sight, the clock stands still.

let counted = 0;
let since = 0;

document.addEventListener("visibilitychange", () => {
  if (document.hidden) counted += performance.now() - since;
  since = performance.now();
});

export function startClock() {
  counted = 0;
  since = performance.now();
}

/** Since the start, to a tenth. */
export function secondsTaken() {
  return Math.round((counted + (document.hidden ? 0 : performance.now() - since)) / 100) / 10;
}
