// Tapping a honeycomb, whose letters can each be used again and again.

import { answer, backspace, onMove, rearrange, shuffled, type } from "../scripts/playing/answer-field.js";

const cells = () => [...document.querySelectorAll("#pieces .piece")];

for (const cell of cells()) cell.addEventListener("click", () => type(answer.value + cell.value));
onMove("undo", backspace);
onMove("shuffle", () => {
  const ring = cells().filter((cell) => !cell.querySelector(".lit"));
  rearrange(ring, shuffled(ring));
});
