// Give a form a new random seed, and so a new puzzle.

export function reseed(form) {
  const seed = form.querySelector("input[name=seed]");
  seed.value = Math.random().toString(16).slice(2, 10);
  seed.dispatchEvent(new Event("input", { bubbles: true }));
}
