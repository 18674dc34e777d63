// Tapping in the cards. After the sixth, the target is next.

import { fill, form } from "../scripts/solving/fields.js";

const DEALT = 6;
const tiles = () => form.elements.tiles.value.split(/[\s,;()[\]]+/).filter(Boolean);

for (const key of document.querySelectorAll("#pad .key")) {
  key.addEventListener("click", () => {
    fill({ tiles: [...tiles(), key.value].join(" ") });
    if (tiles().length === DEALT) form.elements.target.focus();
  });
}

document.getElementById("undo").addEventListener("click", () => fill({ tiles: tiles().slice(0, -1).join(" ") }));

// A whole puzzle that is pasted brings its own target, which moves to its field once the server has read it.
let pasted;
form.elements.tiles.addEventListener("input", ({ inputType, target: field }) => {
  pasted = inputType === "insertFromPaste" && /[:=>→\]][\s,]*\d/.test(field.value);
  if (pasted) form.elements.target.value = "";
});
form.addEventListener("refreshed", ({ target: part }) => {
  const read = document.querySelector(".working")?.dataset;
  if (part === form && pasted && read) fill({ tiles: read.tiles, target: read.target });
});
