// A word in an answer opens its definition in place.

let chosen; // The word whose definition is open.

function closeDefinition() {
  document.getElementById("definition")?.remove();
  chosen?.setAttribute("aria-expanded", false);
  chosen = undefined;
}

function openDefinition(word) {
  const panel = Object.assign(document.createElement("div"), { id: "definition", className: "panel" });
  // It goes under the word's own line, so that no word on that line moves.
  let last = word;
  while (last.nextElementSibling?.offsetTop === word.offsetTop) last = last.nextElementSibling;
  last.after(panel);
  (chosen = word).setAttribute("aria-expanded", true);
  htmx.ajax("GET", word.href, { source: panel, target: panel });
}

document.addEventListener("click", (event) => {
  const word = event.target.closest('a[href*="/define/"]');
  if (!word || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const again = word === chosen;
  closeDefinition();
  if (!again) openDefinition(word);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeDefinition());
