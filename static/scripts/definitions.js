// A word in an answer opens its definition in place.

import { refresh, rest } from "./live.js";

let chosen; // The word whose definition is open.
let meaning; // The live part that holds it.

function closeDefinition() {
  if (!chosen) return;
  rest(meaning);
  meaning.parentElement.remove();
  chosen.setAttribute("aria-expanded", false);
  chosen = undefined;
}

function openDefinition(word) {
  const panel = Object.assign(document.createElement("div"), { id: "definition", className: "card" });
  meaning = panel.appendChild(document.createElement("div"));
  for (const [name, value] of [["data-live", ""], ["hx-get", word.href], ["hx-trigger", "refresh"]]) {
    meaning.setAttribute(name, value);
  }
  // It goes under the word's own line, so that no word on that line moves.
  let last = word;
  while (last.nextElementSibling?.offsetTop === word.offsetTop) last = last.nextElementSibling;
  last.after(panel);
  (chosen = word).setAttribute("aria-expanded", true);
  meaning.addEventListener("refreshed", () => panel.scrollIntoView({ block: "nearest" }));
  refresh(meaning);
}

document.addEventListener("click", (event) => {
  const word = event.target.closest('a[href*="/define/"]');
  if (!word || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const again = word === chosen;
  const { top } = word.getBoundingClientRect();
  closeDefinition();
  if (!again) openDefinition(word);
  scrollBy(0, word.getBoundingClientRect().top - top); // Closing one above must not move the word from under the finger.
  word.dispatchEvent(new Event("toggled", { bubbles: true }));
});

document.addEventListener("keydown", ({ key }) => {
  const word = chosen;
  if (key !== "Escape" || !word) return;
  if (meaning.contains(document.activeElement)) word.focus();
  closeDefinition();
  word.dispatchEvent(new Event("toggled", { bubbles: true }));
});

document.addEventListener("refreshed", () => chosen?.isConnected === false && closeDefinition());
