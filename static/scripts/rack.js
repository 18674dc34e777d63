// Tapping letter tiles. The field is the only state: a tile looks used when the text there needs it.

import { answer, type } from "./answer.js";

const tiles = [...document.querySelectorAll("#pieces .piece")];
const same = (one, other) => one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;

let tapped = []; // So that, of two equal tiles, the one that was tapped is the one that dims.
answer.addEventListener("input", () => {
  const free = [...new Set([...tapped, ...tiles])];
  const used = [...answer.value.replace(/\s/g, "")].flatMap((letter) => {
    const place = [letter, "?"].map((face) => free.findIndex((tile) => same(tile.value, face))).find((at) => at >= 0);
    return place === undefined ? [] : free.splice(place, 1);
  });
  tapped = used;
  for (const tile of tiles) tile.setAttribute("aria-disabled", used.includes(tile));
});

for (const tile of tiles) {
  tile.addEventListener("click", () => {
    if (tapped.includes(tile)) return;
    if (tile.value === "?") return answer.focus(); // The player says which letter a blank is.
    tapped.push(tile);
    type(answer.value + tile.value);
  });
}

document.getElementById("undo").addEventListener("click", () => type([...answer.value].slice(0, -1).join("")));
document.getElementById("space")?.addEventListener("click", () => type(`${answer.value.trimEnd()} `));
